/** The API, as every screen uses it. */

import { Client, ConnectionError, ProblemError } from "escarmouche";
import type { RulesetId, Schemas } from "escarmouche";
import { Answers } from "./answers";
import { ask } from "./dialogs";
import { h } from "./dom";
import { recall, remember } from "./memory";
import type { Terrain } from "./model";
import { language, t } from "./words";

export interface NewUnit extends Record<string, unknown> {
  id: string;
  name?: string;
  position?: number[];
  profile?: string;
}

export interface NewGame extends Record<string, unknown> {
  table: Terrain;
  sides: { id: string; name?: string; units: NewUnit[] }[];
}

export interface Catalogue {
  rules: Schemas["CitedRule"][];
  profiles: NewUnit[];
  scenarios: { id: string; name: string; game: NewGame }[];
}

export interface Made {
  game: { id: string };
  tokens: Schemas["Tokens"];
}

const answers = new Answers();

/** The site may be mounted under a path, with the API beside it. */
export function client(): Client {
  return new Client({ url: location.pathname.replace(/\/[^/]*$/, ""), language, apiKey: recall("apiKey") });
}

export function rulesets(): Schemas["RulesetName"][] | null | undefined {
  return answers.get("rulesets", () => client().rulesets());
}

export function catalogue(ruleset: RulesetId): Catalogue | null | undefined {
  return answers.get([ruleset, language], () => client().request<Catalogue>("GET", `/v1/${ruleset}`));
}

export async function bestPolicy(): Promise<string> {
  const { policies } = await client().request<{ policies: string[] }>("GET", "/site/bots.json");
  return policies.includes("greedy") ? "greedy" : "random";
}

/** Undefined if the server wants a key and the user gives none. */
export async function createGame(ruleset: RulesetId, body: object): Promise<Made | undefined> {
  for (let hasTried = false; ; hasTried = true) {
    try {
      return await client().ruleset(ruleset).createGame(body);
    } catch (error) {
      if (!(error instanceof ProblemError && error.status === 401)) throw error;
    }
    const given = await ask(
      t("This server needs its key", "Ce serveur demande sa clé"),
      t("Make the game", "Créer la partie"),
      () => [
        h(
          "p",
          null,
          t(
            "Whoever runs it has the key. Those you invite need none.",
            "Son administrateur a la clé. Vos invités n’en ont pas besoin.",
          ),
        ),
        hasTried && h("p.fault", { role: "alert" }, t("That key was refused.", "Cette clé a été refusée.")),
        h(
          "label.field",
          null,
          t("API key", "Clé d’API"),
          h("input", { name: "key", type: "password", required: true, pattern: "[ -~]+", autocomplete: "off" }),
        ),
      ],
    );
    if (!given) return undefined;
    remember("apiKey", String(given.get("key")));
  }
}

/** What to tell the user of a failed call. */
export function explained(error: unknown): string {
  if (error instanceof ConnectionError)
    return t("The server cannot be reached. Try again.", "Le serveur est injoignable. Réessayez.");
  if (!(error instanceof ProblemError)) throw error;
  return (
    error.problem.errors?.map(({ field, message }) => (field ? `${field}: ${message}` : message)).join(" ") ||
    error.message
  );
}
