"""Running `site` again on its folder: what changes, and what must not."""

import hashlib
import shutil

import pytest
from program import Program
from standin import write_archive
from syncing import made_up_repository

EARLY, LATE = "2025-04-03", "2025-04-25"
SPAN = "--since", "2025-03-15"


def update(program, as_of=LATE, *args):
    return program.run("site", "acme/widgets", *SPAN, "--as-of", as_of, *args, "-o", "site", "--offline")


def look(folder):
    """The time and content of everything in it."""
    return {str(path.relative_to(folder)): (path.lstat().st_mtime_ns, path.is_file() and path.read_bytes())
            for path in [folder, *folder.rglob("*")]}


def list_changed(before, after):
    return {name for name in before | after if before.get(name) != after.get(name) and "." in name[1:]}


@pytest.fixture(scope="module", name="made")
def made_fixture(tmp_path_factory):
    program = Program(tmp_path_factory.mktemp("folder"))
    program.ok("import", write_archive(program.home / "in.jsonl", made_up_repository(125)), "--offline")
    assert update(program).returncode == 0
    return program


@pytest.fixture(name="site")
def site_fixture(pulltally, made):
    """A copy of the site as of the later day."""
    shutil.copy(made.db, pulltally.db)
    return shutil.copytree(made.cwd / "site", pulltally.cwd / "site")


def test_the_same_data_changes_no_byte_and_no_time(pulltally, site):
    before = look(site)

    assert update(pulltally).stdout.startswith("Files: 0 written, 12 unchanged, 0 removed.")
    assert look(site) == before


def test_another_day_changes_only_what_is_unfinished_and_removes_only_our_own(pulltally, site):
    (site / "CNAME").write_text("example.org")
    (site / "releases" / "notes.html").write_text("mine")
    before = look(site)

    assert update(pulltally, EARLY).returncode == 0
    assert list_changed(before, look(site)) == {
        "index.html", "queue.html", "feed.xml", "badges/release.svg", "quarters/2025-Q2.html", "releases/v1.5.html"}
    assert {path.name for path in (site / "releases").iterdir()} == {"v1.4.html", "notes.html"}
    assert (site / "CNAME").exists()


@pytest.mark.parametrize("name", ["index.html", ".pulltally-site"])
def test_an_edited_file_stops_the_run_before_any_change(pulltally, site, name):
    (site / name).write_text("mine")
    before = look(site)
    result = update(pulltally, EARLY)

    assert result.returncode == 1 and f"site/{name} is in the way" in result.stderr
    assert look(site) == before


def test_without_the_list_no_file_is_ours(pulltally, site):
    (site / ".pulltally-site").unlink()
    before = look(site)

    assert "is in the way" in update(pulltally, EARLY).stderr
    assert look(site) == before


def test_a_link_is_not_written_through(pulltally, site):
    outside = (site / "quarters").rename(pulltally.cwd / "outside")
    (site / "quarters").symlink_to(outside)
    before = look(outside)

    assert "is in the way" in update(pulltally, EARLY).stderr
    assert look(outside) == before


def test_the_list_removes_nothing_outside_the_folder_and_nothing_edited(pulltally, site):
    victim = pulltally.cwd / "victim.html"
    victim.write_text("mine")
    (site / "up").symlink_to(pulltally.cwd)
    (site / "link.html").symlink_to(victim)
    (site / "releases" / "v1.5.html").write_text("edited")
    paths = ["../victim.html", victim, "releases/../../victim.html", "up/victim.html", "link.html", "", ".."]
    listed = (site / ".pulltally-site").read_text() + "".join(
        f"{hashlib.sha256(b'mine').hexdigest()}  {path}\n" for path in paths)
    (site / ".pulltally-site").write_text(listed, newline="\r\n")
    result = update(pulltally, EARLY)

    assert result.returncode == 0 and "5 of the lines" in result.stderr and "v1.5.html is no longer" in result.stderr
    assert (site / "link.html").read_text() == "mine" and (site / "releases" / "v1.5.html").read_text() == "edited"
    assert "victim" not in (site / ".pulltally-site").read_text()


def test_a_run_that_was_cut_short_is_finished_by_the_next(pulltally, site, made):
    late = (site / ".pulltally-site").read_text().splitlines(keepends=True)
    assert update(pulltally, EARLY).returncode == 0
    shutil.copy(made.cwd / "site" / "index.html", site)
    with (site / ".pulltally-site").open("a") as manifest:
        manifest.writelines(late[1:])

    assert update(pulltally).returncode == 0
    assert {name: content for name, (_, content) in look(site).items()} == {
        name: content for name, (_, content) in look(made.cwd / "site").items()}


def test_newer_data_leaves_the_finished_pages_alone(pulltally, site):
    before = look(site)
    pulltally.ok("import", write_archive(pulltally.home / "more.jsonl", made_up_repository(141)), "--offline")

    assert update(pulltally, "2025-06-01").returncode == 0
    changed = list_changed(before, look(site))
    assert {"releases/v1.6.html", "releases/v1.7.html", "quarters/2025-Q2.html"} < changed
    assert not {"releases/v1.4.html", "releases/v1.5.html", "quarters/2025-Q1.html", "badges/merged.svg"} & changed
