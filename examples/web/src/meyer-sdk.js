// meyer-sdk, compiled from sdk/js/src. Do not edit.

// src/errors.ts
var MeyerError = class extends Error {
  /** The cause and the way out. It is in the client's language. */
  detail;
  code;
  status;
  requestId;
  retryAfterMs;
  constructor(detail, code, more = {}) {
    super(`${detail} (${code})`, more);
    this.name = new.target.name;
    this.detail = detail;
    this.code = code;
    this.status = more.status;
    this.requestId = more.requestId;
    this.retryAfterMs = more.retryAfterMs;
  }
};
var ConnectionFailed = class extends MeyerError {
};
var UnexpectedResponse = class extends MeyerError {
};
var WaitTimedOut = class extends MeyerError {
};
var ClientClosed = class extends MeyerError {
};
var InvalidWebhook = class extends MeyerError {
};
var InvalidRequest = class extends MeyerError {
  errors = [];
};
var NotFound = class extends MeyerError {
};
var GameNotFound = class extends NotFound {
};
var Unauthorized = class extends MeyerError {
};
var Forbidden = class extends MeyerError {
};
var Banned = class extends Forbidden {
};
var TableLocked = class extends Forbidden {
};
var AlreadyLinked = class extends MeyerError {
};
var AlreadyWaiting = class extends MeyerError {
};
var TooManyGames = class extends MeyerError {
};
var ListFull = class extends MeyerError {
};
var VersionConflict = class extends MeyerError {
};
var WrongStatus = class extends MeyerError {
};
var TableFull = class extends MeyerError {
};
var TooFewPlayers = class extends MeyerError {
};
var NotYourTurn = class extends MeyerError {
};
var IllegalMove = class extends MeyerError {
  reason = "";
};
var RateLimited = class extends MeyerError {
};
var ServerError = class extends MeyerError {
};

// src/retries.ts
var MAX_RETRY_AFTER_MS = 6e4;
var MIN_BACKOFF_MS = 500;
var MAX_BACKOFF_MS = 8e3;
function isTransient({ status = 0, code }) {
  return status === 408 || status === 429 || status >= 500 || code === "connection_failed";
}
function isRefusal(error) {
  if (!(error instanceof MeyerError) || isTransient(error)) return false;
  return error.status !== void 0 && error.code !== "unexpected_response";
}
function backoffMs(failures) {
  const longest = Math.min(MAX_BACKOFF_MS, 1e3 * 2 ** failures);
  const shortest = Math.max(MIN_BACKOFF_MS, longest / 2);
  return shortest + Math.random() * (longest - shortest);
}

// src/listeners.ts
var Listeners = class {
  #all = /* @__PURE__ */ new Set();
  /** Adds a listener, and returns a function that removes it. */
  add(callback) {
    const listener = { callback };
    this.#all.add(listener);
    return () => void this.#all.delete(listener);
  }
  emit(value) {
    for (const { callback } of [...this.#all]) {
      try {
        callback(value);
      } catch (error) {
        void Promise.reject(error);
      }
    }
  }
};

// src/shapes.ts
var GAME = ["id", "version", "status"];
var UPDATE = ["game.version", "events.length"];
var SEAT = ["token", "game.version"];
var PROFILE = ["id", "name", "stats"];
var PROBLEM = ["code", "detail", "request_id"];
var SESSION = ["token", "profile.id"];
function parse(text, shape) {
  try {
    const value = JSON.parse(String(text));
    const field = (path) => path.split(".").reduce((outer, name) => outer[name], value);
    return shape.every((path) => field(path) !== void 0) ? value : void 0;
  } catch {
    return void 0;
  }
}

// src/outbox.ts
var STORAGE_TIMEOUT_MS = 2e3;
var Outbox = class {
  #storage;
  #baseUrl;
  constructor(storage, baseUrl) {
    this.#storage = storage;
    this.#baseUrl = baseUrl;
  }
  async send(scope, slot, stored, deliver) {
    const text = JSON.stringify(stored);
    await this.#withStorage(scope, slot, (storage, key) => storage.setItem(key, text));
    const drop = () => this.#withStorage(scope, slot, async (storage, key) => {
      if (await storage.getItem(key) === text) await storage.removeItem(key);
    });
    try {
      const answer = await deliver(stored);
      await drop();
      return answer;
    } catch (error) {
      if (isRefusal(error)) await drop();
      throw error;
    }
  }
  /** Sends the slot's stored request again. Returns null if there is none. */
  async resend(scope, slot, deliver) {
    const text = await this.#withStorage(scope, slot, (storage, key) => storage.getItem(key));
    const stored = parse(text, ["body"]);
    return stored ? this.send(scope, slot, stored, deliver) : null;
  }
  /** Runs a storage operation. Errors and timeouts are ignored, so that the request still goes. */
  async #withStorage(scope, slot, act) {
    const storage = this.#storage;
    if (!storage) return void 0;
    const key = JSON.stringify(["meyer", this.#baseUrl, "outbox", slot]);
    return scope.run({ timeoutMs: STORAGE_TIMEOUT_MS }, (use) => use.race(Promise.resolve(act(storage, key)))).catch(() => void 0);
  }
};

// src/sha256.ts
var PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);
var fraction = (root) => root % 1 * 2 ** 32 | 0;
var rotate = (word, bits) => word >>> bits | word << 32 - bits;
function sha256(ascii) {
  const padded = new DataView(new ArrayBuffer(Math.ceil((ascii.length + 9) / 64) * 64));
  for (let at = 0; at < ascii.length; at++) padded.setUint8(at, ascii.charCodeAt(at));
  padded.setUint8(ascii.length, 128);
  padded.setUint32(padded.byteLength - 4, ascii.length * 8);
  let hash = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
  for (let at = 0; at < padded.byteLength; at += 64) hash = compress(hash, schedule(padded, at));
  return Uint8Array.from(hash.flatMap((word) => [word >> 24, word >> 16, word >> 8, word]));
}
function schedule(padded, block) {
  const words = Array.from({ length: 16 }, (_, index) => padded.getInt32(block + 4 * index));
  const back = (count) => words[words.length - count];
  while (words.length < 64) {
    const s0 = rotate(back(15), 7) ^ rotate(back(15), 18) ^ back(15) >>> 3;
    const s1 = rotate(back(2), 17) ^ rotate(back(2), 19) ^ back(2) >>> 10;
    words.push(back(16) + s0 + back(7) + s1 | 0);
  }
  return words;
}
function compress(hash, words) {
  const mixed = words.reduce(([a, b, c, d, e, f, g, h], word, round) => {
    const s1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
    const t1 = h + s1 + (e & f ^ ~e & g) + fraction(Math.cbrt(PRIMES[round])) + word;
    const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + (a & b ^ a & c ^ b & c);
    return [t1 + t2 | 0, a, b, c, d + t1 | 0, e, f, g];
  }, hash);
  return mixed.map((word, index) => word + hash[index] | 0);
}

// src/random.ts
var Random = class {
  #fill;
  constructor(fill) {
    this.#fill = fill ?? ((bytes) => globalThis.crypto?.getRandomValues?.(bytes));
  }
  seed() {
    return hex(this.#bytes());
  }
  /** A version 4 UUID. Over plain HTTP, a browser has no `crypto.randomUUID`. */
  key() {
    const bytes = this.#bytes().map((byte, index) => {
      if (index === 6) return byte & 15 | 64;
      return index === 8 ? byte & 63 | 128 : byte;
    });
    return hex(bytes).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  }
  #bytes() {
    const bytes = new Uint8Array(16);
    this.#fill(bytes);
    if (bytes.some(Boolean)) return bytes;
    throw new TypeError(
      "There is no secure randomness here. Pass getRandomValues, a function that fills a Uint8Array at once, such as expo-crypto's."
    );
  }
};
function seedFor(key) {
  return hex(sha256(`seed ${key}`)).slice(0, 32);
}
function hex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// src/request.ts
function urlOf(baseUrl, { path, query = {} }) {
  const pairs = Object.entries(query).filter(([, value]) => value !== void 0 && value !== null).map((pair) => pair.map(percentEncode).join("="));
  return `${baseUrl}/v1${path}${pairs.length ? "?" : ""}${pairs.join("&")}`;
}
function initOf(language, request) {
  const { method, body, token, idempotencyKey, appKey, etag } = request;
  const headers = { "Accept-Language": language };
  if (body) headers["Content-Type"] = "application/json";
  if (token !== void 0) headers["Authorization"] = `Bearer ${headerValue(token)}`;
  if (idempotencyKey !== void 0) headers["Idempotency-Key"] = headerValue(idempotencyKey);
  if (appKey) headers["Meyer-App-Key"] = headerValue(appKey);
  if (etag) headers["If-None-Match"] = etag;
  return { method, headers, body: body && JSON.stringify(body), redirect: "manual" };
}
function urlEscape(value) {
  const text = String(value).trim();
  return /^\.*$/.test(text) ? "-" : percentEncode(text);
}
function percentEncode(value) {
  return encodeURIComponent(String(value).replace(/[\ud800-\udfff]/gu, "?"));
}
function trimmedToken(token) {
  if (typeof token !== "string") throw new TypeError("token must be a string");
  return token.trim();
}
function headerValue(text) {
  return String(text).trim().replace(/[^!-~]/g, "?") || "-";
}

