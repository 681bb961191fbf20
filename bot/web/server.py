"""The web server."""

from bot.channels.channel import Channel
from bot.desk import Desk


async def serve_pages(desk: Desk, channel: Channel) -> None:
    """Runs until cancelled."""
