"""The experiments of published studies, run on the user's labels."""
