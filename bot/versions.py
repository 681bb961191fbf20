"""Make the rulebook of a folder, a promotion or a stored edition, and put it in force."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from classifier.triage.protocol import protocol_problems
from classifier.triage.table import BadTable, TriageTable, table_for
from content.edition import edited, shipped
from content.edits import Edit, Edits, edits_in
from content.problem import BadContent
from content.schema.protocol import Protocol
from dialogue.world import Rulebook
from storage import editions
from storage.editions import Edition
from storage.transaction import Transaction

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Version:
    """What is stored is the clinic's edits alone, so that an upgrade reaches everything else."""

    edits: Edits
    promoted: TriageTable | None
    rulebook: Rulebook

    def put_in_force(self, tx: Transaction, *, previous_id: int | None, now: float) -> None:
        edits = {name: list(edit) for name, edit in self.edits.items()}
        promoted = self.promoted.dumps() if self.promoted else None
        editions.add(tx, self.rulebook.version, edits, promoted, previous_id=previous_id, now=now)


def version_of(edits: Edits, promoted: TriageTable | None = None) -> Version:
    content = edited(edits)
    return Version(edits, promoted, Rulebook(content, promoted or table_for(content)))


def from_folder(folder: Path, in_force: Edition | None = None) -> Version:
    """Fully checked. A promoted table stays for as long as the protocol that it improved on."""
    from content.check.whole import problems_in

    edits = edits_in(folder, shipped().files)
    content = edited(edits)
    if edits and (problems := problems_in(content, protocol_problems)):
        raise BadContent(problems)
    if in_force and in_force.promoted:
        with suppress(BadContent):  # Edits that no longer fit this release have no protocol to compare.
            if edited(_edits_of(in_force))[Protocol] == content[Protocol]:
                return version_of(edits, _promoted(in_force))
    return version_of(edits)


def from_edition(edition: Edition) -> Version:
    """Checked again only if an upgrade has changed what lies under its edits."""
    version = version_of(_edits_of(edition), _promoted(edition))
    if version.edits and version.rulebook.version != edition.version:
        from content.check.whole import fatal_problems_in

        if problems := fatal_problems_in(version.rulebook.content, protocol_problems):
            raise BadContent(problems)
    return version


def _edits_of(edition: Edition) -> Edits:
    return {name: Edit(*edit) for name, edit in edition.edits.items()}


def _promoted(edition: Edition) -> TriageTable | None:
    try:
        return TriageTable.loads(edition.promoted) if edition.promoted else None
    except BadTable as error:
        log.warning("the promoted table is set aside for the protocol's: %s", error)
        return None
