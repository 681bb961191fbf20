"""Six categories from seven answers."""
