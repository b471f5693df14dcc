// Built from clients/foundry by npm run build.

// ../typescript/dist/escarmouche.js
var IMAGE_OPENING = /"\0?i\0?m\0?a\0?g\0?e\0?"[\s\0]*:[\s\0]*"\0?/;
var CHUNK = 8192;
async function contentOf(file) {
  if (typeof file === "string") return file;
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (Object.prototype.toString.call(file) === "[object ArrayBuffer]") return new Uint8Array(file);
  if ("size" in file && "slice" in file) return new Uint8Array(await new Response(file).arrayBuffer());
  return JSON.stringify(file);
}
function withoutImage(map) {
  const text2 = typeof map === "string" ? map : oneCharacterAByte(map);
  const opening = IMAGE_OPENING.exec(text2);
  if (!opening) return map;
  const start2 = opening.index + opening[0].length;
  const end2 = text2.indexOf('"', start2);
  if (end2 < 0) return map;
  if (typeof map === "string") return map.slice(0, start2) + map.slice(end2);
  const kept2 = new Uint8Array(map.length - (end2 - start2));
  kept2.set(map.subarray(0, start2));
  kept2.set(map.subarray(end2), start2);
  return kept2;
}
function oneCharacterAByte(bytes) {
  let text2 = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    text2 += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK));
  }
  return text2;
}
var ProblemError = class extends Error {
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
    this.name = "ProblemError";
    this.code = problem.code;
    this.status = problem.status;
  }
};
var ConnectionError = class extends Error {
  constructor(message, cause, idempotencyKey, retryAfterMs2) {
    super(message);
    this.cause = cause;
    this.idempotencyKey = idempotencyKey;
    this.retryAfterMs = retryAfterMs2;
    this.name = "ConnectionError";
  }
};
function problemIn(status, body) {
  try {
    const sent = JSON.parse(body);
    if (typeof sent.code === "string" && typeof sent.detail === "string") return { ...sent, status };
  } catch {
  }
  const code = status === 413 ? "too_large" : "gateway";
  const detail = status === 413 ? "The request is too large." : `Something other than the API answered ${status}.`;
  return { type: "about:blank", title: `HTTP ${status}`, status, code, detail };
}
function withMeasures(body, measures = {}) {
  const copy = JSON.parse(JSON.stringify(body));
  for (const [path, value] of Object.entries(measures)) {
    const steps = path.split(".");
    const last = steps.pop();
    let part = copy;
    for (const step of steps) {
      part = Object.keys(part).includes(step) ? part[step] : void 0;
      if (typeof part !== "object" || !part) throw new TypeError(`The body has no place for \`${path}\`.`);
    }
    part[last] = value;
  }
  return copy;
}
var Notifications = class {
  constructor(call) {
    this.call = call;
  }
  /** Posts to `url` when the game starts waiting for this seat, and when it ends. The same URL keeps its secret. */
  subscribe(body, options) {
    return this.call("PUT", { ...options, body });
  }
  /** Whether the server sends any, whether this seat has subscribed, and how the last delivery went. */
  status(options) {
    return this.call("GET", options);
  }
  async unsubscribe(options) {
    await this.call("DELETE", options);
  }
};
function secretKey() {
  const { crypto } = globalThis;
  return crypto?.getRandomValues ? uuid(crypto.getRandomValues(new Uint8Array(16))) : void 0;
}
function uniqueKey() {
  return uuid(new Uint8Array(16).map(() => Math.random() * 256));
}
function uuid(bytes) {
  bytes[6] = bytes[6] & 15 | 64;
  bytes[8] = bytes[8] & 63 | 128;
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
function throwIfAborted(signal) {
  if (signal?.aborted) {
    throw signal.reason ?? Object.assign(new Error("The call was cancelled."), { name: "AbortError" });
  }
}
function afterOrOnAbort(ms, signal, action) {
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
function pause(ms, signal) {
  return new Promise((resolve) => afterOrOnAbort(ms, signal, resolve));
}
function retryAfterMs(headers) {
  const header = headers.get("Retry-After") ?? "";
  const ms = /^\d+$/.test(header) ? Number(header) * 1e3 : Date.parse(header) - Date.now();
  return ms > 0 ? ms : 0;
}
var LONGEST_RETRY_AFTER_MS = 6e4;
var DOUBLINGS = 5;
var Transport = class {
  constructor(options) {
    const url = options?.url?.trim();
    if (url === void 0 || !/^(https?:\/\/[^/?#\s][^?#\s]*|\/[^?#\s]*|)$/i.test(url)) {
      throw new TypeError(`url must be like http://127.0.0.1:8000, not ${JSON.stringify(url)}.`);
    }
    this.options = { ...options, url: url.replace(/\/+$/, "") };
  }
  /**
   * For a request whose reply holds a token. Whoever guesses its key can fetch that reply,
   * so with no secure source there is no key.
   */
  secretKey() {
    return this.options.randomUUID?.() ?? secretKey();
  }
  commandKey() {
    return this.secretKey() ?? uniqueKey();
  }
  /** Half of the pause is random, so that clients cut off together do not come back together. */
  backOffMs(failures) {
    return (this.options.retryDelayMs ?? 250) * 2 ** Math.min(failures, DOUBLINGS) * (0.5 + Math.random() / 2);
  }
  async call(method, path, sending = {}) {
    return (await this.exchange(method, path, sending)).reply;
  }
  async exchange(method, path, sending) {
    const url = this.options.url + path + queryString(sending.query ?? {});
    const request2 = this.request(method, sending);
    for (let failures = 0; ; failures++) {
      throwIfAborted(sending.signal);
      let failure;
      let askedMs = 0;
      try {
        const { response, text: text2 } = await this.attempt(url, request2, sending);
        askedMs = retryAfterMs(response.headers);
        const isDeleted = (method === "DELETE" || sending.deletes) && response.status === 404 && failures > 0;
        if (isDeleted || response.status === 204) return { reply: void 0, retryAfterMs: askedMs };
        if (!response.ok) throw new ProblemError(problemIn(response.status, text2));
        return { reply: sending.replyIsText ? text2 : JSON.parse(text2), retryAfterMs: askedMs };
      } catch (error) {
        throwIfAborted(sending.signal);
        if (error instanceof ProblemError && !isPassing(error.status)) throw error;
        failure = error;
      }
      if (failures >= (this.options.retries ?? 8) || askedMs > LONGEST_RETRY_AFTER_MS) {
        const reason = failure instanceof Error ? failure.message : String(failure);
        throw new ConnectionError(`${method} ${url} failed: ${reason}`, failure, sending.idempotencyKey, askedMs);
      }
      await pause(askedMs + this.backOffMs(failures), sending.signal);
    }
  }
  request(method, { body, content, token, idempotencyKey, heldMs, ...sending }) {
    const given = {
      "Accept-Language": this.options.language,
      Authorization: token && `Bearer ${token.trim()}`,
      "Content-Type": body === void 0 ? void 0 : "application/json",
      "Idempotency-Key": idempotencyKey,
      ...sending.headers
    };
    const headers = {};
    for (const [name, value] of Object.entries(given)) {
      if (!value) continue;
      if (/[^ -~]/.test(value)) throw new TypeError(`${name} holds a character that a header cannot carry.`);
      headers[name] = value;
    }
    return {
      method,
      headers,
      body: content ?? JSON.stringify(body),
      // A browser's cache makes two held calls to one address queue behind each other.
      ...heldMs ? { cache: "no-store" } : {}
    };
  }
  /** The time-out covers the body too: a reply can stall half-way. */
  async attempt(url, request2, { signal, heldMs = 0 }) {
    const attempt = new AbortController();
    const limitMs = (this.options.timeoutMs ?? 15e3) + heldMs;
    const callOff = afterOrOnAbort(limitMs, signal, () => attempt.abort());
    const send2 = this.options.fetch ?? fetch;
    try {
      const response = await send2(url, { ...request2, signal: attempt.signal });
      return { response, text: await response.text() };
    } catch (error) {
      throw attempt.signal.aborted ? new Error(`No reply in ${limitMs} ms.`) : error;
    } finally {
      callOff();
    }
  }
};
function isPassing(status) {
  return status === 408 || status === 429 || status >= 500;
}
function queryString(query) {
  const pairs = Object.entries(query).flatMap(
    ([name, value]) => value === void 0 ? [] : `${encodeURIComponent(name)}=${encodeURIComponent(value)}`
  );
  return pairs.length ? `?${pairs.join("&")}` : "";
}
function segment(name) {
  if (typeof name !== "string" || /^\.{0,2}$/.test(name)) {
    throw new TypeError(`${JSON.stringify(name)} cannot be an id in an address.`);
  }
  return encodeURIComponent(name);
}
var Game = class {
  /** Get one from `Ruleset.game`. */
  constructor(transport, ruleset, id, token) {
    this.transport = transport;
    this.ruleset = ruleset;
    this.id = id;
    this.token = token;
    this.notifications = new Notifications((method, sending) => this.call(method, "/notifications", sending));
    this.listeners = /* @__PURE__ */ new Set();
    this.lastCommand = Promise.resolve();
    this.path = `/v1/${segment(ruleset)}/games/${segment(id)}`;
  }
  /** The newest view that any reply has brought. It never goes back, in whatever order replies arrive. */
  get view() {
    return this.newest;
  }
  /** Calls `listener` with each newer view. Returns what stops it. */
  onView(listener) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
  async refresh(options) {
    return this.keep(await this.call("GET", "", options));
  }
  play(command2, body = {}, options) {
    return this.submit(command2, body, options);
  }
  /** Plays one of `choices`. */
  choose(choice, options) {
    return this.submit(choice.operation, withMeasures(choice.body, options?.measures), options);
  }
  /** Answers a question about the real table: the one in `view`, unless `pending_id` names another. */
  answer(answer, options) {
    const { pending } = this.newest ?? {};
    return this.submit("answer", { ...answer, pending_id: answer.pending_id ?? pending?.id }, options);
  }
  /** Rolls dice into the log, such as `2D6+1`. The result is the `total` of the entry's one event. */
  roll(body, options) {
    return this.submit("roll", body, options);
  }
  /** Writes in the log, for everybody or for one side. */
  note(body, options) {
    return this.submit("note", body, options);
  }
  /** Whether a command is legal, and its odds. Nothing changes. */
  preview(command2, body, options) {
    return this.call("POST", `/${command2}/preview`, { ...options, body });
  }
  choices({ unit, ...options } = {}) {
    return this.call("GET", "/choices", { ...options, query: { unit } });
  }
  measure(body, options) {
    return this.call("POST", "/measure", { ...options, body });
  }
  /** The ground that a unit can move to, and the ways there. */
  reach(body, options) {
    return this.call("POST", "/reach", { ...options, body });
  }
  /** The table, as the text of an SVG picture. */
  board(options) {
    return this.call("GET", "/board.svg", { ...options, replyIsText: true });
  }
  /** Every entry after a version, from all of the log's pages. */
  async log({ after = 0, ...options } = {}) {
    const entries = [];
    for (let more = true; more; ) {
      const page = await this.logPage(after, 0, options);
      entries.push(...page.entries);
      ({ after, more } = page);
    }
    return entries;
  }
  /**
   * Gives `onEntry` every entry, once and in order, and keeps `view` current. It outlasts any loss of connection.
   * It resolves when the game is finished or `signal` aborts, and rejects on a problem such as a revoked token.
   */
  async follow(onEntry, options = {}) {
    const { signal, waitSeconds = 25, pollMs = 1e3, onConnection } = options;
    let after = options.after ?? 0;
    let isCutOff = false;
    let wait = 0;
    while (!signal?.aborted) {
      const asked = Date.now();
      const token = this.token;
      let page;
      try {
        page = await this.logPage(after, wait, { signal });
      } catch (error) {
        if (signal?.aborted) return;
        if (error instanceof ProblemError && error.code === "unauthorized") {
          await this.lastCommand;
          if (this.token !== token) continue;
        }
        if (!(error instanceof ConnectionError)) throw error;
        if (!isCutOff) onConnection?.(error);
        [isCutOff, wait] = [true, 0];
        await pause(Math.max(error.retryAfterMs, pollMs), signal);
        continue;
      }
      if (isCutOff) onConnection?.(null);
      for (const entry of page.entries) {
        if (signal?.aborted) return;
        await onEntry?.(entry);
      }
      if (page.isLast) return;
      if (!page.entries.length && wait === waitSeconds) {
        await pause(Math.max(page.retryAfterMs, Math.min(pollMs, pollMs - (Date.now() - asked))), signal);
      }
      [after, isCutOff, wait] = [page.after, false, waitSeconds];
    }
  }
  /** One page of the record that `escarmouche verify` checks. */
  export({ after, ...options } = {}) {
    return this.call("GET", "/export", { ...options, query: { after } });
  }
  /** Gives a player a token of his own. The same name again replaces it. */
  addSeat(body, options) {
    const idempotencyKey = options?.idempotencyKey ?? this.transport.secretKey();
    return this.call("POST", "/seats", { ...options, body, idempotencyKey });
  }
  /** Who has a seat, for the referee. */
  async seats(options) {
    return (await this.call("GET", "/seats", options)).seats;
  }
  async revokeSeat(name, options) {
    await this.call("DELETE", `/seats/${segment(name)}`, options);
  }
  /**
   * Ends this seat's token, and goes on with the new one that it returns. Only the same `idempotencyKey` can fetch a
   * lost reply again, so an app that may be closed meanwhile should make the key, and store it first.
   */
  async replaceToken(options) {
    const idempotencyKey = options?.idempotencyKey ?? this.transport.secretKey();
    if (!idempotencyKey) throw new TypeError("Replacing a token needs the client's `randomUUID` on this platform.");
    return this.inTurn(async () => {
      const { token } = await this.call("POST", "/token", { ...options, idempotencyKey });
      Object.assign(this, { token });
      return token;
    });
  }
  /** Asks to delete a finished game. True if it is gone, and false while the other side has yet to ask. */
  async erase(options) {
    const reply = await this.inTurn(
      () => this.call("POST", "/erase", { ...options, deletes: true })
    );
    return reply?.erased ?? true;
  }
  async delete(options) {
    await this.call("DELETE", "", options);
  }
  call(method, route, sending) {
    return this.transport.call(method, this.path + route, { ...sending, token: this.token });
  }
  async submit(command2, body, options = {}) {
    const sending = {
      signal: options.signal,
      body: JSON.parse(JSON.stringify(body)),
      // The caller may change his own while this waits its turn.
      idempotencyKey: options.idempotencyKey ?? this.transport.commandKey(),
      headers: { "If-Match": options.ifVersion === void 0 ? void 0 : `"${options.ifVersion}"` }
    };
    const played = await this.inTurn(() => this.call("POST", `/${command2}`, sending));
    return { ...played, game: this.keep(played.game) };
  }
  /** Sends once every earlier command has its answer. */
  inTurn(send2) {
    const sent = this.lastCommand.then(send2);
    this.lastCommand = sent.catch(() => {
    });
    return sent;
  }
  async logPage(after, wait, options) {
    const held = this.newest?.version === after ? this.newest : void 0;
    const headers = { Prefer: held && "return=minimal" };
    const sending = { ...options, headers, token: this.token, query: { after, wait }, heldMs: wait * 1e3 };
    const { reply, retryAfterMs: retryAfterMs2 } = await this.transport.exchange("GET", `${this.path}/log`, sending);
    const page = reply;
    const { entries, more, game: game2 = held } = page;
    this.keep(game2);
    return {
      entries,
      after: entries[entries.length - 1]?.version ?? after,
      more,
      isLast: !more && game2.status === "finished",
      retryAfterMs: retryAfterMs2
    };
  }
  keep(view) {
    if (!this.newest || view.version > this.newest.version) {
      this.newest = view;
      for (const listener of this.listeners) {
        void Promise.resolve().then(() => this.listeners.has(listener) && listener(view));
      }
    }
    return this.newest;
  }
};
var SUMMARIES_A_CALL = 100;
var Client = class {
  constructor(options) {
    this.transport = new Transport(options);
  }
  /** It can change at any time, for the games already open too. */
  get language() {
    return this.transport.options.language;
  }
  set language(language) {
    this.transport.options.language = language;
  }
  ruleset(id) {
    return new Ruleset(this.transport, id);
  }
  async rulesets(options) {
    return (await this.transport.call("GET", "/v1/rulesets", options)).rulesets;
  }
  /** How each game stands, in order. One that cannot be opened has a `problem`. A `Game` will do for its key. */
  async summaries(games, options) {
    const keys = games.map(({ ruleset, id, token }) => ({ ruleset, id, token }));
    const summaries = [];
    for (let start2 = 0; start2 < keys.length; start2 += SUMMARIES_A_CALL) {
      const body = { games: keys.slice(start2, start2 + SUMMARIES_A_CALL) };
      const reply = await this.transport.call("POST", "/v1/summaries", { ...options, body });
      summaries.push(...reply.games);
    }
    return summaries;
  }
  /** Any JSON route, with the same retries and errors. A POST gets an idempotency key. */
  request(method, path, options) {
    const idempotencyKey = options?.idempotencyKey ?? (method === "POST" ? this.transport.commandKey() : void 0);
    return this.transport.call(method, path, { ...options, idempotencyKey });
  }
};
var Ruleset = class {
  /** Get one from `Client.ruleset`. */
  constructor(transport, id) {
    this.transport = transport;
    this.id = id;
    this.path = `/v1/${segment(id)}`;
  }
  /** The rules with their sources, and the options, profiles and scenarios. */
  catalogue(options) {
    return this.transport.call("GET", this.path, options);
  }
  /** Rolls an operation with no game. The server keeps nothing. */
  resolve(operation, body, options) {
    return this.transport.call("POST", `${this.path}/${operation}`, { ...options, body });
  }
  odds(operation, body, options) {
    return this.transport.call("POST", `${this.path}/${operation}/odds`, { ...options, body });
  }
  batch(operation, requests, options) {
    return this.transport.call("POST", `${this.path}/${operation}/batch`, { ...options, body: { requests } });
  }
  /** Reads a map, a scene, an actor or a roster into what `createGame` takes. A map's picture is not sent. */
  async importFile(kind, file, options) {
    const content = await contentOf(file);
    return this.transport.call("POST", `${this.path}/imports/${kind}`, {
      signal: options?.signal,
      query: options?.query,
      content: kind === "map" ? withoutImage(content) : content,
      headers: { "Content-Type": "application/octet-stream" }
    });
  }
  /** Free places for units that have none, such as imported ones. */
  lineUp(body, options) {
    return this.transport.call("POST", `${this.path}/line-up`, { ...options, body });
  }
  /** Keep the tokens of the reply: they are the only way into the game. */
  createGame(body, options) {
    return this.transport.call("POST", `${this.path}/games`, {
      ...options,
      body,
      idempotencyKey: options?.idempotencyKey ?? this.transport.secretKey(),
      headers: { "X-Api-Key": this.transport.options.apiKey?.trim() }
    });
  }
  /** Trades the invite to a game with no referee for a token. */
  async join(id, body, options) {
    const idempotencyKey = options?.idempotencyKey ?? this.transport.secretKey();
    return this.transport.call("POST", `${this.path}/games/${segment(id)}/join`, { ...options, body, idempotencyKey });
  }
  /** A game from one token's seat. Nothing is sent yet. */
  game(id, token) {
    return new Game(this.transport, this.id, id, token);
  }
};

// src/logic/words.ts
var Trouble = class extends Error {
  constructor(phrase, values) {
    super(phrase);
    this.phrase = phrase;
    this.values = values;
  }
  phrase;
  values;
};
function explain(error, { say }) {
  if (error instanceof Trouble) return say(error.phrase, error.values);
  if (error instanceof ConnectionError) return say("trouble.unreachable");
  return error instanceof Error ? error.message : String(error);
}
var Markup = class {
  constructor(source) {
    this.source = source;
  }
  source;
};
function html(literals, ...parts) {
  return new Markup(literals.reduce((source, literal, index) => source + written(parts[index - 1]) + literal));
}
function written(part) {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(written).join("");
  if (part === false || part === void 0) return "";
  const inert = String(part).replace(/@|\[(?=\[)|:(?=\/\/)/g, "$&⁠");
  return inert.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

// src/logic/card.ts
var UNARMED_RULE = "traveller.attack.unarmed";
function attackCard({ weapon: weapon2, reply }, rules, speaker2) {
  const { say } = speaker2;
  const { ammo_used: used, target } = reply.outcome;
  return html`<div class="escarmouche-card">
    <p><strong>${reply.summary}</strong></p>
    <p>${weapon2 ? weapon2.name ?? weapon2.damage : cited(say("unarmed"), UNARMED_RULE, rules, speaker2)}</p>
    ${reply.rolls.map((roll) => rollTable(roll, rules, speaker2))}
    ${used > 0 && html`<p>${say("card.ammo", { used })}</p>`}
    ${!!target.stunned_rounds && html`<p>${say("card.stunned", { rounds: target.stunned_rounds })}</p>`}
  </div>`.source;
}
function eventsCard(version, events, rules, speaker2) {
  return html`<div class="escarmouche-card" data-version="${version}">${events.map(
    ({ summary, rolls }) => html`<p><strong>${summary}</strong></p>${rolls?.map((roll) => rollTable(roll, rules, speaker2))}`
  )}</div>`;
}
function rollTable(roll, rules, speaker2) {
  const { say } = speaker2;
  const faces = roll.faces.join(", ");
  const dice = roll.kept ? say("card.kept", { faces, kept: roll.kept.join(", ") }) : say("card.dice", { faces });
  const multiplier = roll.multiplier ?? 1;
  const rolled = (roll.kept ?? roll.faces).reduce((sum, face) => sum + face, 0) * multiplier;
  const total = typeof roll.target === "number" ? say("card.against", { target: roll.target }) : say("card.total");
  return html`<table>
    <caption>${roll.label}</caption>
    <tr><td>${dice}${multiplier !== 1 && ` (×${multiplier})`}</td><td>${rolled}</td></tr>
    ${roll.modifiers.map(
    ({ label, rule, value }) => html`<tr><td>${cited(label, rule, rules, speaker2)}</td><td>${value < 0 ? "−" : "+"}${Math.abs(value)}</td></tr>`
  )}
    <tr class="escarmouche-total"><td>${total}</td><td>${String(roll.total).replace("-", "−")}</td></tr>
  </table>`;
}
function cited(label, id, rules, { say }) {
  const { source, text: text2 } = rules.get(id) ?? {};
  const isOurs2 = source === "house" || source === "reading" || source === "borrowed";
  const mark = isOurs2 && html` <span class="escarmouche-source">${say(`source.${source}`)}</span>`;
  return html`<span title="${text2}">${label}</span>${mark}`;
}

// src/logic/systems.ts
var PHYSICAL = ["endurance", "strength", "dexterity"];
var SHORT_NAMES = { endurance: "END", strength: "STR", dexterity: "DEX", psi: "PSI" };
function count(value) {
  return Number(value) || 0;
}
function valuesAt(document2, paths) {
  const valueAt = (path) => path.split(".").reduce((part, step) => part?.[step], document2);
  return Object.fromEntries(paths.map((path) => [path, count(valueAt(path))]));
}
var mgt2e = {
  wound({ system }, loss, isStun) {
    if (system.damage && !loss.hits) {
      return Object.fromEntries(
        PHYSICAL.filter((name) => loss[name]).map((name) => [
          `system.damage.${SHORT_NAMES[name]}.value`,
          count(system.damage[SHORT_NAMES[name]]?.value) + loss[name]
        ])
      );
    }
    const lost = loss.hits + loss.endurance + loss.strength + loss.dexterity;
    const damage = count(system.hits.damage) + lost;
    return {
      "system.hits.damage": damage,
      "system.hits.value": Math.max(0, count(system.hits.max) - damage),
      ...isStun && { "system.hits.tmpDamage": count(system.hits.tmpDamage) + lost }
    };
  },
  wounds({ system }, { damage, hits }) {
    if (system.damage && typeof hits !== "number") {
      const names = system.damage.PSI ? [...PHYSICAL, "psi"] : PHYSICAL;
      return Object.fromEntries(names.map((name) => [`system.damage.${SHORT_NAMES[name]}.value`, damage?.[name] ?? 0]));
    }
    const lost = PHYSICAL.reduce((sum, name) => sum + (damage?.[name] ?? 0), damage?.hits ?? 0);
    return {
      "system.hits.damage": lost,
      "system.hits.value": Math.max(0, count(system.hits.max) - lost),
      "system.hits.tmpDamage": damage?.stun ?? 0
    };
  },
  rounds(_, item, isUsedUp) {
    if (isUsedUp) return { item, path: "system.quantity" };
    return count(item.system.weapon.magazine) ? { item, path: "system.weapon.ammo" } : void 0;
  },
  stunnedStatus: "stunned"
};
function twodsix(isSet) {
  function poolsOf({ type }) {
    if ((type === "animal" || type === "robot") && isSet(`${type}sUseHits`)) return ["lifeblood"];
    return isSet("lifebloodInsteadOfCharacteristics") || isSet("showLifebloodStamina") ? void 0 : PHYSICAL;
  }
  function withLoss(actor, loss, lostBefore) {
    const changes = {};
    let hits = loss.hits ?? 0;
    for (const name of poolsOf(actor) ?? []) {
      const share = Math.min(hits, Math.max(0, count(actor.system.characteristics[name].value) - lostBefore(name)));
      const lost = share + (name === "lifeblood" ? 0 : loss[name] ?? 0);
      changes[`system.characteristics.${name}.damage`] = lostBefore(name) + lost;
      hits -= share;
    }
    return changes;
  }
  return {
    wound(actor, loss) {
      if (!poolsOf(actor)) throw new Trouble("trouble.lifeblood");
      const changes = withLoss(actor, loss, (pool) => count(actor.system.characteristics[pool].damage));
      const before = valuesAt(actor, Object.keys(changes));
      return Object.fromEntries(Object.entries(changes).filter(([path, value]) => value !== before[path]));
    },
    wounds(actor, { damage }) {
      if (!poolsOf(actor)) return void 0;
      const psi = actor.system.characteristics.psionicStrength && {
        "system.characteristics.psionicStrength.damage": damage?.psi ?? 0
      };
      return { ...withLoss(actor, damage ?? {}, () => 0), ...psi };
    },
    // A weapon's own `ammo` is its capacity. Rounds are counted only in the consumable that it is loaded with.
    rounds({ items }, weapon2, isUsedUp) {
      const loaded = items.find(({ _id }) => _id === weapon2.system.useConsumableForAttack);
      if (loaded) return { item: loaded, path: "system.currentCount" };
      return isUsedUp ? { item: weapon2, path: "system.quantity" } : void 0;
    },
    stunnedStatus: "stun"
  };
}
function systemOf(id, isSet) {
  if (id === "mgt2e") return mgt2e;
  if (id === "twodsix") return twodsix(isSet);
  throw new Trouble("trouble.system", { system: id });
}

// src/logic/referee.ts
var REACH_METRES = 2;
var LONGEST_NAME = 90;
function isShot(weapon2, distance2) {
  const isAlsoMelee = weapon2?.skill?.split(".")[0] === "melee";
  return Boolean(weapon2?.range) && !(isAlsoMelee && distance2 <= REACH_METRES);
}
var Referee = class {
  constructor(traveller2, system) {
    this.traveller = traveller2;
    this.system = system;
  }
  traveller;
  system;
  async rules() {
    return new Map((await this.traveller.catalogue()).rules.map((rule) => [rule.id, rule]));
  }
  async read(sheet) {
    const actor = { ...sheet, items: withDistinctWeapons(sheet.items) };
    const { units: units2, warnings } = await this.traveller.importFile("actor", actor);
    const { id, meta, weapons, ...character } = units2[0];
    return { actor, character, weapons: (weapons ?? []).filter((weapon2) => weapon2 !== null), warnings };
  }
  async chances(attacker, target, plan, options) {
    const [operation, body] = request(attacker, target, plan);
    return chancesIn(await this.traveller.odds(operation, body, options));
  }
  /** The server rolls, unless `dice` are given. */
  async attack(attacker, target, plan, dice) {
    const [operation, body] = request(attacker, target, plan);
    const reply = await this.traveller.resolve(operation, { ...body, dice });
    const { weapon: weapon2 } = plan;
    const { attacks, ammo_used } = reply.outcome;
    const store = weapon2 && ammo_used ? storeOf(attacker, weapon2, this.system) : void 0;
    return {
      weapon: weapon2,
      reply,
      wound: { blows: attacks.map(({ damage }) => damage).filter(Boolean), stun: Boolean(weapon2?.traits?.stun) },
      ammunition: store ? [{ _id: store.id, [store.path]: Math.max(0, store.left - ammo_used) }] : []
    };
  }
  /** Against the actor as it is now, which may not be as it was when the dice were rolled. */
  async suffer(actor, { blows, stun }) {
    const { character } = await this.read(actor);
    let target = { ...character, protection: 0, protection_against: {} };
    const summaries = [];
    for (const damage of blows) {
      const { outcome, summary } = await this.traveller.resolve("actions/damage", {
        target,
        damage: `${damage}`,
        stun
      });
      target = outcome.target;
      summaries.push(summary);
    }
    const lost = (name) => Math.max(0, (target.damage?.[name] ?? 0) - (character.damage?.[name] ?? 0));
    const loss = {
      endurance: lost("endurance"),
      strength: lost("strength"),
      dexterity: lost("dexterity"),
      hits: lost("hits")
    };
    return { changes: this.system.wound(actor, loss, stun), summaries };
  }
};
function chancesIn({ odds, means }) {
  return { hit: 1 - (odds.hits?.["0"] ?? 0), meanDamage: means.damage ?? 0, down: 1 - (odds.status?.active ?? 0) };
}
function storeOf({ actor }, weapon2, system) {
  const item = actor.items.find(({ type, name }) => type === "weapon" && name === weapon2.name);
  const store = item && system.rounds(actor, item, Boolean(weapon2.traits?.one_use));
  return store && { id: store.item._id, path: store.path, left: valuesAt(store.item, [store.path])[store.path] };
}
function request(attacker, target, plan) {
  const { weapon: weapon2, distance: distance2, reaction, dm, boon, bane } = plan;
  const sides = { attacker: attacker.character, target: target.character };
  if (weapon2 && isShot(weapon2, distance2)) return ["shooting/attack", { ...plan, ...sides, weapon: weapon2 }];
  if (distance2 > REACH_METRES) throw new Trouble("trouble.reach", { distance: distance2, reach: REACH_METRES });
  return ["actions/melee", { ...sides, weapon: weapon2, reaction, dm, boon, bane }];
}
function withDistinctWeapons(items) {
  const taken = /* @__PURE__ */ new Set();
  return items.map((item) => {
    if (item.type !== "weapon") return item;
    const stem = [...item.name.replace(/\s+/g, " ")].slice(0, LONGEST_NAME).join("").trim();
    let name = stem;
    for (let number2 = 2; taken.has(name); number2++) name = `${stem} (${number2})`;
    taken.add(name);
    return { ...item, name };
  });
}

// src/logic/distance.ts
var BASE_METRES = 1;
var METRES = [
  [/^(ft|feet|foot|pi|pieds?|['’])$/, 0.3048],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(km|kilom.*)$/, 1e3],
  [/^(mi|miles?)$/, 1609.344]
];
function metresAUnit(grid) {
  const units2 = grid.units.trim().toLowerCase().replace(/\.$/, "");
  return METRES.find(([name]) => name.test(units2))?.[1] ?? 1;
}
function metresAPixel(grid) {
  return grid.distance * metresAUnit(grid) / grid.size;
}
function centreOf({ x, y, width = 1, height = 1, elevation = 0 }, { size }) {
  return { x: x + width * size / 2, y: y + height * size / 2, elevation };
}
function radiusOf({ width = 1, height = 1 }, grid) {
  const cells = Math.min(width, height);
  return cells && (BASE_METRES + Math.max(0, cells - 1) * grid.distance * metresAUnit(grid)) / 2;
}
function toCentimetre(metres) {
  return Math.round(metres * 100) / 100;
}
function metresBetween(one, other, grid, ruler = straightLine(grid)) {
  const apart = ruler(centreOf(one, grid), centreOf(other, grid)) * metresAUnit(grid);
  return toCentimetre(Math.max(0, apart - radiusOf(one, grid) - radiusOf(other, grid)));
}
function straightLine({ size, distance: distance2 }) {
  return (from, to) => {
    const flat = Math.hypot(to.x - from.x, to.y - from.y) * distance2 / size;
    return Math.hypot(flat, (to.elevation ?? 0) - (from.elevation ?? 0));
  };
}

// src/logic/fight/ground.ts
var ACROSS = [-0.45, -0.22, 0, 0.22, 0.45];
var BEARINGS = [0, 45, 90, 135, 180, 225, 270, 315];
var STEP_METRES = 0.25;
var Ground = class {
  constructor(scene) {
    this.scene = scene;
  }
  scene;
  gap(one, other) {
    return metresBetween(one, other, this.scene.grid, this.scene.ruler);
  }
  /** A wall that hides part of the target is cover, and so is one that can be seen through and not walked through. */
  look(looker, target, hasCoverStatus = false) {
    const [from, to] = [this.centre(looker), this.centre(target)];
    const sideways = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
    const width = Math.min(target.width ?? 1, target.height ?? 1) * this.scene.grid.size;
    const unseen = ACROSS.filter((part) => {
      const point2 = { ...to, x: to.x + Math.cos(sideways) * part * width, y: to.y + Math.sin(sideways) * part * width };
      return this.scene.isBlocked(from, point2, "sight");
    }).length;
    const isSheltered = unseen > 0 || hasCoverStatus || this.scene.isBlocked(from, to, "move");
    return {
      distance: this.gap(looker, target),
      in_sight: unseen < ACROSS.length,
      cover: unseen > ACROSS.length / 2 ? "heavy" : isSheltered ? "light" : "none"
    };
  }
  /** Those of `among` who are within that distance of the place. */
  near(place, among2, metres) {
    return this.those(among2, (token) => this.gap(place, token) <= metres);
  }
  /** The same, with no wall or shut door between. */
  inReach(place, among2, metres = REACH_METRES) {
    return this.those(this.near(place, among2, metres), (token) => this.isOpen(place, token));
  }
  /** A blast is as round as its template, whatever the grid makes of diagonals. */
  underBlast(centre, among2, radius) {
    const isWithin = (token) => metresBetween(centre, token, this.scene.grid) <= radius;
    return this.those(among2, (token) => isWithin(token) && this.isOpen(centre, token));
  }
  hasWallWithin(token, metres) {
    const from = this.centre(token);
    const reach = metres + radiusOf(token, this.scene.grid);
    return BEARINGS.some((bearing) => this.scene.isBlocked(from, this.onBearing(from, bearing, reach), "move"));
  }
  /** Where something that rolls along the ground comes to rest. */
  scatter(from, bearing, metres) {
    for (let left = metres; left > 0; left -= STEP_METRES) {
      const point2 = this.onBearing(from, bearing, left);
      if (!this.scene.isBlocked(from, point2, "move")) return point2;
    }
    return from;
  }
  /** From the edge of the base. It is below 0 for one who stands in the doorway. */
  gapToDoor(token, [start2, end2]) {
    const { x, y } = this.centre(token);
    const [dx, dy] = [end2.x - start2.x, end2.y - start2.y];
    const along = Math.max(0, Math.min(1, ((x - start2.x) * dx + (y - start2.y) * dy) / (dx * dx + dy * dy || 1)));
    const pixels = Math.hypot(start2.x + along * dx - x, start2.y + along * dy - y);
    return pixels * metresAPixel(this.scene.grid) - radiusOf(token, this.scene.grid);
  }
  /** Those of `among` who are in reach of the token, and on the other side of the door. */
  across(token, among2, door) {
    const isAcross = (other) => cross([this.centre(token), this.centre(other)], door);
    return this.those(this.near(token, among2, REACH_METRES), isAcross);
  }
  those(among2, test) {
    return among2.filter((id) => {
      const token = this.scene.tokenOf(id);
      return token && test(token, id);
    });
  }
  centre(token) {
    return centreOf(token, this.scene.grid);
  }
  isOpen(one, other) {
    return !this.scene.isBlocked(this.centre(one), this.centre(other), "move");
  }
  /** Bearings run clockwise from the top of the scene. */
  onBearing(from, degrees, metres) {
    const [angle, pixels] = [degrees * Math.PI / 180, metres / metresAPixel(this.scene.grid)];
    return { ...from, x: from.x + pixels * Math.sin(angle), y: from.y - pixels * Math.cos(angle) };
  }
};
function spot({ x, y, elevation }) {
  return { x, y, elevation, width: 0, height: 0 };
}
function cross(one, other) {
  const side2 = ([a, b], p) => Math.sign((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x));
  const splits = (line, [p, q]) => side2(line, p) !== side2(line, q);
  return splits(one, other) && splits(other, one);
}

// src/logic/fight/terms.ts
var SIDES = ["party", "foes", "neutrals"];
var ASIDES = /^(answer|actions\/(react|assign|grapple-outcome)|standing-orders|seats.*|note|edit)$/;
function unitsOf(view) {
  return Object.values(view.units).filter((unit) => unit !== null);
}
function enemiesOf(view, unit) {
  return unitsOf(view).filter(({ side: side2, status }) => side2 !== unit.side && status !== "dead");
}
function nameOf(view, id) {
  return view.units[id]?.name ?? id;
}
function acting(view) {
  const waited = view.pending ? [] : view.waiting_for.map(({ unit }) => unit);
  const ordered = view.order.flatMap((id) => view.units[id] ?? []);
  return ordered.filter((unit) => waited.includes(unit.id) || unit.minor_actions_left);
}
function commands({ you }, unit) {
  return you.seat === "referee" || you.side === unit.side && (you.units?.includes(unit.id) ?? true);
}
function latestAction(entries) {
  return entries.slice(
    Math.max(
      0,
      entries.findLastIndex(({ operation }) => !ASIDES.test(operation))
    )
  );
}

// src/logic/fight/fields.ts
function number(value, min) {
  return () => ({ type: "number", value, min });
}
function text(value) {
  return () => ({ type: "text", value });
}
var tick = () => ({ type: "checkbox" });
function among(...phrases) {
  return ({ speaker: speaker2 }) => ({
    type: "select",
    options: phrases.map((phrase) => [phrase.split(".")[1].replace(/^default$/, ""), speaker2.say(phrase)])
  });
}
function forReferee(field) {
  return (situation, filled) => situation.view.you.seat === "referee" ? field(situation, filled) : void 0;
}
function units(test, blank) {
  return ({ view, targeted, speaker: speaker2 }, filled) => {
    const actor = view.units[filled.unit] ?? void 0;
    const isFallen = (unit) => Number(unit.status === "dead") + Number(unit.status !== "active");
    const listed = unitsOf(view).filter((unit) => test(unit, actor));
    const options = listed.sort((a, b) => isFallen(a) - isFallen(b)).map(({ id }) => [id, nameOf(view, id)]);
    const value = targeted.find((id) => listed.some((unit) => unit.id === id));
    return { type: "select", value, options: blank ? [["", speaker2.say(blank)], ...options] : options };
  };
}
var anybody = units(() => true);
var anybodyOrAll = units(() => true, "unit.all");
var another = units((unit, actor) => unit !== actor);
var enemy = units(
  ({ side: side2, status, visibility }, actor) => side2 !== actor?.side && status !== "dead" && visibility !== "hidden"
);
var AUTOFIRE_SPREAD_METRES = 6;
var furtherTargets = (situation, filled) => {
  const listed = enemy(situation, filled);
  if (filled.mode !== "full_auto" || listed?.type !== "select") return void 0;
  const { ground } = situation;
  const first = ground?.scene.tokenOf(filled.target);
  const isNear = (id) => !ground || !first || ground.near(first, [id], AUTOFIRE_SPREAD_METRES).length > 0;
  const options = listed.options.filter(([id]) => id !== filled.target && isNear(id));
  return options.length ? { type: "many", options, value: situation.targeted } : void 0;
};
function side(blank) {
  return ({ speaker: { say } }) => {
    const options = SIDES.map((id) => [id, say(`side.${id}`)]);
    return { type: "select", options: blank ? [["", say(blank)], ...options] : options };
  };
}
function readyWeapons(view, id) {
  const { weapons = [], crewing } = view.units[id] ?? {};
  const posts = view.objects.find((vehicle) => vehicle.id === crewing?.vehicle)?.positions;
  const mounted = posts?.find((post2) => post2.id === crewing?.position)?.weapon;
  return [mounted, ...weapons].flatMap((weapon2) => weapon2 && !weapon2.stowed ? [weapon2] : []);
}
var isGun = (weapon2) => Boolean(weapon2.range);
var isBlade = (weapon2) => !weapon2.range || weapon2.skill?.split(".")[0] === "melee";
function chosenWeapon({ view }, filled) {
  return readyWeapons(view, filled.unit).find(({ id }) => id === filled.weapon);
}
function weapon(test, blank) {
  return ({ view, speaker: speaker2 }, filled) => {
    const suitable = readyWeapons(view, filled.unit).filter((each) => test(each, filled));
    const options = suitable.map(({ id, name, damage, ammo, magazine }) => {
      const rounds2 = ammo ?? magazine;
      return [id, `${name ?? id} (${damage}${typeof rounds2 === "number" ? `, ×${rounds2}` : ""})`];
    });
    if (!options.length) return void 0;
    return { type: "select", options: blank ? [["", speaker2.say(blank)], ...options] : options };
  };
}
var secondWeapon = (situation, filled) => {
  if (!chosenWeapon(situation, filled)?.one_handed) return void 0;
  return weapon(({ id, one_handed }) => one_handed && id !== filled.weapon, "weapon.none")(situation, filled);
};
var fireMode = (situation, filled) => {
  if (!chosenWeapon(situation, filled)?.traits?.auto) return void 0;
  return among("mode.single", "mode.burst", "mode.full_auto")(situation, filled);
};
var point = (situation, filled) => {
  const { marks, speaker: speaker2 } = situation;
  const listed = enemy(situation, filled);
  const enemies = listed?.type === "select" ? listed.options : [];
  const feet = enemies.map(([id, name]) => [id, speaker2.say("point.feet", { name })]);
  const options = [...marks.map(({ id, label }) => [id, label]), ...feet];
  return { type: "select", options, value: marks[0]?.id ?? listed?.value };
};
function pointOf({ marks, ground }, { unit, point: point2 }) {
  const [token, mark] = [ground?.scene.tokenOf(point2), marks.find(({ id }) => id === point2)];
  if (token) return ground?.centre(token);
  return mark && { ...mark.point, elevation: ground?.scene.tokenOf(unit)?.elevation };
}
function sighting(situation, { unit, target, point: point2 }) {
  const { ground, unseen } = situation;
  const mark = pointOf(situation, { unit, point: point2 });
  const [from, to] = [ground?.scene.tokenOf(unit), mark ? spot(mark) : ground?.scene.tokenOf(target)];
  if (!ground || !from || !to) return void 0;
  const seen = ground.look(from, to, ground.scene.hasCoverStatus(target));
  return { ...seen, in_sight: seen.in_sight && !unseen.includes(target) };
}
var distance = (...given) => ({ type: "number", min: 0, value: sighting(...given)?.distance });
var inSight = (...given) => ({ type: "checkbox", value: sighting(...given)?.in_sight ?? true });
var cover = (...given) => {
  const input2 = among("cover.none", "cover.light", "cover.heavy")(...given);
  return { ...input2, value: sighting(...given)?.cover };
};
var inReach = ({ ground }, { unit, target }) => {
  const token = ground?.scene.tokenOf(unit);
  return { type: "checkbox", value: !ground || !token || ground.inReach(token, [target]).length > 0 };
};
var skill = ({ view, speaker: speaker2 }, { unit }) => {
  const own = Object.keys(view.units[unit]?.skills ?? {}).sort();
  const options = own.map((id) => [id, id.replaceAll("_", " ").replace(/\.(.*)/, " ($1)")]);
  return { type: "select", options: [["", speaker2.say("skill.none")], ...options] };
};
var rollKinds = ({ rollKinds: rollKinds2 }) => ({ type: "many", options: rollKinds2, value: ["attack"] });
var UNDOS_OFFERED = 20;
var earlierVersion = ({ entries }) => {
  const actions = entries.filter(({ operation }) => /^(movement|shooting|actions)\//.test(operation));
  const latest = actions.slice(-UNDOS_OFFERED).reverse();
  return { type: "select", options: latest.map(({ version, events }) => [`${version - 1}`, events[0]?.summary ?? ""]) };
};

// src/logic/fight/commands.ts
var circumstances = {
  dm: forReferee(number(0)),
  luck: forReferee(among("luck.none", "luck.boon", "luck.bane"))
};
var muscle = among("characteristic.default", "characteristic.strength", "characteristic.dexterity");
var check = {
  skill,
  other_skill: text(),
  characteristic: among(
    "characteristic.dexterity",
    "characteristic.strength",
    "characteristic.endurance",
    "characteristic.intellect",
    "characteristic.education",
    "characteristic.social"
  ),
  difficulty: number(8),
  ...circumstances
};
var checkBody = ({ other_skill, skill: skill2, ...rest }) => ({ ...rest, skill: other_skill ?? skill2 });
var standingOrder = among("order.ask", "order.auto", "order.never");
var hasBlast = ({ traits }) => traits?.blast;
var ACTIONS = {
  "shooting/attack": {
    fields: {
      target: enemy,
      weapon: weapon(isGun),
      distance,
      in_sight: inSight,
      cover,
      through_smoke: tick,
      mode: fireMode,
      further_targets: furtherTargets,
      second_weapon: secondWeapon,
      ...circumstances
    },
    body: ({ further_targets = [], ...shot }, situation) => ({
      ...shot,
      further_targets: further_targets.map((target) => {
        const { in_sight = true, ...seen } = sighting(situation, { unit: shot.unit, target }) ?? {};
        if (!in_sight) throw new Trouble("trouble.sight");
        return { target, distance: shot.distance, through_smoke: shot.through_smoke, ...seen };
      })
    }),
    suits: ({ view }, unit) => readyWeapons(view, unit).some(isGun)
  },
  "actions/melee": {
    fields: {
      target: enemy,
      weapon: weapon(isBlade),
      in_reach: inReach,
      characteristic: muscle,
      second_weapon: secondWeapon,
      ...circumstances
    }
  },
  "shooting/blast": {
    fields: {
      point,
      weapon: weapon(hasBlast),
      distance,
      in_sight: inSight,
      through_smoke: tick,
      ...circumstances
    },
    body: ({ point: point2, ...throwing }) => throwing,
    suits: ({ view }, unit) => readyWeapons(view, unit).some(hasBlast)
  },
  "shooting/aim": { fields: { target: enemy, in_sight: inSight, minor_actions: number(1, 1) } },
  "actions/grapple": {
    fields: { target: enemy, in_reach: inReach, characteristic: muscle, ...circumstances }
  },
  "actions/leadership": {
    fields: {
      characteristic: among(
        "characteristic.default",
        "characteristic.intellect",
        "characteristic.education",
        "characteristic.social"
      ),
      ...circumstances
    }
  },
  "actions/first-aid": { fields: { target: another, in_reach: inReach, ...circumstances } },
  "actions/check": { fields: check, body: checkBody },
  "actions/psionics": {
    fields: { talent: skill, cost: number(1, 0), difficulty: number(8), ...circumstances },
    suits: ({ view }, unit) => Boolean(view.units[unit]?.characteristics?.psi)
  },
  "actions/ortillery": {
    fields: circumstances,
    suits: ({ view }, unit) => view.sides.some(({ id, battery }) => battery && id === view.units[unit]?.side)
  },
  "standing-orders": {
    fields: { reactions: standingOrder },
    body: (order, { view }) => ({ ...order, side: view.units[order.unit]?.side })
  }
};
var RULINGS = {
  "actions/damage": { fields: { target: anybody, damage: text("1D"), ap: number(0, 0), stun: tick } },
  "actions/call-check": { fields: { unit: anybody, ...check }, body: checkBody },
  "actions/force-attack": {
    fields: {
      unit: anybody,
      target: another,
      melee: tick,
      weapon: weapon((weapon2, { melee }) => (melee ? isBlade : isGun)(weapon2)),
      distance,
      cover,
      mode: fireMode,
      reaction: among("reaction.none", "reaction.dodge", "reaction.parry"),
      ...circumstances
    },
    body: ({ distance: distance2, cover: cover2, ...attack2 }) => attack2.melee ? attack2 : { ...attack2, distance: distance2, cover: cover2 }
  },
  "actions/grant": { fields: { unit: anybody, actions: number(1) } },
  "actions/smoke": { fields: { radius: number(3, 0), rounds: number(3, 0) } },
  status: {
    operation: "edit",
    fields: {
      unit: anybody,
      status: among("status.active", "status.stunned", "status.unconscious", "status.dead")
    },
    body: ({ unit, status }) => ({ update: [{ id: unit, status }] })
  },
  condition: {
    operation: "edit",
    fields: {
      unit: anybodyOrAll,
      label: text(),
      value: number(-2),
      applies_to: rollKinds,
      turns: number()
    },
    body: ({ unit, ...condition }, { view }) => withConditions(unit, [...(unit ? view.units[unit] : view)?.conditions ?? [], condition])
  },
  "end-conditions": {
    operation: "edit",
    fields: { unit: anybodyOrAll },
    body: ({ unit }) => withConditions(unit, [])
  },
  reactions: { operation: "standing-orders", fields: { side: side(), reactions: standingOrder } },
  vehicle: {
    operation: "edit",
    fields: { label: text(), protection: number(0, 0), damage: text("4D"), range: number(100, 0) },
    body({ label, protection, damage, range }, { view }) {
      const weapon2 = damage && { name: label, skill: "heavy_weapons.vehicle", damage, range };
      const vehicle = { id: `vehicle-${view.version}`, name: label, protection, positions: [{ id: "1", weapon: weapon2 }] };
      return { objects: { add: [vehicle] } };
    }
  },
  battery: {
    operation: "edit",
    fields: { side: side(), damage: text("4D"), blast: number(5, 0), ap: number(0, 0) },
    body: ({ side: side2, ...battery }) => ({ sides: [{ id: side2, battery }] })
  },
  roll: { fields: { formula: text("2D"), label: text() } },
  note: { fields: { text: text() } },
  undo: { fields: { to_version: earlierVersion }, body: (filled) => ({ to_version: Number(filled.to_version) }) },
  concede: { fields: { side: side() } },
  finish: { fields: { winner: side("side.none") } }
};
var COMMANDS = { ...ACTIONS, ...RULINGS };
function withConditions(unit, conditions) {
  return unit ? { update: [{ id: unit, conditions }] } : { conditions };
}
function actionsFor(situation, unit) {
  return Object.keys(ACTIONS).filter((name) => COMMANDS[name].suits?.(situation, unit) ?? true);
}
function likeliestAttack(situation, unit) {
  const weapons = readyWeapons(situation.view, unit);
  const { target } = fill("shooting/attack", situation, { unit }).filled;
  const isClose = (sighting(situation, { unit, target })?.distance ?? Infinity) <= REACH_METRES;
  return weapons.some(isGun) && !(isClose && weapons.some(isBlade)) ? "shooting/attack" : "actions/melee";
}
function fill(name, situation, given) {
  const { fields } = COMMANDS[name];
  const filled = "unit" in fields ? {} : { unit: given.unit };
  const controls = [];
  for (const [key, suggest] of Object.entries(fields)) {
    const input2 = suggest(situation, filled);
    if (!input2) continue;
    let value = key in given ? given[key] : input2.value;
    if (input2.type === "select") {
      const isListed = input2.options.some(([option]) => option === (value ?? ""));
      value = (isListed ? value : input2.value ?? input2.options[0]?.[0]) || void 0;
    }
    filled[key] = value;
    controls.push({ ...input2, value, name: key, label: situation.speaker.say(`form.${key}`) });
  }
  return { controls, filled };
}
function without(filled, changed2) {
  const { distance: distance2, in_sight, in_reach, cover: cover2, ...chosen } = filled;
  return ["unit", "target", "point"].includes(changed2) ? chosen : filled;
}
function requestOf(name, situation, filled) {
  const { operation = name, body } = COMMANDS[name];
  const { in_sight = true, in_reach = true, luck, ...rest } = filled;
  if (!in_sight) throw new Trouble("trouble.sight");
  if (!in_reach) throw new Trouble("trouble.out_of_reach", { reach: REACH_METRES });
  const fields = { ...rest, ...luck && luck !== "none" && { [luck]: true } };
  return { operation, body: body?.(fields, situation) ?? fields, point: pointOf(situation, filled) };
}

// src/logic/fight/controls.ts
function row(control2) {
  const { name, label } = control2;
  if (control2.type === "many") {
    const boxes = control2.options.map(([value, text2]) => {
      const checked = control2.value?.includes(value) && "checked";
      return html`<label><input type="checkbox" name="${name}" value="${value}" ${checked}> ${text2}</label>`;
    });
    return html`<fieldset class="escarmouche-many" data-row="${name}"><legend>${label}</legend>${boxes}</fieldset>`;
  }
  return html`<label class="form-group" data-row="${name}">
    <span>${label}</span><span class="form-fields">${input(control2)}</span>
  </label>`;
}
function input(control2) {
  const { name } = control2;
  switch (control2.type) {
    case "select":
      return html`<select name="${name}">${control2.options.map(
        ([value, label]) => html`<option value="${value}" ${value === control2.value && "selected"}>${label}</option>`
      )}</select>`;
    case "checkbox":
      return html`<input type="checkbox" name="${name}" ${control2.value && "checked"}>`;
    case "number":
      return html`<input type="number" name="${name}" step="any" min="${control2.min}" value="${control2.value}">`;
    case "text":
      return html`<input type="text" name="${name}" value="${control2.value}">`;
  }
}
function readRows(form) {
  const filled = {};
  for (const element of form.querySelectorAll("[data-row]")) {
    const inputs = [...element.querySelectorAll("[name]")];
    const ticked = inputs.filter(({ checked }) => checked).map(({ value }) => value);
    filled[element.dataset.row] = element.matches("fieldset") ? ticked : valueOf(inputs[0]);
  }
  return filled;
}
function valueOf({ type, checked, value }) {
  if (type === "checkbox") return checked;
  if (!value.trim()) return void 0;
  return type === "number" ? Number(value) : value.trim();
}

// src/logic/form.ts
var SHOTS_ONLY = ["mode", "aim", "cover", "prone", "moved"];
function attackForm(attacker, target, distance2, { say }) {
  const row2 = (label, control2) => html`<label class="form-group"><span>${say(label)}</span><span class="form-fields">${control2}</span></label>`;
  const select = (name, options, chosen) => html`<select name="${name}">${options.map(
    ([value, label]) => html`<option value="${value}" ${value === chosen && "selected"}>${label}</option>`
  )}</select>`;
  const named = (name, phrases) => select(
    name,
    phrases.map((phrase) => [phrase.slice(name.length + 1), say(phrase)])
  );
  const weapons = attacker.weapons.map(({ name, damage }, index) => [index, `${name} (${damage})`]);
  weapons.push([weapons.length, say("unarmed")]);
  const { warnings } = attacker;
  return html`<div class="standard-form">
    <p><strong>${attacker.actor.name} → ${target.actor.name}</strong></p>
    ${row2("form.weapon", select("weapon", weapons, likeliest(attacker.weapons, distance2)))}
    ${row2("form.distance", html`<input name="distance" type="number" min="0" step="any" value="${distance2}">`)}
    ${row2("form.mode", named("mode", ["mode.single", "mode.burst", "mode.full_auto"]))}
    ${row2("form.aim", html`<input name="aim" type="number" min="0" max="6" value="0">`)}
    ${row2("form.cover", named("cover", ["cover.none", "cover.light", "cover.heavy"]))}
    ${row2("form.prone", html`<input name="prone" type="checkbox">`)}
    ${row2("form.moved", html`<input name="moved" type="number" min="0" step="any" value="0">`)}
    ${row2("form.reaction", named("reaction", ["reaction.none", "reaction.dodge", "reaction.parry", "reaction.dive"]))}
    ${row2("form.dm", html`<input name="dm" type="number" value="0">`)}
    ${row2("form.luck", named("luck", ["luck.none", "luck.boon", "luck.bane"]))}
    <div class="escarmouche-odds" role="status"></div>
    ${warnings.length > 0 && html`<details><summary>${say("form.warnings")}</summary>${warnings.map((each) => html`<p>${each}</p>`)}</details>`}
  </div>`.source;
}
function likeliest(weapons, distance2) {
  const suits = (weapon2) => distance2 > REACH_METRES ? weapon2.range : !isShot(weapon2, distance2) || weapon2.one_handed;
  const inHand = weapons.findIndex((weapon2) => !weapon2.stowed && suits(weapon2));
  return inHand >= 0 ? inHand : Math.max(0, weapons.findIndex(suits));
}
function control(form, name) {
  return form.querySelector(`[name="${name}"]`);
}
function readForm(form, attacker) {
  const text2 = (name) => control(form, name).value;
  const weapon2 = attacker.weapons[Number(text2("weapon"))];
  return {
    weapon: weapon2,
    distance: Number(text2("distance")),
    mode: weapon2?.traits?.auto ? text2("mode") : "single",
    aim: Number(text2("aim")),
    cover: text2("cover"),
    target_prone: control(form, "prone").checked,
    target_moved: Number(text2("moved")),
    reaction: text2("reaction"),
    dm: Number(text2("dm")),
    boon: text2("luck") === "boon",
    bane: text2("luck") === "bane"
  };
}
function watchForm(form, attacker, ask2, speaker2) {
  const panel2 = form.querySelector(".escarmouche-odds");
  let asking = new AbortController();
  const update2 = async () => {
    asking.abort();
    const { signal } = asking = new AbortController();
    const plan = readForm(form, attacker);
    for (const name of SHOTS_ONLY) control(form, name).disabled = !isShot(plan.weapon, plan.distance);
    control(form, "mode").disabled ||= !plan.weapon?.traits?.auto;
    panel2.textContent = speaker2.say("odds.waiting");
    const shown = await ask2(plan, signal).then(
      (chances) => oddsPanel(chances, speaker2),
      (error) => html`${explain(error, speaker2)}`
    );
    if (!signal.aborted) panel2.innerHTML = shown.source;
  };
  form.addEventListener("input", update2);
  void update2();
}
function oddsPanel({ hit, meanDamage, down }, { say, language }) {
  const line = (label, value, style) => {
    const figure = Math.max(0, value).toLocaleString(language, { style, maximumFractionDigits: 1 });
    return html`<p><span>${say(label)}</span> <strong>${figure}</strong></p>`;
  };
  return html`${line("odds.hit", hit, "percent")}
    ${line("odds.damage", meanDamage, "decimal")}
    ${line("odds.down", down, "percent")}`;
}

// src/logic/fight/forecast.ts
function forecast(preview2, rules, speaker2) {
  const { problem, modifiers, odds, means } = preview2;
  if (problem) return html`${withItsRule(problem, rules, speaker2)}`;
  if (odds?.hits && means) return oddsPanel(chancesIn({ odds, means }), speaker2);
  const line = (label, figure) => html`<p><span>${label}</span> <strong>${figure}</strong></p>`;
  const { say, language } = speaker2;
  const signed = (value) => value.toLocaleString(language, { signDisplay: "exceptZero" });
  const success = odds?.success && (odds.success.true ?? 0).toLocaleString(language, { style: "percent" });
  return html`${modifiers.map(({ label, value }) => line(label, signed(value)))}
    ${success && line(say("odds.success"), success)}`;
}
function explainRefusal(error, rules, speaker2) {
  return error instanceof ProblemError ? withItsRule(error.problem, rules, speaker2) : explain(error, speaker2);
}
function withItsRule({ detail, rule }, rules, { say }) {
  return rule ? say("trouble.rule", { detail, rule, text: rules.get(rule)?.text.replaceAll("`", "") ?? "" }) : detail;
}

// src/logic/fight/path.ts
var STEP_METRES2 = 0.25;
var MOST_STEPS = 2e3;
function stepsOf({ points, metres }) {
  const legs = points.slice(1).map((to, index) => {
    const from = points[index];
    return { from, to, pixels: Math.hypot(to.x - from.x, to.y - from.y) };
  });
  const pixels = legs.reduce((sum, leg) => sum + leg.pixels, 0);
  const steps = [{ token: points[0], metres: 0, difficult: 0, leg: 1 }];
  for (const [index, { from, to, pixels: own }] of legs.entries()) {
    const before = steps.at(-1);
    const length = metres * (pixels ? own / pixels : 1 / legs.length);
    const isDifficult = (to.terrain?.difficulty ?? 1) > 1;
    const count2 = Math.max(1, Math.ceil(length / Math.max(STEP_METRES2, metres / MOST_STEPS)));
    for (let step = 1; step <= count2; step++) {
      const part = step / count2;
      const between = (start2 = 0, end2 = 0) => start2 + (end2 - start2) * part;
      const place = { x: between(from.x, to.x), y: between(from.y, to.y) };
      steps.push({
        token: { ...to, ...place, elevation: between(from.elevation, to.elevation) },
        metres: before.metres + length * part,
        difficult: before.difficult + (isDifficult ? length * part : 0),
        leg: index + 1
      });
    }
  }
  return steps;
}
function measureMove(ground, steps, enemies) {
  const end2 = steps.at(-1);
  const met = new Set(steps.flatMap(({ token }) => ground.inReach(token, enemies)));
  const inContact = ground.inReach(end2.token, enemies);
  return {
    distance: toCentimetre(end2.metres),
    difficult_distance: toCentimetre(end2.difficult),
    in_contact: inContact,
    passes: [...met].filter((enemy2) => !inContact.includes(enemy2))
  };
}
function waypointsAsFarAs(path, metres) {
  if (metres >= path.metres - 0.01) return path.points.slice(1);
  if (!metres) return [];
  const { token, leg } = stepsOf(path).findLast((step) => step.metres <= metres + 0.01);
  return [...path.points.slice(1, leg), { ...token, x: Math.round(token.x), y: Math.round(token.y) }];
}

// src/logic/fight/answers.ts
function answerFromScene(ground, view, entries, told) {
  const { subject, among: among2 = [] } = view.pending ?? {};
  if (!subject) return void 0;
  const action = latestAction(entries);
  const earlier = latestAction(entries.slice(0, -action.length))[0]?.version ?? 0;
  const { operation, version } = action[0];
  const intent = told?.operation === operation && earlier <= told.after && told.after < version ? told : void 0;
  const { scene } = ground;
  const token = subject.unit ? scene.tokenOf(subject.unit) : void 0;
  const door = subject.door ? scene.door(subject.door) : void 0;
  const metres = subject.distance ?? 0;
  const enemies = (id) => enemiesOf(view, view.units[id]).map((enemy2) => enemy2.id);
  switch (subject.topic) {
    case "blast": {
      const centre = token ?? centreOfBlast(ground, action, intent?.point);
      return centre && { units: ground.underBlast(centre, among2, metres) };
    }
    case "near":
      return token && { units: ground.near(token, among2, metres) };
    case "cover_within":
      return token && { yes: scene.hasCoverStatus(subject.unit) || ground.hasWallWithin(token, metres) };
    case "across":
      return door && { units: ground.those(among2, (one, id) => ground.across(one, enemies(id), door).length > 0) };
    case "across_from":
      return door && token && { units: ground.across(token, among2, door) };
    case "doorway":
      return door && { units: ground.those(among2, (one) => ground.gapToDoor(one, door) < 0) };
  }
  if (!intent?.path || !subject.unit) return void 0;
  const hidden = enemies(subject.unit).filter((id) => view.units[id].visibility === "hidden");
  const { steps, runInto } = walk(ground, intent.path, hidden, action);
  const end2 = steps.at(-1);
  switch (subject.topic) {
    case "met":
      return { units: among2.filter((id) => id === runInto || ground.inReach(end2.token, [id]).length) };
    case "run_into":
      return { units: among2.filter((id) => id === runInto) };
    case "got_to":
      return { distance: toCentimetre(end2.metres) };
    case "difficult":
      return { distance: toCentimetre(end2.difficult) };
    case "passed":
      return { units: measureMove(ground, steps, among2).passes };
    case "close":
      return { units: ground.inReach(end2.token, among2) };
  }
  return void 0;
}
function centreOfBlast(ground, action, point2) {
  const events = action.flatMap((entry) => entry.events);
  const scattered = events.findLast(({ type }) => type === "scattered");
  if (!scattered) return point2 && spot(point2);
  const missed = events.slice(0, events.indexOf(scattered)).findLast(({ target_unit, type }) => {
    return target_unit && type !== "blast";
  });
  const target = missed?.target_unit ? ground.scene.tokenOf(missed.target_unit) : void 0;
  const from = point2 ?? (target && ground.centre(target));
  const bearing = scattered.rolls?.find(({ purpose }) => purpose === "bearing");
  return from && bearing && spot(ground.scatter(from, bearing.total, scattered.distance ?? 0));
}
function walk(ground, path, hidden, action) {
  let steps = stepsOf(path);
  const touched = ({ token }) => ground.inReach(token, hidden, 0)[0];
  const bump = steps.slice(1).find(touched);
  if (bump) steps = steps.slice(0, steps.indexOf(bump));
  const blow = action.flatMap((entry) => entry.events).findLast(({ type }) => type === "free_attack");
  if (!blow?.unit || blow.status === "active") return { steps, runInto: bump && touched(bump) };
  const struck = steps.findLastIndex(({ token }) => ground.inReach(token, [blow.unit]).length);
  return { steps: struck < 0 ? steps : steps.slice(0, struck + 1) };
}

// src/logic/fight/merge.ts
function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
function merge(foundry2, server, agreed) {
  const differing = Object.keys(foundry2).filter((name) => !same(foundry2[name], server[name]));
  const toFoundry = differing.filter((name) => name in server && !same(server[name], agreed[name]));
  const edited = differing.filter((name) => !same(foundry2[name], agreed[name]));
  return {
    toFoundry,
    toServer: edited.filter((name) => !toFoundry.includes(name)),
    overridden: edited.filter((name) => toFoundry.includes(name) && name in agreed)
  };
}
function pick(facts, names) {
  return Object.fromEntries(names.map((name) => [name, facts[name]]));
}

// src/logic/fight/member.ts
var NO_DAMAGE = { strength: 0, dexterity: 0, endurance: 0, psi: 0, hits: 0 };
var DEFAULTS = { protection: 0, move: 6, comms: true, size: 0, metabolism: 0 };
var AMMO = "ammo:";
function newcomer(member) {
  const { id, side: side2, prone, fighter } = member;
  const sheet = { ...fighter.character, weapons: fighter.weapons };
  return { ...sheet, id, side: side2, prone, visibility: visibilityOf(member), ...member.defeated && { status: "dead" } };
}
function factsAtJoining(member, system) {
  return { ...factsOf(member, system), status: "active", close: [] };
}
function reconcile(member, unit, contacts, system, agreed) {
  const foundry2 = factsOf(member, system);
  const server = factsOfUnit(member, unit, system);
  const before = agreed ?? pick(foundry2, ["sheet", "weapons"]);
  const { toFoundry, toServer, overridden } = merge(foundry2, server, before);
  const written2 = pick(server, toFoundry);
  if (unit.status !== before.status) written2.status = unit.status;
  const update2 = updateOf(member, unit, toServer, before, system);
  if (same(update2.in_contact, contacts.toSorted())) delete update2.in_contact;
  const visibility = visibilityOf({ ...member, ...pick({ ...foundry2, ...written2 }, ["hidden"]) });
  if (visibility !== (unit.visibility ?? "open")) update2.visibility = visibility;
  if (member.side !== unit.side) update2.side = member.side;
  const ammunition = toFoundry.filter((name) => name.startsWith(AMMO)).map((name) => server[name]);
  const settled = { ...before, ...foundry2, ...written2 };
  const isUpdated = Object.keys(update2).length > 0;
  return {
    writeBack: { ...written2, ammunition },
    agreed: isUpdated ? { ...settled, ...pick(before, toServer) } : settled,
    update: isUpdated ? { id: member.id, ...update2 } : void 0,
    agreedAfterUpdate: settled,
    isOverridden: overridden.some((name) => name === "wounds" || name.startsWith(AMMO))
  };
}
function visibilityOf({ hidden, masked }) {
  return hidden ? "hidden" : masked ? "masked" : "open";
}
function factsOf({ fighter, hidden, prone, defeated, initiative, close, undone }, system) {
  const { damage, hits, ...sheet } = fighter.character;
  const wounds = system.wounds(fighter.actor, fighter.character);
  const facts = { sheet: [sheet, undone], weapons: fighter.weapons.map(withoutRounds), hidden, prone, defeated };
  if (wounds) facts.wounds = valuesAt(fighter.actor, Object.keys(wounds));
  if (close) facts.close = close.toSorted();
  if (!hidden) facts.initiative = initiative;
  for (const weapon2 of fighter.weapons) {
    const store = storeOf(fighter, weapon2, system);
    if (store) facts[AMMO + weapon2.id] = { _id: store.id, [store.path]: store.left };
  }
  return facts;
}
function factsOfUnit({ fighter }, unit, system) {
  const facts = {
    hidden: unit.visibility === "hidden",
    prone: Boolean(unit.prone),
    defeated: unit.status === "dead",
    initiative: unit.initiative ?? null,
    wounds: system.wounds(fighter.actor, unit)
  };
  const taken = /* @__PURE__ */ new Set();
  for (const weapon2 of fighter.weapons) {
    const store = storeOf(fighter, weapon2, system);
    const left = unit.weapons?.find((held) => held?.id === weapon2.id)?.ammo;
    if (!store || typeof left !== "number" || taken.has(store.id)) continue;
    taken.add(store.id);
    facts[AMMO + weapon2.id] = { _id: store.id, [store.path]: left };
  }
  return facts;
}
function withoutRounds({ ammo, quantity, ...weapon2 }) {
  return weapon2;
}
function updateOf(member, unit, edited, agreed, system) {
  const { actor, character } = member.fighter;
  const { damage, hits, ...sheet } = character;
  const update2 = {};
  if (edited.includes("sheet")) {
    const unprotected = Object.fromEntries(Object.keys(unit.protection_against ?? {}).map((type) => [type, 0]));
    Object.assign(update2, DEFAULTS, sheet, { protection_against: { ...unprotected, ...sheet.protection_against } });
  }
  if (edited.includes("wounds")) {
    const lost = { ...NO_DAMAGE, ...damage };
    const countsStun = Object.keys(system.wounds(actor, character) ?? {}).some((path) => path.endsWith("tmpDamage"));
    const stun = countsStun ? lost.stun ?? 0 : Math.min(unit.damage?.stun ?? 0, lost.endurance + lost.hits);
    Object.assign(update2, { damage: { ...lost, stun }, hits });
  }
  if (edited.some((name) => name === "weapons" || name.startsWith(AMMO))) {
    update2.weapons = weaponsOf(member.fighter, unit, edited, agreed.weapons ?? []);
  }
  if (edited.includes("prone")) update2.prone = member.prone;
  if (edited.includes("defeated")) update2.status = member.defeated ? "dead" : "active";
  if (edited.includes("initiative")) update2.initiative = member.initiative && Math.round(member.initiative);
  if (edited.includes("close")) update2.in_contact = member.close?.toSorted();
  return update2;
}
function weaponsOf({ weapons }, unit, edited, before) {
  const among2 = (list, { id }) => list.find((weapon2) => weapon2.id === id);
  const held = (unit.weapons ?? []).filter((weapon2) => weapon2 !== null);
  const own = weapons.flatMap((weapon2) => {
    const inFight = among2(held, weapon2);
    const edition = same(withoutRounds(weapon2), among2(before, weapon2)) ? inFight : weapon2;
    const { ammo, quantity } = edited.includes(AMMO + weapon2.id) ? weapon2 : inFight ?? weapon2;
    const fitting = typeof ammo === "number" ? Math.min(ammo, edition?.magazine ?? ammo) : ammo;
    return edition ? [{ ...edition, ammo: fitting, quantity }] : [];
  });
  return [...own, ...held.filter((weapon2) => !among2(before, weapon2) && !among2(weapons, weapon2))];
}

// src/logic/rolls.ts
function rollData({ sides, faces, kept: kept2, multiplier, modifiers, total }) {
  const toKeep = [...kept2 ?? faces];
  const results = faces.map((result) => {
    const active = toKeep.includes(result);
    if (active) toKeep.splice(toKeep.indexOf(result), 1);
    return { result, active, discarded: !active };
  });
  const isBoon = results.every(({ active, result }) => active || result === Math.min(...faces));
  const keeping = kept2 && kept2.length < faces.length ? [`k${isBoon ? "h" : "l"}${kept2.length}`] : [];
  const added = modifiers.reduce((sum, { value }) => sum + value, 0);
  const terms = [{ class: "Die", number: faces.length, faces: sides, modifiers: keeping, results }];
  let formula = `${faces.length}d${sides}${keeping.join("")}`;
  const append = (operator, number2) => {
    terms.push({ class: "OperatorTerm", operator }, { class: "NumericTerm", number: number2 });
    formula += ` ${operator} ${number2}`;
  };
  if ((multiplier ?? 1) !== 1) append("*", multiplier);
  if (added) append(added < 0 ? "-" : "+", Math.abs(added));
  const rolled = terms.map((term) => ({ ...term, options: {}, evaluated: true }));
  return { class: "Roll", options: {}, formula, terms: rolled, total, evaluated: true };
}

// src/world.ts
var MODULE = "escarmouche";
function ours() {
  return { [MODULE]: true };
}
function isOurs(options) {
  return MODULE in options;
}
function encounters() {
  return game.combats.contents;
}
var speaker = {
  get language() {
    return game.i18n.lang;
  },
  say: (phrase, values) => game.i18n.format(`ESCARMOUCHE.${phrase}`, values)
};
function traveller() {
  const url = game.settings.get(MODULE, "server").trim();
  if (!/^https?:\/\/\S/i.test(url)) throw new Trouble("trouble.server");
  const apiKey = game.settings.get(MODULE, "apiKey") || void 0;
  return new Client({ url, apiKey, language: game.i18n.lang, retries: 3 }).ruleset("traveller");
}
function referee() {
  const { id } = game.system;
  const isSet = (key) => game.settings.settings.has(`${id}.${key}`) && Boolean(game.settings.get(id, key));
  return new Referee(traveller(), systemOf(id, isSet));
}
function dataOf(actor, name = actor.token?.name ?? actor.name) {
  const saved = actor.toObject();
  const { hits } = actor.system;
  return { ...saved, name, system: { ...saved.system, hits: { ...hits } } };
}
function asChosenInChat(message) {
  const newer = ChatMessage;
  if (newer.applyMode) newer.applyMode(message);
  else ChatMessage.applyRollMode(message, "roll");
  return message;
}
function foundryRolls(rolls) {
  return rolls.filter(({ faces }) => faces.length).map((roll) => Roll.fromData(rollData(roll)));
}
function tell(kind, text2) {
  ui.notifications[kind](html`${text2}`.source);
}
async function reporting(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Trouble)) console.warn(error);
    tell("warn", explain(error, speaker));
  }
}

// src/fight/dialog.ts
async function ask({ name, kind, title, content, ok, signal, onOpen }) {
  const send2 = { action: "ok", label: `ESCARMOUCHE.${ok}`, icon: "fa-solid fa-check", default: true };
  const callback = (_, button) => readRows(button.form);
  const answer = await foundry.applications.api.DialogV2.wait({
    window: { title },
    position: { width: 440 },
    content: html`<div class="standard-form escarmouche-dialog" data-dialog="${name}" data-kind="${kind}">${content}</div>`.source,
    buttons: [ok ? { ...send2, callback } : { action: "close", label: "ESCARMOUCHE.button.close" }],
    render(_, dialog) {
      const close = () => void dialog.close();
      if (signal?.aborted) close();
      signal?.addEventListener("abort", close);
      onOpen?.(dialog.element.querySelector("[data-dialog]"), close);
    },
    rejectClose: false
  });
  return typeof answer === "object" ? answer : null;
}
async function pickOne(asking, items) {
  let picked;
  const data = (name, value) => value && html` data-${name}="${value}"`;
  const buttons = items.map(({ label, command: command2, choice, value }) => {
    const handles = [data("command", command2), data("choice", choice), data("value", value)];
    return html`<button type="button"${handles}>${label}</button>`;
  });
  const onOpen = (element, close) => {
    for (const [index, button] of element.querySelectorAll("button").entries()) {
      button.addEventListener("click", () => {
        picked ??= items[index];
        close();
      });
    }
  };
  await ask({ ...asking, content: html`${asking.content}<div class="escarmouche-menu">${buttons}</div>`, onOpen });
  return picked;
}

// src/fight/scene.ts
var DOOR = { shut: 0, open: 1, locked: 2 };
var ORDINARY_DOOR = 1;
var COVER_STATUSES = ["inCover", "cover"];
function sceneOf(combat) {
  return combat.combatants.find(({ token }) => Boolean(token))?.token?.parent ?? void 0;
}
function doorsOf(combat) {
  return sceneOf(combat)?.walls.filter(({ door }) => door === ORDINARY_DOOR) ?? [];
}
function placeOf(token) {
  const { x, y, elevation, width, height } = token._source;
  return { x, y, elevation, width, height };
}
function groundOf(combat) {
  const scene = sceneOf(combat);
  if (!scene || !canvas.ready || scene.id !== canvas.scene?.id) return void 0;
  const grid = scene.grid;
  return new Ground({
    grid,
    ruler: (from, to) => grid.measurePath([from, to], {}).distance,
    isBlocked: (from, to, type) => Boolean(CONFIG.Canvas.polygonBackends[type].testCollision(from, to, { type, mode: "any" })),
    tokenOf(unit) {
      const token = combat.combatants.get(unit)?.token;
      return token && token.parent?.id === scene.id ? placeOf(token) : void 0;
    },
    hasCoverStatus: (unit) => COVER_STATUSES.some((id) => combat.combatants.get(unit)?.actor?.statuses.has(id)),
    door(id) {
      const [x1, y1, x2, y2] = scene.walls.get(id)?.c ?? [];
      if (x1 === void 0) return void 0;
      return [
        { x: x1, y: y1 },
        { x: x2, y: y2 }
      ];
    }
  });
}
function situationOf({ combat, view, entries, rollKinds: rollKinds2 }) {
  if (!view) throw new Trouble("state.waiting");
  const whose = (test) => combat.combatants.filter(({ token }) => Boolean(token && test(token))).map(({ id }) => id);
  const targets = [...game.user.targets].map(({ document: document2 }) => document2.id);
  return {
    view,
    entries,
    speaker,
    rollKinds: rollKinds2,
    ground: groundOf(combat),
    targeted: whose(({ id }) => targets.includes(id)),
    unseen: game.user.isGM ? [] : whose(({ object }) => object?.isVisible === false),
    marks: circlesOn(sceneOf(combat)).map(({ id, point: point2 }, index) => ({ id, point: point2, label: speaker.say("point.template", { number: index + 1 }) })).reverse()
  };
}
function circlesOn(scene) {
  if (!scene) return [];
  if (game.release.generation < 14) {
    const own = scene.templates.filter(({ t, author }) => t === "circle" && author?.id === game.user.id);
    return own.map(({ id, x, y }) => ({ id, point: { x, y } }));
  }
  return scene.regions.contents.flatMap(({ id, isOwner, shapes }) => {
    const [{ type, x, y } = {}] = shapes;
    return isOwner && shapes.length === 1 && type === "circle" ? [{ id, point: { x, y } }] : [];
  });
}

// src/fight/keys.ts
var prefix = () => `${game.user.id}:`;
var everything = () => game.settings.get(MODULE, "keys");
function kept(gameId) {
  return everything()[prefix() + gameId] ?? {};
}
async function keep(gameId, changes) {
  await game.settings.set(MODULE, "keys", { ...everything(), [prefix() + gameId]: { ...kept(gameId), ...changes } });
}
function keepOne(gameId, record, key, value) {
  return keep(gameId, { [record]: { ...kept(gameId)[record], [key]: value } });
}
async function forgetAllBut(gameIds) {
  const isWanted = ([key]) => !key.startsWith(prefix()) || gameIds.includes(key.slice(prefix().length));
  await game.settings.set(MODULE, "keys", Object.fromEntries(Object.entries(everything()).filter(isWanted)));
}

// src/fight/cards.ts
var MODES_REMEMBERED = 50;
var PUBLIC = { whisper: [], blind: false };
var UNTOLD = /^(turn_started|turn_ended|round_started|asked|answered|edited|seated|unseated|standing_orders)$/;
async function noteRollMode(gameId, after) {
  const { whisper, blind } = asChosenInChat({});
  const mode = { whisper: whisper ?? [], blind: Boolean(blind) };
  if (same(mode, modeOf(game.user, gameId, Infinity))) return;
  const modes = [...game.user.getFlag(MODULE, "modes") ?? [], { game: gameId, after, ...mode }];
  await game.user.setFlag(MODULE, "modes", modes.slice(-MODES_REMEMBERED));
}
function modeOf(user, gameId, version) {
  const modes = user.getFlag(MODULE, "modes") ?? [];
  const { whisper, blind } = modes.findLast(({ game: game2, after }) => game2 === gameId && after < version) ?? PUBLIC;
  return { whisper, blind };
}
async function postCards(fight) {
  const { combat, publicEntries: entries } = fight;
  const after = entries.at(-1)?.version ?? 0;
  if (after < fight.view.version) {
    const spectator = traveller().game(fight.id, kept(fight.id).spectator ?? "");
    entries.push(...await spectator.log({ after }));
  }
  for (const entry of entries) {
    if (entry.version <= (combat.getFlag(MODULE, "told") ?? 0)) continue;
    const soFar = await fight.entriesUpTo(entry.version);
    const action = ["edit", "note"].includes(entry.operation) ? entry : latestAction(soFar)[0];
    const isShownByScene = (type) => type === "moved" && action.operation === "movement/move";
    const events = entry.events.filter(
      ({ type, rolls }) => rolls?.length || !(UNTOLD.test(type) || isShownByScene(type))
    );
    if (!events.length) continue;
    await post(fight, entry.version, events, action);
    await combat.setFlag(MODULE, "told", entry.version);
  }
}
async function post(fight, version, events, action) {
  const _id = fight.id.replace(/[^a-z0-9]/gi, "").slice(-10) + `${version}`.padStart(6, "0");
  if (game.messages.has(_id)) return;
  const author = game.users.get(action.seat) ?? game.user;
  const rolls = events.flatMap((event) => event.rolls ?? []);
  const mover = action.operation.includes("/") ? rolls[0]?.unit ?? events[0].unit : void 0;
  const token = fight.combat.combatants.get(mover ?? "")?.token;
  const message = {
    _id,
    author: author.id,
    speaker: token ? ChatMessage.getSpeaker({ token }) : { alias: "Escarmouche" },
    content: eventsCard(version, events, fight.rules, speaker).source,
    rolls: foundryRolls(rolls),
    ...modeOf(author, fight.id, action.version)
  };
  if (message.blind && !rolls.length) message.author = game.user.id;
  await ChatMessage.create(message, { keepId: true });
}

// src/fight/messages.ts
var CHANNEL = `module.${MODULE}`;
function sendTo(recipients, message) {
  if (recipients.length) game.socket.emit(CHANNEL, message, { recipients });
}
function otherGMs() {
  return game.users.filter(({ id, isGM, active }) => isGM && active && id !== game.user.id).map(({ id }) => id);
}
function onMessage(listener) {
  game.socket.on(CHANNEL, (message, senderId) => {
    const sender = game.users.get(senderId);
    if (sender) listener(message, sender);
  });
}

// src/fight/fight.ts
var RETRY_MS = 2e3;
var TOKEN_TAIL = 8;
var Fight = class {
  constructor(combat, id, changed2) {
    this.combat = combat;
    this.id = id;
    this.changed = changed2;
  }
  combat;
  id;
  changed;
  /** The log as this seat sees it, and for a GM as everybody does. */
  entries = [];
  publicEntries = [];
  rules = /* @__PURE__ */ new Map();
  rollKinds = [];
  /** Moves that the GM may overrule, by unit. */
  refusals = /* @__PURE__ */ new Map();
  /** The token that each user has been sent since this page was loaded. */
  handed = /* @__PURE__ */ new Map();
  isCut = false;
  isRejected = false;
  isEnding = false;
  /** How often the module's own work has failed. */
  failures = 0;
  seat;
  connection;
  following = new AbortController();
  warnings = /* @__PURE__ */ new Set();
  get view() {
    return this.isRejected ? void 0 : this.seat?.view;
  }
  get hasSeat() {
    return Boolean(this.seat) && !this.isRejected;
  }
  get isOver() {
    return this.view?.status === "finished" || Boolean(this.combat.getFlag(MODULE, "over"));
  }
  /** Whether `entries` reach the view, which a command's reply may have brought first. */
  get isCaughtUp() {
    return this.entries.at(-1)?.version === this.view?.version;
  }
  /** One GM's browser writes to Foundry for everybody. */
  get isKeeper() {
    return game.users.activeGM?.id === game.user.id && this.hasSeat && !this.isEnding;
  }
  get game() {
    if (!this.seat || this.isRejected) throw new Trouble("state.waiting");
    return this.seat;
  }
  /** Follows the game with the token that this browser holds, unless it does already. */
  connect() {
    const { token } = kept(this.id);
    const connection = `${game.settings.get(MODULE, "server")} ${token}`;
    if (connection === this.connection) return;
    this.connection = connection;
    this.close();
    if (!token) return this.askForSeat();
    this.following = new AbortController();
    void this.follow(token, this.following.signal);
  }
  askForSeat() {
    const rejected = this.isRejected ? this.seat?.token.slice(-TOKEN_TAIL) : void 0;
    if (!this.hasSeat) sendTo(otherGMs(), { type: "ask", game: this.id, rejected });
  }
  close() {
    this.following.abort();
  }
  /** `intent` is what the GM's browser will need, to answer the server's questions about this command. */
  async play(operation, body, intent, options) {
    const { view } = this;
    if (!view) throw new Trouble("state.waiting");
    await noteRollMode(this.id, view.version);
    if (intent) {
      const whole = { operation, after: view.version, ...intent };
      if (game.user.isGM) await keepOne(this.id, "intents", view.you.seat, whole);
      sendTo(otherGMs(), { type: "intent", game: this.id, intent: whole });
    }
    return this.game.choose({ operation, body }, options);
  }
  async entriesUpTo(last) {
    const known = [...this.entries];
    const after = known.at(-1)?.version ?? 0;
    if (after < last) known.push(...await this.game.log({ after }));
    return known.filter(({ version }) => version <= last);
  }
  noteRefusal(unit, path, reason) {
    this.refusals.set(unit, { path, reason, after: this.view?.version ?? Infinity });
  }
  explain(error) {
    return explainRefusal(error, this.rules, speaker);
  }
  /** For what the user has asked for: whatever goes wrong is told. */
  async reporting(action) {
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Trouble || error instanceof ProblemError)) console.warn(error);
      const isUnsure = error instanceof ConnectionError && error.idempotencyKey;
      tell("warn", isUnsure ? speaker.say("trouble.unsure") : this.explain(error));
    }
  }
  /** For what the module does by itself, and will do again if the server was out of reach or had moved on. */
  async persisting(action) {
    try {
      await action();
    } catch (error) {
      this.failures++;
      const isOvertaken = error instanceof ProblemError && ["version_conflict", "stale_answer"].includes(error.code);
      if (isOvertaken || error instanceof ConnectionError) setTimeout(this.changed, RETRY_MS);
      else this.warnOnce(this.explain(error));
    }
  }
  warnOnce(text2) {
    if (!this.warnings.has(text2)) tell("warn", text2);
    this.warnings.add(text2);
  }
  async follow(token, signal) {
    const entries = [];
    try {
      const rules = traveller();
      const seat = rules.game(this.id, token);
      Object.assign(this, { seat, entries, isCut: false, isRejected: false });
      seat.onView(this.changed);
      const onConnection = (error) => {
        this.isCut = Boolean(error);
        this.changed();
      };
      const onEntry = async (entry) => {
        if (!this.rules.size) await this.readCatalogue();
        entries.push(entry);
        this.changed();
      };
      await seat.follow(onEntry, { signal, onConnection });
    } catch (error) {
      if (signal.aborted) return;
      this.isRejected = true;
      if (error instanceof ProblemError && error.code === "unauthorized") this.askForSeat();
      else this.warnOnce(this.explain(error));
      this.changed();
    }
  }
  /** Play goes on without it, and the next entry brings another try. */
  async readCatalogue() {
    const catalogue = await traveller().catalogue().catch(() => void 0);
    this.rules = new Map(catalogue?.rules.map((rule) => [rule.id, rule]));
    this.rollKinds = catalogue?.roll_kinds?.map(({ id, name }) => [id, name]) ?? [];
  }
};

// src/fight/seats.ts
function owns(fight, user, unit) {
  return Boolean(fight.combat.combatants.get(unit)?.actor?.testUserPermission(user, "OWNER"));
}
async function seatPlayers(fight) {
  for (const user of game.users.filter(({ isGM }) => !isGM)) {
    let seat = kept(fight.id).seats?.[user.id];
    if (fight.isEnding || !seat && !user.active) continue;
    const party = unitsOf(fight.view).filter(({ side: side2 }) => side2 === "party");
    const units2 = party.map(({ id }) => id).filter((id) => owns(fight, user, id));
    if (!same(seat?.units, units2) && fight.view.status !== "finished") {
      seat = { token: await giveSeat(fight, user.id, units2), units: units2 };
      await keepOne(fight.id, "seats", user.id, seat);
    }
    if (seat && user.active) hand(fight, user.id, seat.token);
  }
}
async function giveSeat({ game: referee2 }, name, units2) {
  if (units2.length) return (await referee2.addSeat({ name, side: "party", units: units2 })).token;
  if ((await referee2.seats()).some((seat) => seat.name === name)) await referee2.revokeSeat(name);
  return (await referee2.addSeat({ name })).token;
}
function seatGMs(fight) {
  const { token, spectator } = kept(fight.id);
  if (game.user.isGM && token) for (const id of otherGMs()) hand(fight, id, token, spectator);
}
function hand(fight, user, token, spectator) {
  if (fight.handed.get(user) !== token) sendTo([user], { type: "seat", game: fight.id, token, spectator });
  fight.handed.set(user, token);
}
async function noteRequest(fight, user, rejected) {
  fight.handed.delete(user);
  const isOurs2 = rejected && kept(fight.id).seats?.[user]?.token.slice(-TOKEN_TAIL) === rejected;
  if (isOurs2) await keepOne(fight.id, "seats", user, void 0);
}
async function withoutPlayers(fight, action) {
  fight.isEnding = true;
  try {
    for (const { name } of await fight.game.seats()) if (game.users.get(name)) await fight.game.revokeSeat(name);
    await action();
  } finally {
    await keep(fight.id, { seats: {} });
    fight.isEnding = false;
    fight.changed();
  }
}

// src/fight/actions.ts
var ENTRIES_SHOWN = 30;
var itemOf = (command2) => ({ command: command2, label: speaker.say(`command.${command2}`) });
function attackInFight(fight, unit) {
  return command(fight, likeliestAttack(situationOf(fight), unit), unit);
}
async function chooseAction(fight, unit) {
  const { choices } = await fight.game.choices({ unit });
  const situation = situationOf(fight);
  const needsNoForm = ({ operation, needs }) => !(operation in ACTIONS) && !needs?.length;
  const plain = choices.filter((choice) => choice.unit === unit && needsNoForm(choice) && isAtHand(situation, choice));
  const items = [
    ...actionsFor(situation, unit).map(itemOf),
    ...plain.map((play) => ({ play, label: play.label, choice: play.operation, value: play.body.action }))
  ];
  const picked = await pickOne({ name: "menu", title: nameOf(situation.view, unit), content: html`` }, items);
  if (picked?.play) await fight.play(picked.play.operation, picked.play.body);
  else if (picked?.command) await command(fight, picked.command, unit);
}
function isAtHand({ ground, view }, { unit, body }) {
  if (!body.door || !ground) return true;
  const [token, door] = [ground.scene.tokenOf(unit), ground.scene.door(body.door)];
  return Boolean(token && door && ground.gapToDoor(token, door) <= view.options.door_reach);
}
async function chooseRuling(fight) {
  const items = Object.keys(RULINGS).map(itemOf);
  const picked = await pickOne({ name: "menu", title: speaker.say("button.rulings"), content: html`` }, items);
  if (picked) await command(fight, picked.command);
}
async function command(fight, name, unit) {
  const situation = situationOf(fight);
  const rows = fill(name, situation, { unit }).controls.map(row);
  const title = [unit && nameOf(situation.view, unit), itemOf(name).label].filter(Boolean).join(" — ");
  const filled = await ask({
    name,
    title,
    content: html`<div class="escarmouche-rows">${rows}</div><div class="escarmouche-odds" role="status"></div>`,
    ok: "button.ok",
    onOpen: (form) => watch(fight, form, name, situation, unit)
  });
  if (!filled) return;
  const { operation, body, point: point2 } = requestOf(name, situationOf(fight), { unit, ...filled });
  const play = () => fight.play(operation, body, point2 && { point: point2 });
  await (name === "finish" || name === "concede" ? withoutPlayers(fight, play) : play());
}
function watch(fight, form, name, situation, unit) {
  const [rows, odds] = [form.querySelector(".escarmouche-rows"), form.querySelector(".escarmouche-odds")];
  let asking = new AbortController();
  const foresee = async () => {
    asking.abort();
    const { signal } = asking = new AbortController();
    const shown = await preview(fight, name, situation, { unit, ...readRows(form) }, signal);
    if (!signal.aborted) odds.innerHTML = shown.source;
  };
  form.addEventListener("input", (event) => {
    const { name: changed2, type } = event.target;
    if (type !== "number" && type !== "text" && !event.target.closest("fieldset")) {
      const given = without({ unit, ...readRows(form) }, changed2);
      rows.innerHTML = html`${fill(name, situation, given).controls.map(row)}`.source;
      rows.querySelector(`[name="${changed2}"]`)?.focus();
    }
    void foresee();
  });
  void foresee();
}
async function preview(fight, name, situation, filled, signal) {
  if (!name.includes("/")) return html``;
  try {
    const { operation, body } = requestOf(name, situation, filled);
    const foreseen = await fight.game.preview(operation, body, { signal });
    return forecast(foreseen, fight.rules, speaker);
  } catch (error) {
    return html`${fight.explain(error)}`;
  }
}
function privateLog({ entries }) {
  if (game.user.isGM) return entries;
  const forHisSide = entries.map((entry) => ({ ...entry, events: entry.events.filter(({ audience }) => audience) }));
  return forHisSide.filter(({ events }) => events.length);
}
async function showLog(fight) {
  const latest = privateLog(fight).slice(-ENTRIES_SHOWN).reverse();
  const cards = latest.map(({ version, events }) => eventsCard(version, events, fight.rules, speaker));
  await ask({ name: "log", title: speaker.say("button.log"), content: html`${cards}` });
}

// src/fight/sheets.ts
var DISPOSITION = { hostile: -1, friendly: 1 };
var readings = /* @__PURE__ */ new WeakMap();
async function syncSheets(fight) {
  const { combatants } = fight.combat;
  const gone = unitsOf(fight.view).filter(({ id }) => !combatants.get(id)?.actor);
  if (gone.length) await fight.persisting(() => edit(fight, { remove: gone.map(({ id }) => id) }));
  for (const combatant of combatants.contents) await fight.persisting(() => syncOne(fight, combatant));
}
async function read(combatant) {
  if (!combatant.actor) return void 0;
  const actor = dataOf(combatant.actor, combatant.name);
  const data = JSON.stringify([actor.name, actor.system, actor.items]);
  if (readings.get(combatant)?.data !== data) {
    const unreadable = (error) => {
      if (error instanceof ProblemError && error.code === "unreadable_file") return error;
      throw error;
    };
    readings.set(combatant, { data, fighter: await referee().read(actor).catch(unreadable) });
    return read(combatant);
  }
  return readings.get(combatant).fighter;
}
async function edit(fight, body, ifVersion) {
  const { status, pending } = fight.view;
  if (status === "finished" || pending?.kind === "table") return false;
  await fight.game.choose({ operation: "edit", body }, { ifVersion });
  return true;
}
async function syncOne(fight, combatant) {
  const fighter = await read(combatant);
  if (!fighter || !fight.combat.combatants.has(combatant.id)) return;
  if (fighter instanceof ProblemError) return fight.warnOnce(fighter.message);
  const { system } = referee();
  const { version, units: units2, contacts, sides } = fight.view;
  const member = memberOf(fight, combatant, fighter);
  const { id } = member;
  const unit = units2[id];
  if (!system.wounds(fighter.actor, {})) fight.warnOnce(speaker.say("trouble.lifeblood"));
  if (!unit) {
    if (sides.some(({ id: id2, conceded }) => id2 === member.side && conceded)) return;
    await keepOne(fight.id, "agreed", id, factsAtJoining(member, system));
    await edit(fight, { add: [newcomer(member)] });
    return;
  }
  const before = kept(fight.id).agreed?.[id];
  const outcome = reconcile(member, unit, contacts?.[id] ?? [], system, before);
  if (outcome.isOverridden) tell("warn", speaker.say("trouble.overridden", { name: fighter.actor.name }));
  await writeBack(combatant, outcome.writeBack, system.stunnedStatus);
  if (!same(outcome.agreed, before)) await keepOne(fight.id, "agreed", id, outcome.agreed);
  if (outcome.update && await edit(fight, { update: [outcome.update] }, version)) {
    await keepOne(fight.id, "agreed", id, outcome.agreedAfterUpdate);
  }
}
function memberOf(fight, combatant, fighter) {
  const { statuses } = combatant.actor;
  const side2 = sideOf(combatant);
  return {
    id: combatant.id,
    fighter,
    side: side2,
    masked: isMasked(combatant),
    hidden: isHidden(combatant),
    prone: statuses.has("prone"),
    defeated: combatant.defeated || statuses.has("dead"),
    initiative: combatant.initiative ?? null,
    close: closeTo(fight, combatant.id, side2),
    undone: fight.entries.findLast(({ operation }) => operation === "undo")?.version
  };
}
function closeTo({ combat, view }, id, side2) {
  const [ground, unit] = [groundOf(combat), view.units[id]];
  const token = ground?.scene.tokenOf(id);
  if (!ground || !token || unit?.side !== side2) return void 0;
  const enemies = enemiesOf(view, unit).map((enemy2) => enemy2.id);
  return ground.inReach(token, enemies);
}
function isHidden({ hidden, token }) {
  return Boolean(hidden || token?.hidden);
}
function sideOf(combatant) {
  const disposition = combatant.token?.disposition;
  if (combatant.actor?.hasPlayerOwner) return "party";
  if (disposition === DISPOSITION.hostile) return "foes";
  return disposition === DISPOSITION.friendly && !isHidden(combatant) ? "party" : "neutrals";
}
function isMasked(combatant) {
  const isOpen = combatant.getFlag(MODULE, "open") ?? !game.settings.get(MODULE, "masked");
  return sideOf(combatant) !== "party" && !isOpen;
}
async function writeBack(combatant, changes, stunnedStatus) {
  const { status, prone, wounds, ammunition, hidden, defeated, initiative } = changes;
  const actor = combatant.actor;
  const statuses = {
    ...status && { dead: status === "dead", unconscious: status === "unconscious" },
    ...status && { [stunnedStatus]: status === "stunned" },
    ...prone !== void 0 && { prone }
  };
  for (const [id, active] of Object.entries(statuses)) {
    if (actor.statuses.has(id) !== active) await actor.toggleStatusEffect(id, { active });
  }
  if (wounds) await actor.update({ ...wounds });
  if (ammunition.length) await actor.updateEmbeddedDocuments("Item", structuredClone(ammunition));
  if (hidden !== void 0) await combatant.token?.update({ hidden });
  const own = Object.entries({ hidden, defeated, initiative }).filter(([, value]) => value !== void 0);
  if (own.length) await combatant.update(Object.fromEntries(own));
}

// src/fight/keeper.ts
var rounds = /* @__PURE__ */ new WeakMap();
function catchUp(fight) {
  const round = rounds.get(fight) ?? { last: Promise.resolve(true), isQueued: false };
  rounds.set(fight, round);
  if (round.isQueued) return round.last;
  round.isQueued = true;
  round.last = round.last.then(async () => {
    round.isQueued = false;
    const { failures } = fight;
    for (const step of [syncSheets, start, seatPlayers, syncDoors, showTurn, postCards, showEnd]) {
      if (fight.view && game.combats.has(fight.combat.id)) await fight.persisting(() => step(fight));
    }
    return fight.failures === failures;
  });
  return round.last;
}
async function start({ view, game: game2 }) {
  if (view?.status === "setup" && unitsOf(view).length) await game2.play("start");
}
async function syncDoors(fight) {
  const { doors: states, status, pending } = fight.view;
  const doors = doorsOf(fight.combat).filter(({ id }) => states?.[id]);
  const byId = (state) => Object.fromEntries(doors.map((door) => [door.id, state(door)]));
  const foundry2 = byId(({ ds }) => ds ?? DOOR.shut);
  const server = byId(({ id }) => states[id].open ? DOOR.open : states[id].locked ? DOOR.locked : DOOR.shut);
  const before = kept(fight.id).doors ?? {};
  const { toFoundry, toServer } = merge(foundry2, server, before);
  for (const door of doors.filter(({ id }) => toFoundry.includes(id))) {
    await door.update({ ds: server[door.id] });
  }
  const agreed = { ...server };
  if (toServer.length && status !== "finished" && pending?.kind !== "table") {
    const changes = toServer.map((id) => ({
      id,
      open: foundry2[id] === DOOR.open,
      locked: foundry2[id] === DOOR.locked
    }));
    await fight.game.play("edit", { doors: changes });
    Object.assign(agreed, pick(foundry2, toServer));
  }
  if (!same(agreed, before)) await keep(fight.id, { doors: agreed });
}
async function showTurn({ combat, view }) {
  if (view?.status !== "active" || view.pending) return;
  const shown = acting(view).find(({ visibility }) => visibility !== "hidden");
  const index = combat.turns.findIndex(({ id }) => id === shown?.id);
  const now = { round: view.turn, turn: index < 0 ? null : index };
  if (combat.round !== now.round || combat.turn !== now.turn) await combat.update(now);
}
async function showEnd({ combat, view }) {
  if (view?.status === "finished" && !combat.getFlag(MODULE, "over")) await combat.setFlag(MODULE, "over", true);
}

// src/fight/lifecycle.ts
var beginning = /* @__PURE__ */ new Set();
async function hasCharacters(combat) {
  const fighters = await Promise.all(combat.combatants.map(read));
  return fighters.some((fighter) => fighter && !(fighter instanceof ProblemError));
}
async function begin(combat) {
  if (beginning.has(combat.id)) return;
  beginning.add(combat.id);
  try {
    const rules = traveller();
    const { rules_version } = await rules.catalogue();
    const sides = SIDES.map((id) => ({ id, name: speaker.say(`side.${id}`), units: [] }));
    const ways = { measure_mode: "entered", ending: "referee", options: { mask_revealed: true } };
    const body = { ...ways, rules_version, sides, table: tableOf(combat) };
    const made = await rules.createGame(body).catch((error) => {
      throw error instanceof ProblemError && error.code === "unauthorized" ? new Trouble("trouble.key") : error;
    });
    await keep(made.game.id, { token: made.tokens.referee, spectator: made.tokens.spectator });
    await combat.update({ flags: { [MODULE]: { game: made.game.id, told: 0, over: false } } });
  } finally {
    beginning.delete(combat.id);
  }
}
function tableOf(combat) {
  const doors = doorsOf(combat).map(({ id, ds }, index) => ({
    id,
    name: `${index + 1}`,
    from: [index, 0],
    to: [index, 1],
    open: ds === DOOR.open,
    locked: ds === DOOR.locked
  }));
  return { width: doors.length + 1, height: 1, doors };
}
async function end(fight) {
  if (fight.isEnding) return;
  try {
    await withoutPlayers(fight, async () => {
      const { status } = await fight.game.refresh();
      const isCaughtUp = await catchUp(fight) || await catchUp(fight);
      if (!isCaughtUp) throw new Trouble("trouble.behind");
      if (status !== "finished") await fight.game.play("finish");
      await catchUp(fight);
    });
  } catch (error) {
    const content = html`<p>${fight.explain(error)}</p><p>${speaker.say("end.anyway")}</p>`;
    if (!await ask({ name: "end", title: speaker.say("end.title"), content, ok: "end.title" })) return;
  }
  await fight.combat.delete(ours());
}

// src/fight/moves.ts
var BY_HAND = ["dragging", "keyboard", "hud"];
var busy = /* @__PURE__ */ new Set();
function judgeMove(fight, unit, token, movement) {
  const { view } = fight;
  const { passed, pending, chain, method } = movement;
  const metres = (passed.distance + pending.distance) * metresAUnit(token.parent.grid);
  const isContinued = chain.length > 0;
  if (!metres || isContinued || view && !view.units[unit]) return true;
  if (game.user.isGM && (!BY_HAND.includes(method) || view?.units[unit]?.status !== "active")) return true;
  const waypoints = [...passed.waypoints, ...pending.waypoints].map((waypoint) => {
    const { cost, userId, movementId, terrain, ...place } = waypoint;
    return { ...place, terrain: { difficulty: terrain?.difficulty } };
  });
  const { autoRotate, showRuler, constrainOptions } = movement;
  const manner = { autoRotate, showRuler, constrainOptions };
  void fight.reporting(() => propose(fight, unit, { points: [placeOf(token), ...waypoints], metres, manner }));
  return false;
}
async function propose(fight, unit, path) {
  const [{ view }, ground] = [fight, groundOf(fight.combat)];
  if (kept(fight.id).moves?.[unit]) throw new Trouble("trouble.moving");
  if (!view || !ground) return refuse(fight, unit, path, speaker.say("state.waiting"));
  const enemies = enemiesOf(view, view.units[unit]).filter(({ visibility }) => visibility !== "hidden");
  const measured = measureMove(
    ground,
    stepsOf(path),
    enemies.map(({ id }) => id)
  );
  const idempotencyKey = foundry.utils.randomID();
  const move = { path, body: { unit, ...measured }, idempotencyKey, after: view.version };
  await exclusively(fight, unit, async () => {
    await keepOne(fight.id, "moves", unit, move);
    await send(fight, unit, move);
  });
}
function settleMoves(fight) {
  const { view, entries } = fight;
  if (!view || fight.isCut) return;
  for (const [unit, move] of Object.entries(kept(fight.id).moves ?? {})) {
    if (!move || busy.has(unit)) continue;
    const { version } = move;
    if (!version) {
      void exclusively(fight, unit, () => send(fight, unit, move, move.after));
    } else if (fight.isCaughtUp && view.version >= version && view.pending?.kind !== "table") {
      const events = entries.flatMap((entry) => entry.version >= version ? entry.events : []);
      const walked = events.find((event) => event.type === "moved" && event.unit === unit)?.distance ?? 0;
      void exclusively(fight, unit, async () => {
        await land(fight, unit, move.path, walked).finally(() => keepOne(fight.id, "moves", unit, void 0));
      });
    }
  }
}
async function exclusively(fight, unit, action) {
  busy.add(unit);
  await fight.persisting(async () => {
    await action().finally(() => busy.delete(unit));
    fight.changed();
  });
}
async function send(fight, unit, move, ifVersion) {
  const { path, body, idempotencyKey, after } = move;
  try {
    const { entry } = await fight.play("movement/move", body, { path, after }, { idempotencyKey, ifVersion });
    await keepOne(fight.id, "moves", unit, { ...move, version: entry.version });
  } catch (error) {
    if (error instanceof ConnectionError) throw error;
    await keepOne(fight.id, "moves", unit, void 0);
    const isLate = error instanceof ProblemError && error.code === "version_conflict";
    refuse(fight, unit, path, isLate ? speaker.say("trouble.late") : fight.explain(error));
  }
}
function refuse(fight, unit, path, reason) {
  tell("warn", reason);
  if (game.user.isGM) fight.noteRefusal(unit, path, reason);
  else sendTo(otherGMs(), { type: "refused", game: fight.id, unit, path, reason });
  fight.changed();
}
function isAtStart({ combat }, unit, { points }) {
  const token = combat.combatants.get(unit)?.token;
  return Boolean(token) && same(placeOf(token), points[0]);
}
async function land(fight, unit, path, metres = path.metres) {
  const waypoints = waypointsAsFarAs(path, metres);
  const corners = waypoints.filter((waypoint) => !waypoint.intermediate || waypoint === waypoints.at(-1));
  const plain = corners.map(({ terrain, intermediate, ...waypoint }) => waypoint);
  if (plain.length && isAtStart(fight, unit, path))
    await fight.combat.combatants.get(unit).token.move(plain, { ...path.manner, ...ours() });
}

// src/fight/questions.ts
var attentions = /* @__PURE__ */ new WeakMap();
function attend(fight) {
  const question = fight.view?.pending;
  if (attentions.get(fight)?.question !== question?.id) dismissQuestion(fight);
  if (!question) return;
  const attention = attentions.get(fight) ?? { question: question.id, open: new AbortController() };
  attentions.set(fight, attention);
  if (attention.isBusy || !isAsked(fight, question)) return;
  const isAboutTable = question.kind === "table";
  if (isAboutTable && !fight.isCaughtUp) return;
  const seen = isAboutTable && !game.settings.get(MODULE, "confirm") && fromScene(fight);
  if (seen) {
    attention.isBusy = true;
    const answer = () => fight.game.answer({ ...seen, pending_id: question.id });
    void fight.persisting(answer).then(() => attention.isBusy = false);
  } else if (!attention.wasShown) {
    attention.wasShown = true;
    void fight.reporting(() => showQuestion(fight));
  }
}
function dismissQuestion(fight) {
  attentions.get(fight)?.open.abort();
  attentions.delete(fight);
}
function deciders(view, { unit, leader, kind, side: side2 }) {
  const one = kind === "bonuses" ? leader : unit;
  return unitsOf(view).filter((each) => each.side === side2 && (!one || each.id === one));
}
function mayAnswer({ view }) {
  const question = view?.pending;
  if (!view || !question) return false;
  return game.user.isGM || question.kind !== "table" && deciders(view, question).some((unit) => commands(view, unit));
}
function isAsked(fight, question) {
  if (!game.user.isGM) return mayAnswer(fight);
  const units2 = question.kind === "table" ? [] : deciders(fight.view, question);
  const players = game.users.filter(({ isGM, active }) => active && !isGM);
  return fight.isKeeper && !players.some((player) => units2.some(({ id }) => owns(fight, player, id)));
}
function fromScene({ id, combat, view, entries }) {
  const ground = groundOf(combat);
  const intent = kept(id).intents?.[latestAction(entries)[0]?.seat ?? ""];
  return ground && answerFromScene(ground, view, entries, intent);
}
async function showQuestion(fight) {
  const { view } = fight;
  const question = view?.pending;
  if (!view || !question) return;
  const { kind, id: pending_id } = question;
  const signal = attentions.get(fight)?.open.signal;
  const window = { name: "question", kind, title: speaker.say("question.title"), signal };
  const prompt = html`<p>${promptOf(view, question)}</p>`;
  const fillIn = (controls) => ask({ ...window, content: html`${prompt}${controls.map(row)}`, ok: "button.ok" });
  if (kind === "table") {
    const filled = await fillIn([tableControl(view, question, fromScene(fight))]);
    if (filled) await fight.play("answer", { ...filled, pending_id });
  } else if (kind === "bonuses" || kind === "penalties") {
    const filled = await fillIn(sharedOut(view, question));
    const times = (count2 = 0) => Math.max(0, Math.min(Math.floor(count2), question.count + 1));
    const units2 = Object.entries(filled ?? {}).flatMap(([id, count2]) => Array(times(count2)).fill(id));
    if (filled) await fight.play("actions/assign", { units: units2, pending_id });
  } else {
    const { choices } = await fight.game.choices();
    const answers = choices.filter(({ body }) => body.pending_id === pending_id);
    const items = answers.map((each) => {
      return { ...each, choice: each.operation, value: each.body.reaction ?? each.body.outcome };
    });
    const picked = items.length ? await pickOne({ ...window, content: prompt }, items) : void 0;
    if (picked) await fight.play(picked.operation, picked.body);
  }
}
function promptOf(view, { kind, prompt, unit, attacker, opponent, count: count2 }) {
  const [name, other] = [unit, opponent ?? attacker].map((id) => id ? nameOf(view, id) : "?");
  if (kind === "bonuses" || kind === "penalties") return speaker.say(`question.${kind}`, { count: count2 ?? 0 });
  if (kind === "reaction" || kind === "grapple") return speaker.say(`question.${kind}`, { name, other });
  return prompt ?? "";
}
function tableControl(view, { asks, among: among2 = [] }, seen) {
  const { say } = speaker;
  if (asks === "yes_no") return { type: "checkbox", name: "yes", label: say("form.yes"), value: seen?.yes };
  if (asks === "distance") {
    return { type: "number", name: "distance", label: say("form.distance"), min: 0, value: seen?.distance };
  }
  const options = among2.map((id) => [id, nameOf(view, id)]);
  return { type: "many", name: "units", label: say("form.units"), options, value: seen?.units };
}
function sharedOut(view, { units: units2 = [], count: count2 }) {
  return units2.map((id, index) => {
    const value = Math.ceil(((count2 ?? 0) - index) / units2.length);
    return { type: "number", name: id, label: nameOf(view, id), min: 0, value: Math.max(0, value) };
  });
}

// src/logic/fight/panel.ts
var ACTIONS_A_TURN = 3;
function panel(shown, speaker2) {
  const { state, view, isGM, mayBegin, mayAnswer: mayAnswer2, hasLog, server = "", refusal } = shown;
  const { say } = speaker2;
  const buttons = (...names) => html`<div class="escarmouche-buttons">${names.map(
    (name) => name && html`<button type="button" data-escarmouche="${name}">${say(`button.${name}`)}</button>`
  )}</div>`;
  const turn = (unit) => html`<div data-unit="${unit.id}">
      <p><strong>${unit.name ?? unit.id}</strong> ${whatIsLeft(unit, speaker2)}</p>
      ${!view.pending && commands(view, unit) && buttons("attack", "act", "end-turn")}
    </div>`;
  const isUnderWay = view?.status === "active";
  const isLost = mayBegin && state === "waiting";
  return html`<section class="escarmouche-panel" data-state="${state}" data-version="${view?.version}">
    ${state !== "active" && html`<p role="status">${say(isLost ? "state.lost" : `state.${state}`, { server })}</p>`}
    ${isUnderWay && acting(view).map(turn)}
    ${isUnderWay && html`<p role="status">${awaited(view, speaker2)}</p>`}
    ${refusal && html`<p class="escarmouche-refusal">${refusal}</p>${buttons("overrule", "dismiss")}`}
    ${buttons(mayBegin && "begin", mayAnswer2 && "answer", isGM && isUnderWay && "rulings", hasLog && "log")}
  </section>`.source;
}
function whatIsLeft({ minor_actions_left: actions, move_left = 0 }, { say, language }) {
  if (actions === void 0) return "";
  return say("panel.left", { actions, metres: move_left.toLocaleString(language, { maximumFractionDigits: 1 }) });
}
function awaited(view, { say }) {
  const { pending } = view;
  if (!pending) return acting(view).length ? "" : say("awaited.gm");
  const unit = pending.unit ?? pending.leader;
  const phrases = { reaction: "awaited.reaction", grapple: "awaited.grapple" };
  if (pending.kind === "table") return say("awaited.gm");
  return say(phrases[pending.kind] ?? "awaited.leadership", { name: unit ? nameOf(view, unit) : "?" });
}
function actionsLeft(unit, speaker2) {
  const left = unit.minor_actions_left;
  const pips = left === void 0 ? "▶" : "●".repeat(left) + "○".repeat(Math.max(0, ACTIONS_A_TURN - left));
  const title = whatIsLeft(unit, speaker2);
  return html`<span class="escarmouche-actions" data-left="${left}" title="${title}">${pips}</span>`;
}

// src/fight/tracker.ts
var drawn = "[]";
function redrawTracker(fights2) {
  const panels = JSON.stringify(fights2.map((fight) => panel(panelOf(fight), speaker)));
  if (panels !== drawn) void ui.combat?.render();
  drawn = panels;
}
function addToTracker(element, combat, fight) {
  for (const stale of element.querySelectorAll(".escarmouche-panel, .escarmouche-row")) stale.remove();
  const isUnrefereed = combat?.started && !combat.getFlag(MODULE, "game");
  if (!combat || !(fight || isUnrefereed && game.user.isGM && game.settings.get(MODULE, "fights"))) return;
  const header = element.querySelector(".combat-tracker-header");
  (header ?? element).insertAdjacentHTML(header ? "afterend" : "afterbegin", panel(panelOf(fight), speaker));
  if (fight?.view) for (const row2 of element.querySelectorAll(".combatant")) addToRow(row2, fight);
  for (const button of element.querySelectorAll("[data-escarmouche]")) {
    button.addEventListener("click", async (event) => {
      event.stopPropagation();
      const name = button.dataset.escarmouche;
      const unit = button.closest("[data-unit]")?.dataset.unit ?? "";
      button.disabled = true;
      if (name === "begin") await reporting(() => begin(combat));
      else await fight?.reporting(() => press(fight, name, unit));
      button.disabled = false;
    });
  }
}
function panelOf(fight) {
  const { isGM } = game.user;
  if (!fight) return { state: "none", isGM, mayBegin: true };
  const { view, isCut, isOver, hasSeat } = fight;
  const [unit, refused] = refusalOf(fight) ?? [];
  return {
    state: isOver ? "finished" : isCut ? "cut" : view?.status === "active" ? "active" : "waiting",
    view,
    isGM,
    mayBegin: isGM && (!hasSeat || isOver),
    server: game.settings.get(MODULE, "server"),
    mayAnswer: mayAnswer(fight),
    hasLog: privateLog(fight).length > 0,
    refusal: view && unit && speaker.say("panel.refused", { name: nameOf(view, unit), reason: refused.reason })
  };
}
function refusalOf(fight) {
  const played = latestAction(fight.entries)[0]?.version ?? 0;
  return [...fight.refusals].findLast(([unit, { path, after }]) => played <= after && isAtStart(fight, unit, path));
}
function addToRow(row2, { combat, view }) {
  const id = row2.dataset.combatantId ?? "";
  const combatant = combat.combatants.get(id);
  if (!combatant || !view?.units[id]) return;
  const unit = acting(view).find((each) => each.id === id);
  const mask = isMasked(combatant) ? "masked" : "open";
  const toggle = html`<button type="button" data-escarmouche="mask" title="${speaker.say(`hint.${mask}`)}"
    >${speaker.say(`mask.${mask}`)}</button>`;
  const { visibility, initiative } = view.units[id];
  const parts = [
    unit && actionsLeft(unit, speaker),
    game.user.isGM && sideOf(combatant) !== "party" && toggle,
    // It is not written to a hidden combatant, since every browser would be sent it.
    visibility === "hidden" && html`<span>${speaker.say("panel.initiative", { initiative: initiative ?? "" })}</span>`
  ];
  const markup = html`<div class="escarmouche-row" data-unit="${id}">${parts}</div>`;
  if (parts.some(Boolean)) (row2.querySelector(".token-name") ?? row2).insertAdjacentHTML("beforeend", markup.source);
}
async function press(fight, name, unit) {
  switch (name) {
    case "attack":
      return attackInFight(fight, unit);
    case "act":
      return chooseAction(fight, unit);
    case "end-turn":
      return fight.play("actions/end-turn", { unit });
    case "answer":
      return showQuestion(fight);
    case "rulings":
      return chooseRuling(fight);
    case "log":
      return showLog(fight);
    case "mask": {
      const combatant = fight.combat.combatants.get(unit);
      return combatant.setFlag(MODULE, "open", isMasked(combatant));
    }
    case "overrule":
    case "dismiss": {
      const [mover, refused] = refusalOf(fight) ?? [];
      if (!mover) return;
      fight.refusals.delete(mover);
      fight.changed();
      return name === "overrule" && land(fight, mover, refused.path);
    }
  }
}
async function stepTurn(fight, direction) {
  const { view } = fight;
  if (!view) throw new Trouble("state.waiting");
  if (direction < 0) throw new Trouble("trouble.back");
  const unit = acting(view).find((each) => commands(view, each));
  if (!unit) throw new Trouble("trouble.turn");
  await fight.play("actions/end-turn", { unit: unit.id });
}

// src/fight/fights.ts
var fights = /* @__PURE__ */ new Map();
var starting = /* @__PURE__ */ new Set();
var isScheduled = false;
var CHANGES = [
  ...["Combatant", "Item", "ActiveEffect"].flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]),
  ...["updateActor", "updateToken", "updateWall", "updateCombat", "deleteCombat", "canvasReady"]
];
function fightOf(token) {
  for (const fight of fights.values()) {
    if (fight.isOver) continue;
    const combatant = fight.combat.combatants.find((each) => each.token === token);
    if (combatant) return { fight, unit: combatant.id };
  }
  return void 0;
}
function changed() {
  if (isScheduled) return;
  isScheduled = true;
  queueMicrotask(() => {
    isScheduled = false;
    if (game.ready) update();
  });
}
function update() {
  for (const [id, fight] of fights) {
    if (game.combats.has(id) && fight.combat.getFlag(MODULE, "game") === fight.id) continue;
    fight.close();
    dismissQuestion(fight);
    fights.delete(id);
  }
  for (const combat of encounters()) {
    const id = combat.getFlag(MODULE, "game");
    if (id && !fights.has(combat.id)) fights.set(combat.id, new Fight(combat, id, changed));
  }
  for (const fight of fights.values()) {
    fight.connect();
    seatGMs(fight);
    settleMoves(fight);
    attend(fight);
    if (fight.isKeeper && !fight.isCut) void catchUp(fight);
  }
  redrawTracker([...fights.values()]);
}
async function receive(message, sender) {
  const fight = [...fights.values()].find(({ id }) => id === message.game);
  if (message.type === "seat") {
    if (sender.isGM) await keep(message.game, { token: message.token, spectator: message.spectator });
  } else if (fight && game.user.isGM) {
    if (message.type === "ask") await noteRequest(fight, sender.id, message.rejected);
    if (message.type === "intent")
      await keepOne(fight.id, "intents", sender.isGM ? "referee" : sender.id, message.intent);
    if (message.type === "refused" && owns(fight, sender, message.unit))
      fight.noteRefusal(message.unit, message.path, message.reason);
  }
  changed();
}
function forgetEndedFights() {
  void forgetAllBut(encounters().flatMap((combat) => combat.getFlag(MODULE, "game") ?? []));
}
function hookFights() {
  Hooks.once("ready", () => {
    onMessage(receive);
    forgetEndedFights();
    changed();
  });
  for (const name of CHANGES) Hooks.on(name, changed);
  Hooks.on("deleteCombat", forgetEndedFights);
  Hooks.on("userConnected", () => {
    for (const fight of fights.values()) fight.askForSeat();
    changed();
  });
  Hooks.on("renderCombatTracker", ({ viewed }, element) => {
    addToTracker(element, viewed, fights.get(viewed?.id ?? ""));
  });
  Hooks.on("combatStart", ({ id }) => void starting.add(id));
  Hooks.on("updateCombat", (combat) => {
    if (!combat.started || !starting.delete(combat.id) || combat.getFlag(MODULE, "game")) return;
    if (!game.user.isGM || !game.settings.get(MODULE, "fights") || !game.settings.get(MODULE, "server").trim()) return;
    void reporting(async () => {
      if (await hasCharacters(combat)) await begin(combat);
    });
  });
  Hooks.on("preUpdateCombat", (combat, _, options) => {
    const [fight, direction] = [fights.get(combat.id ?? ""), directionOf(options)];
    if (!fight?.view || fight.isOver || !direction) return true;
    void fight.reporting(() => stepTurn(fight, direction));
    return false;
  });
  Hooks.on("preDeleteCombat", (combat, options) => {
    const fight = fights.get(combat.id ?? "");
    if (!fight || isOurs(options)) return true;
    void end(fight);
    return false;
  });
  Hooks.on("preMoveToken", (token, movement, options) => {
    const found = fightOf(token);
    return !found || isOurs(options) || judgeMove(found.fight, found.unit, token, movement);
  });
}
function directionOf(options) {
  return options.direction ?? 0;
}

// src/attack.ts
async function attack() {
  const from = theOne(canvas.tokens?.controlled ?? []);
  if (!from?.actor || !canvas.scene) throw new Trouble("trouble.select");
  const { fight, unit } = fightOf(from.document) ?? {};
  if (fight && unit) return fight.reporting(() => attackInFight(fight, unit));
  const to = theOne([...game.user.targets]);
  if (!to?.actor || to === from) throw new Trouble("trouble.target");
  const [attackerActor, targetActor] = [from.actor, to.actor];
  const judge = referee();
  const readBoth = () => Promise.all([judge.read(dataOf(attackerActor, from.name)), judge.read(dataOf(targetActor, to.name))]);
  const [[attacker, target], rules] = await Promise.all([readBoth(), judge.rules()]);
  const distance2 = metresBetween(from.document, to.document, canvas.scene.grid);
  const plan = await foundry.applications.api.DialogV2.wait({
    window: { title: "ESCARMOUCHE.attack" },
    position: { width: 440 },
    content: attackForm(attacker, target, distance2, speaker),
    render: (_, dialog) => watchForm(dialog.element, attacker, (plan2, signal) => judge.chances(attacker, target, plan2, { signal }), speaker),
    buttons: [
      {
        action: "roll",
        label: "ESCARMOUCHE.roll",
        icon: "fa-solid fa-dice",
        default: true,
        callback: (_, button) => readForm(button.form, attacker)
      }
    ],
    rejectClose: false
  });
  if (!plan) return;
  const [attackerNow, targetNow] = await readBoth();
  const weapon2 = plan.weapon && attackerNow.weapons.find(({ name }) => name === plan.weapon?.name);
  if (plan.weapon && !weapon2) throw new Trouble("trouble.weapon");
  const result = await judge.attack(attackerNow, targetNow, { ...plan, weapon: weapon2 });
  await ChatMessage.create(
    asChosenInChat({
      content: attackCard(result, rules, speaker),
      rolls: foundryRolls(result.reply.rolls),
      speaker: ChatMessage.getSpeaker({ token: from.document }),
      flags: { [MODULE]: { target: targetActor.uuid, wound: result.wound } }
    })
  );
  if (result.ammunition.length) await attackerActor.updateEmbeddedDocuments("Item", result.ammunition);
}
function theOne(things) {
  return things.length === 1 ? things[0] : void 0;
}

// src/damage.ts
var CARDS_REMEMBERED = 100;
var lastApplied = Promise.resolve();
function offerDamage(message, element) {
  const { target, wound } = message.flags[MODULE] ?? {};
  const card = element.querySelector(".escarmouche-card");
  const { id } = message;
  if (!id || !card || !message.isContentVisible || !target || !wound?.blows.length) return;
  const actor = foundry.utils.fromUuidSync(target, { strict: false });
  if (!(actor instanceof Actor) || !actor.isOwner) return;
  const button = Object.assign(document.createElement("button"), { type: "button" });
  const damage = wound.blows.reduce((sum, blow) => sum + blow, 0);
  const show = () => {
    button.disabled = appliedTo(actor).includes(id);
    const name = actor.token?.name ?? actor.name;
    button.textContent = speaker.say(button.disabled ? "card.applied" : "card.apply", { damage, name });
  };
  button.addEventListener("click", () => {
    button.disabled = true;
    lastApplied = lastApplied.then(() => reporting(() => apply(id, actor, wound))).then(show);
  });
  show();
  card.append(button);
}
function appliedTo(actor) {
  return actor.getFlag(MODULE, "applied") ?? [];
}
async function apply(card, actor, wound) {
  if (appliedTo(actor).includes(card)) return;
  const { changes, summaries } = await referee().suffer(dataOf(actor), wound);
  const applied = [...appliedTo(actor), card].slice(-CARDS_REMEMBERED);
  await actor.update({ ...changes, flags: { [MODULE]: { applied } } });
  tell("info", summaries.join(" "));
}

// src/settings.ts
function registerSettings() {
  const shown = (name) => ({
    name: `ESCARMOUCHE.${name}.name`,
    hint: `ESCARMOUCHE.${name}.hint`,
    config: true,
    onChange: changed
  });
  game.settings.register(MODULE, "server", {
    ...shown("server"),
    scope: "world",
    type: String,
    default: installedFrom()
  });
  game.settings.register(MODULE, "apiKey", { ...shown("apiKey"), scope: "client", type: String, default: "" });
  game.settings.register(MODULE, "fights", { ...shown("fights"), scope: "world", type: Boolean, default: true });
  game.settings.register(MODULE, "masked", { ...shown("masked"), scope: "world", type: Boolean, default: true });
  game.settings.register(MODULE, "confirm", { ...shown("confirm"), scope: "world", type: Boolean, default: false });
  game.settings.register(MODULE, "keys", { scope: "client", config: false, type: Object, default: {} });
}
function installedFrom() {
  return game.modules.get(MODULE)?.manifest?.match(/^(.*)\/foundry\/module\.json$/)?.[1] ?? "";
}

// src/main.ts
var api = { attack: () => reporting(attack) };
Hooks.once("init", () => {
  registerSettings();
  game.keybindings.register(MODULE, "attack", {
    name: "ESCARMOUCHE.attack",
    editable: [],
    onDown: () => {
      void api.attack();
      return true;
    }
  });
  Object.assign(game.modules.get(MODULE), { api });
});
Hooks.on("getSceneControlButtons", ({ tokens }) => {
  if (!tokens?.tools) return;
  tokens.tools[MODULE] = {
    name: MODULE,
    title: "ESCARMOUCHE.attack",
    icon: "fa-solid fa-crosshairs",
    order: Object.keys(tokens.tools).length,
    button: true,
    onChange: api.attack
  };
});
Hooks.on("renderChatMessageHTML", offerDamage);
hookFights();
