"""The SINSS summary that a clinician reads: severity, irritability, nature, stage and stability."""

from classifier.triage.protocol import irritability, severity
from coach.runner import Episode, Runner
from content.schema.protocol import Protocol
from content.words import Html, Words, joined, lines, paragraphs
from dialogue.views.answers import label, place

_LISTS = ("training_changes", "past_injuries", "medication", "yellow_flags")


def sinss(words: Words, runner: Runner) -> Html:
    flags = (
        words("sinss.flag", flag=flag_label(words, flag.name), urgency=words(f"sinss.urgency.{flag.urgency}"))
        for flag in runner.flags
    )
    return paragraphs(
        lines(
            *flags,
            runner.finding and words("sinss.finding", finding=words(f"seen.found.options.{runner.finding}")),
            runner.held_in_category and words("sinss.held", category=runner.held_in_category),
        ),
        *([_episode(words, episode) for episode in runner.episodes] or [words("sinss.no_episode")]),
        background(words, runner),
    )


def flag_label(words: Words, name: str) -> str:
    return words.plain(f"flags.{name}.label") if words.has(f"flags.{name}.label") else name


def background(words: Words, runner: Runner) -> Html:
    profile = runner.profile
    facts = joined(
        " · ",
        [
            profile.age and words("sinss.age", n=profile.age),
            profile.gender and label(words, "gender", profile.gender),
            profile.height_cm and words("sinss.height", n=round(profile.height_cm)),
            profile.weight_kg and words("sinss.weight", n=round(profile.weight_kg)),
            profile.experience
            and words("sinss.experience", label=label(words, "experience", profile.experience)),
            profile.weekly_km and words("sinss.weekly", n=round(profile.weekly_km)),
            runner.had_bone_injury and words("sinss.bone_history"),
        ],
    )
    lists = (
        words(
            "questions.row",
            topic=words(f"questions.{question}.topic"),
            answer="; ".join(label(words, question, answer) for answer in answers),
        )
        for question in _LISTS
        if (answers := getattr(profile, question))
    )
    return lines(facts, *lists)


def _episode(words: Words, episode: Episode) -> Html:
    complaint, answers, protocol = episode.complaint, episode.assessment.answers, words.content[Protocol]
    said = {
        question: words(f"sinss.{question}.{answer}")
        for question, answer in answers._asdict().items()
        if question != "pain"
    }
    return words(
        "sinss.episode",
        place=place(words, complaint).capitalize(),
        category=episode.category,
        day=words.day(episode.assessment.at.date()),
        pain=answers.pain,
        severity=words(f"sinss.level.{severity(answers, protocol)}"),
        irritability=words(f"sinss.level.{irritability(answers, protocol)}"),
        nature=joined(
            "; ",
            [
                complaint.spot and label(words, "spot", complaint.spot).lower(),
                words(f"sinss.onset.{complaint.onset}"),
            ],
        ),
        stage=words(f"sinss.stage.{complaint.stage}"),
        stability=words(f"sinss.stability.{complaint.stability}"),
        **said,
    )
