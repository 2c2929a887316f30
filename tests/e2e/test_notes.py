"""Release notes: alone, and at the head of each report."""

import json
import re
import subprocess

import pytest
from markup import ACTIVE, Page, as_github, as_mkdocs
from receivers import parse
from releasing import REPO, change, import_releases

YML = ".github/release.yml"
FILLER = [change(f"test: case {n}") for n in range(10)]


def release(program, changes, files=None):
    import_releases(program, {"v1.0.0": [change("Start")], "v1.1.0": changes}, files)


def notes(program, *args):
    return program.ok("notes", REPO, "--offline", *args).stdout


def outline(program, *args):
    """Returns the titles under each heading, in order."""
    parts = re.findall(r"^(.*):\n((?:- .*\n)+)", notes(program, "--format", "txt", *args), re.M)
    return [(heading, re.findall(r"^- (.*) \(#", lines, re.M)) for heading, lines in parts]


KINDS = [
    ("Breaking changes", change("feat(api)!: drop v1"), "feat(api)!: drop v1"),
    ("Breaking changes", change("Rename all", "semver: major", "bug"), "Rename all"),
    ("Security", change("Update zlib for CVE-2025-1234"), "Update zlib for CVE-2025-1234"),
    ("Features", change("feat(parser): read TOML", "bug"), "parser: read TOML"),
    ("Features", change("Dark mode", "Type: Enhancement", "non-breaking"), "Dark mode"),
    ("Features", change("Add pruning and add a test", "needs tests"), "Add pruning and add a test"),
    ("Fixes", change("[BUG] Close the file"), "Close the file"),
    ("Fixes", change("fix: a leak", author="backport[bot]"), "a leak"),
    ("Deprecations and removals", change("chore: drop Node 18"), "chore: drop Node 18"),
    ("Other changes", change("revert: feat: an earlier one"), "revert: feat: an earlier one"),
    ("Other changes", change("Rework the cache", "release note"), "Rework the cache"),
    ("Documentation", change("Fix a typo"), "Fix a typo"),
    ("Build", change("cmake: add a preset"), "cmake: add a preset"),
    ("Tests and CI", change("fix(ci): pin the runner"), "fix(ci): pin the runner"),
    ("Maintenance", change("Prepare for the 1.1.0 release"), "Prepare for the 1.1.0 release"),
]


def test_headings_come_from_prefixes_labels_and_words(pulltally):
    release(pulltally, [keys for _, keys, _ in reversed(KINDS)])
    found = outline(pulltally)[1:]
    assert [(heading, title) for heading, titles in found for title in reversed(titles)] == [(h, t) for h, _, t in KINDS]


def test_a_branch_before_a_title_is_no_kind(pulltally):
    titles = ["[release/1.10] Fix the cache", "[release-2.x] fix: mend the lock", "[24.x] Fix the log"]
    release(pulltally, [*map(change, titles), change("[release] Tag it")])
    assert outline(pulltally) == [("Fixes", titles), ("Maintenance", ["[release] Tag it"])]


def test_areas_become_headings_where_titles_name_them(pulltally):
    wallet = [change("wallet: a"), change("Wallet: b"), change("wallet, rpc: c"), change("d", "area: wallet")]
    rpc = [change("rpc: e", "RPC/REST"), change("rpc: f"), change("rpc: g")]
    release(pulltally, [*wallet, *rpc, change("gui: add h", "Utils/rpc"), change("wallet: i", "refactoring")])
    assert outline(pulltally) == [
        ("Wallet", ["a", "b", "wallet, rpc: c", "d"]),
        ("RPC", ["e", "f", "g"]),
        ("Other features", ["gui: add h"]),
        ("Refactoring", ["wallet: i"]),
    ]


RELEASE_YML = """\
# Made up
changelog:
  exclude:
    labels: [skip]
    authors:
      - renovate
  categories:
    - title: New 🎉
      labels: &new [Feature, "type: new"]
      exclude: {labels: [beta], authors: [Bob]}
    - title: Previews
      labels: *new
    - title: Breaking Changes
      labels: major
"""
LABELLED = [
    change("a", "feature"),
    change("b", "feature", "beta"),
    change("c", "type: new", author="bob"),
    change("d", "major"),
    change("e"),
    change("f", "feature", "skip"),
    change("g", author="renovate[bot]"),
]


