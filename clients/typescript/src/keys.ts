/** Idempotency keys. `crypto.randomUUID` is missing on plain-HTTP pages, and React Native has no `crypto` at all. */

/** A key that nobody can guess, where the platform can make one. */
export function secretKey(): string | undefined {
  const { crypto } = globalThis;
  return crypto?.getRandomValues ? uuid(crypto.getRandomValues(new Uint8Array(16))) : undefined;
}

/** A key that is only unique, which is all that a command needs. */
export function uniqueKey(): string {
  return uuid(new Uint8Array(16).map(() => Math.random() * 256));
}

function uuid(bytes: Uint8Array): string {
  bytes[6] = (bytes[6]! & 0x0f) | 0x40;
  bytes[8] = (bytes[8]! & 0x3f) | 0x80;
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
