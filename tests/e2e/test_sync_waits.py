"""A sync that the rate limit cannot cover says how long it will take, and can be run in parts."""

import os
import pty
import re

import pytest
from syncing import Collector, fresh_content, made_up_repository, reset, serve


@pytest.fixture(scope="module", name="github")
def github_fixture(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("waits"), made_up_repository(150)) as github:
        yield github


@pytest.fixture(name="collector")
def collector_fixture(github, tmp_path):
    reset(github)
    github.clock(advance=3600)
    return Collector(tmp_path, github)


def test_runs_that_never_wait_add_up_to_a_whole_sync(collector, tmp_path):
    github, program = collector.github, collector.program
    github.configure(points=18)
    command = ("report", collector.repo, "--all", *collector.online, "-o", "r.json", "--max-wait", "10m")

    forecast, stop = program.fails(1, *command, lines=2).splitlines()

    assert re.match(r"acme/widgets: reading reviews will take about \d h.* of 18 are left", forecast)
    assert re.search(r"more than --max-wait leaves.*again in 1 h", stop)
    assert {request["status"] for request in github.requests()} == {200}
    for _ in range(4):
        github.clock(advance=3600)
        if program.run(*command).returncode == 0:
            break
    assert (program.cwd / "r.json").exists()
    assert sum(request["timelines"] for request in github.requests()) == 150
    reset(github)
    collector.sync()
    assert collector.content() == fresh_content(tmp_path / "fresh", github)


def test_a_wait_within_the_limit_is_kept(collector):
    collector.github.fail("secondary_403", wait=1)
    assert "more than --max-wait" in collector.sync_fails("--max-wait", "0")
    collector.github.fail("secondary_403", wait=1)
    said = collector.sync("--max-wait", "90 s")
    assert "Waiting 1 s" in said and "will take" not in said
    assert "90s, 20m" in collector.sync_fails("--max-wait", "soon", status=2)


def test_the_bar_has_the_time_left(collector):
    collector.github.configure(points=18)
    screen, terminal = pty.openpty()
    with collector.program.start("sync", collector.repo, *collector.online, "--max-wait=0", stderr=terminal, env={"TERM": "xterm"}) as run:
        assert run.wait() == 1
    shown = os.read(screen, 65536).decode()
    os.close(screen)
    os.close(terminal)
    assert re.search(r"\[#+-+] \d h( \d+ min)? left  acme/widgets: reading reviews, \d+ of 150", shown)


@pytest.mark.parametrize("command", [["sync"], ["report", "--all", "-o", "r.json"]], ids=["sync", "report"])
def test_many_small_repositories_are_forecast_as_a_whole(tmp_path, command):
    records = [record for n in range(30) for record in made_up_repository(25, f"acme/r{n:02}")]
    with serve(tmp_path, records) as github:
        ample = Collector(tmp_path / "ample", github)
        assert "will take" not in ample.program.ok(*command, "--org", "acme", *ample.online).stderr
        needed = sum(request["cost"] for request in github.requests())

        github.clock(advance=3600)
        points = needed * 3 // 4
        github.configure(points=points)
        tight = Collector(tmp_path / "tight", github)
        said = tight.program.run(*command, "--org", "acme", *tight.online, "--max-wait", "0").stderr

    forecasts = re.findall(r"last (\d+) of 30 repositories will take .* needs about (\d+) more .* (\d+) of \d+ are left", said)
    [(repositories, cost, left)] = [map(int, forecast) for forecast in forecasts]
    assert repositories >= 20
    # What a shared request has paid ahead is counted once more.
    assert cost == pytest.approx(needed - (points - left), rel=0.3)
