"""`restride content`: copy the shipped content out to edit, and check it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from content.edition import Content
    from content.problem import Problem

app = typer.Typer(add_completion=False, no_args_is_help=True, help="Copy the content out to edit; check it.")


@app.command()
def export(folder: Annotated[Path, typer.Argument(help="Made if it does not exist.")]) -> None:
    """Copy the shipped content into a folder. A file that you have edited is never overwritten."""
    from content import edits
    from content.edition import shipped

    written, kept = edits.export(folder, shipped().files)
    print(f"Wrote {len(written)} files to {folder}.")
    if kept:
        print(f"Kept your edits in {', '.join(kept)}.")
    print(f"Set RESTRIDE_CONTENT_DIR={folder.resolve()}, edit, then run `restride content check`.")


@app.command()
def check(
    folder: Annotated[
        Path | None, typer.Argument(envvar="RESTRIDE_CONTENT_DIR", help="Without one, the shipped content.")
    ] = None,
    links: Annotated[
        bool, typer.Option("--links", help="Also fetch each video and print its title.")
    ] = False,
) -> None:
    """Name the file, line and cause of every fault."""
    from classifier.triage.protocol import protocol_problems
    from content.check.whole import problems_in
    from content.edition import load
    from content.problem import BadContent

    try:
        content = load(folder)
        problems = problems_in(content, protocol_problems)
        if links and not problems:
            problems = _dead_links(content)
    except BadContent as error:
        problems = error.problems
    if len(problems) > 1:
        print(*problems, sep="\n", flush=True)
        raise ValueError(f"{len(problems)} problems; the first is {problems[0]}")
    if problems:
        raise BadContent(problems)
    print(f"No problems in {len(content.files)} files. Content version {content.version}.")


def _dead_links(content: Content) -> list[Problem]:
    import asyncio

    from bot.links import look_up
    from content.problem import Problem
    from content.schema.exercises import Exercises

    videos = {name: each.video for name, each in content[Exercises].exercises.items() if each.video}
    findings = asyncio.run(look_up(videos.values()))
    dead, width = [], max(map(len, videos), default=0)
    for name, url in videos.items():
        live, said = findings[url]
        if live:
            print(f"{name:{width}}  {said}")
        else:
            dead.append(
                content.locate(Problem(Exercises.file, ("exercises", name, "video"), f"{url}: {said}"))
            )
    return dead