@pytest.mark.parametrize(
    "path, text, rest",
    [
        (YML, RELEASE_YML, "Other changes"),
        (".github/release.yaml", "\ufeff" + RELEASE_YML.replace("\n", "\r\n"), "Other changes"),
        (YML, RELEASE_YML + "    - {title: Rest, labels: ['*']}", "Rest"),
    ],
    ids=["plain", "from Windows", "catch-all"],
)
def test_the_repositorys_file_comes_before_the_settings(pulltally, path, text, rest):
    release(pulltally, LABELLED, {path: text})
    (pulltally.cwd / "pulltally.ini").write_text("[notes Mine]\nlabels = *\n")
    assert outline(pulltally) == [("Breaking Changes", ["d"]), ("New 🎉", ["a"]), ("Previews", ["b", "c"]), (rest, ["e"])]
    assert f"Not listed: two changes excluded by {path}." in notes(pulltally)


FAULTY = {
    ":2: did not find": "changelog:\n  categories: [{title: A, labels: [*]}]",
    ":3: a category needs": "changelog:\n  categories:\n  - title: A",
    "is no list": "changelog: {categories: A}",
    "is no name": "changelog:\n  exclude:\n    labels:\n    - type: chore",
    "undefined alias": "changelog: *nothing",
    "64 KiB": "#" * 70000,
    "nested deeper": "[" * 60000,
    "more aliases": "a: &a [x]\nb: [" + "*a, " * 101 + "]",
    "more labels": f"l: &l [{'x, ' * 100}]\nchangelog:\n  categories:\n" + "  - {title: A, labels: *l}\n" * 21,
}


@pytest.mark.parametrize("cause", FAULTY)
def test_a_faulty_file_is_named_and_ignored(pulltally, cause):
    release(pulltally, [change("fix: a")], {YML: FAULTY[cause]})
    result = pulltally.ok("notes", REPO, "--offline")
    assert YML in result.stderr and cause in result.stderr and "## Fixes" in result.stdout


def test_the_settings_give_headings_and_hide_changes(pulltally):
    release(pulltally, [change("ui: a"), change("b", "Core"), change("c", "core", "noise"), change("d")])
    settings = pulltally.cwd / "pulltally.ini"
    settings.write_text("[notes X]\nlabels = noise\nhide = yes\n[notes The Core]\nlabels = core\n[notes UI]\nprefixes = ui:\n")
    assert outline(pulltally) == [("The Core", ["b"]), ("UI", ["a"]), ("Other changes", ["d"])]
    settings.write_text("[notes Empty]\nhide = no\n")
    assert "takes no change" in pulltally.fails(2, "notes", REPO, "--offline")


def test_highlights_follow_their_rule(pulltally):
    many = ["r1", "r2", "r3", "r4"]
    big = {"additions": 9000, "deletions": 0, "reviewers": many}
    never = [change("chore: x", **big), change("Bump version to 1.1.0", **big), change("fix: y", author="a[bot]", **big)]
    release(
        pulltally,
        [*FILLER, *never, change("fix: least"), change("fix: large", additions=500, deletions=0)]
        + [change("fix: reviewed", **big), change("feat: plain"), change("feat: reviewed", reviewers=many), change("fix!: z")],
    )
    assert outline(pulltally)[0] == ("Highlights", ["fix!: z", "feat: reviewed", "feat: plain", "fix: reviewed", "fix: large"])
    assert "the most reviewed and largest first" in notes(pulltally)


def test_bots_fold_and_people_are_thanked(pulltally):
    bumps = [change(f"Bump lib{n} from 1.0 to 1.1", author="dependabot[bot]") for n in range(3)]
    release(pulltally, [*bumps, change("fix: a"), change("fix: b", author="newbie")])
    text = notes(pulltally, "--format", "txt")
    assert "Five changes by two people since v1.0.0." in text and "lib0" not in text
    assert "Three automated updates by dependabot[bot]." in text
    assert "Welcome to newbie, who contributed for the first time. Thanks also to ann." in text


