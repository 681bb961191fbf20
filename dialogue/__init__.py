"""Conversations as pure turns: one small engine and one file a flow."""
