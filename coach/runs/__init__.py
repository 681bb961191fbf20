"""Runs: typed or read from files, and the log that keeps them."""
