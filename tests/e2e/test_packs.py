"""`report --each`: a file for each team, person or repository, equal to the one that its own command gives."""

import json
import subprocess

import pytest
from made_up import Q2, load, pull, review
from standin import write_archive
from syncing import Collector, made_up_repository, operations, serve

DATED = {"SOURCE_DATE_EPOCH": "1780000000"}
TEAMS = "[team big]\nmembers = ann, bob, cy\n[team pair]\nmembers = ann, dee\n[team solo]\nmembers = eve\n"
WORK = [
    pull("ann", Q2 + 1, review("bob", Q2 + 2), merged=Q2 + 3),
    pull("dee", Q2 + 5, review("ann", Q2 + 9), review("helper[bot]", Q2 + 6), merged=Q2 + 30),
    pull("dependabot[bot]", Q2 + 7, review("eve", Q2 + 8), merged=Q2 + 9),
    pull("cy", 5, review("ann", 6), merged=7),
]


def pack(program, *args, **options):
    program.ok("report", *args, "-o", "pack/", "--offline", env=DATED, **options)
    return {path.name: path.read_bytes() for path in (program.cwd / "pack").iterdir() if path.is_file()}


def single(program, name, *args):
    program.ok("report", *args, "-o", f"single/{name}", "--offline", env=DATED)
    return (program.cwd / "single" / name).read_bytes()


@pytest.mark.parametrize("form, scope", [("pdf", ["--quarter", "last"]), ("json", ["--release", "v1.11.0"])])
def test_each_teams_file_is_that_of_its_own_command(sample, form, scope):
    files = pack(sample, *scope, "--each", "team", "--format", form)

    assert set(files) == {f"acme-{team}.{form}" for team in ("core", "interface", "tooling")}
    assert len(set(files.values())) == 3
    for name, content in files.items():
        assert content == single(sample, name, *scope, "--team", name.split(".")[0].replace("-", "/")), name


def test_markdown_has_its_images_beside_it(pulltally):
    load(pulltally, WORK * 6, TEAMS)
    files = pack(pulltally, "acme/widgets", "--each", "team", "--team", "big", "--format", "md")

    assert files == {"big.md": single(pulltally, "big.md", "acme/widgets", "--team", "big")}
    images = [{path.name: path.read_bytes() for path in (pulltally.cwd / folder / "big-charts").iterdir()}
              for folder in ("pack", "single")]
    assert images[0] and images[0] == images[1]


def test_everyone_who_took_part_gets_their_page(pulltally):
    load(pulltally, WORK, TEAMS)
    files = pack(pulltally, "acme/widgets", "--each", "Person", "--format", "json")

    assert set(files) == {"ann.json", "bob.json", "dee.json", "eve.json"}
    for name, content in files.items():
        assert content == single(pulltally, name, "acme/widgets", "--person", name[:-5]), name


def test_a_team_narrows_the_people(pulltally):
    load(pulltally, WORK, TEAMS)
    files = pack(pulltally, "acme/widgets", "--each", "person", "--team", "pair", "--format", "html")

    assert set(files) == {"ann.html", "dee.html"}
    assert files["dee.html"] == single(pulltally, "dee.html", "acme/widgets", "--person", "dee", "--team", "pair")


def test_a_login_in_several_spellings_is_shown_as_its_own_command_shows_it(pulltally):
    authors = [f"author{index}" for index in range(9)]  # More than there can be threads.
    pulls = [pull(author, 10 + index, review("Z" * index + "z" * (9 - index), 20 + index), merged=30)
             for index, author in enumerate(authors)]
    load(pulltally, pulls, "".join(f"[team {author}]\nmembers = {author}\n" for author in authors))
    scope = "acme/widgets", "--quarter", "2026-Q1"

    for name, content in pack(pulltally, *scope, "--each", "team", "--format", "json").items():
        assert content == single(pulltally, name, *scope, "--team", name[:-5]), name


def test_each_repository_has_its_own_scope_and_name(pulltally):
    repos = {"gadgets.json": "acme/gadgets", "acme-tools.json": "acme/tools", "other-tools.json": "other/tools"}
    records = [record for size, repo in zip((25, 45, 65), repos.values()) for record in made_up_repository(size, repo)]
    pulltally.ok("import", write_archive(pulltally.home / "in.jsonl", records), "--offline")
    files = pack(pulltally, *repos.values(), "--each", "repo", "--format", "json")

    assert files == {name: single(pulltally, name, repo) for name, repo in repos.items()}
    said = pulltally.fails(1, "report", *repos.values(), "--each", "repo", "--release", "v1.3", "-o", "no/", "--offline")
    assert "acme/gadgets" in said


