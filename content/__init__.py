"""Every question, message, rule, exercise and link, with its schema and checker."""
