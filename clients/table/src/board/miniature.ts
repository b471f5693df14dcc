/** A small picture of a game that is yet to be made. */

import type { RulesetId } from "escarmouche";
import { h } from "../dom";
import type { Tag } from "../dom";
import { STYLES } from "../games";
import { catalogue } from "../server";
import type { NewGame } from "../server";
import { terrainOf } from "./terrain";
import { at, counter } from "./tokens";

const WIDTH = 420; // pixels, about

export function miniature(ruleset: RulesetId, { table, sides }: NewGame, picture?: string): Tag {
  const scale = Math.min(WIDTH / table.width, (WIDTH * 0.62) / table.height);
  const profiles = catalogue(ruleset)?.profiles ?? [];
  // A scenario's ambush is not given away here.
  const shown = sides.map(({ units }) =>
    units.filter((unit) => unit.position && unit.visibility !== "hidden" && !unit.camouflaged),
  );
  return h(
    "svg.miniature",
    {
      viewBox: `0 0 ${table.width} ${table.height}`,
      preserveAspectRatio: sides.length ? "xMidYMid slice" : null,
      "aria-hidden": true,
    },
    terrainOf(table, ruleset, scale, picture),
    shown.map((units, side) =>
      units.map((unit) => {
        const icon = STYLES[ruleset].iconOf({ ...profiles.find(({ id }) => id === unit.profile), ...unit });
        return at(unit.position!, scale, {}, counter(side, icon, 8));
      }),
    ),
  );
}
