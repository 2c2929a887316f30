"""--anonymize and --no-people, in every format."""

import json
import re
import subprocess

import pytest
from program import SAMPLES

FORMATS = ["pdf", "json", "csv", "html", "md"]
QUANTILES = ["p50", "p75", "p90", "p50_low", "p50_high"]
SCOPES = [["--release", "latest"], ["--quarter", "last"]]


@pytest.fixture(scope="module", name="telltales")
def telltales_fixture():
    """A pattern for every person's login and name, title, link and pull request number in the sample."""
    pulls = [r for r in map(json.loads, (SAMPLES / "widgets.jsonl").open()) if r["type"] == "pull"]
    logins = {p["author"] for p in pulls} | {e["actor"] for p in pulls for e in p["events"]}
    names = re.findall(r"^name = (.*)", (SAMPLES / "pulltally.ini").read_text(), re.M)
    words = {login for login in logins if login and "[bot]" not in login} | {p["title"] for p in pulls}
    return re.compile("|".join([*map(re.escape, [*words, *names]), r"/pull/", r"(?<![&\w\"':])#\d{1,4}\b"]))


def flatten(value, path=()):
    if not isinstance(value, (dict, list)):
        return {path: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {key: leaf for name, inner in items for key, leaf in flatten(inner, (*path, name)).items()}


def read(path):
    if path.suffix != ".pdf":
        # Outlines and fonts hold no words, and would take most of the time to search.
        return re.sub(r"<(use|path) [^>]*>|<style>[^<]*</style>", "", path.read_text())
    pages = [subprocess.check_output(["pdftotext", *order, path, "-"], text=True) for order in ([], ["-raw"])]
    objects = json.loads(subprocess.check_output(["qpdf", "--json", "--json-key=qpdf", path]))
    # Links, bookmarks, the charts' descriptions and the metadata.
    strings = [leaf[2:] for leaf in flatten(objects).values() if isinstance(leaf, str) and leaf.startswith("u:")]
    assert strings
    return "\n".join(pages + strings)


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
    assert all(("person-" in texts[name]) == (flag == "--anonymize" and name != "csv") for name in FORMATS)


@pytest.mark.parametrize("scope", SCOPES, ids=lambda scope: scope[0])
def test_the_totals_stay(sample, scope):
    """Fails for a new key until it is in public-keys.c, and what it is counted from is in privacy.c."""
    plain, hidden, bare = (sample.json(*scope, *flag) for flag in ([], ["--anonymize"], ["--no-people"]))
    rows = dict.fromkeys(["pulls", "changes", "reviewers", "contributors"])
    rows["balance"] = plain["balance"] | {"of_people": None}
    assert flatten(bare).items() ^ flatten(plain | rows).items() == set()
    assert hidden["pulls"] is None and hidden["changes"] is None

    # Drivers are counted against a threshold, which is rounded like any median.
    for pace, drivers in plain["drivers"].items():
        threshold = drivers["threshold_seconds"]
        assert 0 < abs(hidden["drivers"][pace]["threshold_seconds"] - threshold) <= threshold / 5
        assert {one["name"] for one in hidden["drivers"][pace]["groups"]} == {one["name"] for one in drivers["groups"]}
    rows["drivers"] = None

    exact, blurred = flatten(plain | rows), flatten(hidden | rows)
    for withheld in [path for path in blurred.keys() - exact.keys() if path[-2:] == ("summary", "turns")]:
        summary = withheld[:-1]
        assert blurred.pop(withheld) is None
        assert exact[(*summary, "merged")] - exact[(*summary, "merged_by_bots")] < 5
        exact = {path: value for path, value in exact.items() if path[:-1] != withheld}
        exact |= {path: None for path in exact if path[:-2] == (*summary, "turn_shares")}
    assert exact.keys() ^ blurred.keys() == set()
    for path, value in exact.items():
        if path[-3:-1] == ("summary", "turns") and value is not None:
            assert abs(blurred[path] - value) <= max(value / 5, 60), path
        elif path[-1] not in QUANTILES or value is None:
            assert blurred[path] == value, path
        elif exact[(*path[:-1], "n")] < 5:
            assert blurred[path] is None, path
        elif path[0] == "trend" and path[-2] == "re_review" and blurred[path] is None:
            continue  # A week's five waits may be those of fewer pull requests.
        elif path[-1] == "p50_low":
            assert value / 1.5 - 60 <= blurred[path] <= value, path
        elif path[-1] == "p50_high":
            assert value <= blurred[path] <= value * 1.5 + 60, path
        else:
            assert abs(blurred[path] - value) <= max(value / 5, 60), path


def test_a_pseudonym_has_counts_and_no_duration(sample):
    def count(report):
        rows = [flatten(row) for row in report["reviewers"] + report["contributors"]]
        left_out = {"login", "name", *QUANTILES}
        return sorted(str({key: value for key, value in row.items() if key[-1] not in left_out}) for row in rows)

    plain, hidden = sample.json(), sample.json("--anonymize")
    assert count(plain) == count(hidden)
    assert {row["response"][key] for row in hidden["reviewers"] for key in QUANTILES} == {None}


def test_first_runs_at_once_agree_on_a_key(sample):
    args = ["report", "--anonymize", "-o", "-", "--format", "json", "--offline"]
    runs = [sample.start(*args) for _ in range(6)]
    assert {run.communicate()[0] for run in runs} == {sample.ok(*args).stdout}


def test_a_key_of_an_earlier_release_gives_the_same_pseudonyms(sample):
    folder = sample.home / "data" / "pulltally"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "anonymize.key").write_text("0f8fad5b-d9cb-469f-a165-70867728950e")
    assert sample.json("--anonymize")["contributors"][0]["login"] == "person-336uk8"


