import { parse, UPDATE } from "./shapes.js";
import type { WebSocketLike } from "./types.js";
import type { Ping, PushedReaction, PushedUpdate, Subscribe } from "./wire.js";

export type Push = PushedUpdate | PushedReaction;

interface Handlers {
  onPush(push: Push): void;
  /** The socket broke, or the server sent an error on it. If the cause lasts, a poll throws it. */
  onLoss(): void;
}

/** One subscription, on a socket of its own. */
export class Subscription {
  /** Whether anything has come on it. The referee answers a subscription at once. */
  isLive = false;
  readonly #socket: WebSocketLike;
  readonly #handlers: Handlers;

  constructor(socket: WebSocketLike, subscribe: Subscribe, handlers: Handlers) {
    this.#socket = socket;
    this.#handlers = handlers;
    socket.onopen = () => this.send(subscribe);
    socket.onmessage = ({ data }) => this.#read(data);
    socket.onerror = socket.onclose = () => handlers.onLoss();
  }

  send(message: Subscribe | Ping): void {
    try {
      this.#socket.send(JSON.stringify(message));
    } catch {
      this.#handlers.onLoss();
    }
  }

  close(): void {
    const socket = this.#socket;
    // Use an empty handler and not null, because `ws` throws an error that has no listener.
    socket.onopen = socket.onmessage = socket.onerror = socket.onclose = () => {};
    // Prefer `terminate`: in `ws`, `close` keeps the program running until the peer replies.
    if (socket.terminate) socket.terminate();
    else socket.close();
  }

  #read(frame: unknown): void {
    // A frame with no type is the gateway's own, and is an error.
    const type = parse<{ type: string }>(frame, ["type"])?.type ?? "error";
    if (type === "error") return this.#handlers.onLoss();
    if (type !== "update" && type !== "reaction") return; // Ignore a type newer than this SDK.
    const push = parse<Push>(frame, type === "update" ? UPDATE : ["seat", "reaction"]);
    if (!push) return this.#handlers.onLoss();
    this.isLive = true;
    this.#handlers.onPush(push);
  }
}
