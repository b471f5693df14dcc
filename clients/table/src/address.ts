/** Where the user is. It all sits in the fragment, which a browser sends to no server: it holds tokens. */

import type { RulesetId } from "escarmouche";

export interface Seat {
  ruleset: RulesetId;
  id: string;
  token: string;
  /** The tokens of the sides that this page plays with a bot. */
  bots: string[];
}

export function seatAddress({ ruleset, id, token, bots }: Seat): string {
  return `#/play/${ruleset}/${id}?${new URLSearchParams([["token", token], ...bots.map((bot) => ["bot", bot])])}`;
}

export function here(): { steps: string[]; query: URLSearchParams } {
  const [path = "", query] = location.hash.replace(/^#\/?/, "").split("?");
  return { steps: path.split("/"), query: new URLSearchParams(query) };
}

export function link(address: string): string {
  return new URL(address, location.href).href;
}
