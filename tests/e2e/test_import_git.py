"""History and tags from a clone."""

import subprocess

import pytest
from dumps import REPO, exported, listed, write

DATE = "2026-03-02T20:00:00Z"


def git(program, folder, *args):
    identity = ["-c", "user.name=Ann", "-c", "user.email=ann@example.com"]
    env = program.env | {"GIT_COMMITTER_DATE": DATE}
    command = ["git", *identity, "-C", program.cwd / folder, *args]
    return subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout.strip()


@pytest.fixture(name="head")
def head_fixture(pulltally):
    """Makes the repository "origin" with two commits and every kind of tag, and returns its head."""
    git(pulltally, ".", "init", "-b", "trunk", "origin")
    git(pulltally, "origin", "config", "uploadpack.allowFilter", "true")
    for number in (1, 2):
        write(pulltally, "origin/file", number)
        git(pulltally, "origin", "add", "file")
        git(pulltally, "origin", "commit", "-m", "Change")
    git(pulltally, "origin", "tag", "v1.0", "HEAD~")
    git(pulltally, "origin", "tag", "-m", "Release", "v1.1")
    git(pulltally, "origin", "tag", "-m", "Of a tag", "nested", "v1.1")
    git(pulltally, "origin", "tag", "of-a-tree", "HEAD^{tree}")
    return git(pulltally, "origin", "rev-parse", "HEAD")


@pytest.mark.parametrize("kind", ["--no-bare", "--bare", "--filter=blob:none"])
def test_a_clone_gives_releases(pulltally, head, kind):
    git(pulltally, ".", "clone", kind, (pulltally.cwd / "origin").as_uri(), "clone")
    if kind == "--no-bare":
        git(pulltally, "clone", "checkout", "-b", "topic", "HEAD~")
    (pulltally.cwd / "origin").rename(pulltally.cwd / "gone")
    dump = write(pulltally, "pulls.json", [listed(mergeCommit={"oid": head}, updatedAt="2026-03-03T00:00:00Z")])
    pulltally.ok("import", dump, "--git", "clone", "--offline")

    tags = {tag["name"]: (tag["sha"] == head, tag["at"]) for tag in exported(pulltally, "tag")}
    assert tags == {"v1.0": (False, None), "v1.1": (True, DATE), "nested": (True, DATE)}
    assert [(branch["name"], branch["sha"]) for branch in exported(pulltally, "branch")] == [("trunk", head)]
    assert pulltally.json(REPO, "--release", "v1.1")["summary"]["merged"] == 1


def test_the_remote_names_the_repository(pulltally, head):
    assert "--repo" in pulltally.fails(2, "import", "--git", "origin", "--offline")
    git(pulltally, "origin", "remote", "add", "origin", f"git@git.example.com:{REPO}.git")
    pulltally.ok("import", "--git", "origin", "--offline")
    assert head in [commit["sha"] for commit in exported(pulltally, "commit")]


@pytest.mark.usefixtures("head")
def test_a_shallow_clone_or_a_plain_folder_is_refused(pulltally):
    git(pulltally, ".", "clone", "--depth=1", (pulltally.cwd / "origin").as_uri(), "clone")
    assert "git fetch --unshallow" in pulltally.fails(1, "import", "--git", "clone", "--repo", REPO, "--offline")
    assert "folder of a clone" in pulltally.fails(1, "import", "--git", ".", "--repo", REPO, "--offline")
    assert not pulltally.db.exists()
