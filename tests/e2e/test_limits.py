"""The limits of docs/limits.md, with processor time and memory capped.

Past a limit, the run is refused by name. Just below it, the caps are wide for work that grows in step with the
input, and far too narrow for work that grows with its square.
"""

import gzip
import json
import resource
import struct
import zlib
from datetime import date, datetime, timedelta

import pytest
from dumps import ARCHIVE, REPO, exported, listed, write
from program import LIBRARY_LEAKS, PULLTALLY
from standin import StandIn, write_archive

SANITIZED = b"__asan_init" in PULLTALLY.read_bytes()
MOST_EVENTS = 100_000
HEAD = {"type": "archive", "version": 1, "repo": REPO, "as_of": "2026-09-01T00:00:00Z"}
HEAD_LINE = json.dumps(HEAD).encode() + b"\n"
OFFICE = "[calendar]\nhours = 09:00-17:00\n"


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (300 if SANITIZED else 20,) * 2)
    # ASan reserves terabytes of addresses.
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30,) * 2)


# Each of glibc's arenas takes 64 MB of addresses, and it makes one for each thread.
CAPPED = {"preexec_fn": cap, "env": {"MALLOC_ARENA_MAX": "2"} | LIBRARY_LEAKS, "timeout": 600}


def minute(count):
    return f"{datetime(2026, 1, 5) + timedelta(minutes=count):%Y-%m-%dT%H:%M:%SZ}"


def sha(number):
    return f"{number:08x}" * 5


def pull(number=1, **fields):
    record = {"type": "pull", "number": number, "author": "ann", "state": "merged", "merge_sha": sha(number)}
    return record | {"created_at": minute(0), "closed_at": minute(MOST_EVENTS)} | fields


def busy_pull(make_event):
    return pull(events=[{"at": minute(index)} | make_event(index) for index in range(MOST_EVENTS)])


def commit(number, *parents):
    return {"type": "commit", "sha": sha(number), "parents": [*map(sha, parents)], "at": minute(number)}


def tag(name, number):
    return {"type": "tag", "name": name, "sha": sha(number)}


def main_branch(number):
    return {"type": "branch", "name": "main", "sha": sha(number), "default": True}


def lines(*records):
    return HEAD_LINE + "\n".join(map(json.dumps, records)).encode()


def load(program, *records, head=HEAD, settings=""):
    write(program, "pulltally.ini", settings.encode())
    program.ok("import", write_archive(program.cwd / "a.jsonl", [head, *records]), "--offline", **CAPPED)


def report(program, *scope):
    """Writes the PDF too, and returns the JSON."""
    program.ok("report", REPO, *scope, "--offline", "-o", "a.pdf", "-o", "a.json", **CAPPED)
    return json.loads((program.cwd / "a.json").read_text())


