"""The mildest category that answers may get. This is code so that no model or content edit can lower it."""

from classifier.triage.answers import Answers
from content.schema.terms import SEEK_ADVICE

INTENSE_PAIN = 7
INSUFFERABLE_PAIN = 9


def floor(answers: Answers) -> int:
    if answers.pain >= INSUFFERABLE_PAIN or limps_in_intense_pain(answers):
        return SEEK_ADVICE
    if answers.pain >= INTENSE_PAIN:
        return 4
    if answers.running == "halted" or answers.mobility == "yes":
        return 3
    return 1


def limps_in_intense_pain(answers: Answers) -> bool:
    return answers.pain >= INTENSE_PAIN and answers.mobility == "yes"
