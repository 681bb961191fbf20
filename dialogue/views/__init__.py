"""Messages that more than one flow sends, built from the runner and the content."""
