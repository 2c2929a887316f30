"""Which tags are releases, which is the latest, and what it is compared with."""

import hashlib
import json
import re
from datetime import datetime, timedelta

import pytest

REPO = "acme/widgets"


def sha(number):
    return hashlib.sha1(str(number).encode()).hexdigest()


def load(program, story, settings="", days=20, misdated=None):
    """Each word of `story` is a merge, with its tags joined by commas. `TAG<BASE` branches off at the tag BASE."""
    words = story.split()
    times = [f"{datetime(2020, 1, 1) + timedelta(days=n * days):%FT%TZ}" for n in range(len(words) + 2)]
    records = [{"type": "archive", "version": 1, "repo": REPO, "as_of": times[-1]}]
    head, tagged = None, {}
    for number, word in enumerate(words, 1):
        tags, _, base = word.partition("<")
        parent = tagged[base] if base else head
        head = head if base else sha(number)
        parents = [parent] if parent else []
        at = (misdated or {}).get(tags, times[number])
        records.append({"type": "commit", "sha": sha(number), "parents": parents, "at": at})
        merge = {"merge_sha": sha(number), "created_at": times[number - 1], "closed_at": times[number]}
        records.append({"type": "pull", "number": number, "author": "ann", "state": "merged"} | merge)
        tagged |= {tag: sha(number) for tag in tags.split(",") if tag != "-"}
    records += [{"type": "tag", "name": name, "sha": commit} for name, commit in tagged.items()]
    records.append({"type": "branch", "name": "main", "sha": head, "default": True})
    (program.cwd / "a.jsonl").write_text("\n".join(map(json.dumps, records)))
    (program.cwd / "pulltally.ini").write_text(settings)
    program.ok("import", "a.jsonl", "--offline")


def outline(program, *scope):
    report = program.json(REPO, *scope)
    return f"{report['scope']['name']} {(report['previous'] or {}).get('name')} {report['summary']['merged']}"


QUIET_YEAR = " -" * 20 + " "
STYLES = {
    "linux": ("v6.7 v6.8-rc1 v6.8-rc2 v6.8 v6.9-rc1", "v6.8 v6.7 3"),
    "postgres": ("REL9_6_0 - REL_10_BETA1 REL_10_0 REL9_6_9<REL9_6_0", "REL_10_0 REL9_6_0 3"),
    "openssl": ("OpenSSL_1_1_1 - openssl-3.0.0 OpenSSL_1_1_1w<OpenSSL_1_1_1", "openssl-3.0.0 OpenSSL_1_1_1 2"),
    "go": ("weekly.2011-01-02 weekly.2011-01-09 weekly.2011-01-16" + QUIET_YEAR + "go1 go1.1rc1 go1.1", "go1.1 go1 2"),
    "ruby": ("v3_3_0 v3_4_0_preview1 v3_4_0 v4.0.0 v3_4_1<v3_4_0", "v4.0.0 v3_4_0 1"),
    "rust": ("release-0.6 release-0.7 0.8", "0.8 release-0.7 1"),
    "kubernetes": ("v1.29.0 v1.30.0-alpha.0 v1.30.0 v1.30.1<v1.30.0 v1.29.9<v1.29.0", "v1.30.1 v1.30.0 1"),
    "openjdk": ("jdk-21+9 jdk-21+34 jdk-21+35,jdk-21-ga", "jdk-21-ga jdk-21+34 1"),
    "end of life": ("root v0.21.0<root v0.21-final<v0.21.0 v22.0", "v22.0 v0.21.0 1"),
    "cpython": ("root v3.8.0<root 3.8<v3.8.0 v3.9.0", "v3.9.0 v3.8.0 1"),
    "components on one commit": ("a@1.0 a@1.1,b@2.0", "a@1.1 a@1.0 1"),
    "icu": ("release-73-2 release-74-rc release-74-1", "release-74-1 release-73-2 2"),
    "npm": ("ui@1.0.0,cli@0.1.0 ui@1.1.0 cli@0.2.0 ui@2.0.0-next.1 ui@2.0.0", "ui@2.0.0 ui@1.1.0 3"),
    "floating": ("v1.0.0 v1.1.0,v1.1,v1,1.1.0", "v1.1.0 v1.0.0 1"),
    "nightlies": ("v1.0 v1.1 nightly-20200301 nightly-20200302 nightly-20200303", "v1.1 v1.0 1"),
    "renumbered": ("v2019.4 v2020.1 v1.0.0", "v1.0.0 v2020.1 1"),
    "stray on a branch": ("v1.0 v9.0<v1.0" + QUIET_YEAR + "v1.1", "v1.1 v1.0 21"),
    "renamed twice": ("v1.0 v1.1 old-v1.2 new-v2.0", "new-v2.0 old-v1.2 1"),
    "too high for a rename": ("v1.0 v1.1 data-3.0", "v1.1 v1.0 1"),
    "still going, so not renamed": ("v1.0 v1.1 data-1.2 v1.3", "v1.3 v1.1 2"),
    "busy component": ("1.0 1.1 1.2 lib-0.1 lib-0.2 lib-0.3 lib-0.4", "1.2 1.1 1"),
    "two strays with no prefix": ("0.1 app-3.0 app-3.1 app-3.2 0.2", "app-3.2 app-3.1 1"),
}


