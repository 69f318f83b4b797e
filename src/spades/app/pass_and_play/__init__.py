"""Two to four people who share one device."""
