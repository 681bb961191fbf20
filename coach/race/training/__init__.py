"""Rebuilds the shipped race model. Only `restride train race` imports this package."""
