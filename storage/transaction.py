"""One transaction, with the vault that seals what passes through it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import orjson
from sqlalchemy import Connection, Executable

from storage.vault import Vault


@dataclass(frozen=True, slots=True)
class Transaction:
    connection: Connection
    vault: Vault

    def rows(self, statement: Executable, /, **values: Any) -> Sequence[Any]:
        return self.connection.execute(statement, values).all()

    def change(self, statement: Executable, /, **values: Any) -> int:
        """Returns how many rows it touched."""
        return self.connection.execute(statement, values).rowcount

    def change_each(self, statement: Executable, rows: Sequence[dict[str, Any]]) -> None:
        if rows:
            self.connection.execute(statement, rows)

    def seal(self, value: Any) -> bytes:
        return self.vault.seal(orjson.dumps(value))

    def unseal(self, sealed: bytes) -> Any:
        return orjson.loads(self.vault.unseal(sealed))