def test_any_names_give_distinct_files_inside_the_folder(pulltally):
    teams = ["../up", "a/b", "a b", "A-B", "con", "*", "Zoë"]
    load(pulltally, WORK, "".join(f"[team {team}]\nmembers = ann\n" for team in teams))
    files = pack(pulltally, "acme/widgets", "--each", "team", "--format", "csv")

    assert len({name.lower() for name in files}) == len(teams)
    assert {"up.csv", "Zoë.csv"} < set(files)
    assert {path.name for path in pulltally.cwd.iterdir()} == {"in.jsonl", "pulltally.ini", "pack"}


@pytest.mark.parametrize("flag, teams", [("--anonymize", ["big", "pair"]), ("--no-people", ["big"])])
def test_a_pack_without_names_leaves_out_teams_that_would_single_people_out(pulltally, flag, teams):
    load(pulltally, WORK, TEAMS)
    args = "acme/widgets", flag, "--format", "json"
    said = pulltally.ok("report", *args, "--each", "team", "-o", "pack/", "--offline").stderr

    assert "'solo' gets no report" in said
    assert sorted(path.stem for path in (pulltally.cwd / "pack").iterdir()) == teams
    for team in teams:
        text = (pulltally.cwd / "pack" / f"{team}.json").read_bytes()
        assert text == single(pulltally, "one.json", *args, "--team", team)
        assert b'"ann"' not in text
    assert flag in pulltally.fails(2, "report", *args, "--each", "person", "-o", "no/", "--offline")


def test_the_password_is_asked_for_once(pulltally):
    load(pulltally, WORK, TEAMS)
    pack(pulltally, "acme/widgets", "--each", "team", "--pdf-password-command", "echo >>asked; echo secret")

    assert (pulltally.cwd / "asked").read_text() == "\n"
    locked = pulltally.cwd / "pack" / "solo.pdf"
    assert subprocess.run(["pdfinfo", locked], capture_output=True, check=False).returncode
    subprocess.run(["pdfinfo", "-upw", "secret", locked], capture_output=True, check=True)


@pytest.mark.parametrize("status, args, cause", [
    (2, ["--each", "label", "-o", "pack/"], "team, person or repo"),
    (2, ["--each", "repo"], "-o DIR/"),
    (2, ["--each", "repo", "-o", "all.pdf"], "needs a folder"),
    (2, ["--each", "repo", "-o", "pack/", "--format", "png"], "cannot be written as"),
    (2, ["--each", "person", "--person", "ann", "-o", "pack/"], "everybody"),
    (1, ["--each", "team", "-o", "pack/"], "[team NAME]"),
    (1, ["--each", "team", "--team", "core", "-o", "pack/"], "'core' are not known"),
    (1, ["--each", "person", "--quarter", "2025-Q1", "-o", "pack/"], "nobody"),
    (1, ["--each", "repo", "-o", "in.jsonl/pack/"], "cannot write"),
])
def test_mistakes_are_named(pulltally, status, args, cause):
    load(pulltally, WORK)
    assert cause in pulltally.fails(status, "report", "acme/widgets", *args, "--offline")


def test_online_it_asks_no_more_than_one_report_on_all_the_teams(tmp_path):
    teams = "".join(f"[team t{index}]\nmembers = author{index}\n" for index in range(7))
    asked = []
    with serve(tmp_path, made_up_repository(70)) as github:
        for index, args in enumerate([["-o", "all.json"], ["--each", "team", "-o", "pack/"]]):
            collector = Collector(tmp_path / str(index), github)
            (collector.program.cwd / "pulltally.ini").write_text(teams)
            github.clear_requests()
            collector.program.ok("report", collector.repo, "--all", *args, "--format", "json", *collector.online)
            asked.append(operations(github))

    assert "Pulls" in asked[1] and len(asked[1]) <= len(asked[0])
    assert json.loads((collector.program.cwd / "pack" / "t3.json").read_text()) == collector.offline_report(
        "--all", "--team", "t3")
