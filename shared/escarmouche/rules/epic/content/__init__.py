"""The catalogue's models and scenarios. The models' names belong to their owners."""

from escarmouche.content import Content
from escarmouche.rules.core.setup.scenario import Scenario
from escarmouche.rules.epic.rulebook import BOOK

BOOK.published(
    "profiles",
    "The Tactical Marine, the Marine bike and the Ork Boy have their printed statistics. Where the two texts differ on "
    "the Marine's save, the crew rules' 3+ is kept.",
    "Le Space Marine Tactique, la moto Space Marine et le Boy Ork ont leurs statistiques publiées. Les deux textes "
    "diffèrent sur la sauvegarde du Marine : le 3+ des règles d’équipage est retenu.",
)
BOOK.house(
    "profiles.derived",
    "Every other profile is derived from NetEpic by the pattern of the printed ones: distances halved, saves two "
    "better.",
    "Les autres profils sont tirés de NetEpic sur le modèle des profils publiés : distances divisées par deux, "
    "sauvegardes améliorées de deux.",
)
BOOK.borrowed(
    "profiles.morale",
    "Morale is 2 for Marines, 3 for Eldar, and 4 for Orks and the Guard.",
    "Le moral est de 2 pour les Marines, 3 pour les Eldars, 4 pour les Orks et la Garde.",
)

_CONTENT = Content(__file__)
PROFILES = _CONTENT.by_id("profiles.json")  # JSON, since the examples of the calls without a game read it
SCENARIOS = _CONTENT.each_file("scenarios", Scenario.from_file)
SCENARIO_CHANGES = {2: _CONTENT.by_id("scenarios-version-2.yaml")}
