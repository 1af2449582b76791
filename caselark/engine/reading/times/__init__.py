"""The steps from the words for time to the onset of each finding; see ../timeline.py."""
