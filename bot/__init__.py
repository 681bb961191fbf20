"""The outside world: channels, the turn loop, the sender, settings and the command line."""
