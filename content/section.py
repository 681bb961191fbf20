"""The base of every schema in content/schema."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from pydantic import BaseModel, ConfigDict

from content.problem import Problem

if TYPE_CHECKING:
    from content.edition import Content


class Rule(BaseModel):
    """A part of a section. Every scalar arrives as a string and is converted here."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Section(Rule):
    """One YAML file of rules: `content[Protocol]`, or `words[Vocabulary]` for one in each language."""

    file: ClassVar[str]
    per_language: ClassVar[bool] = False

    def text_keys(self) -> Iterable[str]:
        """The texts that these rules need in every language."""
        return ()

    def problems(self, content: Content) -> Iterable[Problem]:
        """Faults that the field types alone cannot show."""
        return ()
