"""Notes with marked drugs and diseases, and vocabularies of their names."""
