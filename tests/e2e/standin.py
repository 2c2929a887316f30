"""Starts the stand-in for GitHub and wraps its controls. See tests/standin/README.md.

with StandIn(archive) as github:
    run(["pulltally", "sync", "acme/widgets", "--api-url", github.api_url], env=github.env)
    assert len(github.requests()) <= 8
"""

import atexit
import functools
import http.client
import json
import os
import ssl
import subprocess
import threading
from collections import namedtuple
from pathlib import Path
from urllib.parse import urlsplit

SERVER = Path(__file__).resolve().parents[1] / "standin" / "server.mjs"
TOKEN = "standin-token"
# Replies are short-lived garbage, which costs less to collect seldom and on one thread.
NODE = ["node", "--min-semi-space-size=32", "--max-semi-space-size=64", "--single-threaded-gc"]

Reply = namedtuple("Reply", "status headers body")


def write_archive(path, records):
    """Writes records as JSON Lines and returns the path."""
    Path(path).write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


class Node:
    """A process that serves any number of stand-ins, one request at a time. It ends with this one."""

    def __init__(self):
        self._process = subprocess.Popen([*NODE, SERVER, "--many"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._lock = threading.Lock()
        atexit.register(self._process.communicate)

    def order(self, **order):
        with self._lock:
            print(json.dumps(order, default=str), file=self._process.stdin, flush=True)
            line = self._process.stdout.readline()
        answer = json.loads(line) if line else {"error": f"node has ended; has `npm ci` been run in {SERVER.parent}?"}
        if "error" in answer:
            raise RuntimeError(f"the stand-in failed: {answer['error']}")
        return answer


# Loading the schema costs more than most tests do.
shared_node = functools.cache(Node)


class StandIn:
    """A running stand-in. `tls` is a pair of paths: certificate and key. `node` is a Node other than the shared one."""

    def __init__(self, *archives, token=TOKEN, tls=None, node=None):
        self._node = node or shared_node()
        files = dict(zip(("cert", "key"), map(os.path.abspath, tls or ())))
        self.url = self._node.order(archives=list(map(os.path.abspath, archives)), token=token, **files)["url"]
        self.port = urlsplit(self.url).port
        self.api_url = self.url + "/graphql"
        self.token = token
        self.env = {"GH_TOKEN": token, "GH_ENTERPRISE_TOKEN": token}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._node.order(stop=self.url)

    def connect(self, timeout=60):
        """A connection to the server. Under TLS it accepts whatever certificate the test gave."""
        if self.url.startswith("http:"):
            return http.client.HTTPConnection("127.0.0.1", self.port, timeout=timeout)
        context = ssl.create_default_context()
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
        return http.client.HTTPSConnection("127.0.0.1", self.port, timeout=timeout, context=context)

    def send(self, method, path, body=None, headers=None):
        """One HTTP request with a JSON body. The reply's body is bytes."""
        connection = self.connect()
        try:
            connection.request(method, path, None if body is None else json.dumps(body), headers or {})
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def headers(self):
        """The headers without which the API refuses a request."""
        return {"Authorization": f"Bearer {self.token}", "User-Agent": "standin.py"}

    def post(self, query, path="/graphql", **variables):
        """Sends a GraphQL query and returns the Reply."""
        return self.send("POST", path, {"query": query, "variables": variables}, self.headers())

    def query(self, query, **variables):
        """Sends a GraphQL query and returns the parsed body."""
        return json.loads(self.post(query, **variables).body)

    def _control(self, method, name, body=None):
        reply = self.send(method, "/_control/" + name, body)
        result = json.loads(reply.body)
        if reply.status != 200:
            raise ValueError(result["message"])
        return result

    def requests(self):
        """The log: one dict for each request to the API."""
        return self._control("GET", "requests")

    def early_retries(self):
        """The requests that came before the wait asked by the reply before them was over."""
        return [request for request in self.requests() if request["early"]]

    def clear_requests(self):
        self._control("DELETE", "requests")

    def fail(self, kind, **rule):
        """Fails the next request, or `count` of them (None: all) from the `nth` on."""
        self._control("POST", "faults", {"kind": kind, **rule})

    def fail_randomly(self, rate, seed, kinds=None, **rule):
        """Fails this share of requests; by default in all the ways that a client can outlast."""
        self.fail(kinds, rate=rate, seed=seed, **rule)

    def time_out_pages_over(self, full_pulls, kind="timeout_502"):
        """Fails every request for more than this many full pull requests."""
        self.fail(kind, full_pulls_over=full_pulls, count=None)

    def clear_faults(self):
        self._control("DELETE", "faults")

    def change(self, kind, **options):
        """Changes the served data now, or once `after` more requests have been answered."""
        return self._control("POST", "changes", {"kind": kind, **options})

    def configure(self, **settings):
        """Sets `token`, `teams`, `points`, `window`, `latency`, `whole_timelines` or `broken_timelines`."""
        self._control("POST", "settings", settings)

    def clock(self, **options):
        """Applies `set`, `advance` or `running`, and returns the server's time."""
        return self._control("POST", "clock", options)["now"]

    def records(self):
        """What the server holds now, as archive records."""
        return self._control("GET", "archive")
