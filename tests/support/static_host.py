"""The least that a web host can be: files under a path, no compression and few known types."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        known = str(path).endswith((".html", ".js", ".css", ".svg"))
        return super().guess_type(path) if known else "application/octet-stream"

    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder):
    """Serves `folder`, and gives its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}"
        finally:
            host.shutdown()