// src/responses.ts
var BY_CODE = {
  not_found: NotFound,
  method_not_allowed: MeyerError,
  too_large: InvalidRequest,
  unsupported_media_type: InvalidRequest,
  malformed_request: InvalidRequest,
  invalid_request: InvalidRequest,
  idempotency_key_reused: InvalidRequest,
  game_not_found: GameNotFound,
  unauthorized: Unauthorized,
  invalid_app_key: Unauthorized,
  forbidden: Forbidden,
  sandbox_only: Forbidden,
  banned: Banned,
  table_locked: TableLocked,
  already_linked: AlreadyLinked,
  already_waiting: AlreadyWaiting,
  too_many_games: TooManyGames,
  list_full: ListFull,
  version_conflict: VersionConflict,
  wrong_status: WrongStatus,
  table_full: TableFull,
  too_few_players: TooFewPlayers,
  not_your_turn: NotYourTurn,
  illegal_move: IllegalMove,
  rate_limited: RateLimited,
  unavailable: ServerError,
  internal_error: ServerError
};
function errorFromResponse({ status, headers }, text, sentences) {
  const problem = parse(text, PROBLEM);
  const requestId = problem?.request_id ?? headers.get("apigw-requestid") ?? void 0;
  const more = {
    status,
    requestId,
    retryAfterMs: parseRetryAfter(headers.get("Retry-After") ?? "")
  };
  if (!problem) {
    if (status === 429) return new RateLimited(sentences.turnedAway, "rate_limited", more);
    const detail = sentences.notTheReferee(status);
    if (status >= 500) return new ServerError(detail, "unavailable", more);
    return new UnexpectedResponse(
      `${detail} ${sentences.checkBaseUrl}`,
      "unexpected_response",
      more
    );
  }
  return errorFromProblem(problem, more);
}
function errorFromProblem(problem, more = {
  status: problem.status,
  requestId: problem.request_id
}) {
  const error = new (BY_CODE[problem.code] ?? MeyerError)(
    problem.detail,
    problem.code,
    more
  );
  if (error instanceof InvalidRequest) error.errors = problem.errors ?? [];
  if (error instanceof IllegalMove) error.reason = problem.reason ?? "";
  if (error instanceof VersionConflict && problem.game) error.game = problem.game;
  return error;
}
function parseRetryAfter(retryAfter) {
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter) * 1e3;
  const wait = retryAfter.endsWith("GMT") ? Date.parse(retryAfter) - Date.now() : NaN;
  return Number.isNaN(wait) ? void 0 : Math.max(0, wait);
}

