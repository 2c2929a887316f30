"""What stands between the program and a Gitea in tests: it logs requests, and may answer in the server's place."""

import http.client
import json
import threading
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from program import Program

HOST = "git.acme.example"
KEPT_HEADERS = ("Link", "Location", "X-Total-Count")


def answer(body, status=200, **headers):
    return status, headers, json.dumps(body).encode()


class Relay:
    """Passes requests on to a real server. It remembers the answers, so it is for a server that does not change."""

    def __init__(self, gitea):
        self.port = gitea.port
        self.answers = {}

    def __call__(self, path, authorization):
        if (path, authorization) not in self.answers:
            with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
                connection.request("GET", path, headers={"Authorization": authorization} if authorization else {})
                reply = connection.getresponse()
                headers = {name: reply.headers[name] for name in KEPT_HEADERS if name in reply.headers}
                self.answers[path, authorization] = reply.status, headers, reply.read()
        return self.answers[path, authorization]


class Front:
    """Serves what `respond(path, authorization)` returns: a status, headers and a body."""

    def __init__(self, respond):
        self.log = []
        front = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                front.log.append((time.monotonic(), self.path))
                status, headers, body = respond(self.path, self.headers["Authorization"])
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.api_url = f"http://127.0.0.1:{self.server.server_port}/api/v1"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()

    def paths(self, part=""):
        return [path for _, path in self.log if part in path]


class Reader(Program):
    """The program, with a store of its own and a token for the server."""

    def __init__(self, folder, token=None):
        super().__init__(folder)
        self.env |= {"GITEA_HOST": HOST} | ({"GITEA_TOKEN": token} if token else {})

    def sync(self, server, *args):
        """Syncs, and returns what it said."""
        return self.ok("sync", *(args or ["acme/widgets"]), "--api-url", server.api_url).stderr

    def content(self, repo="acme/widgets"):
        """All that the store holds, as sorted archive records, less the times of the run."""
        lines = self.ok("export", repo, "--offline", "-o", "-").stdout.splitlines()
        records = [json.loads(line) | {"seen_at": None, "as_of": None} for line in lines]
        return sorted(records, key=json.dumps)

    def pulls(self, repo="acme/widgets"):
        return {record["number"]: record for record in self.content(repo) if record["type"] == "pull"}
