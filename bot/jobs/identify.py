"""Say which kind each uploaded file is, by asking the job of each kind whether it `recognises` the bytes."""

from importlib import import_module

from bot.jobs.work import Done, Work


def run(work: Work) -> Done:
    # Last name first, so that watch files, which have firm signatures, are tried before sensor tables.
    kinds = sorted(work.params["kinds"], reverse=True)
    return Done({"kinds": [_kind_of(data, kinds) for data in work.files]})


def _kind_of(data: bytes, kinds: list[str]) -> str | None:
    return next((kind for kind in kinds if import_module(f"bot.jobs.{kind}").recognises(data)), None)
