"""Starts the stand-in for GitLab, and points the program at it. See tests/standin/gitlab/README.md."""

import json
import subprocess
from collections import Counter
from urllib.request import ProxyHandler, Request, build_opener

from program import ROOT
from standin import NODE
from syncing import Collector

SERVER = ROOT / "tests" / "standin" / "gitlab" / "server.mjs"
SHARED = ROOT.parent / "shared" / "data" / "gitlab"
HOST = "gitlab.com"
TOKEN = "standin-token"
JOB_TOKEN = "job-token"


class GitLab:
    """A running stand-in. With `schema`, it holds queries to GitLab's own schema where that is at hand."""

    def __init__(self, *archives, schema=False):
        own = SHARED / "gitlab-schema.json.gz"
        options = ["--schema", own] if schema and own.exists() else []
        self._process = subprocess.Popen(
            [*NODE, SERVER, "--until-eof", *options, *archives], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.url = self._process.stdout.readline().strip()
        assert self.url, f"the stand-in did not start; has `npm ci` been run in {SERVER.parents[1]}?"
        self.api_url = self.url + "/api/v4"
        self.env = {"GITLAB_TOKEN": TOKEN}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.communicate()

    def post(self, path, body):
        request = Request(self.url + path, json.dumps(body).encode(), {"Authorization": f"Bearer {TOKEN}"})
        with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
            return json.load(reply)

    def requests(self):
        """Returns the log since the last call."""
        return self.post("/_control/requests", {})

    def counts(self):
        """The same, as a count for each kind of request."""
        return Counter(request["name"] for request in self.requests())

    def fail(self, kind=None, **rule):
        self.post("/_control/fail", {"kind": kind, **rule})

    def configure(self, **settings):
        self.post("/_control/configure", settings)

    def change(self, kind, **options):
        return self.post("/_control/change", {"kind": kind, **options})

    def advance(self, seconds):
        self.post("/_control/advance", {"seconds": seconds})

    def reset(self):
        """Clears the log, the faults and the settings, and returns itself."""
        self.post("/_control/reset", {})
        return self


def collect(folder, gitlab, path="acme/widgets"):
    """Returns the program, with an empty store, pointed at `gitlab` as if that were gitlab.com."""
    return Collector(folder, gitlab, f"{HOST}/{path}")
