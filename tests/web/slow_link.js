// Holds up every request, answer and message of the page, each way and in their order.
(delayMs) => {
  const { fetch, setTimeout, WebSocket } = window;
  const travel = () => new Promise((resolve) => setTimeout(resolve, delayMs));

  window.fetch = async (...request) => {
    await travel();
    return fetch(...request).finally(travel);
  };

  window.WebSocket = class extends WebSocket {
    constructor(...address) {
      super(...address);
      for (const type of ["open", "message", "error", "close"]) {
        this.addEventListener(type, (event) => {
          if (event.hasTravelled) return;
          event.stopImmediatePropagation();
          const copy = Object.assign(new event.constructor(type, event), { hasTravelled: true });
          travel().then(() => this.dispatchEvent(copy));
        });
      }
    }

    send(message) {
      travel().then(() => this.readyState === WebSocket.OPEN && super.send(message));
    }
  };
}
