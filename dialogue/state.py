"""Everything that lasts from one turn to the next."""

from datetime import datetime
from typing import Any, TypeVar

from pydantic import BaseModel, Field

from coach.runner import Runner

M = TypeVar("M", bound=BaseModel)


class Dialog(BaseModel):
    """A flow under way. The flow's function is replayed over these answers on every turn."""

    flow: str
    rulebook: str
    params: dict[str, Any] = {}
    answers: dict[str, str] = {}
    given: dict[str, str] = {}
    """Answers that were not asked for, because a description or an earlier flow supplied them."""
    ticked: list[str] = []
    done: list[str] = []
    step: str | None = None
    paused: bool = False

    @property
    def known(self) -> dict[str, str]:
        return self.given | self.answers


class State(BaseModel):
    runner: Runner = Field(default_factory=Runner)
    screen: int = 0
    """The number on the buttons that may answer now."""
    asked_at: datetime | None = None
    dialogs: list[Dialog] = []
    memories: dict[str, str] = {}
    """Each feature's own JSON, by its model's name, parsed only by the turns that use it."""

    @classmethod
    def load(cls, stored: bytes | None) -> "State":
        return cls.model_validate_json(stored or b"{}")

    def dump(self) -> bytes:
        return self.model_dump_json(exclude_none=True).encode()

    def recall(self, model: type[M]) -> M:
        return model.model_validate_json(self.memories.get(model.__name__, "{}"))
