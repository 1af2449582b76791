"""From paths and archives to the files inside, and their kinds."""
