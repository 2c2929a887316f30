"""A small made-up organisation for the stand-in's own tests."""

AS_OF = "2026-04-01T00:00:00Z"
PULLS = 120


def at(minute):
    return f"2026-03-02T{minute // 60:02}:{minute % 60:02}:00Z"


def sha(number):
    return f"{number:040x}"


def in_repository(selection):
    return '{repository(owner:"acme",name:"widgets"){%s}}' % selection


def numbers(connection):
    return [node["number"] for node in connection["nodes"]]


def pull(number, **fields):
    return {"type": "pull", "number": number, "author": "ann", "state": "open", "created_at": at(number), **fields}


EVENTS = [
    {"kind": "requested", "at": at(2), "actor": "ann", "subject": "acme/core"},
    {"kind": "push", "at": at(3), "actor": None},
    {"kind": "review", "at": at(4), "actor": "bob", "verdict": "changes_requested", "dismissed": True},
    {"kind": "push", "at": at(5), "actor": "ann"},
    {"kind": "review", "at": at(6), "actor": "linter[bot]", "verdict": "commented"},
    {"kind": "comment", "at": at(7), "actor": None, "approves": True},
]

RECORDS = [
    {"type": "archive", "version": 1, "repo": "acme/widgets", "as_of": AS_OF},
    {"type": "team", "name": "acme/core", "members": ["bob", "cy"]},
    *(
        {"type": "commit", "sha": sha(number), "parents": [sha(parent) for parent in parents], "at": at(number)}
        for number, parents in {1: [], 2: [1], 3: [1], 4: [2, 3]}.items()
    ),
    {"type": "branch", "name": "main", "sha": sha(4), "default": True},
    {"type": "tag", "name": "v0.1", "sha": sha(1), "at": None},
    *({"type": "tag", "name": f"v1.{minor}", "sha": sha(4), "at": at(10 + minor)} for minor in range(12)),
    pull(1, state="merged", closed_at=at(8), merge_sha=sha(4), labels=["bug"], milestone="1.0", events=EVENTS),
    pull(2, author="renovate[bot]"),
    *(pull(number) for number in range(3, PULLS + 1)),
    {"type": "archive", "version": 1, "repo": "acme/attic", "archived": True, "fork": True},
]
