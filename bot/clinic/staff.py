"""Who the staff are."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.batch import Batch


def clinicians(batch: Batch) -> list[str]:
    """Their addresses."""
    return [str(user_id) for user_id in batch.settings.clinicians]


def admins(batch: Batch) -> list[str]:
    return [str(user_id) for user_id in batch.settings.admins]
