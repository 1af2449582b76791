"""From tags to what a report says."""