def test_a_co_author_is_named_once(pulltally):
    message = "a\n\nCo-authored-by: Ann Lee <a@example.org>\nCo-authored-by: Bo Yin <b@example.org>"
    release(pulltally, [change("a", author="ann-lee", message=message)])
    text = notes(pulltally, "--format", "txt")
    assert "(#2, ann-lee and Bo Yin)" in text and "Thanks also to Bo Yin." in text


HOSTILE = [
    "@octocat fixes #1, closes acme/notes#2 and GH-3",
    "Resolves https://github.com/acme/notes/issues/4 www.example.org",
    "<img src=x onerror=alert(1)> ![a](//b) [c](d) <!-- e",
    "# **a** _b_ ~~c~~ $x$ :tada: &amp; &#64;octocat | d \\",
    "`a`@octocat`b` ``@octocat` \\`@octocat\\`",
    "`<b>` `#1`#2 `` ` @octocat",
    "[ ] 1. > deadbeef1\n\n# @octocat",
    "1. a thing that fixes",
]


@pytest.mark.parametrize("read", [as_github, as_mkdocs])
@pytest.mark.parametrize("command", [["notes"], ["report", "-o", "-", "--format", "md"]], ids=lambda words: words[0])
def test_a_title_stays_text_in_markdown(pulltally, read, command):
    release(pulltally, [change(title, "bug") for title in HOSTILE])
    text = pulltally.ok(*command, REPO, "--offline").stdout
    page = read(text)
    assert not ACTIVE.search(page.loose) and not re.search(r"fixes:? \[?#", text)
    assert not page.tags() & {"img", "del", "b", "input", "blockquote", "pre"}
    assert all(re.fullmatch(rf"https://github.com/{REPO}/pull/\d+", url) for url in page.values("a", "href"))
    shown = re.sub(r"[`\u2060\s]", "", page.text)
    changed = [title for title in HOSTILE if re.sub(r"[`\s]", "", title) not in shown]
    # Python-Markdown completes what looks like an entity, even in code.
    assert changed == [title for title in HOSTILE if read is as_mkdocs and "&#" in title]


def test_a_title_stays_text_in_text_and_html(pulltally):
    release(pulltally, [change(title, "bug") for title in HOSTILE])
    pulltally.ok("notes", REPO, "--offline", "-o", "a.txt", "-o", "a.html")
    text = (pulltally.cwd / "a.txt").read_text()
    assert not re.search(r"@\w|(?<!\()#\d|GH-\d|://|<\w|\]\(", text) and HOSTILE[0] in text.replace("\u2060", "")
    page = Page((pulltally.cwd / "a.html").read_text())
    assert HOSTILE[2] in page.text and "img" not in page.tags() and "code" in page.tags()


def write_all(program, *args):
    """Returns the text of each kind of report."""
    program.ok("report", REPO, "--offline", "-o", "r.pdf", "-o", "r.html", "-o", "r.md", "--no-images", *args)
    mail = parse(program.ok("mail", REPO, "--offline", "--eml", "-", *args, encoding=None).stdout)
    pdf = subprocess.run(["pdftotext", "-layout", program.cwd / "r.pdf", "-"], capture_output=True, text=True, check=True)
    texts = {name: (program.cwd / f"r.{name}").read_text() for name in ("html", "md")} | {"pdf": pdf.stdout}
    texts |= {f"mail {kind}": mail.get_body((kind,)).get_content() for kind in ("plain", "html")}
    for service in ("slack", "teams"):
        payload = program.ok("chat", REPO, "--offline", "--service", service, "--payload", "-", *args).stdout
        texts[service] = json.dumps(json.loads(payload), ensure_ascii=False)
    return texts


def test_every_report_opens_with_the_highlights(pulltally):
    release(pulltally, [*FILLER, change("feat: Zebra mode")])
    for name, text in write_all(pulltally).items():
        assert text.index("Zebra mode") < text.index("Median time"), name
        assert "case 9" in text or name in ("slack", "teams"), name


