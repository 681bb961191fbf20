"""/reload, /rollback and /content: change the content without a restart."""

from datetime import datetime
from typing import NamedTuple

from bot.admin.differences import content_changes, problem_list, triage_changes
from bot.admin.videos import reported_videos
from bot.clinic.access import audit
from bot.clinic.router import Call, button, staff_button, staff_command
from bot.versions import Version, from_edition, from_folder
from content.documents import fingerprint
from content.problem import BadContent, Problem
from content.schema.clinic import Clinic
from content.words import Html, lines, paragraphs
from storage import editions
from storage.editions import Edition


class Proposal(NamedTuple):
    in_force: Edition
    version: Version
    folder: str
    """Its fingerprint."""

    @property
    def name(self) -> str:
        """Carried by the Apply button, so that only what the admin saw can be applied."""
        return f"{self.in_force.id}:{self.version.rulebook.version}"


@staff_command("reload", "admin", menu="admin.menu.reload")
def reload(call: Call) -> None:
    if proposal := _propose(call):
        _preview(call, proposal)


@staff_button("apply_content", "admin")
def apply(call: Call) -> None:
    batch, proposal = call.batch, _propose(call)
    if proposal is None:
        return
    if proposal.name != call.argument:
        _preview(call, proposal, batch.words("admin.moved_on"))
        return
    rulebook = proposal.version.rulebook
    proposal.version.put_in_force(batch.tx, previous_id=proposal.in_force.id, now=batch.time)
    editions.see_folder(batch.tx, proposal.folder)
    audit(batch, call.person, "reloaded", detail=rulebook.version)
    call.show(batch.words("admin.applied", version=rulebook.content.version))


@staff_button("keep_content", "admin")
def decline(call: Call) -> None:
    if (folder := call.batch.settings.content_dir) and (found := fingerprint(folder)).startswith(
        call.argument
    ):
        editions.see_folder(call.batch.tx, found)
    call.show(call.batch.words("admin.declined"))


@staff_command("rollback", "admin", menu="admin.menu.rollback")
def rollback(call: Call) -> None:
    batch, words = call.batch, call.batch.words
    in_force = _in_force(call)
    earlier = editions.before(batch.tx, in_force)
    if earlier is None:
        call.say(words("admin.nothing_earlier"))
        return
    try:
        version = from_edition(earlier)
    except BadContent as error:
        call.say(words("admin.too_old", problems=problem_list(words, error.problems)))
        return
    differences = _differences(call, version)
    version.put_in_force(batch.tx, previous_id=earlier.previous_id, now=batch.time)
    back = version.rulebook
    audit(batch, call.person, "rolled back", detail=back.version)
    call.say(
        words("admin.rolled_back", content=back.content.version, table=back.table.version, **differences)
    )


@staff_command("content", "admin", menu="admin.menu.content")
def status(call: Call) -> None:
    batch, words = call.batch, call.batch.words
    in_force, rulebook = _in_force(call), batch.rulebook
    files = ", ".join(in_force.edits)
    versions = words(
        "admin.status",
        day=words.day(datetime.fromtimestamp(in_force.at, rulebook.content[Clinic].zone)),
        content=rulebook.content.version,
        edited=words("admin.edited", files=files) if files else words("admin.as_shipped"),
        table=rulebook.table.version,
        origin=rulebook.table.origin,
    )
    call.say(paragraphs(versions, reported_videos(batch)))


def _propose(call: Call) -> Proposal | None:
    """`None` once the admin has been told why there is nothing to apply."""
    batch, words, folder = call.batch, call.batch.words, call.batch.settings.content_dir
    if folder is None:
        call.say(words("admin.no_folder"))
        return None
    in_force = _in_force(call)
    try:
        found = fingerprint(folder)
        version = from_folder(folder, in_force)
    except OSError as error:
        problems = [Problem(str(error.filename), (), str(error.strerror))]
    except BadContent as error:
        problems = error.problems
        editions.see_folder(batch.tx, found)
    else:
        if version.rulebook.version != in_force.version:
            return Proposal(in_force, version, found)
        call.show(words("admin.unchanged", version=version.rulebook.content.version))
        return None
    call.show(words("admin.rejected", problems=problem_list(words, problems)))
    return None


def _preview(call: Call, proposal: Proposal, heading: Html | None = None) -> None:
    words = call.batch.words
    replaces = proposal.in_force.promoted and not proposal.version.promoted and words("admin.triage.replaces")
    choices = [
        button(words.plain("admin.button.apply"), "apply_content", proposal.name),
        button(words.plain("admin.button.cancel"), "keep_content", proposal.folder[:16]),
    ]
    preview = words("admin.preview", **_differences(call, proposal.version))
    call.show(paragraphs(heading, lines(preview, replaces)), choices)


def _differences(call: Call, version: Version) -> dict[str, Html]:
    # Read afresh, because an earlier command in this same batch may have changed what is in force.
    words, old, new = call.batch.words, call.batch.desk.library.current(call.batch.tx), version.rulebook
    nothing = "admin.change.none" if old.content.version != new.content.version else "admin.change.table_only"
    return {
        "changes": content_changes(words, old.content, new.content) or words(nothing),
        "triage": triage_changes(words, old.table, new.table),
    }


def _in_force(call: Call) -> Edition:
    edition = editions.lock(call.batch.tx)
    assert edition is not None, "Library.open stores the first"
    return edition
