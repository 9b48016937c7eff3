// meyer-sdk, compiled from sdk/js/src. Do not edit.

// src/errors.ts
var MeyerError = class extends Error {
  /** The cause and the way out. From the referee, it is in the client's language. */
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
  const pairs = Object.entries(query).filter(([, value]) => value !== void 0 && value !== null).map((pair) => pair.map(urlEscape).join("="));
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
  return /^\.*$/.test(text) ? "-" : encodeURIComponent(text.replace(/[\ud800-\udfff]/gu, "?"));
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
function errorFromResponse({ status, headers }, text) {
  const problem = parse(text, ["code", "detail", "request_id"]);
  const requestId = problem?.request_id ?? headers.get("apigw-requestid") ?? void 0;
  const more = {
    status,
    requestId,
    retryAfterMs: parseRetryAfter(headers.get("Retry-After") ?? "")
  };
  if (!problem) {
    const detail = `Something other than the referee answered ${status}.`;
    if (status === 429) return new RateLimited(detail, "rate_limited", more);
    if (status >= 500) return new ServerError(detail, "unavailable", more);
    return new UnexpectedResponse(
      `${detail} Check the base URL.`,
      "unexpected_response",
      more
    );
  }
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
  #endListeners = new Listeners();
  #hasEnded = false;
  #reason;
  /** Opens a child scope, which ends with this one at the latest. The caller must `end` it. */
  open({ signal, timeoutMs = Infinity } = {}) {
    if (typeof timeoutMs !== "number" || Number.isNaN(timeoutMs)) {
      throw new TypeError("timeoutMs must be a number of milliseconds");
    }
    const inner = new _Scope();
    inner.onEnd(this.onEnd(() => inner.end(this.#reason)));
    inner.#after(
      timeoutMs,
      () => inner.end(new WaitTimedOut(`Gave up after ${timeoutMs} ms.`, "wait_timed_out"))
    );
    if (signal) {
      const abort = () => inner.end(signal.reason ?? aborted());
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
function aborted() {
  return Object.assign(new Error("The call was aborted."), { name: "AbortError" });
}

// src/connection.ts
var HTTP_URL = /^https?:\/\/(\[[\da-f:.]+\]|[^\s/?#:@[\]]+)(:\d{1,5})?(\/[^\s?#]*)?$/i;
var CLOCK_PRECISION_MS = 2e3;
var Connection = class {
  /** Ends at `close`. Every call runs within it. */
  lifetime = new Scope();
  /** Emits when the app calls `wake`, so that each wait polls or retries at once. */
  onWake = new Listeners();
  random;
  outbox;
  language;
  requestTimeoutMs;
  appKey;
  WebSocket;
  /** How far the referee's clock is ahead of this device's. */
  skewMs = 0;
  hasResponded = false;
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
    this.requestTimeoutMs = requestTimeoutMs;
    this.appKey = options.appKey;
    this.WebSocket = options.WebSocket === void 0 ? globalThis.WebSocket : options.WebSocket;
    this.random = new Random(options.getRandomValues);
    this.outbox = new Outbox(options.storage, this.#baseUrl);
    if (options.onConnection) this.#onConnection.add(options.onConnection);
  }
  close() {
    this.lifetime.end(new ClientClosed("The client is closed.", "client_closed"));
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
    const controller = new AbortController();
    const exchange = async () => {
      const response = await fetch(url, { ...init, signal: controller.signal });
      return [response, await response.text()];
    };
    try {
      return await scope.run(
        { timeoutMs: this.requestTimeoutMs },
        (attempt) => attempt.race(exchange())
      );
    } catch (cause) {
      controller.abort();
      scope.throwIfEnded();
      this.#reportConnection(false);
      const detail = `No answer came from ${this.#baseUrl}.`;
      throw new ConnectionFailed(detail, "connection_failed", { cause });
    }
  }
  #read({ shape, etag }, response, text) {
    const { ok, status, headers } = response;
    const body = ok && shape ? parse(text, shape) : void 0;
    if (body === void 0 && !(status === 204 && !shape) && !(status === 304 && etag)) {
      const error = errorFromResponse(response, text);
      this.#reportConnection(isRefusal(error) || status === 429);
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

// src/backend.ts
var Backend = class {
  #connection;
  #secretKey;
  constructor(baseUrl, options) {
    if (!options?.secretKey) throw new TypeError("secretKey must be the app's secret key");
    this.#connection = new Connection(baseUrl, options);
    this.#secretKey = options.secretKey;
  }
  /** Signs in the app's own user. The first time, makes a profile or ties a guest's. */
  async createSession(externalId, options) {
    const { name, profileToken, idempotencyKey = this.#connection.random.key() } = options;
    const body = { external_id: externalId, name, profile_token: profileToken };
    const path = "/sessions";
    return this.#call(options, { method: "POST", path, body, idempotencyKey, shape: SESSION });
  }
  /** Renames a profile, bans it, or lifts its ban. What is left out stays as it is. */
  updateProfile(profileId, change) {
    const path = `/profiles/${urlEscape(profileId)}`;
    const body = { name: change.name, banned: change.banned };
    return this.#call(change, { method: "PATCH", path, body, shape: PROFILE });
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
  /** The game as a spectator sees it, even where spectators are not let in. */
  getGame(gameId, options = {}) {
    return this.#call(options, { method: "GET", path: `/games/${urlEscape(gameId)}`, shape: GAME });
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
  /** Stops every request and timer. Calls then throw `ClientClosed`. */
  close() {
    this.#connection.close();
  }
  #call(options, request) {
    const path = `/app${request.path}`;
    return this.#connection.call(options, { ...request, path, token: this.#secretKey });
  }
};

// src/game-api.ts
var GameApi = class {
  constructor(connection, gameId, token) {
    this.connection = connection;
    this.gameId = gameId;
    this.token = token;
  }
  connection;
  gameId;
  token;
  /** Emits each newer view that any of this viewer's calls receives. */
  updates = new Listeners();
  #cached;
  /** Sends a request whose path is relative to the game's. */
  async send(scope, request) {
    return (await this.connection.send(scope, this.#forThisGame(request))).body;
  }
  call(options, request) {
    return this.connection.call(options, this.#forThisGame(request));
  }
  async game(scope, noRetry = false) {
    const cached = this.#cached;
    const request = { method: "GET", path: "", shape: GAME, etag: cached?.etag, noRetry };
    const { body, etag } = await this.connection.send(scope, this.#forThisGame(request));
    if (cached && !body) return cached.game;
    this.#cached = { etag, game: body };
    return body;
  }
  version(version, options) {
    return this.call(options, {
      method: "GET",
      path: `/versions/${urlEscape(version)}`,
      shape: GAME
    });
  }
  async *events(scope, options) {
    for (let after = options.after ?? 0; ; ) {
      const page = await this.send(scope, {
        method: "GET",
        path: "/events",
        query: { after, reveal: options.reveal, public: options.public },
        shape: ["events.length", "last_version", "has_more"],
        noRetry: options.noRetry
      });
      if (page.has_more && page.last_version <= after) {
        const detail = `The pages of events do not get past version ${after}.`;
        throw new UnexpectedResponse(detail, "unexpected_response");
      }
      yield* page.events;
      if (!page.has_more) return;
      after = page.last_version;
    }
  }
  #forThisGame(request) {
    return {
      ...request,
      path: `/games/${urlEscape(this.gameId)}${request.path}`,
      token: this.token
    };
  }
};

// src/socket.ts
var Subscription = class {
  isOpen = false;
  #socket;
  #handlers;
  constructor(socket, subscribe, handlers) {
    this.#socket = socket;
    this.#handlers = handlers;
    socket.onopen = () => {
      this.isOpen = true;
      handlers.onOpen();
      this.send(subscribe);
    };
    socket.onmessage = ({ data }) => this.#read(data);
    socket.onerror = socket.onclose = () => handlers.onLoss();
  }
  send(message) {
    try {
      this.#socket.send(JSON.stringify(message));
    } catch {
      this.#handlers.onLoss();
    }
  }
  close() {
    const socket = this.#socket;
    socket.onopen = socket.onmessage = socket.onerror = socket.onclose = () => {
    };
    if (socket.terminate) socket.terminate();
    else socket.close();
  }
  #read(frame) {
    const type = parse(frame, ["type"])?.type ?? "error";
    if (type === "error") return this.#handlers.onLoss();
    if (type !== "update" && type !== "reaction") return;
    const push = parse(frame, type === "update" ? UPDATE : ["seat", "reaction"]);
    if (push) this.#handlers.onPush(push);
    else this.#handlers.onLoss();
  }
};

// src/receiver.ts
var POLL_WITH_SOCKET_MS = 3e4;
var POLL_MS = 1e3;
var INBOX_LENGTH = 100;
var now = () => performance.now();
var Receiver = class {
  #api;
  #scope;
  #wantsReactions;
  #inbox = [];
  #wakeUp = new Listeners();
  #subscription;
  #socketFailures = 0;
  /** The newest version received from the socket or a poll. */
  #version = 0;
  #pollAt = now();
  /** When to open a socket, or to give up on one that is opening. */
  #connectAt = now();
  /** The socket is closed and the listeners are removed when `scope` ends. */
  constructor(api, scope, wantsReactions) {
    this.#api = api;
    this.#scope = scope;
    this.#wantsReactions = wantsReactions;
    scope.onEnd(api.updates.add((update) => this.#enqueue(update)));
    scope.onEnd(api.connection.onWake.add(() => this.#pollNow()));
    scope.onEnd(() => this.#closeSocket());
  }
  /** Waits for the next reaction or view, which may be old. The first view is always current. */
  async next(waitScope) {
    for (; ; ) {
      if (now() >= this.#pollAt) return this.#poll();
      const received = this.#inbox.shift();
      if (received) return received;
      if (now() < this.#connectAt) {
        await waitScope.sleep(Math.min(this.#pollAt, this.#connectAt) - now(), this.#wakeUp);
      } else if (this.#subscription) this.reset();
      else await this.#connect(waitScope);
    }
  }
  /** Drops the socket. Polls now, and connects again after a pause. */
  reset() {
    this.#closeSocket();
    this.#scheduleReconnect();
    this.#pollNow();
  }
  async #poll() {
    const subscription = this.#subscription?.isOpen ? this.#subscription : void 0;
    const game = await this.#api.game(this.#scope, true);
    if (subscription && subscription === this.#subscription) {
      if (game.version > this.#version) this.reset();
      else subscription.send({ action: "ping" });
    }
    this.#version = Math.max(this.#version, game.version);
    this.#schedulePoll();
    return { game, events: [] };
  }
  async #connect(waitScope) {
    const { connection, gameId, token } = this.#api;
    const { WebSocket, language } = connection;
    const reactions = this.#wantsReactions;
    const subscribe = {
      action: "subscribe",
      game_id: gameId,
      token,
      language,
      reactions
    };
    this.#connectAt = Infinity;
    try {
      const url = WebSocket && await connection.socketUrl(waitScope);
      if (!url) return;
      waitScope.throwIfEnded();
      this.#subscription = new Subscription(new WebSocket(url), subscribe, {
        onOpen: () => {
          this.#connectAt = Infinity;
          this.#schedulePoll();
        },
        onPush: (push) => this.#handlePush(push),
        onLoss: () => this.reset()
      });
      this.#connectAt = now() + connection.requestTimeoutMs;
    } catch {
      waitScope.throwIfEnded();
      this.#scheduleReconnect();
    }
  }
  #handlePush(push) {
    if (push.type === "reaction") return this.#enqueue(push);
    const { game, events } = push;
    this.#socketFailures = 0;
    if (game.version > this.#version) {
      this.#version = game.version;
      this.#schedulePoll();
    }
    this.#enqueue({ game, events });
  }
  #enqueue(received) {
    if (this.#inbox.push(received) > INBOX_LENGTH) {
      this.#inbox.shift();
      this.#pollNow();
    }
    this.#wakeUp.emit();
  }
  #closeSocket() {
    this.#subscription?.close();
    this.#subscription = void 0;
  }
  #pollNow() {
    this.#pollAt = now();
    this.#wakeUp.emit();
  }
  #schedulePoll() {
    this.#pollAt = now() + (this.#subscription?.isOpen ? POLL_WITH_SOCKET_MS : POLL_MS);
  }
  #scheduleReconnect() {
    this.#connectAt = now() + backoffMs(this.#socketFailures++);
  }
};

// src/watch.ts
var MIN_FIRST_POLL_MS = 1e3;
async function* watch(api, options, onView = () => {
}) {
  try {
    for await (const update of follow(api, options, true)) {
      onView(update);
      if (update.events.length > 0) yield update;
    }
  } catch (error) {
    if (!(error instanceof ClientClosed)) throw error;
  }
}
function follow(api, options, wantsEvents) {
  const { connection } = api;
  const { signal, timeoutMs = Infinity, onReaction, pastEnd } = options;
  const bounds = { signal, timeoutMs: Math.max(timeoutMs, MIN_FIRST_POLL_MS) };
  return connection.lifetime.iterate(bounds, async function* (scope) {
    const waitScope = scope.open({ timeoutMs });
    const receiver = new Receiver(api, scope, onReaction !== void 0);
    let after = options.after;
    async function next() {
      for (let failures = 0; ; failures++) {
        try {
          const received = await receiver.next(waitScope);
          if (!("game" in received) || !wantsEvents) return received;
          after ??= received.game.version;
          const events = await newEvents(api, scope, received, after);
          after = Math.max(after, received.game.version);
          return { game: received.game, events };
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
      } else {
        onReaction?.(received);
      }
      waitScope.throwIfEnded();
    }
  });
}
function isOutage(error, refereeHasResponded) {
  if (error instanceof MeyerError && isTransient(error)) return true;
  return refereeHasResponded && error instanceof UnexpectedResponse;
}
async function newEvents(api, scope, received, after) {
  const { version } = received.game;
  if (version <= after) return [];
  if (version === after + 1 && received.events.length > 0) return received.events;
  const events = [];
  for await (const event of api.events(scope, { after, noRetry: true })) {
    if (event.version > version) break;
    events.push(event);
  }
  return events;
}

// src/seat.ts
var SeatHandle = class _SeatHandle {
  #connection;
  #api;
  #game;
  /** @internal */
  constructor(connection, token, game) {
    this.#connection = connection;
    this.#api = new GameApi(connection, game.id, token);
    this.#game = game;
  }
  /** With the game's id, all that `resume` needs. Keep it secret. */
  get token() {
    return this.#api.token;
  }
  get seat() {
    return this.#game.you;
  }
  /** The newest view that this handle has seen. It is replaced, and never changed. */
  get game() {
    return this.#game;
  }
  /**
   * Calls the listener whenever `game` is replaced, and gives a function that stops that. It sends
   * nothing: others' moves are seen while a `watch` or `waitForTurn` runs.
   */
  subscribe = (listener) => this.#api.updates.add(() => listener(this.#game));
  /** Seats a bot. For the host, in the lobby. */
  addBot(level = "normal", options = {}) {
    return this.#run(options, (scope) => {
      const [body, idempotencyKey] = [{ level, name: options.name }, this.#connection.random.key()];
      return this.#sendCommand(scope, { method: "POST", path: "/bots", body, idempotencyKey });
    });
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
    const body = { move, expected_version: options.expectedVersion ?? this.#game.version };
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
  /** The game, once this seat is on turn or the game is over. */
  async waitForTurn(options = {}) {
    const { signal, timeoutMs } = options;
    for await (const update of follow(this.#api, { signal, timeoutMs }, false)) {
      this.#keepIfNewer(update);
      if (this.#game.turn?.seat === this.seat) break;
    }
    return this.#game;
  }
  /** What happens after the version in `game`, each event once and in order, to the end. */
  watch(options = {}) {
    const after = options.after ?? this.#game.version;
    const updates = watch(this.#api, { ...options, after }, (update) => this.#keepIfNewer(update));
    return updates;
  }
  /** The events of every version above `after`. `public` gives a spectator's reading. */
  events(options = {}) {
    return this.#connection.lifetime.iterate(options, (scope) => this.#api.events(scope, options));
  }
  /** The game as this seat saw it at that version. */
  getVersion(version, options = {}) {
    return this.#api.version(version, options);
  }
  /** The chance that the dice favour each legal move, and the version that it holds for. */
  odds(options = {}) {
    return this.#api.call(options, { method: "GET", path: "/odds", shape: ["odds"] });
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
  /** Removes a person or a bot, and with `erase` the name. For the host, in the lobby. */
  removePlayer(seat, options = {}) {
    const [path, query] = [`/players/${urlEscape(seat)}`, { erase: options.erase }];
    return this.#run(options, async (scope) => {
      await this.#api.send(scope, { method: "DELETE", path, query });
      if (seat !== this.seat) await this.#refresh(scope);
    });
  }
  /**
   * Leaves for good. The token then serves only to `erase` the name, now or later.
   * With `onlyInLobby`, a game that has started throws `WrongStatus`, and the seat is kept.
   */
  leave(options = {}) {
    const { erase, onlyInLobby } = options;
    const query = { erase, only_in_lobby: onlyInLobby };
    return this.#api.call(options, { method: "DELETE", path: `/players/${this.seat}`, query });
  }
  /** This player's seat in the follow-up game. */
  async rematch(options = {}) {
    const body = { seed: options.seed ?? this.#connection.random.seed() };
    const request = { method: "POST", path: "/rematch", body, shape: SEAT };
    const { token, game } = await this.#api.call(options, request);
    return new _SeatHandle(this.#connection, token, game);
  }
  get #slot() {
    return `move ${this.#game.id} ${this.seat}`;
  }
  #run(options, work) {
    return this.#connection.lifetime.run(options, work);
  }
  #move(scope, { body }) {
    return this.#sendCommand(scope, { method: "POST", path: "/moves", body });
  }
  async #sendCommand(scope, request) {
    try {
      const update = await this.#api.send(scope, { ...request, shape: UPDATE });
      this.#keepIfNewer(update);
      return update;
    } catch (error) {
      if (error instanceof VersionConflict) this.#keepIfNewer({ game: error.game, events: [] });
      throw error;
    }
  }
  async #refresh(scope) {
    this.#keepIfNewer({ game: await this.#api.game(scope), events: [] });
    return this.#game;
  }
  #keepIfNewer(update) {
    if (update.game.version <= this.#game.version) return;
    this.#game = update.game;
    this.#api.updates.emit(update);
  }
};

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
      token: this.#profile?.token,
      idempotencyKey: key,
      appKey: this.#connection.appKey,
      shape: SEAT
    });
    return new SeatHandle(this.#connection, seat.token, seat.game);
  }
};

// src/profile.ts
var ProfileHandle = class {
  #connection;
  #token;
  #joiner;
  #profile;
  /** @internal */
  constructor(connection, token, profile) {
    this.#connection = connection;
    this.#token = token;
    this.#profile = profile;
    this.#joiner = new Joiner(connection, { id: profile.id, token });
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
  /** Ends every other session, and every link code. */
  signOutOthers(options = {}) {
    return this.#call(options, { method: "DELETE", path: "/me/sessions" });
  }
  /** Another profile of the same app, such as a `Player`'s. */
  getProfile(profileId, options = {}) {
    const path = `/profiles/${urlEscape(profileId)}`;
    return this.#call(options, { method: "GET", path, shape: PROFILE });
  }
  /** Opens a table, with this profile as host, by default under its own name. */
  createGame(ruleset, options) {
    return this.#joiner.create(ruleset, options ?? {});
  }
  /** Takes a seat by the game's code, or gives the one that this profile has there. */
  joinGame(gameId, options = {}) {
    return this.#joiner.join(joinRoute(gameId), options);
  }
  /** Sends again this profile's `createGame` that got no answer. Null if there is none. */
  resendCreate(ruleset, options = {}) {
    return this.#joiner.resend(createRoute(ruleset), options);
  }
  /** Sends again this profile's `joinGame` that got no answer. Null if there is none. */
  resendJoin(gameId, options = {}) {
    return this.#joiner.resend(joinRoute(gameId), options);
  }
  /** Takes a seat among those who ask alike. The table starts by itself. */
  quickGame(ruleset, options = {}) {
    const request = { ...options, ruleset, seed: options.seed ?? void 0 };
    return this.#joiner.join(QUICK_GAME_ROUTE, request);
  }
  /** The app's best profiles at this ruleset. */
  leaderboard(ruleset, options = {}) {
    const path = `/leaderboards/${urlEscape(ruleset)}`;
    return this.#call(options, { method: "GET", path, shape: ["entries"] });
  }
  /** Unfinished games, those on this player's turn first. Or finished ones, newest first. */
  games(options = {}) {
    return this.#connection.lifetime.iterate(
      options,
      (scope) => this.#games(scope, options.finished)
    );
  }
  async *#games(scope, finished) {
    const followed = /* @__PURE__ */ new Set();
    let cursor = null;
    do {
      const { body: page } = await this.#connection.send(scope, {
        method: "GET",
        path: "/me/games",
        query: { finished, cursor },
        token: this.#token,
        shape: ["games.length", "next_cursor"]
      });
      cursor = page.next_cursor;
      if (followed.has(cursor)) {
        throw new UnexpectedResponse("The pages of games go in a circle.", "unexpected_response");
      }
      followed.add(cursor);
      for (const { token, ...entry } of page.games) {
        const handle = token === null ? null : new SeatHandle(this.#connection, token, entry.game);
        yield { ...entry, handle };
      }
    } while (cursor !== null);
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
  /** Comes back to a seat. */
  async resume(gameId, token, options = {}) {
    const given = trimmed(token);
    return new SeatHandle(this.#connection, given, await this.#game(gameId, options, given));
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
    const given = trimmed(token);
    const request = { method: "GET", path: "/me", token: given, shape: PROFILE };
    const profile = await this.#connection.call(options, request);
    return new ProfileHandle(this.#connection, given, profile);
  }
  /** The game as a spectator sees it. */
  getGame(gameId, options = {}) {
    return this.#game(gameId, options);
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
   * Makes each wait look again at once. Call it when the app comes to the front or the network
   * changes, since a phone may then hold a dead socket that still looks open.
   */
  wake() {
    this.#connection.onWake.emit();
  }
  /** Stops every request, timer and socket. A `watch` ends, and other calls throw `ClientClosed`. */
  close() {
    this.#connection.close();
  }
  #game(gameId, options, token) {
    const api = new GameApi(this.#connection, gameId, token);
    return this.#connection.lifetime.run(options, (scope) => api.game(scope));
  }
  async #createSession(path, body, options) {
    const { appKey, random } = this.#connection;
    const { idempotencyKey = random.key() } = options;
    const request = { method: "POST", path, body, idempotencyKey, appKey, shape: SESSION };
    const { token, profile } = await this.#connection.call(options, request);
    return new ProfileHandle(this.#connection, token, profile);
  }
};
function trimmed(token) {
  if (typeof token !== "string") throw new TypeError("token must be a string");
  return token.trim();
}

// src/webhooks.ts
var TOLERANCE_MS = 5 * 60 * 1e3;
async function verifyWebhook(body, headers, secret, options = {}) {
  const { now: now2 = /* @__PURE__ */ new Date() } = options;
  const [raw, key] = [bytesOf(body), await importSecret(secret)];
  const [id, timestamp] = [header(headers, "webhook-id"), header(headers, "webhook-timestamp")];
  const signed = await new Blob([`${id}.${timestamp}.`, raw]).arrayBuffer();
  if (!await isSigned(signed, header(headers, "webhook-signature"), key)) {
    throw badSignature("No signature matches. Check the secret, and that the body is untouched.");
  }
  if (!/^\d{1,12}$/.test(timestamp)) {
    throw badSignature("The webhook-timestamp header is not a number of seconds.");
  }
  if (!(Math.abs(Number(now2) - Number(timestamp) * 1e3) <= TOLERANCE_MS)) {
    throw badSignature(
      "It was signed more than five minutes from now. Check this machine's clock."
    );
  }
  const text = new TextDecoder().decode(raw);
  const notice = parse(text, ["type", "timestamp", "data"]);
  if (notice) return notice;
  const detail = "The signature is right, but the webhook could not be read.";
  throw new InvalidWebhook(detail, "unreadable_webhook");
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
  if (body instanceof ArrayBuffer || ArrayBuffer.isView(body)) {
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
  if (!value) throw badSignature(`The ${name} header is missing.`);
  return [value].flat().join(" ");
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
