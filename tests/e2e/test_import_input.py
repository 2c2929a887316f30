"""Files as people save them, damaged ones and oversized ones."""

import bz2
import gzip
import io
import json
import lzma
import subprocess
import tarfile
import zipfile

import pytest
from dumps import ARCHIVE, backed_up, export_text, exported, listed, write

TEXT = ARCHIVE.read_text()
CLEAN = TEXT.encode()
RECORDS = [json.loads(line) for line in TEXT.splitlines()]
HEAD = CLEAN.splitlines(keepends=True)[0]


def tar(members):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as file:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            file.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def zipped(name, content):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as file:
        file.writestr(name, content)
    return packed.getvalue()


def zstd(content):
    return subprocess.run(["zstd", "-c"], input=content, capture_output=True, check=True).stdout


def flip(content, index):
    changed = bytearray(content)
    changed[index] ^= 1
    return bytes(changed)


def with_events(count):
    event = {"kind": "push", "at": "2026-01-01T00:00:00Z"}
    return HEAD + json.dumps(RECORDS[-1] | {"events": [event] * count}).encode()


SPELLINGS = {
    "byte-order mark": lambda: TEXT.encode("utf-8-sig"),
    "crlf and blank lines": lambda: CLEAN.replace(b"\n", b"\r\n \r\n"),
    "no last line end": CLEAN.rstrip,
    "utf-16": lambda: TEXT.encode("utf-16"),
    "utf-16, big-endian": lambda: ("\ufeff" + TEXT).encode("utf-16-be"),
    "pretty": lambda: "\n".join(json.dumps(record, indent=2, sort_keys=True) for record in RECORDS).encode(),
    "one list": lambda: json.dumps(RECORDS).encode(),
    "any order": lambda: HEAD + b"\n".join(reversed(CLEAN.splitlines()[1:])),
    "offsets": lambda: CLEAN.replace(b"T09:00:00Z", b"T10:30:00.250+01:30").replace(b"T15:00:00Z", b" 15:00:00z"),
    "upper case": lambda: CLEAN.replace(b'"merged"', b'"MERGED"').replace(b'"approved"', b'"APPROVED"'),
    "spaces round a login": lambda: CLEAN.replace(b'"actor":"bob"', b'"actor":" bob "'),
    "real numbers": lambda: CLEAN.replace(b":12,", b":12.0,"),
    "gzip in two members": lambda: gzip.compress(CLEAN[:99]) + gzip.compress(CLEAN[99:]),
    "xz": lambda: lzma.compress(CLEAN),
    "bzip2": lambda: bz2.compress(CLEAN),
    "tar.zst": lambda: zstd(tar({"README": b"Hello", "./x/._a.jsonl": b"\0\5", "./x/a.jsonl": CLEAN})),
    "zip": lambda: zipped("größe.jsonl", CLEAN),
}

FAULTS = {
    "empty": (lambda: b"", "is empty"),
    "blank": (lambda: b"\n\n", "is empty"),
    "empty list": (lambda: b"[]", "holds no pull requests"),
    "html": (lambda: b"<!DOCTYPE html><title>502</title>", "HTML"),
    "csv": (lambda: b"number,title\n1,Fix\n", "is not JSON"),
    "api error": (lambda: b'{"message":"Not Found"}', "neither an archive nor a pull request"),
    "cut": (lambda: CLEAN[:-30], "line 10, byte"),
    "cut list": (lambda: json.dumps([listed()]).encode()[:-1], "cut off"),
    "cut gzip": (lambda: gzip.compress(CLEAN)[:-6], "damaged or cut off"),
    "cut zstd": (lambda: zstd(CLEAN)[:-2], "damaged or cut off"),
    "tar cut between members": (lambda: tar({"a.jsonl": CLEAN.ljust(4096)})[:4608], "damaged or cut off"),
    "flipped gzip": (lambda: flip(gzip.compress(tar({"a.jsonl": CLEAN}) + bytes(3 << 20), 0), 1000), "damaged"),
    "flipped zstd checksum": (lambda: flip(zstd(tar({"a.jsonl": CLEAN}) + bytes(3 << 20)), -1), "damaged"),
    "flipped zip": (lambda: zipped("a.jsonl", CLEAN).replace(b"triage", b"triagd"), "damaged"),
    "damaged member": (lambda: tar({"pulls/1.json": b'{"pull":{]'}), "pulls/1.json, line 1, byte 10"),
    "zeroed bytes": (lambda: CLEAN.replace(b"triage", bytes(6)), "line 9"),
    "newer version": (lambda: CLEAN.replace(b'"version":1', b'"version":2'), "newer pulltally"),
    "no head": (lambda: CLEAN[len(HEAD) :], "must start with"),
    "ambiguous date": (lambda: CLEAN.replace(b"2026-03-04T09:00:00Z", b"03/04/2026"), "line 10: pull request 8"),
    "no closing time": (lambda: CLEAN.replace(b'"open"', b'"closed"'), "time of that is missing"),
    "wrong type": (lambda: CLEAN.replace(b'["bug"]', b'"bug"'), "'labels' is not a list"),
    "short commit id": (lambda: CLEAN.replace(b"1" * 40, b"1111111"), "40 or 64 hex digits"),
    "too few gh fields": (lambda: b'[{"number":1,"title":"x"}]', "without author,state,createdAt,closedAt"),
    "nesting": (lambda: HEAD + b'{"x":' + b"[" * 100_000, "limit of nesting"),
    "record size": (lambda: HEAD + b'{"x":"' + b"a" * 65_000_000, "limit of a record's size"),
    "endless blanks": (lambda: zstd(HEAD + b" " * 65_000_000), "limit of a record's size"),
    "values": (lambda: HEAD + b'{"labels":[' + b"0," * 1_000_000, "limit of values"),
    "events": (lambda: with_events(100_001), "limit of events"),
    "bomb": (lambda: zstd(tar({"zeros": bytes(120_000_000)})), "limit of unpacked size"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_spelling_gives_the_same_store(pulltally, spelling):
    pulltally.ok("import", write(pulltally, "input", SPELLINGS[spelling]()), "--offline")
    assert export_text(pulltally) == TEXT


def test_standard_input(pulltally):
    with ARCHIVE.open("rb") as file:
        pulltally.ok("import", "-", "--offline", stdin=file)
    assert export_text(pulltally) == TEXT


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_and_leaves_no_store(pulltally, fault):
    make, words = FAULTS[fault]
    write(pulltally, "input", make())
    message = pulltally.fails(1, "import", ARCHIVE, "input", "--offline")
    assert "input" in message and words in message
    assert not list(pulltally.home.iterdir())


def test_a_failed_import_leaves_the_store_as_it_was(sample):
    before = sample.db.read_bytes()
    assert "missing.jsonl" in sample.fails(1, "import", ARCHIVE, "missing.jsonl", "--offline")
    assert sample.db.read_bytes() == before


@pytest.mark.parametrize("broken", [rb"\ud83d", rb"\u0000", b"\xff"])
def test_a_broken_character_costs_only_itself(pulltally, broken):
    comment = {"event": "commented", "created_at": "2026-03-02T02:00:00Z", "body": "BROKEN\nLGTM"}
    dump = json.dumps(backed_up([comment], title="aBROKENb")).encode().replace(b"BROKEN", broken)
    assert "replaced characters" in pulltally.ok("import", write(pulltally, "1.json", dump), "--offline").stderr
    (pull,) = exported(pulltally, "pull")
    assert (pull["title"], pull["events"][0]["approves"]) == ("a\ufffdb", True)
