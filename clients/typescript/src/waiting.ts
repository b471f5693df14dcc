/** Pauses and cancelling, without `AbortSignal.any`, `.timeout` or `.throwIfAborted`, which React Native lacks. */

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) {
    throw signal.reason ?? Object.assign(new Error("The call was cancelled."), { name: "AbortError" });
  }
}

/** Calls `action` once, after a time or as soon as `signal` aborts. Returns what calls it off. */
export function afterOrOnAbort(ms: number, signal: AbortSignal | undefined, action: () => void): () => void {
  const callOff = () => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", act);
  };
  const act = () => {
    callOff();
    action();
  };
  const timer = setTimeout(act, signal?.aborted ? 0 : ms);
  signal?.addEventListener("abort", act);
  return callOff;
}

export function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => afterOrOnAbort(ms, signal, resolve));
}

/** `Retry-After` is a number of seconds or a date. */
export function retryAfterMs(headers: Headers): number {
  const header = headers.get("Retry-After") ?? "";
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms > 0 ? ms : 0;
}
