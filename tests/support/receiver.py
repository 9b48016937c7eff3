"""An app's backend on loopback, which takes webhooks."""

import queue
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer


class Receiver:
    """Answers with each of `statuses` in turn, and then with 204."""

    def __init__(self, *statuses):
        received, statuses = queue.Queue(), iter(statuses)

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                received.put((body, dict(self.headers)))
                self.send_response(next(statuses, 204))
                self.send_header("Location", "/elsewhere")
                self.end_headers()

            def log_message(self, *_):
                pass

        self.received = received
        self._server = HTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/hook"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._server.shutdown()
        self._server.server_close()