// src/scope.ts
var MAX_TIMER_MS = 2 ** 31 - 1;
var Scope = class _Scope {
  constructor(sentences) {
    this.sentences = sentences;
  }
  sentences;
  #endListeners = new Listeners();
  #hasEnded = false;
  #reason;
  /** Opens a child scope, which ends with this one at the latest. The caller must `end` it. */
  open({ signal, timeoutMs = Infinity } = {}) {
    if (typeof timeoutMs !== "number" || Number.isNaN(timeoutMs)) {
      throw new TypeError("timeoutMs must be a number of milliseconds");
    }
    const inner = new _Scope(this.sentences);
    inner.onEnd(this.onEnd(() => inner.end(this.#reason)));
    inner.#after(
      timeoutMs,
      () => inner.end(new WaitTimedOut(this.sentences.timedOut(timeoutMs), "wait_timed_out"))
    );
    if (signal) {
      const abort = () => inner.end(signal.reason ?? aborted(this.sentences));
      signal.addEventListener("abort", abort);
      inner.onEnd(() => signal.removeEventListener("abort", abort));
      if (signal.aborted) abort();
    }
    return inner;
  }
  /** Does the work in a scope of its own. */
  async run(options, work) {
    const inner = this.open(options);
    try {
      inner.throwIfEnded();
      return await work(inner);
    } finally {
      inner.end();
    }
  }
  /** As `run`, for work that yields. */
  async *iterate(options, work) {
    const inner = this.open(options);
    try {
      yield* work(inner);
    } finally {
      inner.end();
    }
  }
  end(reason) {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#reason = reason;
    this.#endListeners.emit();
  }
  /** Registers a clean-up for the scope's end, and returns a function that unregisters it. */
  onEnd(cleanUp) {
    if (this.#hasEnded) cleanUp();
    return this.#hasEnded ? () => {
    } : this.#endListeners.add(cleanUp);
  }
  throwIfEnded() {
    if (this.#hasEnded) throw this.#reason;
  }
  /** Waits for the promise, but no longer than the scope lasts. */
  race(promise) {
    return new Promise((resolve, reject) => {
      const unregister = this.onEnd(() => reject(this.#reason));
      promise.then(resolve, reject).finally(unregister);
    });
  }
  /** Waits for `ms`, or until `alarm` emits. */
  sleep(ms, alarm) {
    return this.run(
      {},
      (inner) => inner.race(
        new Promise((wake) => {
          inner.#after(ms, wake);
          if (alarm) inner.onEnd(alarm.add(wake));
        })
      )
    );
  }
  #after(ms, act) {
    if (ms > MAX_TIMER_MS) return;
    const timer = setTimeout(act, Math.max(0, Math.ceil(ms)));
    this.onEnd(() => clearTimeout(timer));
  }
};
function aborted(sentences) {
  return Object.assign(new Error(sentences.aborted), { name: "AbortError" });
}

// src/sentences.ts
var ENGLISH = {
  closed: "The client is closed.",
  aborted: "The call was aborted.",
  timedOut: (ms) => `Gave up after ${ms} ms.`,
  noAnswer: (url) => `No answer came from ${url}.`,
  notTheReferee: (status) => `Something other than the referee answered ${status}.`,
  turnedAway: "The referee takes no requests just now. It is too busy, or has been stopped. Try again later.",
  checkBaseUrl: "Check the base URL.",
  eventsStuck: (version) => `The pages of events do not get past version ${version}.`,
  pagesStuck: "The pages of the list go in a circle.",
  wentBack: "The referee has gone back to an earlier state of the game. Choose again.",
  noSocket: "This referee has no socket, so notifications cannot be listened for.",
  noWebSocket: "Listening for notifications needs a WebSocket. Pass the option WebSocket.",
  headerMissing: (name) => `The ${name} header is missing.`,
  noSignature: "No signature matches. Check the secret, and that the body is untouched.",
  badTimestamp: "The webhook-timestamp header is not a number of seconds.",
  signedLongAgo: "It was signed more than five minutes from now. Check this machine's clock.",
  unreadableWebhook: "The signature is right, but the webhook could not be read."
};
var DANISH = {
  closed: "Klienten er lukket.",
  aborted: "Kaldet blev afbrudt.",
  timedOut: (ms) => `Gav op efter ${ms} ms.`,
  noAnswer: (url) => `Der kom intet svar fra ${url}.`,
  notTheReferee: (status) => `Noget andet end dommeren svarede ${status}.`,
  turnedAway: "Dommeren tager ikke imod noget lige nu. Den har for travlt eller er standset. Pr\xF8v igen senere.",
  checkBaseUrl: "Tjek serverens adresse.",
  eventsStuck: (version) => `Siderne med h\xE6ndelser kommer ikke forbi version ${version}.`,
  pagesStuck: "Listens sider k\xF8rer i ring.",
  wentBack: "Dommeren er g\xE5et tilbage til et tidligere sted i spillet. V\xE6lg igen.",
  noSocket: "Denne dommer har ingen socket, s\xE5 der kan ikke lyttes efter notifikationer.",
  noWebSocket: "Det kr\xE6ver en WebSocket at lytte efter notifikationer. Angiv indstillingen WebSocket.",
  headerMissing: (name) => `Headeren ${name} mangler.`,
  noSignature: "Ingen signatur passer. Tjek hemmeligheden, og at indholdet er u\xE6ndret.",
  badTimestamp: "Headeren webhook-timestamp er ikke et antal sekunder.",
  signedLongAgo: "Den er signeret mere end fem minutter fra nu. Tjek denne maskines ur.",
  unreadableWebhook: "Signaturen er rigtig, men webhooken kunne ikke l\xE6ses."
};
function sentencesIn(language) {
  let best = { sentences: ENGLISH, weight: 0 };
  for (const entry of language.toLowerCase().split(",")) {
    const [, primary, q] = /^\s*(da|en|\*)(?:[-_][^;]*)?\s*(?:;\s*q=(.*))?$/.exec(entry) ?? [];
    const weight = primary ? Number(q || 1) : 0;
    if (weight > best.weight) best = { sentences: primary === "da" ? DANISH : ENGLISH, weight };
  }
  return best.sentences;
}

// src/connection.ts
var HTTP_URL = /^https?:\/\/(\[[\da-f:.]+\]|[^\s/?#:@[\]]+)(:\d{1,5})?(\/[^\s?#]*)?$/i;
var CLOCK_PRECISION_MS = 2e3;
var Connection = class {
  /** Ends at `close`. Every call runs within it. */
  lifetime;
  /** Emits when the app calls `wake`, so that each wait polls or retries at once. */
  onWake = new Listeners();
  random;
  outbox;
  language;
  sentences;
  requestTimeoutMs;
  appKey;
  WebSocket;
  /** How far the referee's clock is ahead of this device's. */
  skewMs = 0;
  hasResponded = false;
  /** Counts this client's blocks and unblocks, so that each watch reads its list anew. */
  blockChanges = 0;
  #baseUrl;
  #maxRetries;
  #fetch;
  #onConnection = new Listeners();
  #isUp;
  #info;
  constructor(baseUrl, options) {
    const { language = "en", requestTimeoutMs = 1e4, maxRetries = 2 } = options;
    checkArgument(HTTP_URL.test(baseUrl), "baseUrl must be an http:// or https:// URL");
    checkArgument(/^[ -~]+$/.test(language), 'language must be a tag such as "da" or "en"');
    checkArgument(maxRetries >= 0, "maxRetries must be 0 or more");
    checkArgument(
      typeof requestTimeoutMs === "number" && requestTimeoutMs > 0,
      "requestTimeoutMs must be a number above 0"
    );
    this.#baseUrl = String(baseUrl).replace(/\/+$/, "");
    this.#maxRetries = maxRetries;
    this.#fetch = options.fetch;
    this.language = language;
    this.sentences = sentencesIn(String(language));
    this.lifetime = new Scope(this.sentences);
    this.requestTimeoutMs = requestTimeoutMs;
    this.appKey = options.appKey;
    this.WebSocket = options.WebSocket === void 0 ? globalThis.WebSocket : options.WebSocket;
    this.random = new Random(options.getRandomValues);
    this.outbox = new Outbox(options.storage, this.#baseUrl);
    if (options.onConnection) this.#onConnection.add(options.onConnection);
  }
  close() {
    this.lifetime.end(new ClientClosed(this.sentences.closed, "client_closed"));
  }
  /** Runs a call that consists of one request, within the call's timeout and signal. */
  call(options, request) {
    return this.lifetime.run(options, async (scope) => (await this.send(scope, request)).body);
  }
  async info(scope, noRetry = false) {
    const request = { method: "GET", path: "", shape: ["socket_url", "limits"], noRetry };
    return this.#info = (await this.send(scope, request)).body;
  }
  async socketUrl(scope) {
    return (this.#info ?? await this.info(scope, true)).socket_url;
  }
  async send(scope, request) {
    const [url, init] = [urlOf(this.#baseUrl, request), initOf(this.language, request)];
    for (let failures = 0; ; failures++) {
      try {
        return this.#read(request, ...await this.#exchange(scope, url, init));
      } catch (error) {
        if (!(error instanceof MeyerError) || !isTransient(error)) throw error;
        if (request.noRetry || failures >= this.#maxRetries) throw error;
        if ((error.retryAfterMs ?? 0) > MAX_RETRY_AFTER_MS) throw error;
        await this.backOff(scope, failures, error.retryAfterMs);
      }
    }
  }
  /** Waits before a retry. `wake` cuts a backoff short, but not the referee's `Retry-After`. */
  backOff(scope, failures, retryAfterMs) {
    if (retryAfterMs) return scope.sleep(Math.min(retryAfterMs, MAX_RETRY_AFTER_MS));
    return scope.sleep(backoffMs(failures), this.onWake);
  }
  async #exchange(scope, url, init) {
    const fetch = this.#fetch ?? globalThis.fetch;
    checkArgument(typeof fetch === "function", "There is no fetch here. Pass the option fetch.");
    const exchange = async (attempt) => {
      const controller = new AbortController();
      const keep = attempt.onEnd(() => controller.abort());
      const response = await fetch(url, { ...init, signal: controller.signal });
      const text = await response.text();
      keep();
      return [response, text];
    };
    const afterWake = (attempt) => new Promise((wake) => attempt.onEnd(this.onWake.add(wake))).then(
      () => exchange(attempt)
    );
    try {
      return await scope.run({ timeoutMs: this.requestTimeoutMs }, (attempt) => {
        const tries = init.method === "GET" ? [exchange, afterWake] : [exchange];
        return attempt.race(Promise.race(tries.map((send) => send(attempt))));
      });
    } catch (cause) {
      scope.throwIfEnded();
      this.#reportConnection(false);
      const detail = this.sentences.noAnswer(this.#baseUrl);
      throw new ConnectionFailed(detail, "connection_failed", { cause });
    }
  }
  #read({ shape, mayBeUnchanged }, response, text) {
    const { ok, status, headers } = response;
    const body = ok && shape ? parse(text, shape) : void 0;
    if (body === void 0 && !(status === 204 && !shape) && !(status === 304 && mayBeUnchanged)) {
      const error = errorFromResponse(response, text, this.sentences);
      this.#reportConnection(isRefusal(error) || status === 429 && !!parse(text, PROBLEM));
      throw error;
    }
    const skewMs = Date.parse(headers.get("Date") ?? "") - Date.now();
    if (!Number.isNaN(skewMs)) this.skewMs = Math.abs(skewMs) > CLOCK_PRECISION_MS ? skewMs : 0;
    this.hasResponded = true;
    this.#reportConnection(true);
    return { body, etag: headers.get("ETag") ?? void 0 };
  }
  #reportConnection(isUp) {
    if (isUp === this.#isUp) return;
    this.#isUp = isUp;
    this.#onConnection.emit(isUp);
  }
};
function checkArgument(condition, rule) {
  if (!condition) throw new TypeError(rule);
}

// src/pages.ts
async function* pagedItems(connection, scope, field, request, maxPages = Infinity) {
  const followed = /* @__PURE__ */ new Set();
  let cursor = null;
  do {
    const { body: page } = await connection.send(scope, {
      ...request,
      method: "GET",
      query: { ...request.query, cursor },
      shape: [`${field}.length`, "next_cursor"]
    });
    cursor = page.next_cursor;
    if (followed.has(cursor)) {
      throw new UnexpectedResponse(connection.sentences.pagesStuck, "unexpected_response");
    }
    followed.add(cursor);
    yield* page[field];
  } while (cursor !== null && followed.size < maxPages);
}
async function* pagedEvents(send, sentences, options) {
  for (let after = options.after ?? 0; ; ) {
    const page = await send({
      method: "GET",
      path: "/events",
      query: { after, reveal: options.reveal, public: options.public },
      shape: ["events.length", "last_version", "has_more"],
      noRetry: options.noRetry
    });
    if (page.has_more && page.last_version <= after) {
      throw new UnexpectedResponse(sentences.eventsStuck(after), "unexpected_response");
    }
    yield* page.events;
    if (!page.has_more) return;
    after = page.last_version;
  }
}

// src/backend.ts
var Backend = class {
  #connection;
  #secretKey;
  constructor(baseUrl, options) {
    if (!options?.secretKey) throw new TypeError("secretKey must be the app's secret key");
    this.#connection = new Connection(baseUrl, options);
    this.#secretKey = options.secretKey;
  }
  /** @internal Makes Vue leave it unwrapped, since a proxy cannot reach private fields. */
  get [Symbol.toStringTag]() {
    return "Backend";
  }
  /** Signs in the app's own user. The first time, makes a profile or ties a guest's. */
  async createSession(externalId, options) {
    const { name, profileToken, idempotencyKey = this.#connection.random.key() } = options;
    const body = { external_id: externalId, name, profile_token: profileToken };
    const path = "/sessions";
    return this.#call(options, { method: "POST", path, body, idempotencyKey, shape: SESSION });
  }
  /** One of the app's profiles, with its `external_id` and whether it is banned. */
  getProfile(profileId, options = {}) {
    const path = `/profiles/${urlEscape(profileId)}`;
    return this.#call(options, { method: "GET", path, shape: PROFILE });
  }
  /** The profile of the app's own user, or null if they have none. */
  async findProfile(externalId, options = {}) {
    const query = { external_id: externalId };
    const request = {
      method: "GET",
      path: "/profiles",
      query,
      shape: ["profiles.length"]
    };
    return (await this.#call(options, request)).profiles[0] ?? null;
  }
  /**
   * Renames a profile, bans it, or lifts its ban. What is left out stays as it is. A ban takes it
   * out of its games, and `eraseSeats` does too, and erases its name from all of them.
   */
  updateProfile(profileId, change) {
    const path = `/profiles/${urlEscape(profileId)}`;
    const body = { name: change.name, banned: change.banned, erase_seats: change.eraseSeats };
    return this.#call(change, { method: "PATCH", path, body, shape: PROFILE });
  }
  /** Lifts the ban on the app's own user, also one that has outlasted their erased profile. */
  liftBan(externalId, options = {}) {
    const query = { external_id: externalId };
    return this.#call(options, { method: "DELETE", path: "/bans", query });
  }
  /** Ends a profile for good. It leaves its games, and its name is erased from them. */
  eraseProfile(profileId, options = {}) {
    return this.#call(options, { method: "DELETE", path: `/profiles/${urlEscape(profileId)}` });
  }
  /** Ends all of a profile's sessions. */
  signOut(profileId, options = {}) {
    const path = `/profiles/${urlEscape(profileId)}/sessions`;
    return this.#call(options, { method: "DELETE", path });
  }
  /** A profile's unfinished games, or its finished ones, with spectators' views and no tokens. */
  games(profileId, options = {}) {
    const path = `/profiles/${urlEscape(profileId)}/games`;
    return this.#list(options, "games", path, { finished: options.finished });
  }
  /** The game as a spectator sees it, even where spectators are not let in. */
  getGame(gameId, options = {}) {
    return this.#call(options, { method: "GET", path: `/games/${urlEscape(gameId)}`, shape: GAME });
  }
  /** A spectator's events, of every version above `after`, even where none are let in. */
  events(gameId, options = {}) {
    const { lifetime, sentences } = this.#connection;
    const game = `/games/${urlEscape(gameId)}`;
    return lifetime.iterate(
      options,
      (scope) => pagedEvents(
        (request) => this.#send(scope, { ...request, path: game + request.path }),
        sentences,
        options
      )
    );
  }
  /** Takes a player out, in the lobby or in play, and erases the name. */
  removePlayer(gameId, seat, options = {}) {
    const path = `/games/${urlEscape(gameId)}/players/${urlEscape(seat)}`;
    return this.#call(options, { method: "DELETE", path });
  }
  /** Deletes a game for good, for all its players. */
  deleteGame(gameId, options = {}) {
    return this.#call(options, { method: "DELETE", path: `/games/${urlEscape(gameId)}` });
  }
  /** The open reports, the oldest first. They can be dismissed as the loop goes. */
  reports(options = {}) {
    return this.#list(options, "reports", "/reports");
  }
  /** Deletes a report that has been dealt with. */
  dismissReport(reportId, options = {}) {
    return this.#call(options, { method: "DELETE", path: `/reports/${urlEscape(reportId)}` });
  }
  /** Games and new profiles by UTC day, ending with today. By default 30 days, and at most 90. */
  async usage(options = {}) {
    const query = { days: options.days };
    const request = { method: "GET", path: "/usage", query, shape: ["days.length"] };
    return (await this.#call(options, request)).days;
  }
  /** Stops every request and timer. Calls then throw `ClientClosed`. */
  close() {
    this.#connection.close();
  }
  #call(options, request) {
    return this.#connection.lifetime.run(options, (scope) => this.#send(scope, request));
  }
  async #send(scope, request) {
    const keyed = { ...request, path: `/app${request.path}`, token: this.#secretKey };
    return (await this.#connection.send(scope, keyed)).body;
  }
  #list(options, field, path, query) {
    const request = { path: `/app${path}`, query, token: this.#secretKey };
    return this.#connection.lifetime.iterate(
      options,
      (scope) => pagedItems(this.#connection, scope, field, request)
    );
  }
};

// src/timeline.ts
var Timeline = class {
  constructor(game) {
    this.game = game;
  }
  game;
  /** Emits whenever `game` is replaced. */
  updates = new Listeners();
  /** Emits before the update of a rewind. Whatever was received earlier may never have happened. */
  onRewind = new Listeners();
  #rewinds = 0;
  mark() {
    return { game: this.game, rewinds: this.#rewinds };
  }
  hasRewoundSince(mark) {
    return this.#rewinds !== mark.rewinds;
  }
  /** Takes a push, or the answer to a request that was sent at `sent`, if it is newer. */
  advance(update, sent = this.mark()) {
    if (this.hasRewoundSince(sent) || update.game.version <= (this.game?.version ?? 0)) return;
    this.#replace(update);
  }
  /** Takes the answer to a read of the game that was sent at `sent`. */
  reconcile(game, sent) {
    const update = { game, events: [] };
    if (this.game !== sent.game || !contradicts(game, sent)) return this.advance(update, sent);
    this.#rewinds++;
    this.onRewind.emit(game);
    this.#replace(update);
  }
  #replace(update) {
    this.game = update.game;
    this.updates.emit(update);
  }
};
function contradicts(game, { game: known }) {
  if (!known || game.version > known.version) return false;
  return JSON.stringify(game) !== JSON.stringify(known);
}

// src/game-api.ts
var GameApi = class {
  constructor(connection, gameId, token, timeline = new Timeline()) {
    this.connection = connection;
    this.gameId = gameId;
    this.token = token;
    this.timeline = timeline;
  }
  connection;
  gameId;
  token;
  timeline;
  /** Sends a request whose path is relative to the game's. */
  async send(scope, request) {
    return (await this.#send(scope, request)).body;
  }
  call(options, request) {
    return this.connection.lifetime.run(options, (scope) => this.send(scope, request));
  }
  /** Reads the game into the timeline. With `last`, an unchanged game is not sent again. */
  async read(scope, how = {}) {
    const { last, noRetry } = how;
    const sent = this.timeline.mark();
    const { body, etag } = await this.#send(scope, {
      method: "GET",
      path: "",
      shape: GAME,
      etag: last?.etag,
      mayBeUnchanged: Boolean(last?.etag),
      noRetry
    });
    const reading = last && !body ? last : { game: body, etag };
    this.timeline.reconcile(reading.game, sent);
    return reading;
  }
  /** The game as it is now. */
  async game(options) {
    return (await this.connection.lifetime.run(options, (scope) => this.read(scope))).game;
  }
  version(version, options) {
    return this.call(options, {
      method: "GET",
      path: `/versions/${urlEscape(version)}`,
      shape: GAME
    });
  }
  events(scope, options) {
    return pagedEvents((request) => this.send(scope, request), this.connection.sentences, options);
  }
  report(seat, reason, options) {
    const body = { seat, reason, note: options.note };
    return this.call(options, { method: "POST", path: "/reports", body });
  }
  #send(scope, request) {
    const path = `/games/${urlEscape(this.gameId)}${request.path}`;
    const send = (token) => this.connection.send(scope, { ...request, path, token });
    return this.token ? this.token.use(scope, this.gameId, send) : send();
  }
};

// src/blocks.ts
var REREAD_MS = 1e4;
var READ_TIMEOUT_MS = 3e3;
async function readBlocks(connection, scope, token, noRetry = false) {
  const shape = ["blocks.length"];
  const request = { method: "GET", path: "/me/blocks", token, shape, noRetry };
  return (await connection.send(scope, request)).body.blocks;
}
var ReactionFilter = class {
  #connection;
  #profileToken;
  /** The client's `blockChanges` when the last read began, and when that read grows old. */
  #tried = { changes: -1, staleAt: 0 };
  #known;
  constructor(connection, profileToken) {
    this.#connection = connection;
    this.#profileToken = profileToken;
  }
  /** In doubt it says no, since any reaction may be lost, but a blocked one must not be told. */
  async allows(scope, { seat }, game) {
    if (this.#profileToken === void 0 || seat === game.you) return true;
    const player = game.players.find((one) => one.seat === seat);
    if (player && !player.profile_id) return true;
    await this.#readIfDue(scope, this.#profileToken);
    if (this.#known?.changes !== this.#connection.blockChanges) return false;
    return !this.#known.blocked.some((id) => !player || id === player.profile_id);
  }
  async #readIfDue(scope, token) {
    const changes = this.#connection.blockChanges;
    if (changes === this.#tried.changes && performance.now() < this.#tried.staleAt) return;
    try {
      const blocks = await scope.run(
        { timeoutMs: READ_TIMEOUT_MS },
        (read) => readBlocks(this.#connection, read, token, true)
      );
      this.#known = { changes, blocked: blocks.map((block) => block.profile_id) };
    } catch {
      scope.throwIfEnded();
    }
    this.#tried = { changes, staleAt: performance.now() + REREAD_MS };
  }
};

// src/polling.ts
var LONGEST_SILENCE_MS = 3e4;
var SHORTEST_LOSS_MS = 5e3;
var ROUND_TRIP_MS = 1e3;
function allowedSilenceMs(game, now2) {
  const seconds = shortestTurnSeconds(game);
  if (seconds === null) return LONGEST_SILENCE_MS;
  const { turn, you } = game;
  const ownTurnLeftMs = turn?.seat === you && turn.deadline ? Date.parse(turn.deadline) - now2 : 0;
  const lossMs = Math.max(SHORTEST_LOSS_MS, seconds * 1e3 / 4);
  return Math.min(LONGEST_SILENCE_MS, Math.max(0, ownTurnLeftMs) + lossMs - ROUND_TRIP_MS);
}
function shortestTurnSeconds({ players, you, status, settings, starts_at }) {
  const me = players.find(({ seat }) => seat === you);
  if (!me || me.away || status === "finished") return null;
  if (status === "lobby" && !starts_at) {
    if (!me.host) return 0;
    if (!settings.anyone_starts) return null;
  }
  return settings.turn_seconds ?? null;
}

// src/socket.ts
var now = () => performance.now();
var ERROR = PROBLEM.map((field) => `problem.${field}`);
var Subscription = class {
  /** When to call `tend`: to open a socket, or to give up on one that owes an answer. */
  dueAt = now();
  /** Whether the referee or the platform has turned out to have no socket. */
  isImpossible = false;
  /** The present socket, once anything has come on it. */
  live;
  #connection;
  #subscriber;
  #socket;
  #failures = 0;
  /** It lasts until `scope` ends. */
  constructor(connection, scope, subscriber) {
    this.#connection = connection;
    this.#subscriber = subscriber;
    scope.onEnd(connection.onWake.add(() => this.#wake()));
    scope.onEnd(() => this.#close());
  }
  async tend(scope) {
    if (this.#socket) return this.drop();
    const { WebSocket } = this.#connection;
    this.dueAt = Infinity;
    try {
      const url = WebSocket && await this.#connection.socketUrl(scope);
      scope.throwIfEnded();
      if (url) this.#adopt(new WebSocket(url));
      else this.isImpossible = true;
    } catch {
      scope.throwIfEnded();
      this.#scheduleReconnect();
    }
  }
  ping() {
    this.#send({ action: "ping" });
  }
  /** Says the request again. Unlike a ping it is answered, so it shows whether the socket lives. */
  renew() {
    this.#expectAnswer();
    this.#send(this.#subscriber.request());
  }
  /** Closes the socket. Another is due after a pause. */
  drop(problem) {
    this.#close();
    this.#scheduleReconnect();
    this.#subscriber.onLoss(problem);
  }
  /** Replaces the socket at once, since nothing shows whether it outlived the pause. */
  #wake() {
    this.drop();
    this.dueAt = now();
  }
  #adopt(socket) {
    this.#socket = socket;
    socket.onopen = () => this.#send(this.#subscriber.request());
    socket.onmessage = ({ data }) => this.#read(data);
    socket.onerror = socket.onclose = () => this.drop();
    this.#expectAnswer();
  }
  #send(message) {
    try {
      this.#socket?.send(JSON.stringify(message));
    } catch {
      this.drop();
    }
  }
  #read(frame) {
    const type = parse(frame, ["type"])?.type ?? "error";
    if (type === "error") return this.drop(parse(frame, ERROR)?.problem);
    const wanted = Object.entries(this.#subscriber.shapes).find(([one]) => one === type);
    if (!wanted) return;
    const push = parse(frame, wanted[1]);
    if (!push) return this.drop();
    const isFirst = !this.live;
    this.live = this.#socket;
    this.dueAt = Infinity;
    this.#failures = 0;
    this.#subscriber.onPush(push, isFirst);
  }
  #close() {
    const socket = this.#socket;
    this.#socket = this.live = void 0;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onerror = socket.onclose = () => {
    };
    if (socket.terminate) socket.terminate();
    else socket.close();
  }
  #expectAnswer() {
    this.dueAt = now() + this.#connection.requestTimeoutMs;
  }
  #scheduleReconnect() {
    this.dueAt = now() + backoffMs(this.#failures++);
  }
};

// src/receiver.ts
var POLL_MS = 1e3;
var INBOX_LENGTH = 100;
var Receiver = class {
  #api;
  #scope;
  #inbox = [];
  #wakeUp = new Listeners();
  #subscription;
  /** The newest version received from the socket or a poll. */
  #version = 0;
  /** Forgotten after any break, in which the referee may have gone back to a backup. */
  #lastPoll;
  #pollAt = now();
  #pingAt = now() + LONGEST_SILENCE_MS;
  /** The socket is closed and the listeners are removed when `scope` ends. */
  constructor(api, scope, wantsReactions) {
    this.#api = api;
    this.#scope = scope;
    this.#subscription = new Subscription(api.connection, scope, {
      shapes: { update: UPDATE, reaction: ["seat", "reaction"] },
      request: () => ({
        action: "subscribe",
        game_id: api.gameId,
        token: api.token?.value,
        language: api.connection.language,
        reactions: wantsReactions
      }),
      onPush: (push, isFirst) => this.#handlePush(push, isFirst),
      onLoss: () => this.#handleLoss()
    });
    scope.onEnd(api.timeline.updates.add((update) => this.#handleUpdate(update)));
    scope.onEnd(api.timeline.onRewind.add(() => this.#rewind()));
  }
  /** Waits for the next reaction or view, which may be old. The first view is always current. */
  async next(waitScope) {
    for (; ; ) {
      if (now() >= this.#pollAt) return this.#poll();
      const received = this.#inbox.shift();
      if (received) return received;
      const { dueAt } = this.#subscription;
      if (now() >= dueAt) await this.#subscription.tend(waitScope);
      else await waitScope.sleep(Math.min(this.#pollAt, dueAt) - now(), this.#wakeUp);
    }
  }
  /** Drops the socket. Polls now, and connects again after a pause. */
  reset() {
    this.#subscription.drop();
  }
  /** Polls at once. If what broke the socket lasts, the poll throws that error. */
  #handleLoss() {
    this.#lastPoll = void 0;
    this.#pollNow();
  }
  #rewind() {
    this.#inbox.length = this.#version = 0;
    this.reset();
  }
  async #poll() {
    const socket = this.#subscription.live;
    this.#lastPoll = await this.#api.read(this.#scope, { last: this.#lastPoll, noRetry: true });
    const game = this.#api.timeline.game;
    if (socket && socket === this.#subscription.live) {
      if (this.#lastPoll.game.version > this.#version) this.reset();
      else if (now() >= this.#pingAt) {
        this.#pingAt = now() + LONGEST_SILENCE_MS;
        this.#subscription.ping();
      }
    }
    this.#version = Math.max(this.#version, game.version);
    this.#pollAt = this.#nextPollAt(game);
    return { game, events: [] };
  }
  #handlePush(push, isFirst) {
    if (push.type === "reaction") return this.#enqueue(push);
    const { game, events } = push;
    if (game.version > this.#version || isFirst && game.version === this.#version) {
      this.#version = game.version;
      this.#pollAt = this.#nextPollAt(game);
    }
    this.#enqueue({ game, events });
  }
  /** Takes what another call has received. If that ended the viewer's turn, a poll is due sooner. */
  #handleUpdate(update) {
    this.#pollAt = Math.min(this.#pollAt, this.#nextPollAt(update.game));
    this.#enqueue(update);
  }
  #enqueue(received) {
    if (this.#inbox.push(received) > INBOX_LENGTH) {
      this.#inbox.shift();
      this.#pollNow();
    }
    this.#wakeUp.emit();
  }
  #pollNow() {
    this.#pollAt = now();
    this.#wakeUp.emit();
  }
  #nextPollAt(game) {
    if (!this.#subscription.live) return now() + POLL_MS;
    return now() + allowedSilenceMs(game, Date.now() + this.#api.connection.skewMs);
  }
};

// src/story.ts
var Story = class {
  #api;
  #scope;
  /** The version after which the watch began, and the last one told. */
  #start;
  #last;
  /** When each version that was told happened, since a restored game uses its number again. */
  #told = /* @__PURE__ */ new Map();
  #wentBack = false;
  constructor(api, scope, after) {
    this.#api = api;
    this.#scope = scope;
    this.#start = after;
    scope.onEnd(api.timeline.onRewind.add(() => this.#wentBack = true));
  }
  /** Gives the view with the events that have not been told. The first view must be current. */
  async tell(received) {
    const { timeline } = this.#api;
    const sent = timeline.mark();
    const view = await this.#withEvents(received).catch(async (error) => {
      if (error instanceof InvalidRequest) await this.#api.read(this.#scope, { noRetry: true });
      if (!timeline.hasRewoundSince(sent)) throw error;
    });
    if (!view || timeline.hasRewoundSince(sent)) return { game: timeline.game, events: [] };
    for (const { version, at } of view.events) this.#told.set(version, at);
    this.#last = Math.max(view.wentBack ? 0 : this.#last ?? 0, view.game.version);
    this.#wentBack = false;
    return view;
  }
  async #withEvents(received) {
    const { game } = received;
    this.#start ??= game.version;
    const isLost = this.#wentBack || this.#last === void 0 && game.version < this.#start;
    const following = !isLost && await this.#following(this.#last ?? this.#start, received);
    if (following) return { game, events: following };
    this.#wentBack = true;
    this.#start = Math.min(this.#start, game.version);
    const events = await this.#read(this.#start, game.version);
    return { game, events: events.filter((event) => !this.#wasTold(event)), wentBack: true };
  }
  /** The events since the last version told. Null if a restore has undone that version. */
  async #following(last, { game, events: pushed }) {
    if (game.version <= last) return [];
    if (game.version === last + 1 && pushed.length > 0) return pushed;
    const events = await this.#read(this.#told.has(last) ? last - 1 : last, game.version);
    if (events.some((event) => event.version === last && !this.#wasTold(event))) return null;
    return events.filter((event) => event.version > last);
  }
  #wasTold({ version, at }) {
    return this.#told.get(version) === at;
  }
  async #read(after, upTo) {
    const events = [];
    for await (const event of this.#api.events(this.#scope, { after, noRetry: true })) {
      if (event.version > upTo) break;
      events.push(event);
    }
    return events;
  }
};

// src/watch.ts
var MIN_FIRST_POLL_MS = 1e3;
async function* watch(api, options) {
  try {
    for await (const { game, events, wentBack } of follow(api, options, true)) {
      if (events.length > 0 || wentBack) yield { game, events };
    }
  } catch (error) {
    if (!(error instanceof ClientClosed)) throw error;
  }
}
function follow(api, options, wantsEvents) {
  const { connection, timeline } = api;
  const { signal, timeoutMs = Infinity, onReaction, pastEnd } = options;
  const bounds = { signal, timeoutMs: Math.max(timeoutMs, MIN_FIRST_POLL_MS) };
  return connection.lifetime.iterate(bounds, async function* (scope) {
    const waitScope = scope.open({ timeoutMs });
    const receiver = new Receiver(api, scope, onReaction !== void 0);
    const filter = new ReactionFilter(connection, api.token?.list?.profileToken);
    const story = wantsEvents ? new Story(api, scope, options.after) : void 0;
    async function next() {
      for (let failures = 0; ; failures++) {
        try {
          const received = await receiver.next(waitScope);
          if (!("game" in received)) return received;
          timeline.advance(received);
          return story ? await story.tell(received) : received;
        } catch (error) {
          if (!isOutage(error, connection.hasResponded)) throw error;
          receiver.reset();
          await connection.backOff(waitScope, failures, error.retryAfterMs);
        }
      }
    }
    for (; ; ) {
      const received = await next();
      if ("game" in received) {
        yield received;
        if (received.game.status === "finished" && !pastEnd) return;
      } else if (onReaction && await filter.allows(waitScope, received, timeline.game)) {
        onReaction(received);
      }
      waitScope.throwIfEnded();
    }
  });
}
function isOutage(error, refereeHasResponded) {
  if (error instanceof MeyerError && isTransient(error)) return true;
  return refereeHasResponded && error instanceof UnexpectedResponse;
}

// src/game-list.ts
var PAGES_SEARCHED = 5;
var GameList = class {
  constructor(connection, profileToken) {
    this.connection = connection;
    this.profileToken = profileToken;
  }
  connection;
  profileToken;
  read(scope, finished, maxPages) {
    const request = { path: "/me/games", query: { finished }, token: this.profileToken };
    return pagedItems(this.connection, scope, "games", request, maxPages);
  }
  /** Looks among the unfinished first, so that a game that ends meanwhile is not missed. */
  async find(scope, gameId) {
    for (const finished of [void 0, true]) {
      for await (const listed of this.read(scope, finished, PAGES_SEARCHED)) {
        if (listed.game.id === gameId) return listed;
      }
    }
    return void 0;
  }
};

// src/notifications.ts
var PINGS_PER_RENEWAL = 4;
var INBOX_LENGTH2 = 100;
async function* notifications(connection, token, options) {
  try {
    yield* connection.lifetime.iterate(
      options,
      (scope) => listen(connection, scope, token, options.onListening)
    );
  } catch (error) {
    if (!(error instanceof ClientClosed)) throw error;
  }
}
async function* listen(connection, scope, token, onListening) {
  const inbox = [];
  const wakeUp = new Listeners();
  let isNewSocket = false;
  let refusal;
  let [pings, pingAt] = [0, Infinity];
  const subscription = new Subscription(connection, scope, {
    shapes: { listening: [], notification: ["notification.type"] },
    request: () => ({ action: "listen", token, language: connection.language }),
    onPush(push, isFirst) {
      if (isFirst) [isNewSocket, pings, pingAt] = [true, 0, now() + LONGEST_SILENCE_MS];
      if (push.type === "notification") inbox.push(push.notification);
      if (inbox.length > INBOX_LENGTH2) inbox.shift();
      wakeUp.emit();
    },
    onLoss(problem) {
      const error = problem && errorFromProblem(problem);
      if (isRefusal(error)) refusal = error;
      pingAt = Infinity;
      wakeUp.emit();
    }
  });
  for (; ; ) {
    scope.throwIfEnded();
    if (isNewSocket) {
      isNewSocket = false;
      onListening?.();
    } else if (inbox.length > 0) yield inbox.shift();
    else if (refusal) throw refusal;
    else if (subscription.isImpossible) {
      const { noSocket, noWebSocket } = connection.sentences;
      throw new MeyerError(connection.WebSocket ? noSocket : noWebSocket, "no_socket");
    } else if (now() >= subscription.dueAt) await subscription.tend(scope);
    else if (now() >= pingAt) {
      pingAt = now() + LONGEST_SILENCE_MS;
      if (++pings % PINGS_PER_RENEWAL) subscription.ping();
      else subscription.renew();
    } else await scope.sleep(Math.min(pingAt, subscription.dueAt) - now(), wakeUp);
  }
}

// src/seat-token.ts
var SeatToken = class {
  constructor(value, list) {
    this.value = value;
    this.list = list;
  }
  value;
  list;
  onRenewal = new Listeners();
  /** Unknown until the game has been read. A player who left and came back has another seat. */
  seat;
  #lookup;
  #isSeatGone = false;
  /** Sends a request with the token, and once more if it is refused and has been replaced. */
  async use(scope, gameId, send) {
    const sent = this.value;
    try {
      return await send(sent);
    } catch (error) {
      if (!(error instanceof Unauthorized) || error.code !== "unauthorized") throw error;
      while (this.#lookup) await scope.race(this.#lookup.catch(() => {
      }));
      if (this.value === sent) {
        await (this.#lookup = this.#renew(scope, gameId).finally(() => this.#lookup = void 0));
      }
      if (this.value === sent) throw error;
      return send(this.value);
    }
  }
  async #renew(scope, gameId) {
    if (!this.list || this.#isSeatGone) return;
    const listed = await this.list.find(scope, gameId);
    if (!listed?.token || listed.seat !== (this.seat ?? listed.seat)) this.#isSeatGone = true;
    else if (listed.token !== this.value) {
      this.value = listed.token;
      this.onRenewal.emit();
    }
  }
};

// src/seat.ts
var SeatHandle = class _SeatHandle {
  #connection;
  #api;
  #token;
  /** @internal */
  constructor(connection, token, game) {
    this.#connection = connection;
    this.#token = token;
    this.#api = new GameApi(connection, game.id, token, new Timeline(game));
    token.seat = game.you;
  }
  /** @internal Makes Vue leave it unwrapped, since a proxy cannot reach private fields. */
  get [Symbol.toStringTag]() {
    return "SeatHandle";
  }
  /** With the game's id, all that `resume` needs. Keep it secret. A sign-out replaces it. */
  get token() {
    return this.#token.value;
  }
  get seat() {
    return this.game.you;
  }
  /** The newest view that this handle has seen. It is replaced, and never changed. */
  get game() {
    return this.#api.timeline.game;
  }
  /**
   * Calls the listener whenever `game` or `token` is replaced, and gives a function that stops
   * that. It sends nothing: others' moves are seen while a `watch` or `waitForTurn` runs.
   */
  subscribe = (listener) => {
    const tell = () => listener(this.game);
    const stops = [this.#api.timeline.updates.add(tell), this.#token.onRenewal.add(tell)];
    return () => stops.forEach((stop) => stop());
  };
  /** Seats a bot. For the host, in the lobby. */
  addBot(level = "normal", options = {}) {
    return this.#run(options, (scope) => {
      const [body, idempotencyKey] = [{ level, name: options.name }, this.#connection.random.key()];
      return this.#sendCommand(scope, { method: "POST", path: "/bots", body, idempotencyKey });
    });
  }
  /** Invites a friend of this seat's profile to the lobby. The host's opens a `locked` table. */
  invite(profileId, options = {}) {
    const body = { profile_id: profileId };
    return this.#api.call(options, { method: "POST", path: "/invitations", body });
  }
  /** Changes the lobby, by default as it now stands. For the host. 0 turns a limit off. */
  changeTable(change) {
    return this.#run(change, async (scope) => {
      const { options, settings, order, expectedVersion } = change;
      const expected_version = expectedVersion ?? (await this.#refresh(scope)).version;
      const body = { options, settings, order, expected_version };
      return this.#sendCommand(scope, { method: "PATCH", path: "", body });
    });
  }
  /** Starts the game, as host or with `anyone_starts`. The seed is random unless given. */
  start(options = {}) {
    return this.#run(options, (scope) => {
      const { order, firstSeat, seed = this.#connection.random.seed() } = options;
      const body = { order, first_seat: firstSeat, seed };
      return this.#sendCommand(scope, { method: "POST", path: "/start", body });
    });
  }
  /** Makes a move, by default from `game`. After a `VersionConflict`, `game` is current. */
  play(move, options = {}) {
    const body = { move, expected_version: options.expectedVersion ?? this.game.version };
    return this.#run(
      options,
      (scope) => this.#connection.outbox.send(scope, this.#slot, { body }, (kept) => this.#move(scope, kept))
    );
  }
  /** Sends again the move in the client's `storage` that got no answer. Null if there is none. */
  resendMove(options = {}) {
    return this.#run(
      options,
      (scope) => this.#connection.outbox.resend(scope, this.#slot, (kept) => this.#move(scope, kept))
    );
  }
  /** Reads the game anew. */
  refresh(options = {}) {
    return this.#run(options, (scope) => this.#refresh(scope));
  }
  /**
   * The game, once this seat is on turn or the game is over.
   *
   * It outlasts outages and follows a restore, as `watch` does.
   */
  async waitForTurn(options = {}) {
    const { signal, timeoutMs } = options;
    for await (const _ of follow(this.#api, { signal, timeoutMs }, false)) {
      if (this.game.turn?.seat === this.seat) break;
    }
    return this.game;
  }
  /**
   * What happens after the version in `game`, each event once and in order, to the end.
   *
   * It polls every second while it has no socket, and checks a silent one by a poll. So a dead
   * socket costs a player at most a quarter of `turn_seconds`, or five seconds if that is longer,
   * and nobody more than half a minute. It waits out connection errors, 429, 5xx and a stopped
   * stack, trying at least once a minute, and also a Wi-Fi login page once the referee has
   * answered.
   *
   * If the referee goes back to a backup, it yields the game as it then stands, with the events
   * that it has not told. There may be none, and their versions may be ones that you have seen, so
   * draw that view from scratch.
   */
  watch(options = {}) {
    const after = options.after ?? this.game.version;
    return watch(this.#api, { ...options, after });
  }
  /** The events of every version above `after`. `public` gives a spectator's reading. */
  events(options = {}) {
    return this.#connection.lifetime.iterate(options, (scope) => this.#api.events(scope, options));
  }
  /** The game as this seat saw it at that version. */
  getVersion(version, options = {}) {
    return this.#api.version(version, options);
  }
  /** The chance that the dice favour each legal move, now or at an earlier version. */
  odds(options = {}) {
    const query = { version: options.version };
    return this.#api.call(options, { method: "GET", path: "/odds", query, shape: ["odds"] });
  }
  /** Each legal move in words, and why each other card in the hand cannot be played. */
  choices(options = {}) {
    const shape = ["choices", "blocked"];
    return this.#api.call(options, { method: "GET", path: "/choices", shape });
  }
  /** What `expert` would play from this seat's knowledge, now or at an earlier version. */
  advice(options = {}) {
    const query = { version: options.version };
    return this.#api.call(options, { method: "GET", path: "/advice", query, shape: ["advice"] });
  }
  /** Lets a bot play this seat, or one that keeps the table waiting. False: comes back. */
  setAway(away = true, options = {}) {
    const path = `/players/${urlEscape(options.seat ?? this.seat)}`;
    return this.#run(
      options,
      (scope) => this.#sendCommand(scope, { method: "PATCH", path, body: { away } })
    );
  }
  /** Tells those who watch with `onReaction`. Twice in two seconds is `RateLimited`. */
  react(reaction, options = {}) {
    const body = { reaction };
    return this.#api.call(options, { method: "POST", path: "/reactions", body, noRetry: true });
  }
  /** Reports a seat to those who run the app, also after `leave`. A repeat replaces the first. */
  report(seat, reason, options = {}) {
    return this.#api.report(seat, reason, options);
  }
  /** Removes a person or a bot, and with `erase` the name. For the host, in the lobby. */
  removePlayer(seat, options = {}) {
    const [path, query] = [`/players/${urlEscape(seat)}`, { erase: options.erase }];
    return this.#run(options, async (scope) => {
      await this.#api.send(scope, { method: "DELETE", path, query });
      if (seat !== this.seat) await this.#refresh(scope);
    });
  }
  /**
   * Leaves for good. The token then serves only to `report`, and to `erase` the name.
   * With `onlyInLobby`, a game that has started throws `WrongStatus`, and the seat is kept.
   */
  leave(options = {}) {
    const { erase, onlyInLobby } = options;
    const query = { erase, only_in_lobby: onlyInLobby };
    return this.#api.call(options, { method: "DELETE", path: `/players/${this.seat}`, query });
  }
  /**
   * This player's seat in the follow-up game.
   *
   * It is `WrongStatus` if that has been deleted. One who missed it gets their seat in the
   * evening's next game, which is `WrongStatus` until the others open that, and `Forbidden` if they
   * were removed from a game in between.
   */
  async rematch(options = {}) {
    const body = { seed: options.seed ?? this.#connection.random.seed() };
    const request = { method: "POST", path: "/rematch", body, shape: SEAT };
    const { token, game } = await this.#api.call(options, request);
    return new _SeatHandle(this.#connection, new SeatToken(token, this.#token.list), game);
  }
  get #slot() {
    return `move ${this.game.id} ${this.seat}`;
  }
  #run(options, work) {
    return this.#connection.lifetime.run(options, work);
  }
  #move(scope, { body }) {
    return this.#sendCommand(scope, { method: "POST", path: "/moves", body });
  }
  /** Sends a request that changes the game. An answer that does not fit `game` prompts a read. */
  async #sendCommand(scope, request) {
    const { timeline } = this.#api;
    const sent = timeline.mark();
    const take = async (update) => {
      if (contradicts(update.game, sent)) await this.#check(scope);
      else timeline.advance(update, sent);
    };
    try {
      const update = await this.#api.send(scope, { ...request, shape: UPDATE });
      await take(update);
      return update;
    } catch (error) {
      if (error instanceof VersionConflict) await take({ game: error.game, events: [] });
      else if (isRefusal(error) && !(error instanceof Unauthorized || error instanceof Banned)) {
        await this.#check(scope);
        if (timeline.hasRewoundSince(sent)) throw this.#wentBack(error);
      }
      throw error;
    }
  }
  /** Reads the game, in case the referee has gone back. A failure must not hide the answer. */
  async #check(scope) {
    await this.#api.read(scope, { noRetry: true }).catch(() => {
    });
  }
  #wentBack(cause) {
    const more = { status: 409, requestId: cause.requestId, cause };
    const conflict = new VersionConflict(
      this.#connection.sentences.wentBack,
      "version_conflict",
      more
    );
    return Object.assign(conflict, { game: this.game });
  }
  async #refresh(scope) {
    await this.#api.read(scope);
    return this.game;
  }
};
async function resumeSeat(connection, gameId, stored, options, list) {
  const token = new SeatToken(trimmedToken(stored), list);
  return new SeatHandle(
    connection,
    token,
    await new GameApi(connection, gameId, token).game(options)
  );
}

