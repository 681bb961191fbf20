"""python-telegram-bot's requests over aiohttp, which costs far less CPU than httpx and logs no URL."""

from typing import Any

import aiohttp
import orjson
from telegram.error import NetworkError, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData

TIMEOUT_S = 15.0
_JSON = {"Content-Type": "application/json"}


class Transport(BaseRequest):
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    @property
    def read_timeout(self) -> float:
        return TIMEOUT_S

    async def initialize(self) -> None:
        """The session is its owner's to open."""

    async def shutdown(self) -> None:
        """And to close."""

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        body: aiohttp.FormData | bytes | None = None
        headers = None
        if request_data and request_data.contains_files:
            body = aiohttp.FormData(request_data.json_parameters)
            for field, (name, data, kind) in request_data.multipart_data.items():
                body.add_field(field, data, filename=name, content_type=kind)
        elif request_data:
            body, headers = orjson.dumps(request_data.parameters), _JSON
        timeout = aiohttp.ClientTimeout(read_timeout if isinstance(read_timeout, int | float) else TIMEOUT_S)
        try:
            async with self._session.request(
                method, url, data=body, headers=headers, timeout=timeout
            ) as response:
                return response.status, await response.read()
        # The cause is dropped because aiohttp's errors quote the URL, which holds the token.
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None

    @staticmethod
    def parse_json_payload(payload: bytes) -> Any:
        try:
            return orjson.loads(payload)
        except orjson.JSONDecodeError:
            raise TelegramError("Invalid server response") from None
