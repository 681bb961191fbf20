from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False)

QUESTIONNAIRE = ("area", "pain", "when", "duration", "intensity", "running", "life", "mobility")


@app.command(context_settings={"ignore_unknown_options": True})
def understand(
    text: Annotated[str, typer.Argument(help="A message, as a runner would type it.")],
    folder: Annotated[
        Path | None, typer.Option("--content", envvar="RESTRIDE_CONTENT_DIR", help="Edited content to use.")
    ] = None,
) -> None:
    """Print the answers and red flags that the bot finds in a message, as JSON."""
    import json

    from classifier.language.understand import understand as read
    from content.edition import load

    found = read(text, load(folder).words())
    answers = {key: found.answers[key] for key in QUESTIONNAIRE if found.answers.get(key, "other") != "other"}
    details = {key: value for key, value in found.answers.items() if key not in answers}
    rest = {"yellow_flags": found.yellow_flags, "topic": found.topic, "foreign": found.foreign}
    result = {"answers": answers, "red_flags": found.red_flags, "urgency": found.urgency}
    print(json.dumps(result | {"details": details | rest}))
