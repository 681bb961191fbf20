"""Telegram: python-telegram-bot's Bot and errors, under our own loop."""
