"""Orca runs this as it starts. It writes down what Orca would say."""

import json
import os
from pathlib import Path

from orca import speech


def note(words):
    with Path(os.environ["TRANSCRIPT"]).open("a") as transcript:
        print(json.dumps(words), file=transcript)


speech._speak = lambda text, *_, **__: note(text)
