"""Fixtures for a file of tests that share one stand-in and do not change its data.

The file imports those that it uses, and defines the fixture `records`, of the module's scope.
"""

import pytest
from syncing import Collector, reset, serve


@pytest.fixture(scope="module", name="server")
def server_fixture(records, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("server"), records) as github:
        yield github


@pytest.fixture(name="github")
def github_fixture(server):
    reset(server)
    return server


@pytest.fixture(name="collector")
def collector_fixture(github, tmp_path):
    return Collector(tmp_path, github)


@pytest.fixture(scope="module", name="reference")
def reference_fixture(server, tmp_path_factory):
    """A collector that has synced without faults."""
    reset(server)
    server.configure(whole_timelines=None)
    collector = Collector(tmp_path_factory.mktemp("reference"), server)
    collector.sync()
    return collector


@pytest.fixture(scope="module", name="clean")
def clean_fixture(reference):
    """What that one has stored."""
    return reference.content()
