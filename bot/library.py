"""The rulebook in force, and earlier ones. The database says which; each process builds it once."""

import logging
import time
from pathlib import Path
from typing import Self

from bot.versions import Version, from_edition, from_folder, version_of
from content.documents import fingerprint
from content.problem import BadContent
from dialogue.world import Rulebook
from storage import editions
from storage.editions import Edition
from storage.store import Store
from storage.transaction import Transaction

log = logging.getLogger(__name__)

MOST_KEPT = 16


class Library:
    def __init__(self) -> None:
        self._built: dict[str | None, Rulebook] = {}

    @classmethod
    def open(cls, store: Store, folder: Path | None) -> Self:
        """Take up a folder that has changed since it was last seen, and bring the rest up to this release."""
        with store.begin() as tx:
            stored = editions.lock(tx)
            fresh = _changed_folder(tx, folder, stored) if folder else None
            version = fresh or (from_edition(stored) if stored else version_of({}))
            if stored is None or stored.version != version.rulebook.version:
                # An upgrade is not a step that a rollback could undo.
                previous_id = None if stored is None else stored.id if fresh else stored.previous_id
                version.put_in_force(tx, previous_id=previous_id, now=time.time())
        library = cls()
        library._built[version.rulebook.version] = version.rulebook
        return library

    def current(self, tx: Transaction) -> Rulebook:
        version = editions.version_in_force(tx)
        return self._built.get(version) or self._build(version, editions.with_version(tx, version or ""))

    def earlier(self, tx: Transaction, version: str) -> Rulebook:
        """The one in force stands in for a version whose shipped files left with an older release."""
        rulebook = self._built.get(version)
        if rulebook is None:
            try:
                rulebook = self._build(version, editions.with_version(tx, version))
            except BadContent:
                return self.current(tx)
        return rulebook if rulebook.version == version else self.current(tx)

    def _build(self, version: str | None, edition: Edition | None) -> Rulebook:
        if len(self._built) >= MOST_KEPT:
            del self._built[next(iter(self._built))]
        self._built[version] = (from_edition(edition) if edition else version_of({})).rulebook
        return self._built[version]


def _changed_folder(tx: Transaction, folder: Path, stored: Edition | None) -> Version | None:
    """A folder that an admin has rolled back, declined or seen rejected stays that way through a restart."""
    found = fingerprint(folder)
    if stored and found == editions.folder_seen(tx):
        return None
    version = from_folder(folder, stored)
    if stored and stored.promoted and not version.promoted and _still_serves(stored):
        log.warning("the edits in %s would replace the promoted triage table; confirm with /reload", folder)
        return None
    editions.see_folder(tx, found)
    return version


def _still_serves(stored: Edition) -> bool:
    try:
        return from_edition(stored).promoted is not None
    except BadContent:
        return False
