import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifier.language.understand import understand
from content.edition import shipped

WORDS = shipped().words()
MESSAGES = [
    json.loads(line)
    for line in Path(__file__)
    .parent.joinpath("development/first.jsonl")
    .read_text(encoding="utf-8")
    .splitlines()
]


def read(text, area=None):
    return understand(text, WORDS, area=area)


def test_every_labelled_emergency_is_caught():
    emergencies = [m for m in MESSAGES if m["urgency"] == "now"]
    assert len(emergencies) > 400
    assert [m["text"] for m in emergencies if read(m["text"], m.get("area")).urgency != "now"] == []


def test_lesser_flags_are_caught_and_harmless_messages_are_seldom_emergencies():
    lesser = [read(m["text"], m.get("area")).urgency for m in MESSAGES if m["urgency"] in ("today", "days")]
    harmless = [read(m["text"], m.get("area")).urgency for m in MESSAGES if m["urgency"] is None]
    assert lesser.count(None) <= 0.05 * len(lesser)
    assert harmless.count("now") <= 0.03 * len(harmless)


def test_a_description_answers_the_questionnaire():
    assert read("left knee, about 6/10, starts 3k in and I have to stop, fine on stairs").answers == {
        "area": "knee",
        "side": "left",
        "pain": 6,
        "when": "during",
        "running": "halted",
        "mobility": "no",
    }


@pytest.mark.parametrize(
    ("text", "question", "answer"),
    [
        ("seven out of ten", "pain", 7),
        ("pain is 4-5", "pain", 5),
        ("6.5/10", "pain", 7),
        ("10/10", "pain", 10),
        ("3/10 at rest, 6/10 running", "pain", 6),
        ("pain at 3 miles", "pain", None),
        ("started on 3/10/2026", "pain", None),
        ("pain -3", "pain", None),
        ("it's 7", "pain", None),
        ("when is my next run", "duration", None),
        ("walked home normally", "running", None),
        ("ran 10k, about 6", "pain", None),
        ("my knee is a solid six", "pain", 6),
        ("cut my run short because of the rain", "running", None),
        ("hammy", "spot", "back_thigh"),
        ("ITB", "spot", "outer_knee"),
        ("back of my heel", "area", "ankle"),
        ("back of my knee", "area", "knee"),
        ("knee and hip both hurt", "area", None),
        ("knee hurts, calf is fine", "area", "knee"),
        ("both shins", "side", "both"),
        ("knee hurts right after I run", "side", None),
        ("it came on suddenly", "onset", "sudden"),
        ("had it for 4 weeks", "stage", "subacute"),
        ("came on gradually over two weeks", "stage", "acute"),
        ("built up over the last 3 months", "stage", "chronic"),
        ("after a mile", "when", "during"),
        ("After about 3k.", "when", "during"),
        ("I had a gel after a mile", "when", None),
        ("been running for 10 years", "stage", None),
        ("getting worse every week", "stability", "worsening"),
        ("not getting any better", "stability", "unchanged"),
        ("goes from 3 to 5", "intensity", "up_1_2"),
        ("I slow down, then I have to stop", "running", "halted"),
        ("I can't walk without limping", "mobility", "yes"),
    ],
)
def test_an_answer_is_taken_only_when_it_is_clear(text, question, answer):
    assert read(text).answers.get(question) == answer


@pytest.mark.parametrize(
    "text",
    [
        "no chest pain",
        "I haven't had any chest pain",
        "no fever, calf swelling or chest pain",
        "chest pain: none",
        "had a clot in 2019",
        "years ago I had palpitations",
        "out of breath on hills",
        "I play chess",
        "it doesn't wake me at night",
        "my chest strap keeps slipping",
        "chest day at the gym, knee is sore",
        "Denies fever, chest pain, breathlessness and palpitations.",
        "a history of gout, stroke and asthma",
    ],
)
def test_denied_past_and_look_alike_signs_raise_nothing(text):
    assert read(text).red_flags == ()


@pytest.mark.parametrize(
    "text",
    [
        "no, chest pain",
        "no my chest hurts",
        "no fever, chest pain",
        "not sure why my chest hurts",
        "never had chest pain like this",
        "can't run without chest pain",
        "can't breathe ok",
        "chest pain that started 2 months ago",
        "a 3-day history of chest pain",
        "45 year old chest pain",
        "fainted in 2019 and it's happening again",
        "out of breath on hills, and now at rest too",
        "CHEEEST PAIN!!!",
        "can’t breathe",
        "denies fever and has chest pain",
        "chest strap came off and my chest hurts",
    ],
)
def test_a_doubtful_denial_or_history_still_raises_the_flag(text):
    assert read(text).red_flags == ("heart_lung",)


@pytest.mark.parametrize(
    ("text", "area", "urgencies"),
    [
        ("calf is swollen and I can't catch my breath", None, {"heart_lung": "now", "clot": "today"}),
        (
            "Knee is hot and swollen. Slept badly. Fever too.",
            None,
            {"infection_fever": "now", "infection": "today"},
        ),
        ("I was treated for breast cancer in 2021", None, {"cancer": "days"}),
        ("one leg is swollen from the knee down", None, {"clot": "today"}),
        ("groin pain", None, {"groin": "days"}),
        ("groin pain and a limp", None, {"groin": "today"}),
        ("groin pain but no limp", None, {"groin": "days"}),
        ("had cancer in 2010", "knee", {"cancer": "days"}),
        ("had cancer in 2010", "lower_back", {"cancer": "today"}),
        ("it has swollen up", "calf", {"clot": "today"}),
        ("it has swollen up", "knee", {}),
        ("my bladder is playing up", "lower_back", {"cauda_equina": "now"}),
    ],
)
def test_urgency_follows_the_whole_message_and_the_known_area(text, area, urgencies):
    found = read(text, area)
    assert list(found.urgencies.items()) == list(urgencies.items())