@pytest.mark.parametrize("story, wanted", STYLES.values(), ids=STYLES)
def test_latest_and_its_baseline(pulltally, story, wanted):
    load(pulltally, story)
    assert outline(pulltally) == wanted


def test_any_tag_can_be_named(pulltally):
    load(pulltally, "v1.0 - demo nightly-20200301 v2.0-rc1 v2.0,v2 v3.0-rc1 latest")
    assert outline(pulltally, "--release", "demo") == "demo v1.0 2"
    assert outline(pulltally, "--release", "nightly-20200301") == "nightly-20200301 v1.0 3"
    assert outline(pulltally, "--release", "v2") == "v2.0 v1.0 5"
    assert outline(pulltally, "--release", "v2.0", "--compare", "demo") == "v2.0 demo 3"
    assert outline(pulltally, "--release", "latest", "--compare", "v3.0-rc1") == "v2.0 v3.0-rc1 5"
    assert outline(pulltally, "--unreleased", "--compare", "latest") == "unreleased v2.0 2"


def test_only_the_main_train_releases_work(pulltally):
    load(pulltally, "v1.0 v1.1 data-0.1 -")
    assert outline(pulltally, "--unreleased") == "unreleased None 2"


def test_the_fallback_warns_and_its_advice_works(pulltally):
    load(pulltally, "prod-ant prod-bee v1.0-beta - - - - - - -")
    warning = pulltally.ok("report", REPO, "--offline", "-o", "r.json").stderr
    assert "v1.0-beta (not a final version); prod-bee and prod-ant (no version)" in warning
    assert "2020-Q2" in warning and "'tags = PATTERN' under [train]" in warning
    assert outline(pulltally, "--release", "prod-bee", "--compare", "prod-ant") == "prod-bee prod-ant 1"
    (pulltally.cwd / "pulltally.ini").write_text("[train]\ntags = prod-*\n")
    assert outline(pulltally) == "prod-bee prod-ant 1"


def test_with_no_tags_only_asking_for_the_latest_warns(pulltally):
    load(pulltally, "- " * 10)
    command = ("report", REPO, "--offline", "-o", "r.json")
    assert "latest" not in pulltally.ok(*command).stderr
    assert "No tags of acme/widgets" in pulltally.ok(*command, "--release", "latest").stderr


def test_the_listing_is_brief_about_other_tags(pulltally):
    load(pulltally, "demo v1.0-rc1 v1.0,v1 " + " ".join(f"nightly-{n}" for n in range(3000)), days=1)
    listing = pulltally.ok("releases", REPO, "--offline").stdout
    assert len(listing.splitlines()) < 25
    for row in ("or rc +3000 +nightly-2999, ", "No version +1 +demo", "version +1 +v1.0-rc1", "release +1 +v1\n"):
        assert re.search(row, listing), listing


def test_init_drafts_the_trains_of_a_report(pulltally):
    load(pulltally, "v1.0 v1.1 Widgets_1_2 lib-0.1 nightly-1 widgets-v1.3")
    before = outline(pulltally)
    assert "Main train widgets, formerly with no prefix" in pulltally.ok("releases", REPO, "--offline").stdout
    (pulltally.cwd / "pulltally.ini").unlink()
    pulltally.ok("init", REPO, "--offline")
    draft = (pulltally.cwd / "pulltally.ini").read_text()
    assert re.findall(r"^\[train.*", draft, re.M) == ["[train widgets]", "[train lib]"]
    assert "4 releases, up to widgets-v1.3" in draft
    assert outline(pulltally) == before == "widgets-v1.3 Widgets_1_2 3"


@pytest.mark.parametrize("misdated", [
    {"v1.1.0": "2001-01-01T00:00:00Z"},
    {"v1.0.0": "2020-05-29T00:00:00Z"},
    {"v1.2.0": "2020-01-02T00:00:00Z", "v1.1.0": "2020-01-03T00:00:00Z"},
])
def test_a_wrong_clock_moves_no_merge_to_another_release(pulltally, misdated):
    load(pulltally, "- - v1.0.0 - v1.1.0 v1.2.0 v1.1.1<v1.1.0", misdated=misdated)
    assert [outline(pulltally, "--release", tag) for tag in ("v1.0.0", "v1.1.0", "v1.2.0", "v1.1.1")] == [
        "v1.0.0 None 3", "v1.1.0 v1.0.0 2", "v1.2.0 v1.1.0 1", "v1.1.1 v1.1.0 1"]
