"""Find questions that no runner could ever be asked."""

from collections.abc import Iterator

from content.edition import Content, shipped
from content.problem import Problem
from content.schema.areas import Areas
from content.schema.profile import ProfileRules
from content.schema.red_flags import NAMED_IN_CODE, RedFlags
from content.schema.terms import URGENCIES
from content.schema.vocabulary import Vocabulary


def unreachable(content: Content) -> Iterator[Problem]:
    # A shipped flag that no rule leads to is raised by a flow.
    for name in _stranded_flags(content) - _stranded_flags(shipped()):
        cause = "unreachable: no area's checklist, spot, risk or phrase leads to this flag"
        yield Problem(RedFlags.file, ("flags", name), cause)
    for name, flag in content[RedFlags].flags.items():
        if flag.sooner and URGENCIES.index(flag.sooner) >= URGENCIES.index(flag.urgency):
            cause = f"unreachable: the follow-up question must lead to something sooner than '{flag.urgency}'"
            yield Problem(RedFlags.file, ("flags", name, "sooner"), cause)
    for question, options in content[ProfileRules]:
        if not options and question != "risks":
            yield Problem(ProfileRules.file, (question,), "this question has no answers left to choose from")
    areas = content[Areas].areas
    for area in shipped()[Areas].areas:
        if area not in areas:
            cause = f"'{area}' is missing, so its questions and exercises are unreachable"
            yield Problem(Areas.file, ("areas",), cause)


def _stranded_flags(content: Content) -> set[str]:
    areas = content[Areas].areas
    reached = {
        *NAMED_IN_CODE,
        *content.words()[Vocabulary].red_flags,
        *(risk.flag for risk in content[ProfileRules].risks),
        *(spot.flag for area in areas.values() for spot in area.spots.values()),
    }
    return {
        name
        for name, flag in content[RedFlags].flags.items()
        if name not in reached and flag.areas is not None and not areas.keys() & set(flag.areas)
    }
