"""Run the checks in stages. Each relies on the one before, so the first to find faults is the last."""

from collections.abc import Callable, Iterable
from itertools import chain

from content.check.reach import unreachable
from content.check.rules import rule_problems
from content.check.wording import file_problems, missing_for_rules, wording_problems
from content.edition import ENGLISH, Content
from content.problem import BadContent, Problem

Check = Callable[[Content], Iterable[Problem]]


def problems_in(content: Content, *more: Check) -> list[Problem]:
    """`more` are checks from the packages above this one."""
    return _in_stages(content, [file_problems], [rule_problems, *more, _wording, unreachable])


def fatal_problems_in(content: Content, *more: Check) -> list[Problem]:
    """Only what could break a turn, for edits that passed the full check under an earlier release."""
    return _in_stages(content, [rule_problems, *more, lambda content: missing_for_rules(content, ENGLISH)])


def _wording(content: Content) -> Iterable[Problem]:
    return chain.from_iterable(wording_problems(content, language) for language in content.languages)


def _in_stages(content: Content, *stages: Iterable[Check]) -> list[Problem]:
    found: list[Problem] = []
    for stage in stages:
        for check in stage:
            try:
                found.extend(check(content))
            except BadContent as error:
                found.extend(error.problems)
        if found:
            break
    located = dict.fromkeys(map(content.locate, found))
    return sorted(located, key=lambda problem: (problem.file, problem.line or 0))
