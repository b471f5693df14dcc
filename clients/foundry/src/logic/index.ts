/** Everything that needs no Foundry. */

export { attackCard } from "./card.js";
export { metresBetween } from "./distance.js";
export { attackForm, readForm, watchForm } from "./form.js";
export { Referee } from "./referee.js";
export { systemOf } from "./systems.js";
export { explain, html, Trouble } from "./words.js";
export type { Placed } from "./distance.js";
export type { Plan, Wound } from "./referee.js";
export type { ActorData } from "./systems.js";
export type { Speaker } from "./words.js";
