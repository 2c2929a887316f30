"""Bad input gets one line and the right status, and leaves no file and an unchanged store."""

import shlex

import pytest
from program import SAMPLES, limit_file_size
from standin import StandIn

CASES = [
    (2, "reprot", "Did you mean 'report'?"),
    (2, "acme/widgets", "pulltally report"),
    (2, "fetch", "Did you mean 'sync'?"),
    (2, "auth login", "set GH_TOKEN"),
    (2, "report --tag v1", "Did you mean --release?"),
    (2, "report --from 2026-01-01", "--since DATE"),
    (2, "report --json", "--format"),
    (2, "report --version v1.2.0", "--release TAG"),
    (2, "report acme/widgets v1.2.0", "--release TAG"),
    (2, "worksheet --encrypt", "worksheet does not take --encrypt"),
    (2, "report --relase v1", "Did you mean --release?"),
    (2, "report --mile x", "Did you mean --milestone?"),
    (2, "report -offline", "Did you mean --offline?"),
    (2, "sync --release v1", "sync does not take --release"),
    (2, "report --release", "--release TAG"),
    (2, "report --release ''", "--release TAG"),
    (2, "report --all=no", "takes no value"),
    (2, "report --all --quarter last", "only one"),
    (2, "report --quarter 2026-Q5", "not a quarter"),
    (2, "report --since 01/02/2026", "not a date"),
    (2, "report --as-of yesterday", "not a time"),
    (2, "report --paper a5", "a4 or letter"),
    (2, "report widgets", "OWNER/NAME"),
    (1, "report acme/widgts", "Did you mean acme/widgets?"),
    (1, "releases acme/widgts", "Did you mean acme/widgets?"),
    (1, "export acme/widgts -o a.jsonl", "Did you mean acme/widgets?"),
    (1, "report --release v1.0.9", "v1.0.0"),
    (1, "report --milestone 'a\nb\033[2J'", "'a b [2J'"),
    (2, "report -o a.json -o b.docx", "pdf, pptx, html, md, json, csv"),
    (2, "report -o a.png", "pulltally chart"),
    (2, "report -o -", "--format"),
    (2, "report -o a.pdf --format json", "contradicts"),
    (1, "report -o new/a.json -o missing/../../home/store.db --format json", "folder missing/.."),
    (1, "report -o new/", "is a folder"),
    (1, "report -o pulltally.ini/b.pdf", "Not a directory"),
    (1, "report -o .", "is a folder"),
    (1, "report -o /dev/full --format json", "No space"),
    (2, "report -o ../home/store.db --format json", "is the store"),
    (2, "export -o ../home/store.db", "is the store"),
    (1, "export -o pulltally.ini/new/a.jsonl", "Not a directory"),
    (2, "export", "-o FILE"),
    (2, "chart", "--list"),
    (2, "chart wait-crve -o a.png", "Did you mean wait-curve?"),
    (2, "chart wait-curve -o a.csv", "png, svg, pdf"),
    (2, "sync", "--offline"),
    (2, "import", "Name a file"),
    (1, "import missing.jsonl", "missing.jsonl"),
    (1, "import pulltally.ini", "pulltally.ini"),
    (2, "report --config missing.ini", "missing.ini"),
    (2, "report --config /dev/zero", "1 MiB"),
    (1, "report --db pulltally.ini", "pulltally.ini"),
]


@pytest.fixture(autouse=True)
def store_stays_unchanged(sample):
    before = sample.db.read_bytes()
    yield
    assert sample.db.read_bytes() == before


@pytest.mark.parametrize("status, command, advice", CASES, ids=[case[1] for case in CASES])
def test_wrong_command_line(sample, status, command, advice):
    assert advice in sample.fails(status, *shlex.split(command), "--offline")


def test_an_unknown_flags_value_is_not_repeated(sample):
    assert "secret" not in sample.fails(2, "report", "--token=secret", "--offline")


def test_wrong_settings(sample):
    (sample.cwd / "pulltally.ini").write_text("[report]\n\npapr = a4\n")
    assert "pulltally.ini:3: unknown key 'papr'" in sample.fails(2, "report", "--offline")
    (sample.cwd / "pulltally.ini").write_text("[report]\n", encoding="utf-16")
    assert "UTF-8" in sample.fails(2, "report", "--offline")


def test_wrong_source_date_epoch(sample):
    assert "SOURCE_DATE_EPOCH" in sample.fails(2, "report", "--offline", env={"SOURCE_DATE_EPOCH": "today"})


def test_cut_off_archive(sample):
    text = (SAMPLES / "widgets.jsonl").read_bytes().replace(b"acme/widgets", b"acme/gadgets")
    (sample.cwd / "cut.jsonl").write_bytes(text[: text.index(b"\n", len(text) // 2) - 9])
    assert "cut.jsonl" in sample.fails(1, "import", "cut.jsonl", "--offline")


def test_a_write_that_fails_midway_keeps_the_old_file(sample):
    (sample.cwd / "a.json").write_text("old")
    assert "a.json" in sample.fails(1, "report", "--all", "-o", "a.json", "--offline", preexec_fn=limit_file_size)
    assert (sample.cwd / "a.json").read_text() == "old"


def test_a_missing_store_stays_missing(sample):
    assert "which is empty" in sample.fails(1, "report", "--db", "none.db", "--offline")


def test_what_the_forge_refuses(sample):
    with StandIn(SAMPLES / "widgets.jsonl") as github:
        args = ["report", "acme/gadgets", "--api-url", github.api_url]
        sample.fails(1, *args, "-o", "/dev/null/a.pdf", env=github.env)
        sample.fails(2, *args, "--quarter", "Q9", env=github.env)
        assert not github.requests()
        assert "acme/gadgets" in sample.fails(1, *args, env=github.env)
        refusal = sample.fails(1, *args, env=dict.fromkeys(github.env, "wrong-secret"))
        assert "token" in refusal and "wrong-secret" not in refusal
        assert "gh auth login" in sample.fails(1, *args, lines=2)
