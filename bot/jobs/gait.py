"""Assess uploaded phone recordings. Only measures and a chart come out."""

from typing import NamedTuple

from bot.jobs.gait_chart import gait_chart
from bot.jobs.work import Done, Work
from classifier.gait.assess import assess
from classifier.gait.readers.dispatch import is_sensor_export, read_recording
from classifier.gait.recording import Unusable
from classifier.gait.result import GaitResult, Grade, Placement
from classifier.gait.thigh import Thigh, thigh_swing
from dialogue.outcome import Attachment


class Assessed(NamedTuple):
    file: int
    result: GaitResult
    thigh: Thigh | None


def recognises(data: bytes) -> bool:
    return is_sensor_export(data)


def run(work: Work) -> Done:
    assessed, causes = [], []
    for number, data in enumerate(work.files):
        try:
            recording = read_recording(data, work.params["names"][number])
            result = assess(recording, Placement(work.params["placement"]))
        except Unusable as refusal:
            causes.append(refusal.cause)
        else:
            assessed.append(Assessed(number, result, thigh_swing(recording, result)))
    if not assessed:
        return Done({"unusable": causes[0]})
    number, result, thigh = max(assessed, key=_importance)
    swing = thigh and {"range_deg": thigh.range_deg, "forward_share": thigh.forward_share}
    chart = gait_chart(work.words, result)
    return Done(
        {"file": number, "gait": result, "thigh": swing}, Attachment("gait.png", chart) if chart else None
    )


def _importance(assessed: Assessed) -> tuple[int, bool, bool, float]:
    """Files sent together get one answer: the gravest grade, or else the fullest result."""
    result = assessed.result
    severity = [None, *Grade].index(result.grade)
    return severity, result.cadence_spm is not None, result.has_gravity, result.seconds_assessed
