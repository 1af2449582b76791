"""Who was given what, and what it did, across a whole narrative."""
