"""A pytest plugin that writes which rules each test file names, to the file in RULE_MARKERS."""

import json
import os
from pathlib import Path


def pytest_collection_finish(session):
    named = [(item.nodeid, rule) for item in session.items for mark in item.iter_markers("rule") for rule in mark.args]
    Path(os.environ["RULE_MARKERS"]).write_text(json.dumps(named, default=repr))
