"""On GitLab, all that is written says "merge request" and "!12", and commits are read by GitLab's customs."""

import json
import re
import subprocess
import zipfile

import pytest
from cloning import git
from dumps import exported, write
from program import SAMPLES, Program
from receivers import parse
from standin import write_archive
from syncing import at, made_up_pull, sha

REPO = "acme/tools/widgets"
HEADER = {"type": "archive", "version": 1, "repo": REPO, "host": "git.example", "forge": "gitlab"}
FOREIGN = re.compile(r"pull[ \n\xa0]+requests?|\bPRs?\b|/pulls?/\d|(?<![&\w])#\d{1,4}\b(?![;\"}])|(?-i:GitHub)", re.IGNORECASE)


@pytest.fixture(scope="module", name="program")
def program_fixture(tmp_path_factory):
    """The program, with the sample as a GitLab project."""
    program = Program(tmp_path_factory.mktemp("gitlab-words"))
    header, *lines = (SAMPLES / "widgets.jsonl").read_text().splitlines()
    records = [json.loads(re.sub(r"#(\d)", r"!\1", line)) for line in lines]
    imported = write_archive(program.home / "in.jsonl", [json.loads(header) | HEADER, *records])
    said = program.ok("import", imported, "--offline").stderr
    assert "merge requests" in said and not FOREIGN.search(said)
    write(program, "pulltally.ini", (SAMPLES / "pulltally.ini").read_bytes().replace(b"acme/widgets", REPO.encode()))
    return program


def read_words(path):
    if path.suffix == ".pdf":
        return subprocess.check_output(["pdftotext", path, "-"], text=True)
    if path.suffix == ".pptx":
        with zipfile.ZipFile(path) as deck:
            return "".join(deck.read(name).decode() for name in deck.namelist() if name.endswith((".xml", ".rels")))
    if path.suffix == ".eml":
        message = parse(path.read_bytes())
        texts = [part.get_content() for part in message.walk() if part.get_content_maintype() == "text"]
        return "\n".join([message["Subject"], *texts])
    return re.sub(r"<style.*?</style>|base64,[^\"')]*", "", path.read_text(), flags=re.S)


@pytest.mark.parametrize(
    "command, sign",
    [
        ("report -o {}/r.pdf -o {}/r.html -o {}/r.md -o {}/r.csv -o {}/r.json -o {}/r.pptx --no-images", "/-/merge_requests/"),
        ("report --quarter last -o {}/r.html -o {}/r.pptx", "merge request"),
        ("report --person mira-otter --quarter last -o {}/r.md --no-images", "merge request"),
        ("notes -o {}/n.md -o {}/n.txt -o {}/n.html", "[!"),
        ("queue -o {}/q.md -o {}/q.json", "/-/merge_requests/"),
        ("queue", "!9"),
        ("mail --to dev@example.org --eml {}/m.eml", "merge request"),
        ("chat --service slack --payload {}/c.json", "merge"),
        ("worksheet -o {}/w.pdf", "merge"),
        ("explain widgets!954", "!954"),
        ("releases", "v1.11.0"),
        ("check --quarter last", "first review"),
        ("status", "merge requests"),
        ("init -o {}/i.ini", "git.example/" + REPO),
    ],
)
def test_nothing_speaks_as_github_does(program, tmp_path, command, sign):
    result = program.run(*command.replace("{}", str(tmp_path)).split(), "--offline")
    assert result.returncode == 0 or "not met" in result.stderr, result.stderr
    text = "\n".join([result.stdout, result.stderr, *map(read_words, tmp_path.iterdir())])
    assert sign.lower() in text.lower()
    assert not {text[max(found.start() - 30, 0) : found.end() + 10] for found in FOREIGN.finditer(text)}


def import_messages(program, messages, **header):
    commits = [{"type": "commit", "sha": sha(n), "parents": [], "message": text} for n, text in enumerate(messages, 1)]
    program.ok("import", write_archive(program.home / "in.jsonl", [HEADER | header, *commits]), "--offline")
    found = exported(program, "commit", (HEADER | header)["repo"])
    return [[(mark["kind"], mark.get("number") or mark.get("name")) for mark in commit["marks"]] for commit in found]