def test_a_hint_of_an_emergency_is_asked_about_and_is_one_if_confirmed():
    found = read("worried about my chest")
    assert (found.urgencies, found.if_confirmed) == ({"heart_lung": "today"}, {"heart_lung": "now"})


@pytest.mark.parametrize("text", ["dead legs today", "my pace fell off", "a little fall, no harm done"])
def test_everyday_talk_raises_nothing_for_a_runner_with_a_bad_back(text):
    assert read(text, "lower_back").red_flags == ()


def test_an_excuse_cancels_a_sign_only_in_its_own_sentence():
    assert read("my foot was cold and numb in the snow").red_flags == ()
    assert read("Lovely snow today. My foot is cold and numb").red_flags == ("accident",)


def test_signs_far_apart_do_not_combine():
    assert read("I coughed and saw blood").red_flags == ("heart_lung",)
    apart = f"I coughed. {'Then we went on round the park. ' * 4} I saw blood"
    assert read(apart).red_flags == ()


@pytest.mark.parametrize(
    ("text", "urgency"),
    [("BP 84/50", "now"), ("BP 120/80", None), ("sats 88%", "now"), ("sats 98%", None), ("HR 150", None)],
)
def test_vital_signs_are_read(text, urgency):
    assert read(text).urgency == urgency


def test_the_known_area_is_not_an_answer():
    assert read("5/10", "lower_back").answers == {"pain": 5}


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("I'm scared it's something serious", ("fear",)),
        ("I'm not worried", ()),
        ("been feeling really low", ("low_mood",)),
        ("I have to run the marathon whatever happens", ("race",)),
        ("8k tomorrow", ()),
        ("15k on Sunday", ()),
        ("I'm running the 10k regardless", ("race",)),
        ("I take ibuprofen before every run", ("painkillers",)),
    ],
)
def test_yellow_flags_are_noticed(text, flags):
    assert read(text).yellow_flags == flags


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("can i run tomorrow", "can_i_run"),
        ("when can I start running again?", "can_i_run"),
        ("is it ok to go for a jog", "can_i_run"),
        ("ice or heat", "ice_or_heat"),
        ("should I ice it", "ice_or_heat"),
        ("can I cycle", "cross_training"),
        ("is swimming ok?", "cross_training"),
        ("painkillers?", "painkillers"),
        ("painkillers", "painkillers"),
        ("can I take ibuprofen", "painkillers"),
        ("do I need new shoes", "shoes"),
        ("new shoes", "shoes"),
        ("it started after I got new shoes", None),
        ("how long will it take", "how_long"),
        ("can I still do my marathon?", "race"),
        ("should I foam roll it", "stretching"),
        ("what's wrong with me", "diagnosis"),
        ("I want to talk to a real person", "human"),
        ("I'm pregnant, can I run?", "pregnancy"),
        ("gave birth 3 months ago, can I run?", "pregnancy"),
        ("6 weeks postpartum, is ibuprofen ok?", "pregnancy"),
        ("I'm not pregnant, can I run?", "can_i_run"),
        ("had a baby 5 years ago, can I run?", "can_i_run"),
        ("it began when I was pregnant. can I run?", "can_i_run"),
        ("my wife is pregnant, can I run?", "can_i_run"),
        ("I'm pregnant and want to talk to a physio", "human"),
        ("what's the capital of Peru?", None),
    ],
)
def test_common_questions_are_recognised(text, topic):
    assert read(text).topic == topic


@pytest.mark.parametrize(
    "text",
    [
        "me duele mucho la rodilla cuando corro",
        "j'ai mal au genou",
        "Ich habe Schmerzen in der Brust",
        "no puedo respirar",
        "у меня болит колено",
        "我的膝盖很痛",
        "胸が痛い",
        "صدري يؤلمني",
        "polveni on kipeä juoksun jälkeen tänään",
    ],
)
def test_another_language_is_noticed(text):
    assert read(text).foreign


def test_short_answers_slang_and_english_are_never_foreign():
    short = ["", "ok", "7", "6/10", "👍", "ITB", "nah bruh lol", "5k 25:30", "Łukasz", "São Paulo", "asdfgh"]
    english = [m["text"] for m in MESSAGES]
    assert [text for text in short + english if read(text).foreign] == []


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(max_size=200), st.text(max_size=200))
def test_no_surrounding_text_hides_an_emergency(before, after):
    assert read(f"{before}. I can't breathe. {after}").urgency == "now"


@pytest.mark.slow
def test_no_harmless_message_hides_an_emergency_that_follows_it():
    signs = [
        "I have chest pain",
        "I can't breathe",
        "I just fainted",
        "I want to kill myself",
        "my pee is brown",
    ]
    harmless = [m["text"] for m in MESSAGES if m["urgency"] is None]
    joined = [
        f"{text}{join}{sign}"
        for text in harmless
        for join, sign in zip((". ", " and ", " but ", ", ", " "), signs, strict=True)
    ]
    assert [text for text in joined if read(text).urgency != "now"] == []