@pytest.mark.parametrize("flag", ["--anonymize", "--no-people"])
def test_without_names_no_change_is_shown(pulltally, flag):
    release(pulltally, [*FILLER, change("feat: Zebra mode", author="zacharias")])
    texts = write_all(pulltally, flag) | {"notes": notes(pulltally, flag)}
    assert "11 changes" in texts["notes"]
    assert not [name for name, text in texts.items() if re.search(r"Zebra|zacharias|/pull/|#12\b", text)]


def test_two_hundred_changes_are_counted_and_appended(pulltally):
    release(pulltally, [change(f"fix: mend part number {n} of the whole") for n in range(200)])
    pdf = write_all(pulltally)["pdf"]
    assert pdf.index("Changes by heading") < pdf.index("Review speed") < pdf.index("number 199 ")


def test_a_thousand_changes_are_counted_and_listed_only_off_paper(pulltally):
    release(pulltally, [change(f"fix: mend the part that has the number {n} among all the other parts of the whole") for n in range(1000)])
    texts = write_all(pulltally)
    assert all("number 999 " in texts[name] for name in ("html", "md"))
    assert "number 999 " not in texts["pdf"] and "All changes" not in texts["pdf"]
    assert "Too many to print" in texts["pdf"] and "Every commit since" in texts["pdf"]
    assert re.search(r"/compare/v[\d.]+\.\.\.v[\d.]+", texts["md"])
    assert "number 999 " not in texts["mail html"] and "1,000" in texts["mail html"]
    text = notes(pulltally)
    assert len(text) <= 125000 and text.count("\n- ") == 1005 and "(#1001, ann)" in text


def test_notes_too_long_for_a_release_are_cut_with_a_warning(pulltally):
    release(pulltally, [change(f"fix: {n} " + "word " * 50) for n in range(600)] + [change("feat: last")])
    result = pulltally.ok("notes", REPO, "--offline")
    kept = result.stdout.partition("## Fixes")[2].count("\n- ")
    assert 60000 < len(result.stdout) <= 125000 and f"And {600 - kept} more." in result.stdout
    assert "- last (" in result.stdout and f"at most {kept} changes" in result.stderr


@pytest.mark.parametrize(
    "args, cause",
    [
        (["--quarter", "last"], "need a release"),
        (["-o", "a.pdf"], "md, txt, html"),
        (["-o", "a.md", "--format", "txt"], "contradicts"),
    ],
)
def test_what_notes_cannot_be_is_refused(sample, args, cause):
    assert cause in sample.fails(2, "notes", "--offline", *args)


def test_the_senders_words_open_the_mail(sample):
    (sample.cwd / "intro.txt").write_bytes("\ufeffDear <all>,\r\n\r\n- one\r\n- twö\r\n".encode())
    words = ["--intro", "intro.txt", "--subject", "Out\r\nBcc: x@example.org", "--subject-prefix", "[w]"]
    mail = parse(sample.ok("mail", "--offline", "--eml", "-", *words, "--link", "https://example.org/?a&b", encoding=None).stdout)
    text, html = (mail.get_body((kind,)).get_content().replace("\r", "") for kind in ("plain", "html"))
    assert mail["subject"].split() == ["[w]", "Out", "Bcc:", "x@example.org"] and not mail["bcc"]
    assert text.index("Dear <all>,\n\n- one\n- twö\n") < text.index("Highlights") and "https://example.org/?a&b" in text
    assert html.index("Dear &lt;all&gt;,<br>\n<br>\n- one<br>\n- twö") < html.index("Highlights")
    assert 'href="https://example.org/?a&amp;b"' in html


@pytest.mark.parametrize("content, cause", [(None, "cannot read"), (b"caf\xe9", "UTF-8"), (b"a" * 9000, "8 KiB")], ids=range(3))
def test_a_bad_introduction_sends_nothing(sample, content, cause):
    if content:
        (sample.cwd / "intro.txt").write_bytes(content)
    assert cause in sample.fails(2, "mail", "--offline", "--eml", "m.eml", "--intro", "intro.txt")


def test_a_mails_link_is_a_web_address(sample):
    assert "not a web address" in sample.fails(2, "mail", "--offline", "--eml", "m.eml", "--link", "javascript:a")