// src/joining.ts
var createRoute = (ruleset) => ({
  path: "/games",
  slot: `create ${ruleset}`
});
var joinRoute = (gameId) => ({
  path: `/games/${urlEscape(gameId)}/players`,
  slot: `join ${gameId}`
});
var QUICK_GAME_ROUTE = { path: "/quick-games", slot: "quick game" };
var Joiner = class {
  #connection;
  #profile;
  constructor(connection, profile) {
    this.#connection = connection;
    this.#profile = profile;
  }
  async create(ruleset, options) {
    return this.#requestSeat(createRoute(ruleset), options, () => ({ ruleset }));
  }
  async join(route, options) {
    return this.#requestSeat(route, options, (key) => ({ seed: options.seed ?? seedFor(key) }));
  }
  resend(route, options) {
    const { lifetime, outbox } = this.#connection;
    return lifetime.run(
      options,
      (scope) => outbox.resend(scope, this.#slot(route), (stored) => this.#post(scope, route, stored))
    );
  }
  #requestSeat(route, options, more) {
    const { lifetime, outbox, random } = this.#connection;
    const { signal, timeoutMs, idempotencyKey: key = random.key(), ...fields } = options;
    const stored = { body: { ...fields, ...more(key) }, key };
    return lifetime.run({ signal, timeoutMs }, (scope) => {
      const post = () => this.#post(scope, route, stored);
      return route === QUICK_GAME_ROUTE ? post() : outbox.send(scope, this.#slot(route), stored, post);
    });
  }
  /** The outbox slot. It names the profile, so that no other profile resends the request. */
  #slot({ slot }) {
    return this.#profile ? `${slot} as ${this.#profile.id}` : slot;
  }
  async #post(scope, { path }, { body, key }) {
    const { body: seat } = await this.#connection.send(scope, {
      method: "POST",
      path,
      body,
      token: this.#profile?.list.profileToken,
      idempotencyKey: key,
      appKey: this.#connection.appKey,
      shape: SEAT
    });
    const token = new SeatToken(seat.token, this.#profile?.list);
    return new SeatHandle(this.#connection, token, seat.game);
  }
};

