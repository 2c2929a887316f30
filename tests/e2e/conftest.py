"""Fixtures for tests of the whole program.

def test_title(pulltally):                 # an empty store
    pulltally.ok("import", archive, "--offline")
    assert pulltally.json("acme/widgets", "--all")["summary"]["merged"] == 3

def test_typo(sample):                     # a copy of the store that holds samples/widgets.jsonl
    assert "v1.2.0" in sample.fails(1, "report", "acme/widgets", "--release", "v1.2", "--offline")
"""

import pytest
from browser import Browser
from program import ROOT, SAMPLES, Program

# These files start first, so that no worker is left with a long one at the end.
LONGEST = ["gitea", "gitlab_report", "sync_converge", "limits", "privacy", "users_text", "docs"]
LONGEST += ["slides", "site", "shipped", "mail_send", "sync_report", "sync_faults", "action", "html"]


def pytest_collection_modifyitems(items):
    ranks = {f"test_{name}": rank for rank, name in enumerate(LONGEST)}
    items.sort(key=lambda item: ranks.get(item.path.stem, len(ranks)))


@pytest.fixture(name="pulltally")
def pulltally_fixture(tmp_path):
    """The program, with a home, a working folder and a store of its own."""
    return Program(tmp_path)


@pytest.fixture(scope="session", name="sample_store")
def sample_store_fixture(tmp_path_factory):
    """The path of a store that holds the sample. Tests share it, so they only read it."""
    program = Program(tmp_path_factory.mktemp("sample"))
    program.ok("import", SAMPLES / "widgets.jsonl", "--offline")
    return program.db


@pytest.fixture(name="sample")
def sample_fixture(pulltally, sample_store):
    """The program, with the sample in its store and the sample's settings in its working folder."""
    return pulltally.take_sample(sample_store)


@pytest.fixture(scope="session", name="shared")
def shared_fixture():
    """The folder of real data beside the checkout. Without it, the test is skipped."""
    folder = ROOT.parent / "shared"
    if not (folder / "data").is_dir():
        pytest.skip("../shared is absent")
    return folder


@pytest.fixture(scope="session", name="browser")
def browser_fixture():
    """Headless Chromium."""
    with Browser() as browser:
        yield browser
