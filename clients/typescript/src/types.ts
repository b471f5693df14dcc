/** Types by ruleset and operation, all read from the generated paths: a new route needs no change here. */

import type { components, paths } from "./openapi.js";

export type Schemas = { [Name in keyof components["schemas"]]: NonNullable<components["schemas"][Name]> };
export type Problem = Schemas["Problem"];
export type Choice = Schemas["Choice"];
export type Roll = Schemas["Roll"];
export type Modifier = Schemas["Modifier"];

type Route<Path, Method extends string> = Path extends keyof paths
  ? paths[Path] extends Record<Method, infer Found>
    ? Found
    : never
  : never;
type Json<Message> = Message extends { content: { "application/json": infer Content } } ? Content : never;
type Member<Whole, Name extends PropertyKey> = Whole extends unknown ? Whole[Name & keyof Whole] : never;

/** What lies between `Start` and `End` in each path that has both. */
type Between<
  Start extends string,
  End extends string,
  Path = keyof paths,
> = Path extends `${Start}${infer Middle}${End}` ? Middle : never;

export type BodyOf<Path> = Json<Member<Route<Path, "post">, "requestBody">>;
export type ReplyOf<Path, Method extends string = "post"> = Json<
  Member<Member<Route<Path, Method>, "responses">, 200 | 201>
>;
export type QueryOf<Path, Method extends string> = Member<Member<Route<Path, Method>, "parameters">, "query">;

export type RulesetId = Between<"/v1/", "/games">;
export type RulesetPath<R extends RulesetId, Rest extends string> = `/v1/${R}/${Rest}`;
export type GamePath<R extends RulesetId, Rest extends string> = `/v1/${R}/games/{game_id}/${Rest}`;

/** What resolves without a game, such as `shooting/attack`. */
export type Operation<R extends RulesetId> = Between<RulesetPath<R, "">, "/batch">;
export type OperationWithOdds<R extends RulesetId> = Between<RulesetPath<R, "">, "/odds">;
export type ImportKind<R extends RulesetId> = Between<RulesetPath<R, "imports/">, "">;

type Logged<R extends RulesetId, Name> = Name extends string
  ? "entry" extends keyof ReplyOf<GamePath<R, Name>>
    ? [ReplyOf<GamePath<R, Name>>] extends [never]
      ? never
      : Name
    : never
  : never;
/** What adds an entry to a game's log, such as `start` or `movement/move`. */
export type Command<R extends RulesetId> = Logged<R, Between<GamePath<R, "">, "">>;
export type CommandWithPreview<R extends RulesetId> = Between<GamePath<R, "">, "/preview">;

export type Catalogue<R extends RulesetId> = ReplyOf<`/v1/${R}`, "get">;
export type View<R extends RulesetId> = ReplyOf<`/v1/${R}/games/{game_id}`, "get">;
export type LogPage<R extends RulesetId> = ReplyOf<GamePath<R, "log">, "get">;
export type Entry<R extends RulesetId> = Member<Played<R>, "entry">;
export type Played<R extends RulesetId> = ReplyOf<GamePath<R, "start">> & { game: View<R> };