// src/profile.ts
var ProfileHandle = class {
  #connection;
  #token;
  #joiner;
  #list;
  #profile;
  /** @internal */
  constructor(connection, token, profile) {
    this.#connection = connection;
    this.#token = token;
    this.#profile = profile;
    this.#list = new GameList(connection, token);
    this.#joiner = new Joiner(connection, { id: profile.id, list: this.#list });
  }
  /** @internal Makes Vue leave it unwrapped, since a proxy cannot reach private fields. */
  get [Symbol.toStringTag]() {
    return "ProfileHandle";
  }
  /** All that `resumeProfile` needs. Keep it secret. */
  get token() {
    return this.#token;
  }
  /** The profile as this handle last read it. */
  get profile() {
    return this.#profile;
  }
  /** Reads the profile anew, with its stats. */
  async refresh(options = {}) {
    this.#profile = await this.#call(options, { method: "GET", path: "/me", shape: PROFILE });
    return this.#profile;
  }
  /** The new name is for seats taken from now on. */
  async rename(name, options = {}) {
    const request = { method: "PATCH", path: "/me", body: { name }, shape: PROFILE };
    this.#profile = await this.#call(options, request);
    return this.#profile;
  }
  /** Ends the profile for good. It leaves its games, and its name is erased from them. */
  erase(options = {}) {
    return this.#call(options, { method: "DELETE", path: "/me" });
  }
  /** A code for `signIn` on another device. */
  async linkCode(options = {}) {
    const { idempotencyKey = this.#connection.random.key() } = options;
    const path = "/me/link-codes";
    return this.#call(options, { method: "POST", path, idempotencyKey, shape: ["expires_at"] });
  }
  /** Ends every other session, and every link code. Its seat handles renew their tokens. */
  signOutOthers(options = {}) {
    return this.#call(options, { method: "DELETE", path: "/me/sessions" });
  }
  /** Another profile of the same app, such as a `Player`'s. */
  getProfile(profileId, options = {}) {
    const path = `/profiles/${urlEscape(profileId)}`;
    return this.#call(options, { method: "GET", path, shape: PROFILE });
  }
  /** Keeps another profile out of this one's quick games and tables, and drops its reactions. */
  block(profileId, options = {}) {
    return this.#changeBlock("PUT", profileId, options);
  }
  /** Ends a block, if there is one. */
  unblock(profileId, options = {}) {
    return this.#changeBlock("DELETE", profileId, options);
  }
  /** Those whom this profile has blocked, the latest first. */
  blocks(options = {}) {
    const connection = this.#connection;
    return connection.lifetime.run(options, (scope) => readBlocks(connection, scope, this.#token));
  }
  /** Asks another profile to be friends, or accepts its request. */
  addFriend(profileId, options = {}) {
    const path = `/me/friends/${urlEscape(profileId)}`;
    return this.#call(options, { method: "PUT", path, shape: ["profile_id", "state"] });
  }
  /** Withdraws or declines a request, or ends a friendship, for both. */
  removeFriend(profileId, options = {}) {
    return this.#call(options, { method: "DELETE", path: `/me/friends/${urlEscape(profileId)}` });
  }
  /** Friends, and requests from and to this profile, the latest first. */
  async friends(options = {}) {
    const request = { method: "GET", path: "/me/friends", shape: ["friends.length"] };
    return (await this.#call(options, request)).friends;
  }
  /** The lobbies that friends have invited this profile to, the newest first. `joinGame` accepts. */
  async invitations(options = {}) {
    const request = {
      method: "GET",
      path: "/me/invitations",
      shape: ["invitations.length"]
    };
    return (await this.#call(options, request)).invitations;
  }
  /** Takes an invitation off the list. The friend is not told. */
  declineInvitation(gameId, options = {}) {
    return this.#call(options, { method: "DELETE", path: `/me/invitations/${urlEscape(gameId)}` });
  }
  /** This session's kind of device, and the key that a browser subscribes with. */
  device(options = {}) {
    const shape = ["web_push_key", "kind"];
    return this.#call(options, { method: "GET", path: "/me/device", shape });
  }
  /** Has notifications pushed to this browser or phone, by default in the client's language. */
  setDevice(device, options = {}) {
    return this.#call(options, { method: "PUT", path: "/me/device", body: device });
  }
  /** Stops the pushes to this session's device, if it has one. */
  removeDevice(options = {}) {
    return this.#call(options, { method: "DELETE", path: "/me/device" });
  }
  /**
   * Notifications as they come, with or without a device. It reconnects by itself, and throws
   * `Unauthorized` or `Banned` once the session is over, or `no_socket` where there is none.
   *
   * A silent socket is checked every two minutes. A reader that falls over 100 behind loses the
   * oldest.
   */
  notifications(options = {}) {
    return notifications(this.#connection, this.#token, options);
  }
  /** All that is kept about this profile, with its games by id. At most five times a minute. */
  export(options = {}) {
    const shape = ["profile.id", "games.length", "records"];
    return this.#call(options, { method: "GET", path: "/me/export", shape });
  }
  /** Opens a table, with this profile as host, by default under its own name. */
  createGame(ruleset, options) {
    return this.#joiner.create(ruleset, options ?? {});
  }
  /** Takes a seat by the game's code, or gives the one that this profile has there. */
  joinGame(gameId, options = {}) {
    return this.#joiner.join(joinRoute(gameId), options);
  }
  /** Comes back to this profile's seat by a stored token, even one that a sign-out replaced. */
  resume(gameId, token, options = {}) {
    return resumeSeat(this.#connection, gameId, token, options, this.#list);
  }
  /** Sends again this profile's `createGame` that got no answer. Null if there is none. */
  resendCreate(ruleset, options = {}) {
    return this.#joiner.resend(createRoute(ruleset), options);
  }
  /** Sends again this profile's `joinGame` that got no answer. Null if there is none. */
  resendJoin(gameId, options = {}) {
    return this.#joiner.resend(joinRoute(gameId), options);
  }
  /**
   * Takes a seat among those who ask for the same game. The table starts by itself. While the
   * profile is waiting or playing there, the same request gives the same seat.
   */
  quickGame(ruleset, options = {}) {
    const request = { ...options, ruleset, seed: options.seed ?? void 0 };
    return this.#joiner.join(QUICK_GAME_ROUTE, request);
  }
  /** The app's best profiles at this ruleset. With `friends`, this profile and its friends. */
  leaderboard(ruleset, options = {}) {
    const [path, query] = [`/leaderboards/${urlEscape(ruleset)}`, { friends: options.friends }];
    return this.#call(options, { method: "GET", path, query, shape: ["entries"] });
  }
  /** Unfinished games, those on this player's turn first. Or finished ones, newest first. */
  games(options = {}) {
    return this.#connection.lifetime.iterate(
      options,
      (scope) => this.#games(scope, options.finished)
    );
  }
  async *#games(scope, finished) {
    for await (const { token, ...entry } of this.#list.read(scope, finished)) {
      const seatToken = token === null ? null : new SeatToken(token, this.#list);
      yield {
        ...entry,
        handle: seatToken && new SeatHandle(this.#connection, seatToken, entry.game)
      };
    }
  }
  async #changeBlock(method, profileId, options) {
    try {
      await this.#call(options, { method, path: `/me/blocks/${urlEscape(profileId)}` });
    } finally {
      this.#connection.blockChanges++;
    }
  }
  #call(options, request) {
    return this.#connection.call(options, { ...request, token: this.#token });
  }
};

// src/client.ts
var Client = class {
  #connection;
  #joiner;
  constructor(baseUrl, options = {}) {
    this.#connection = new Connection(baseUrl, options);
    this.#joiner = new Joiner(this.#connection);
  }
  /** @internal Makes Vue leave it unwrapped, since a proxy cannot reach private fields. */
  get [Symbol.toStringTag]() {
    return "Client";
  }
  /** Opens a table, with the caller as host in seat 0. */
  createGame(ruleset, options) {
    return this.#joiner.create(ruleset, options);
  }
  /** Takes a seat by the game's code. */
  joinGame(gameId, options) {
    return this.#joiner.join(joinRoute(gameId), options);
  }
  /** Sends again the `createGame` in `storage` that got no answer. Null if there is none. */
  resendCreate(ruleset, options = {}) {
    return this.#joiner.resend(createRoute(ruleset), options);
  }
  /** Sends again the `joinGame` in `storage` that got no answer. Null if there is none. */
  resendJoin(gameId, options = {}) {
    return this.#joiner.resend(joinRoute(gameId), options);
  }
  /**
   * Comes back to a seat.
   *
   * The handle knows no profile, so it is `Unauthorized` after a sign-out or a ban. Use the
   * profile's `resume` for a profile's seat.
   */
  resume(gameId, token, options = {}) {
    return resumeSeat(this.#connection, gameId, token, options);
  }
  /** As a seat handle's `report`, by a stored token. A seat that was left cannot be resumed. */
  async report(gameId, token, seat, reason, options = {}) {
    const api = new GameApi(this.#connection, gameId, new SeatToken(trimmedToken(token)));
    return api.report(seat, reason, options);
  }
  /** As a seat handle's `leave({ erase: true })`, by a stored token, also if the seat was left. */
  async eraseSeat(gameId, token, seat, options = {}) {
    const api = new GameApi(this.#connection, gameId, new SeatToken(trimmedToken(token)));
    const query = { erase: true };
    return api.call(options, { method: "DELETE", path: `/players/${seat}`, query });
  }
  /** Makes a profile, and signs this device in to it. */
  async createProfile(options) {
    return this.#createSession("/profiles", { name: options.name }, options);
  }
  /** Signs this device in, by a link code from another. */
  signIn(code, options = {}) {
    return this.#createSession("/sessions", { code }, options);
  }
  /** Comes back to a profile, by a token that was stored or that the app's backend gave. */
  async resumeProfile(token, options = {}) {
    const given = trimmedToken(token);
    const request = { method: "GET", path: "/me", token: given, shape: PROFILE };
    const profile = await this.#connection.call(options, request);
    return new ProfileHandle(this.#connection, given, profile);
  }
  /** The game as a spectator sees it. */
  getGame(gameId, options = {}) {
    return new GameApi(this.#connection, gameId).game(options);
  }
  /** The game as a spectator saw it at that version. */
  getVersion(gameId, version, options = {}) {
    return new GameApi(this.#connection, gameId).version(version, options);
  }
  /** A spectator's events, of every version above `after`. */
  events(gameId, options = {}) {
    const api = new GameApi(this.#connection, gameId);
    return this.#connection.lifetime.iterate(options, (scope) => api.events(scope, options));
  }
  /** What a spectator sees once the loop has begun, each event once and in order. */
  watch(gameId, options = {}) {
    return watch(new GameApi(this.#connection, gameId), options);
  }
  /** The referee's release, socket and limits. */
  info(options = {}) {
    return this.#connection.lifetime.run(options, (scope) => this.#connection.info(scope));
  }
  /** Resolves if games can be played. Throws `ServerError` while the store cannot be used. */
  checkHealth(options = {}) {
    return this.#connection.call(options, { method: "GET", path: "/health" });
  }
  /** The games on offer, with their options. */
  async rulesets(options = {}) {
    const request = { method: "GET", path: "/rulesets", shape: ["rulesets"] };
    return (await this.#connection.call(options, request)).rulesets;
  }
  /** How to play under these house rules, and what each move does and risks. */
  guide(ruleset, houseRules, options = {}) {
    const path = `/rulesets/${urlEscape(ruleset)}/guide`;
    const query = houseRules ?? {};
    return this.#connection.call(options, { method: "GET", path, query, shape: ["sections"] });
  }
  /** What can be called in Meyer under these house rules, best first. */
  async meyerRanking(houseRules = {}, options = {}) {
    const path = "/rulesets/meyer/ranking";
    const request = { method: "GET", path, query: houseRules, shape: ["throws"] };
    return (await this.#connection.call(options, request)).throws;
  }
  /** As `Date.now()`, but by the referee's clock, which deadlines are in. */
  now() {
    return Date.now() + this.#connection.skewMs;
  }
  /**
   * Makes each `watch` and `waitForTurn` read its game and open a new socket. `notifications` opens
   * a new one too. Call it when the app comes to the front or the network changes, since a socket
   * may then be dead and still look open.
   */
  wake() {
    this.#connection.onWake.emit();
  }
  /** Stops every request, timer and socket. A `watch` ends, and other calls throw `ClientClosed`. */
  close() {
    this.#connection.close();
  }
  async #createSession(path, body, options) {
    const { appKey, random } = this.#connection;
    const { idempotencyKey = random.key() } = options;
    const request = { method: "POST", path, body, idempotencyKey, appKey, shape: SESSION };
    const { token, profile } = await this.#connection.call(options, request);
    return new ProfileHandle(this.#connection, token, profile);
  }
};

// src/webhooks.ts
var TOLERANCE_MS = 5 * 60 * 1e3;
async function verifyWebhook(body, headers, secret, options = {}) {
  const { now: now2 = /* @__PURE__ */ new Date(), language = "en" } = options;
  const sentences = sentencesIn(language);
  const required = (name) => {
    const value = header(headers, name);
    if (value) return value;
    throw badSignature(sentences.headerMissing(name));
  };
  const [raw, key] = [bytesOf(body), await importSecret(secret)];
  const [id, timestamp] = [required("webhook-id"), required("webhook-timestamp")];
  const signed = await new Blob([`${id}.${timestamp}.`, raw]).arrayBuffer();
  if (!await isSigned(signed, required("webhook-signature"), key)) {
    throw badSignature(sentences.noSignature);
  }
  if (!/^\d{1,12}$/.test(timestamp)) {
    throw badSignature(sentences.badTimestamp);
  }
  if (!(Math.abs(Number(now2) - Number(timestamp) * 1e3) <= TOLERANCE_MS)) {
    throw badSignature(sentences.signedLongAgo);
  }
  const text = new TextDecoder().decode(raw);
  const notice = parse(text, ["type", "timestamp", "data"]);
  if (notice) return notice;
  throw new InvalidWebhook(sentences.unreadableWebhook, "unreadable_webhook");
}
async function isSigned(signed, signatures, key) {
  for (const given of signatures.split(" ")) {
    const signature = given.startsWith("v1,") && fromBase64(given.slice("v1,".length));
    if (signature && await crypto.subtle.verify("HMAC", key, signature, signed)) return true;
  }
  return false;
}
function bytesOf(body) {
  if (typeof body === "string") return new TextEncoder().encode(body);
  if (ArrayBuffer.isView(body)) {
    return new Uint8Array(body.buffer, body.byteOffset, body.byteLength);
  }
  if (Object.prototype.toString.call(body) === "[object ArrayBuffer]") {
    return new Uint8Array(body);
  }
  throw new TypeError("body must be the bytes that arrived, and not parsed JSON");
}
function importSecret(secret) {
  const key = typeof secret === "string" && fromBase64(secret.trim().replace(/^whsec_/, ""));
  if (!key) throw new TypeError("secret must be the webhook's secret: whsec_ and then base64");
  if (!globalThis.crypto?.subtle) throw new TypeError("verifyWebhook needs crypto.subtle");
  return crypto.subtle.importKey("raw", key, { name: "HMAC", hash: "SHA-256" }, false, ["verify"]);
}
function fromBase64(text) {
  try {
    return text ? Uint8Array.from(atob(text), (character) => character.charCodeAt(0)) : void 0;
  } catch {
    return void 0;
  }
}
function header(headers, name) {
  const value = typeof headers.get === "function" ? headers.get(name) : Object.entries(headers).find(([given]) => given.toLowerCase() === name)?.[1];
  return [value ?? []].flat().join(" ");
}
function badSignature(detail) {
  return new InvalidWebhook(detail, "invalid_signature");
}
export {
  AlreadyLinked,
  AlreadyWaiting,
  Backend,
  Banned,
  Client,
  ClientClosed,
  ConnectionFailed,
  Forbidden,
  GameNotFound,
  IllegalMove,
  InvalidRequest,
  InvalidWebhook,
  ListFull,
  MeyerError,
  NotFound,
  NotYourTurn,
  ProfileHandle,
  RateLimited,
  SeatHandle,
  ServerError,
  TableFull,
  TableLocked,
  TooFewPlayers,
  TooManyGames,
  Unauthorized,
  UnexpectedResponse,
  VersionConflict,
  WaitTimedOut,
  WrongStatus,
  verifyWebhook
};
