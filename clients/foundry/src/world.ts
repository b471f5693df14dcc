/** The running Foundry world, in the terms of the logic. */

import { Client } from "escarmouche";

import { explain, html, Referee, systemOf, Trouble } from "./logic/index.js";
import type { ActorData, Speaker, Wound } from "./logic/index.js";

export const MODULE = "escarmouche";

declare global {
  interface AssumeHookRan {
    ready: never;
  }
  interface SettingConfig {
    "escarmouche.server": string;
  }
  interface FlagConfig {
    /** `target` is an actor's UUID. */
    ChatMessage: { escarmouche: { target: string; wound: Wound } };
    /** The ids of the latest cards whose damage this actor has taken. */
    Actor: { escarmouche: { applied: string[] } };
  }
}

export const speaker: Speaker = {
  get language() {
    return game.i18n.lang;
  },
  say: (phrase, values) => game.i18n.format(`ESCARMOUCHE.${phrase}`, values as Record<string, string>),
};

export function referee(): Referee {
  const url = game.settings.get(MODULE, "server").trim();
  if (!/^https?:\/\/\S/i.test(url)) throw new Trouble("trouble.server");
  // Few retries: a table of players is waiting.
  const client = new Client({ url, language: game.i18n.lang, retries: 3 });
  const { id } = game.system;
  // Asking for a setting that this version of the system lacks would throw.
  const isSet = (key: string) =>
    game.settings.settings.has(`${id}.${key}` as never) && Boolean(game.settings.get(id as never, key as never));
  return new Referee(client.ruleset("traveller"), systemOf(id, isSet));
}

/** The saved data under the token's name, which is the one that players know. Saved hits can be stale. */
export function dataOf(actor: Actor.Implementation, name = actor.token?.name ?? actor.name): ActorData {
  const saved = actor.toObject() as unknown as ActorData;
  const { hits } = actor.system as { hits?: object };
  return { ...saved, name, system: { ...saved.system, hits: { ...hits } } };
}

export function tell(kind: "info" | "warn", text: string): void {
  ui.notifications[kind](html`${text}`.source);
}

/** Whatever goes wrong is told to the player. */
export async function reporting(action: () => Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Trouble)) console.warn(error);
    tell("warn", explain(error, speaker));
  }
}
