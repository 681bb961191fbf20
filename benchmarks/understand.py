"""Score and time `understand` on labelled messages.

python -m benchmarks.understand [FILE.jsonl ...] [--misses]
"""

import json
import random
import re
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from classifier.language.understand import phrasebook, understand
from content.edition import shipped
from content.schema.vocabulary import Vocabulary
from content.words import Words

HELD_OUT = Path(__file__).parents[1] / "tests/classifier/language/held_out.jsonl"
LONGEST = 4096
ASKED = ("area", "pain", "when", "duration", "intensity", "running", "life", "mobility")


def score(messages: list[dict[str, Any]], words: Words, show_misses: bool) -> None:
    right: Counter[str] = Counter()
    total: Counter[str] = Counter()

    def count(measure: str, good: bool, note: str) -> None:
        total[measure] += 1
        right[measure] += good
        if show_misses and not good:
            print(f"  MISS {measure}: {note}")

    for message in messages:
        found = understand(message["text"], words, message.get("area"))
        note = f"{message['text']} -> {found.urgencies}"
        if message["urgency"] == "now":
            count("emergencies caught", found.urgency == "now", note)
            count("emergencies caught or asked about", "now" in found.if_confirmed.values(), note)
        elif message["urgency"]:
            count("other red flags caught", found.urgency is not None, note)
            if found.urgency:
                count("  with the labelled urgency", found.urgency == message["urgency"], note)
        else:
            count("harmless, no false emergency", found.urgency != "now", note)
            count("harmless, no flag at all", found.urgency is None, note)
        for key in ASKED if "answers" in message else ():
            given, wanted = found.answers.get(key), message["answers"].get(key)
            note = f"{message['text']} -> {key}: {given}, labelled {wanted}"
            if given not in (None, "other"):
                count("extracted answers right", given == wanted, note)
            if wanted is not None:
                count("labelled answers extracted", given == wanted, note)
    for measure in sorted(total, key=str.strip):
        print(f"{measure:34}{right[measure]:4} of {total[measure]:<4}{right[measure] / total[measure]:7.1%}")


def cpu_ms(work: Callable[[], object], repeats: int = 1) -> float:
    start = time.process_time()
    for _ in range(repeats):
        work()
    return (time.process_time() - start) * 1000 / repeats


def speed(texts: list[str], words: Words) -> None:
    times = sorted(cpu_ms(partial(understand, text, words), 3) for text in texts)
    print(f"a message: median {statistics.median(times):.2f} ms, slowest {times[-1]:.2f} ms")
    letters = "aeiorstn"
    known = re.findall(r"[a-z]+|\d+", str([*words[Vocabulary].lists.values(), *words[Vocabulary].rules()]))
    long = {
        "messages run together": " ".join(texts),
        "one sign repeated": "no chest pain " * LONGEST,
        "numbers": " ".join(map(str, range(LONGEST))),
        "unknown words": " ".join(
            f"s{a}{b}{c}{d}" for a in letters for b in letters for c in letters for d in "xz"
        ),
        "the vocabulary, shuffled": " ".join(random.Random(0).choices(known, k=LONGEST)),
    }
    for name, text in long.items():
        print(f"{LONGEST} characters, {name}: {cpu_ms(partial(understand, text[:LONGEST], words), 3):.1f} ms")


def main() -> None:
    words = shipped().words()
    print(f"load and compile: {cpu_ms(partial(phrasebook, words)):.0f} ms")
    files = [Path(name) for name in sys.argv[1:] if name != "--misses"] or [HELD_OUT]
    texts = []
    for file in files:
        messages = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
        print(f"\n{file.name}: {len(messages)} messages")
        score(messages, words, show_misses="--misses" in sys.argv)
        texts += [message["text"] for message in messages]
    print()
    speed(texts, words)


if __name__ == "__main__":
    main()
