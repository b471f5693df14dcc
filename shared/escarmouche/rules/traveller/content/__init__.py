"""The example characters and the built-in fights."""

from escarmouche.content import Content
from escarmouche.rules.core.setup.scenario import Scenario

_FILES = Content(__file__)
PROFILES = _FILES.by_id("profiles.yaml")
SCENARIOS = _FILES.each_file("scenarios", Scenario.from_file)
