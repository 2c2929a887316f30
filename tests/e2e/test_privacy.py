"""--anonymize and --no-people, in every format."""

import json
import re
import subprocess

import pytest
from program import SAMPLES

FORMATS = ["pdf", "json", "csv", "html", "md"]
SCOPES = [["--release", "latest"], ["--quarter", "last"]]


@pytest.fixture(scope="module", name="telltales")
def telltales_fixture():
    """A pattern for every person's login and name, title, link and pull request number in the sample."""
    pulls = [r for r in map(json.loads, (SAMPLES / "widgets.jsonl").open()) if r["type"] == "pull"]
    logins = {p["author"] for p in pulls} | {e["actor"] for p in pulls for e in p["events"]}
    names = re.findall(r"^name = (.*)", (SAMPLES / "pulltally.ini").read_text(), re.M)
    words = {login for login in logins if login and "[bot]" not in login} | {p["title"] for p in pulls}
    return re.compile("|".join([*map(re.escape, [*words, *names]), r"/pull/", r"(?<![&\w\"':])#\d{1,4}\b"]))


def read(path):
    if path.suffix != ".pdf":
        # Outlines and fonts hold no words, and would take most of the time to search.
        return re.sub(r"<(use|path) [^>]*>|<style>[^<]*</style>", "", path.read_text())
    tools = [["pdftotext", path, "-"], ["pdfinfo", "-url", path], ["pdfinfo", "-struct-text", path]]
    return "".join(subprocess.run(tool, capture_output=True, text=True, check=True).stdout for tool in tools)


def write_all(sample, *args):
    """Returns the text of each format, and of the terminal."""
    outputs = [word for name in FORMATS for word in ("-o", f"out.{name}")]
    result = sample.ok("report", *args, *outputs, "--offline", "--config", SAMPLES / "working-time.ini")
    return {name: read(sample.cwd / f"out.{name}") for name in FORMATS} | {"terminal": result.stdout}


def test_an_ordinary_report_does_tell(sample, telltales):
    texts = write_all(sample)
    assert all(telltales.search(texts[name]) for name in FORMATS)


@pytest.mark.parametrize("scope", SCOPES, ids=lambda scope: scope[0])
@pytest.mark.parametrize("flag", ["--anonymize", "--no-people"])
def test_nobody_is_given_away(sample, telltales, flag, scope):
    texts = write_all(sample, flag, *scope)
    assert {name: telltales.findall(text) for name, text in texts.items() if telltales.search(text)} == {}
    assert all(("person-" in texts[name]) == (flag == "--anonymize") for name in FORMATS)


def test_the_totals_stay(sample):
    plain, hidden, bare = (sample.json(*flag) for flag in ([], ["--anonymize"], ["--no-people"]))
    assert plain["summary"] == hidden["summary"] == bare["summary"]
    assert plain["teams"] == bare["teams"] != []
    assert bare["reviewers"] is bare["pulls"] is bare["contributors"] is None
    assert {(row["number"], row["created_at"], row["additions"]) for row in hidden["pulls"]} == {(None, None, None)}
    waits = [[row["wait_seconds"] or 0 for row in report["pulls"]] for report in (plain, hidden)]
    assert waits[0] != waits[1] and sorted(waits[0]) == sorted(waits[1])


def test_pseudonyms_are_stable_and_depend_on_the_key(sample):
    def logins(*args, **options):
        return {row["login"] for row in sample.json("--anonymize", *args, **options)["reviewers"]}

    assert logins() < logins("--all")
    assert not logins() & logins(env={"PULLTALLY_ANONYMIZE_KEY": "another"})
    assert (sample.home / "data" / "pulltally" / "anonymize.key").stat().st_mode & 0o777 == 0o600
