"""`restride train screen`"""

from pathlib import Path
from typing import Annotated

import typer

from content.schema.terms import Urgency

app = typer.Typer(add_completion=False)

LABELS: dict[Urgency | None, str] = {
    "now": "emergency",
    "today": "flag, today",
    "days": "flag, days",
    None: "harmless",
}
VERDICTS = ("raised", "asked", "passed")


@app.command()
def screen(
    files: Annotated[list[Path], typer.Argument(help="Labelled messages, one JSON object a line.")],
    out: Annotated[Path | None, typer.Option(help="Write this file instead of the shipped model.")] = None,
    evaluate: Annotated[bool, typer.Option(help="Also test on each file, with that file left out.")] = True,
) -> None:
    """Rebuild the guard that looks for emergencies which the phrases miss."""
    from classifier.language.guard import MODEL_FILE
    from classifier.language.training import cross_validate, examples_in, fit, save
    from content.edition import shipped
    from content.schema.red_flags import RedFlags

    words = shipped().words()
    batches = [examples_in(file, words) for file in sorted(files)]
    examples = [example for batch in batches for example in batch]
    guard = fit(examples, shipped()[RedFlags])
    if evaluate and len(batches) > 1:
        verdicts = cross_validate(batches, words)
        print("The guard alone, with each file left out in turn")
        print(f"{'':12}", *(f"{verdict:>7}" for verdict in VERDICTS))
        for urgency, label in LABELS.items():
            print(f"{label:12}", *(f"{verdicts[urgency, verdict]:7}" for verdict in VERDICTS))
    save(guard, out or MODEL_FILE)
    print(f"Wrote a guard trained on {len(examples):,} messages to {out or MODEL_FILE}")