def test_pseudonyms_are_stable_and_depend_on_the_key(sample):
    def logins(*args, **options):
        return {row["login"] for row in sample.json("--anonymize", *args, **options)["reviewers"]}

    assert logins() < logins("--all")
    assert not logins() & logins(env={"PULLTALLY_ANONYMIZE_KEY": "another"})
    assert (sample.home / "data" / "pulltally" / "anonymize.key").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(("flag", "fewest"), [("--no-people", 3), ("--anonymize", 2)])
def test_a_small_team_is_in_no_format(sample, flag, fewest):
    def formats_that_show(size):
        members = ["mira-otter", "theo-heron", "elif-badger"][:size]
        (sample.cwd / "pulltally.ini").write_text(f"[team acme/core]\nmembers = {', '.join(members)}\n")
        names = [f"out.{name}" for name in ("pdf", "json", "csv", "md")]
        outputs = [word for name in names for word in ("-o", name)]
        sample.ok("report", "acme/widgets", "--quarter", "last", flag, *outputs, "--no-images", "--offline")
        return {name for name in names if "acme/core" in read(sample.cwd / name)}

    assert formats_that_show(fewest) >= {"out.pdf", "out.json", "out.md"}
    assert formats_that_show(fewest - 1) == set()


def test_no_people_refuses_a_report_on_a_small_team(sample):
    (sample.cwd / "pulltally.ini").write_text("[team pair]\nmembers = mira-otter, theo-heron\n")
    args = ["report", "acme/widgets", "--offline", "-o", "out.json", "--team"]
    assert "fewer than 3 members" in sample.fails(2, *args, "pair", "--no-people")
    sample.ok(*args, "pair")
    sample.ok(*args, "core", "--no-people")


def test_no_people_does_not_undo_the_rounding_of_anonymize(sample):
    flags = (["--no-people"], ["--anonymize"], ["--no-people", "--anonymize"])
    exact, rounded, both = (sample.json("--all", *given)["summary"]["wait"]["p50"] for given in flags)
    assert both == rounded != exact
