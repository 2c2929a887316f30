"""Writes seeds/replies again from syncs with the stand-in. Run it after `make test` when the queries change."""

import json
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

SEEDS = Path(__file__).resolve().parent / "seeds"
sys.path.insert(0, str(SEEDS.parents[1] / "e2e"))

from program import Program
from standin import StandIn, write_archive

HEADERS = ("date", "retry-after", "x-ratelimit-remaining", "x-ratelimit-reset")
FAULTS = {
    "plain": [],
    "faults": ["timeout_502", "too_heavy", "cut_off", "secondary_403", "rate_limited"],
    "refusals": ["insufficient_scopes", "forbidden", "null"],
    "silent": ["bad_token"],
    "survey": [],
}
SETTINGS = {"silent": {"whole_timelines": 1, "broken_timelines": [7], "teams": "hidden"}}


def start_relay(github, lines):
    class Relay(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            self.relay(request["operationName"], request)

        def do_GET(self):
            self.relay("REST", None)

        def relay(self, operation, request):
            reply = github.send(self.command, self.path, request, github.headers())
            headers = [(name, reply.headers[name]) for name in HEADERS if name in reply.headers]
            body = " ".join(reply.body.decode(errors="replace").split())
            lines.append("\t".join([operation, str(reply.status), body, *sum(headers, ())]))
            self.send_response_only(reply.status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(reply.body)

    relay = HTTPServer(("127.0.0.1", 0), Relay)
    threading.Thread(target=relay.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{relay.server_port}/graphql"


def serve(folder, among_others):
    other = write_archive(Path(folder) / "other.jsonl", [{"type": "archive", "version": 1, "repo": "acme/zines"}])
    return StandIn(SEEDS / "import" / "records.jsonl", *[other] * among_others)


def record(faults, settings, among_others):
    lines = []
    with tempfile.TemporaryDirectory() as folder, serve(folder, among_others) as github:
        sync = ["sync", "--org", "acme", "--retries", "2", "--api-url", start_relay(github, lines)]
        program = Program(folder)
        github.configure(**settings)
        for index, fault in enumerate(faults):
            github.fail(fault, nth=2 + 2 * index)
        program.ok(*sync, env=github.env)
        github.change("merge", number=8)
        github.change("tag", name="v1.3.0")
        program.ok(*sync, env=github.env)
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for seed, kinds in FAULTS.items():
        (SEEDS / "replies" / seed).write_text(record(kinds, SETTINGS.get(seed, {}), seed == "survey"))
