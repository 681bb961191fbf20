"""`restride doctor`."""

import asyncio

import typer

app = typer.Typer(add_completion=False)


@app.command()
def doctor() -> None:
    """Check the token, the database, the key, the content and that each clinician can be reached."""
    if faults := asyncio.run(_report()):
        raise ValueError(f"needs attention: {', '.join(faults)}")


async def _report() -> list[str]:
    from bot.doctor import examine
    from bot.settings import from_environment

    faults = []
    async for finding in examine(from_environment()):
        print(f"{'ok  ' if finding.sound else 'FAIL'} {finding.subject}: {finding.detail}")
        if not finding.sound:
            faults.append(finding.subject)
    return faults
