"""What clinicians do, whether from Telegram or a browser."""
