"""A message as paragraphs of labelled lines, for a page or a PDF to lay out."""

import re

_BREAK = r"\n(?![^<]*</)"
"""Not one inside a tag, where it is part of a runner's quoted words."""
_LABELLED = re.compile(r"<b>([^<]*?):?</b> (.*)", re.DOTALL)


def outline(text: str) -> list[list[tuple[str, str]]]:
    """The paragraphs' lines, each as its bold label, if it starts with one, and the rest."""
    return [
        [
            (match[1], match[2]) if (match := _LABELLED.fullmatch(line)) else ("", line)
            for line in re.split(_BREAK, paragraph)
        ]
        for paragraph in re.split(f"\n{_BREAK}", text)
        if paragraph
    ]
