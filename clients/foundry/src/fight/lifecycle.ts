/** A combat's beginning makes its game, and its end finishes it. */

import { ProblemError } from "escarmouche";

import { SIDES } from "../logic/fight/terms.js";
import { html, Trouble } from "../logic/index.js";
import { MODULE, ours, speaker, traveller } from "../world.js";
import type { Encounter } from "../world.js";
import { ask } from "./dialog.js";
import type { Fight } from "./fight.js";
import { catchUp } from "./keeper.js";
import { keep } from "./keys.js";
import { DOOR, doorsOf } from "./scene.js";
import { withoutPlayers } from "./seats.js";
import { read } from "./sheets.js";

const beginning = new Set<string>();

/** False for a combat of ships. */
export async function hasCharacters(combat: Encounter): Promise<boolean> {
  const fighters = await Promise.all(combat.combatants.map(read));
  return fighters.some((fighter) => fighter && !(fighter instanceof ProblemError));
}

/** The game is made empty: the combatants join it as any latecomer does, and it then starts. */
export async function begin(combat: Encounter): Promise<void> {
  if (beginning.has(combat.id)) return;
  beginning.add(combat.id);
  try {
    const rules = traveller();
    const { rules_version } = await rules.catalogue();
    const sides = SIDES.map((id) => ({ id, name: speaker.say(`side.${id}`), units: [] }));
    const ways = { measure_mode: "entered", ending: "referee", options: { mask_revealed: true } } as const;
    const body = { ...ways, rules_version, sides, table: tableOf(combat) };
    const made = await rules.createGame(body).catch((error) => {
      throw error instanceof ProblemError && error.code === "unauthorized" ? new Trouble("trouble.key") : error;
    });
    await keep(made.game.id, { token: made.tokens.referee!, spectator: made.tokens.spectator! });
    await combat.update({ flags: { [MODULE]: { game: made.game.id, told: 0, over: false } } });
  } finally {
    beginning.delete(combat.id);
  }
}

/** The rules need the doors' states, and nothing of where they are. */
function tableOf(combat: Encounter) {
  const doors = doorsOf(combat).map(({ id, ds }, index) => ({
    id,
    name: `${index + 1}`,
    from: [index, 0],
    to: [index, 1],
    open: ds === DOOR.open,
    locked: ds === DOOR.locked,
  }));
  return { width: doors.length + 1, height: 1, doors };
}

/** The combat is deleted only once the sheets have the last wounds, unless the GM says otherwise. */
export async function end(fight: Fight): Promise<void> {
  if (fight.isEnding) return;
  try {
    await withoutPlayers(fight, async () => {
      const { status } = await fight.game.refresh();
      // One try can fail though the server answers, as when another GM's command overtakes it.
      const isCaughtUp = (await catchUp(fight)) || (await catchUp(fight));
      if (!isCaughtUp) throw new Trouble("trouble.behind");
      if (status !== "finished") await fight.game.play("finish");
      await catchUp(fight); // The last card, while there is still a combat to note it in.
    });
  } catch (error) {
    const content = html`<p>${fight.explain(error)}</p><p>${speaker.say("end.anyway")}</p>`;
    if (!(await ask({ name: "end", title: speaker.say("end.title"), content, ok: "end.title" }))) return;
  }
  await fight.combat.delete(ours());
}
