/** The games that the table can show. */

import type { RulesetId } from "escarmouche";
import { dbg } from "./dbg";
import { epic } from "./epic";
import type { Style } from "./style";
import { traveller } from "./traveller";

// Each style is only ever given the views of its own game.
export const STYLES = { traveller, dbg, epic } satisfies Record<RulesetId, unknown> as unknown as Record<
  RulesetId,
  Style
>;

export function isKnown(ruleset: string | undefined): ruleset is RulesetId {
  return Object.hasOwn(STYLES, ruleset ?? "");
}
