"""Epic's morale test."""

from escarmouche.rules.epic.morale import MoraleRequest, MoraleTest
from escarmouche.rules.epic.ruleset import EPIC
from escarmouche.schemas.epic import Activation, Request, morale
from escarmouche.schemas.fields import Flag
from escarmouche.web.commands import commanding
from escarmouche.web.stateless import resolving


class MoraleSchema(Request):
    morale = morale(required=True)
    falling_back = Flag("The formation is on Fall Back, so it rallies or routs.")


ROUTES = [
    *resolving(EPIC, "morale/test", MoraleRequest, MoraleSchema, "A formation's morale test", {"morale": 4}),
    *commanding(EPIC, MoraleTest, Activation, "Test a formation's morale", {"formation": "boyz"}),
]