def png(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    pixels = zlib.compress(bytes((1 + (width + 7) // 8) * height))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + chunk(b"IDAT" + pixels) + chunk(b"IEND")


def bomb(start, filler):
    """Unpacks to 10 GB."""
    return gzip.compress(start) + gzip.compress(filler * (10_000_000 // len(filler))) * 1000


PAST_AN_IMPORTS_LIMIT = {
    "bomb of one text": (lambda: bomb(HEAD_LINE + b'{"title":"', b"a"), "limit of a record's size"),
    "bomb of brackets": (lambda: bomb(HEAD_LINE + b'{"x":', b"["), "limit of nesting"),
    "bomb of values": (lambda: bomb(HEAD_LINE + b'{"events":[', b"{},"), "limit of values"),
    "bomb of records": (
        lambda: gzip.compress(HEAD_LINE) + gzip.compress(b'{"type":"x"}'.ljust(10_000_000)) * 30,
        "limit of unpacked size",
    ),
    "labels": (lambda: lines(pull(labels=[*map(str, range(1001))])), "limit of labels"),
    "title": (lambda: lines(pull(title="a" * 10_001)), "'title' is past the limit"),
    "label": (lambda: lines(pull(labels=["a" * 10_001])), "'labels' is past the limit"),
}

PAST_A_SETTINGS_LIMIT = {
    "size": (lambda: "#" * (1 << 20) + "\n", "over the 1 MiB"),
    "calendars": (lambda: "".join(f"[calendar c{n}]\n" for n in range(50_000)), ":501: this is past the limit of named"),
    "holidays": (lambda: OFFICE + "holidays = " + "2026-01-01..2026-12-31," * 40_000, "limit of holidays"),
}


@pytest.mark.parametrize("case", PAST_AN_IMPORTS_LIMIT)
def test_an_import_past_a_limit(sample, case):
    make, words = PAST_AN_IMPORTS_LIMIT[case]
    before = sample.db.read_bytes()
    message = sample.fails(1, "import", write(sample, "big", make()), "--offline", **CAPPED)
    assert words in message and "big" in message
    assert sample.db.read_bytes() == before


@pytest.mark.parametrize("case", PAST_A_SETTINGS_LIMIT)
def test_settings_past_a_limit(sample, case):
    make, words = PAST_A_SETTINGS_LIMIT[case]
    write(sample, "pulltally.ini", make().encode())
    assert words in sample.fails(2, "report", REPO, "--offline", **CAPPED)


def test_an_endless_layout(sample):
    assert "1 MiB that the layout" in sample.fails(2, "report", "--layout", "/dev/zero", "--offline", **CAPPED)


def test_the_logos_limits(sample):
    write(sample, "pulltally.ini", b"[report]\nlogo = logo.png\n")
    command = ["report", REPO, "--offline", "-o", "a.pdf"]
    write(sample, "logo.png", png(1, 1) + bytes(4 << 20))
    assert "4 MiB that the logo" in sample.fails(2, *command, **CAPPED)
    write(sample, "logo.png", png(20_000, 20_000))
    assert "at most 4096 on each side" in sample.fails(1, *command, **CAPPED)
    write(sample, "logo.png", png(4096, 4096))
    sample.ok(*command, **CAPPED)
    assert b"/Width 4096" in (sample.cwd / "a.pdf").read_bytes()


@pytest.mark.parametrize(
    "fault, options, words",
    [("endless", {}, "limit of 64 MiB"), ("reply", {"body": '{"data":[' + "{}," * 15_000_000}, "limit of values")],
    ids=["endless", "small values"],
)
def test_a_reply_past_a_limit(pulltally, fault, options, words):
    with StandIn(ARCHIVE) as github:
        github.fail(fault, **options)
        capped = CAPPED | {"env": CAPPED["env"] | github.env}
        assert words in pulltally.fails(1, "sync", REPO, "--api-url", github.api_url, **capped)


def test_a_long_comment_is_no_long_name(pulltally):
    comment = {"author": {"login": " bob "}, "createdAt": minute(1), "body": "word " * 1_000_000 + "\nLGTM"}
    pulltally.ok("import", write(pulltally, "a.json", [listed(comments=[comment])]), "--offline", **CAPPED)
    (event,) = exported(pulltally, "pull")[0]["events"]
    assert (event["actor"], event["approves"]) == ("bob", True)


def test_the_longest_names(pulltally):
    name = "é" * 5000
    review = {"kind": "review", "at": minute(5), "actor": "w" * 10_000}
    load(pulltally, *(pull(n, title=name, author=name, labels=[name], events=[review]) for n in range(1, 9)))
    assert report(pulltally, "--all")["pulls"][0]["title"] == name


def test_the_most_open_requests(pulltally):
    def ask_then_review(index):
        if index < 90_000:
            return {"kind": "requested", "subject": f"{'acme/' * (index % 2)}u{index}"}
        return {"kind": "review", "actor": "u0"}

    load(pulltally, busy_pull(ask_then_review))
    summary = pulltally.ok("report", REPO, "--all", "--offline", "--format", "csv", "-o", "-", **CAPPED).stdout
    assert str(90_000 * 60) in summary
    assert pulltally.ok("explain", REPO, 1, "--offline", **CAPPED).stdout.count("a request opens") == 90_000


def test_the_most_draft_toggles(pulltally):
    kinds = ["draft", "requested", "ready", "unrequested"]
    load(pulltally, busy_pull(lambda index: {"kind": kinds[index % 4], "subject": "bob"}))
    figures = report(pulltally, "--all")
    assert figures["pulls"][0]["to_merge_seconds"] == MOST_EVENTS // 2 * 60
    assert figures["reviewers"][0]["requests"] == MOST_EVENTS // 4
    assert pulltally.ok("explain", REPO, 1, "--offline", **CAPPED).stdout.count("the clock runs") == MOST_EVENTS // 4


def test_the_most_labels(pulltally):
    load(pulltally, *(pull(n, labels=[f"area: {n}-{i}" for i in range(1000)]) for n in range(1, 51)))
    assert len(report(pulltally, "--all")["labels"]) == 50_000


def test_working_time_from_the_year_1_to_9999(pulltally):
    first, last = date(1, 1, 8), date(9999, 12, 27)  # Mondays.
    calendars = "".join(f"[calendar c{n}]\nzone = UTC\nmembers = u{n}\n" for n in range(20))
    requests = [{"kind": "requested", "at": f"{first}T00:00:00Z", "subject": f"u{n}"} for n in range(20)]
    load(
        pulltally,
        pull(created_at=f"{first}T10:00:00Z", closed_at=f"{last}T12:00:00Z", events=requests),
        head=HEAD | {"as_of": "9999-12-31T23:59:59Z"},
        settings=OFFICE + "holidays = 2026-01-01\n" + calendars,
    )
    hours = (last - first).days // 7 * 40 + 2 - 8
    assert report(pulltally, "--all")["pulls"][0]["to_merge_seconds"] == hours * 3600
    assert report(pulltally, "--since", "1970-01-01")["summary"]["merged"] == 1


def test_a_cycle_in_the_history(pulltally):
    ring = [commit(n, n - 1 or 20_000, n) for n in range(1, 20_001)]
    load(pulltally, *ring, tag("v1.0.0", 3), tag("v1.1.0", 6), main_branch(9), pull(2), pull(5))
    assert report(pulltally, "--release", "v1.0.0")["summary"]["merged"] == 2
    assert report(pulltally, "--release", "v1.1.0")["summary"]["merged"] == 0


def test_a_monorepo_with_a_train_for_each_commit(pulltally):
    numbers = range(2, 20_001)
    history = [commit(1), *(commit(n, 1) for n in numbers), *(tag(f"p{n}x-v1.0.0", n) for n in numbers)]
    load(pulltally, *history, commit(30_000, 1), main_branch(30_000), pull(1), pull(30_000))
    assert "Merged and unreleased: 1." in pulltally.ok("releases", REPO, "--offline", **CAPPED).stdout
