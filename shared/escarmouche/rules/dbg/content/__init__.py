"""The built-in profiles, weapons and scenarios, which are the data files beside this one."""

from escarmouche.content import Content
from escarmouche.rules.core.setup.scenario import Scenario
from escarmouche.rules.dbg.rulebook import BOOK

BOOK.house(
    "profiles",
    "The excerpts print no profile: the catalogue's are ours, and so are the values of a field that is left out. A "
    "fighter with a `command` above 0 is an officer.",
    "Les extraits ne donnent aucun profil : ceux du catalogue sont les nôtres, comme la valeur d’un champ omis. Un "
    "combattant dont le `command` dépasse 0 est un officier.",
)

CONTENT = Content(__file__)
PROFILES = CONTENT.by_id("profiles.yaml")
SCENARIOS = CONTENT.each_file("scenarios", Scenario.from_file)
SCENARIO_CHANGES = {2: CONTENT.by_id("scenarios-version-2.yaml")}
