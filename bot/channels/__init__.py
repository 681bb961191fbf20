"""The ways in and out: Telegram, a terminal and a local page."""