def test_gitlabs_marks(pulltally):
    forms = {
        f"Merge branch 'a' into 'main'\n\nFix it\n\nCloses #5\n\nSee merge request {REPO}!12": [("names", 12)],
        "Old\n\nSee merge request !12": [("names", 12)],
        "Of a fork\n\nSee merge request ann/widgets!12": [],
        "Of a parent\n\nSee merge request acme/tools!12\nSee merge request acme!12": [],
        "Fix it (#12)\n\nGithub-Pull: #12": [],
        "Fix it (!12)": [("subject_names", 12)],
        "Backport widgets!12, MR!13, gadgets!14 and #15": [("subject_backports", 12), ("subject_backports", 13)],
        f"Fix\n\nPart-of: <https://git.example:8443/{REPO}/-/merge_requests/12>": [("names", 12)],
        "Revert \"Fix it (!11)\"\n\nThis reverts merge request !12": [("reverts_pull", 12)],
        "Pair\n\nCo-authored-by: Bo <7-bo@users.noreply.git.example>": [("co_author", "bo")],
    }
    assert import_messages(pulltally, forms, host="git.example:8443") == list(forms.values())


@pytest.mark.parametrize("forge, marks", [("gitea", [("names", 12)]), ("github", [])])
def test_each_forges_lines_count_there_alone(pulltally, forge, marks):
    message = "Fix (!11)\n\nReviewed-on: https://git.example/a/b/pulls/12\nSee merge request a/b#13\nPart-of: #14"
    assert import_messages(pulltally, [message], repo="a/b", forge=forge) == [marks]


@pytest.mark.parametrize("flags", [[], ["--repo", REPO], ["--forge", "gitlab", "--db", "empty.db"]])
def test_a_clone_is_read_by_its_forges_rules(pulltally, flags):
    import_messages(pulltally, [])
    git(pulltally.cwd, "init")
    git(pulltally.cwd, "remote", "add", "origin", f"git@git.example:{REPO}.git")
    message = f"Fix it\n\nCloses #5\nSee merge request {REPO}!12"
    git(pulltally.cwd, "-c", "user.name=Ann", "-c", "user.email=ann@example.org", "commit", "--allow-empty", "-m", message)
    pulltally.ok("import", "--git", ".", *flags, "--offline")
    text = pulltally.ok("export", f"git.example/{REPO}", "-o", "-", *flags[2:], "--offline").stdout
    assert [json.loads(line)["marks"] for line in text.splitlines() if '"marks"' in line] == [[{"kind": "names", "number": 12}]]


def test_backports_and_reverts_as_gitlabs_buttons_make_them(pulltally):
    """v1.0 is commit 1. !2 and !3 land on main, and !4 to !7 on the branch of v1.0.1."""
    changes = {
        2: (1, "Fix a crash", ""),
        3: (2, "Add a thing", ""),
        4: (1, "Pick the fix for #3", f"See merge request {REPO}!2"),
        5: (4, "Try something", ""),
        6: (5, 'Revert "Try something"', "This reverts merge request !5"),
        7: (6, 'Revert "Add a thing"', "This reverts merge request !3"),
    }
    records = [HEADER | {"as_of": at(30)}, {"type": "commit", "sha": sha(1), "parents": [], "at": at(1), "message": "Start"}]
    for number, (parent, title, line) in changes.items():
        merged = {"state": "merged", "closed_at": at(number, 3), "merge_sha": sha(number)}
        records.append(made_up_pull(number) | merged | {"title": title, "base": "main" if number < 4 else "stable"})
        message = f"{title}\n\n{line}"
        records.append({"type": "commit", "sha": sha(number), "parents": [sha(parent)], "at": at(number, 3), "message": message})
    records.append({"type": "branch", "name": "main", "sha": sha(3), "default": True})
    records += [{"type": "tag", "name": name, "sha": sha(n), "at": at(n, 4)} for name, n in (("v1.0.0", 1), ("v1.0.1", 7))]
    pulltally.ok("import", write_archive(pulltally.home / "in.jsonl", records), "--offline")

    found = pulltally.json(REPO, "--release", "v1.0.1")["changes"]

    assert {change["number"]: (change["via"], change["cancelled"]) for change in found} == {
        2: (4, False),
        5: (None, True),
        6: (None, True),
        7: (None, False),
    }
