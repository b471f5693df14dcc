export { Client, Ruleset } from "./client.js";
export { ConnectionError, ProblemError } from "./errors.js";
export { Game } from "./game.js";
export type { ProblemCode } from "./errors.js";
export type { FileContent } from "./files.js";
export type { CommandOptions, FollowOptions } from "./game.js";
export type { components, operations, paths } from "./openapi.js";
export type { CallOptions, ClientOptions, RequestOptions, StoringOptions } from "./transport.js";
export type * from "./types.js";
