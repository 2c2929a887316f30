"""What the tests of the collector share."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

from dumps import exported
from program import Program
from standin import StandIn, write_archive

SECP = "bitcoin-core/secp256k1"


class Collector:
    """The program, with a store of its own, pointed at a stand-in."""

    def __init__(self, folder, github, repo="acme/widgets"):
        self.program = Program(folder)
        self.program.env |= github.env
        self.github = github
        self.repo = repo
        self.online = ("--api-url", github.api_url)

    def sync(self, *args):
        """Syncs, and returns what it said."""
        return self.program.ok("sync", self.repo, *self.online, *args).stderr

    def sync_fails(self, *args, status=1, **options):
        return self.program.fails(status, "sync", self.repo, *self.online, "--quiet", *args, **options)

    def start_sync(self, **options):
        return self.program.start("sync", self.repo, *self.online, **options)

    def report(self, *args, **options):
        return self.program.json(self.repo, *self.online, *args, **options)

    def offline_report(self, *args):
        return self.program.json(self.repo, *args)

    def offline_report_fails(self, *args):
        return self.program.fails(1, "report", self.repo, "--offline", "-o", "report.json", *args)

    def content(self):
        """All that the store holds, as sorted archive records, less when each account was last seen."""
        path = self.program.home / "content.jsonl"
        self.program.ok("export", self.repo, "--offline", "-o", path)
        records = map(json.loads, sorted(path.read_text().splitlines()))
        return [{key: value for key, value in record.items() if key != "seen_at"} for record in records]

    def pulls(self):
        return {record["number"]: record for record in self.content() if record["type"] == "pull"}

    def gaps(self):
        return [row[0] for row in self.sql("SELECT text FROM gaps")]

    def sql(self, query):
        with closing(sqlite3.connect(self.program.db)) as store:
            return store.execute(query).fetchall()


def fresh_content(folder, github, repo="acme/widgets"):
    """What a first sync into an empty store brings."""
    collector = Collector(folder, github, repo)
    collector.sync()
    return collector.content()


def operations(github):
    return [request["operation"] for request in github.requests()]


def import_and_serve(folder, repo, *inputs):
    """Returns a program that has imported `inputs`, and a stand-in that serves its export."""
    program = Program(folder)
    program.ok("import", *inputs, "--repo", repo, "--offline", timeout=900)
    program.ok("export", repo, "--offline", "-o", "served.jsonl")
    # The API cannot say that a message is unknown, so the import is told of the blank ones that are served.
    commits = [record for record in exported(program, "commit", repo) if "marks" not in record]
    blank = [{"type": "archive", "version": 1, "repo": repo}, *(record | {"marks": []} for record in commits)]
    if commits:
        program.ok("import", write_archive(program.cwd / "blank.jsonl", blank), "--offline", timeout=900)
    return program, StandIn(program.cwd / "served.jsonl")


def sha(number):
    return f"{number:040x}"


def at(day, hour=0):
    return (datetime(2025, 1, 1) + timedelta(days=day, hours=hour)).isoformat() + "Z"


def made_up_pull(number):
    """Every third is open, every tenth closed, and the others are merged as the commit of their number."""
    state = "open" if number % 3 == 0 else "closed" if number % 10 == 0 else "merged"
    events = [
        {"kind": "labeled", "at": at(number), "actor": "ann", "label": f"area{number % 4}"},
        {"kind": "requested", "at": at(number, 1), "actor": "ann", "subject": "acme/core" if number % 50 == 1 else "bob"},
        {"kind": "review", "at": at(number, 2), "actor": "bob", "verdict": "approved"},
    ]
    return {
        "type": "pull",
        "number": number,
        "author": f"author{number % 7}",
        "state": state,
        "created_at": at(number),
        "closed_at": None if state == "open" else at(number, 3),
        "merge_sha": sha(number) if state == "merged" else None,
        "labels": [f"area{number % 4}"],
        "events": events,
    }


def made_up_repository(size, name="acme/widgets", **flags):
    """Archive records: a pull request and a commit a day, and a release every twenty days."""
    days = range(1, size + 1)
    return [
        {"type": "archive", "version": 1, "repo": name, "as_of": at(size + 30), **flags},
        {"type": "team", "name": "acme/core", "members": ["bob", "cy"]},
        *({"type": "commit", "sha": sha(n), "parents": [sha(n - 1)] * (n > 1), "at": at(n, 3)} for n in days),
        {"type": "branch", "name": "main", "sha": sha(size), "default": True},
        *({"type": "tag", "name": f"v1.{n // 20}", "sha": sha(n), "at": at(n, 4)} for n in days if n % 20 == 0),
        *map(made_up_pull, days),
    ]


def serve(folder, records, **options):
    return StandIn(write_archive(folder / "served.jsonl", records), **options)


def reset(github):
    """Readies a shared stand-in for the next test."""
    github.clear_faults()
    github.clear_requests()
    github.configure(teams="readable", points=5000, window=3600, whole_timelines=10, broken_timelines=[], latency=0)
