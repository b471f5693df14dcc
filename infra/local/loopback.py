"""Listening on this machine alone."""

import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from wsgiref.types import WSGIApplication

from werkzeug.serving import WSGIRequestHandler, make_server

from infra.project import InfraError

HOST = "127.0.0.1"


class _Quiet(WSGIRequestHandler):
    disable_nagle_algorithm = True

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """The functions write the request log."""


@contextmanager
def serving(app: WSGIApplication, port: int = 0) -> Iterator[str]:
    """Serves in threads of this process, and gives the URL."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise InfraError(f"Cannot listen on port {port}: {error.strerror}. Try another --port.") from error
    with listener:
        server = make_server(HOST, port, app, threaded=True, request_handler=_Quiet, fd=listener.fileno())
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{HOST}:{listener.getsockname()[1]}"
        finally:
            server.shutdown()


def free_ports(count: int) -> list[int]:
    """For programs that must be told their port."""
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server((HOST, 0))).getsockname()[1] for _ in range(count)]
