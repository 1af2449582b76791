"""Whether an event is reported with a product more often than the other reports would suggest."""
