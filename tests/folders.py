"""An exported content folder, to edit as an admin would."""

import re

from content.edition import shipped
from content.edits import export


class Folder:
    def __init__(self, path):
        self.path = path
        export(path, shipped().files)

    def read(self, name):
        return (self.path / name).read_text()

    def write(self, name, text):
        (self.path / name).parent.mkdir(exist_ok=True)
        (self.path / name).write_text(text)

    def edit(self, name, old, new):
        """Replace the first `old`, and return the line on which it began."""
        before, found, after = self.read(name).partition(old)
        assert found, f"{old!r} is not in {name}"
        self.write(name, before + new + after)
        return before.count("\n") + 1

    def set(self, name, key, value):
        """Rewrite the first one-line `key: value`, and return its line."""
        return self.edit(name, re.search(rf"(?m)\b{key}: .+$", self.read(name))[0], f"{key}: {value}")

    def translate(self, language):
        for name, text in shipped().files.items():
            if name.startswith("en/"):
                self.write(name.replace("en/", f"{language}/", 1), text)

    def make_mild_pain_category_2(self):
        self.edit("protocol.yaml", "[1, 1, 2]", "[2, 2, 2]")
