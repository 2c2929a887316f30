"""What a run costs over the network: the stand-in for GitHub holds each reply back, and the cases wait side by side."""
import json
import os
import subprocess
import sys
import tempfile
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator, Sequence

from measure import run
from rows import Row
from stores import GENERATOR, Store, Workshop

SERVER = Path(__file__).resolve().parent.parent / "tests" / "standin" / "server.mjs"
LATENCY_SECONDS = 0.3
TOKEN = "standin-token"
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class Step:
    work: str
    arguments: Sequence[str]
    most: int
    unit: str = "requests"  # Or "points".


@dataclass
class Case:
    """Runs in turn on one store, which starts empty."""
    archive: Path
    steps: list[Step]


def control(url: str, method: str, name: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    with DIRECT.open(urllib.request.Request(f"{url}/_control/{name}", data, method=method)) as reply:
        return json.load(reply)


@contextmanager
def serve(archive: Path) -> Iterator[str]:
    with subprocess.Popen(["node", SERVER, "--token", TOKEN, archive], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().strip() or sys.exit(f"the stand-in did not start; run `npm ci` in {SERVER.parent}")
            control(url, "POST", "settings", {"latency": LATENCY_SECONDS})
            yield url
        finally:
            server.kill()


def measure(shop: Workshop, url: str, folder: Path, step: Step) -> Row:
    output: list[str | Path] = ["-o", folder / "report.pdf"] if step.arguments[0] == "report" else []
    control(url, "DELETE", "requests")
    cost = run(["env", "-u", "GH_HOST", "-u", "GITHUB_SERVER_URL", f"GH_TOKEN={TOKEN}", shop.program, *step.arguments, *output,
                "--api-url", f"{url}/graphql", "--db", folder / "store.db", "--config", os.devnull, "--quiet"])
    log = control(url, "GET", "requests")
    used = {"requests": len(log), "points": sum(request["cost"] for request in log)}
    return Row(step.work, cost, f"Waiting {LATENCY_SECONDS * 1000:.0f} ms a request: {len(log) * LATENCY_SECONDS:.1f} s",
               f"{used['requests']} requests, {used['points']} points", f"{step.most} {step.unit}", used[step.unit] <= step.most)


def play(shop: Workshop, case: Case) -> list[Row]:
    with tempfile.TemporaryDirectory(dir=shop.cache) as folder, serve(case.archive) as url:
        return [measure(shop, url, Path(folder), step) for step in case.steps]


def export(shop: Workshop, store: Store) -> Path:
    archive = store.path.with_suffix(".served.jsonl")
    if not archive.exists():
        run(shop.pulltally(store.path, "export", store.repo, "-o", archive))
    return archive


def list_cases(shop: Workshop) -> Iterator[Case]:
    archive, sync = shop.cache / "organization.jsonl", ("sync", "--org", "acme")
    run([sys.executable, GENERATOR, "--repos=200", "--pulls=8", "-o", archive])
    yield Case(archive, [Step("First sync, 200 made-up repositories of 8 pull requests", sync, 400),
                         Step("The same, with nothing changed", sync, 10)])
    if store := shop.real("secp256k1", "bitcoin-core/secp256k1"):
        yield Case(export(shop, store), [Step("First report, secp256k1 v0.8.0", ("report", store.repo, "--release", "v0.8.0"), 125)])
    if store := shop.real("bitcoin", "bitcoin/bitcoin"):
        archive, report = export(shop, store), ("report", store.repo)
        yield Case(archive, [Step("First report, Bitcoin 2023-Q1", (*report, "--quarter", "2023-Q1"), 500)])
        yield Case(archive, [Step("First report, Bitcoin v25.0", (*report, "--release", "v25.0"), 999, "points")])


def network(shop: Workshop) -> Iterator[Row]:
    cases = list(list_cases(shop))
    with ThreadPoolExecutor(len(cases)) as pool:
        for rows in pool.map(lambda case: play(shop, case), cases):
            yield from rows
