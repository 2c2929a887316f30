"""The work that is measured, and its targets."""
import csv
import io
import json
import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Iterator

from measure import Command, Cost, run, side_by_side
from stores import Store, Workshop

MOST_GROWTH = 10
MILLION = {"repos": 500, "pulls": 2000}
SAMPLE_TAG = "v1.11.0"
QUARTER = "2026-Q2"
TEAMS, TEAM_SIZE = 40, 8
# Each starts large enough for the work on it to show beside the fixed cost of a report.
GROWTH = {"pulls": 5000, "commits": 50000, "tags": 200, "reviewers": 200, "labels": 200}


@dataclass
class Row:
    work: str
    product: Cost
    against: str
    result: str
    target: str
    met: bool | None  # None where there is no target.


def report(shop: Workshop, store: Store, *scope: str) -> Command:
    subject = [] if "--org" in scope else [store.repo]
    return shop.pulltally(store.path, "report", *subject, *scope, "-o", shop.cache / "report.pdf")


def read_summary(shop: Workshop, store: Store, *arguments: str) -> Any:
    command = shop.pulltally(store.path, "report", *arguments, "--no-people", "-o", "-", "--format", "json")
    return json.loads(run(command).output)["summary"]


def check_same_figures(shop: Workshop, store: Store, tag: str, baseline: Cost) -> None:
    summary = read_summary(shop, store, store.repo, "--release", tag)
    for path, theirs in json.loads(baseline.output).items():
        name, _, part = path.partition(".")
        ours = summary[name][part] if part else summary[name]
        if ours != theirs:
            sys.exit(f"{store.repo} {tag}: {path} is {ours} in pulltally, but {theirs} in the baseline")


def race(shop: Workshop, store: Store, tag: str, product: Command, output: str) -> tuple[Cost, Cost]:
    script: Command = [sys.executable, "-m", "baseline", "report", shop.tables(store), tag, shop.cache / output]
    # pulltally would not write again a picture that is there already.
    ours, theirs = side_by_side([product, script], shop.rounds,
                                lambda: shutil.rmtree(shop.cache / "charts", ignore_errors=True))
    check_same_figures(shop, store, tag, theirs)
    return ours, theirs


def pdf_row(shop: Workshop, name: str, store: Store, tag: str, speedup: int | None = None) -> Row:
    ours, theirs = race(shop, store, tag, report(shop, store, "--release", tag), "baseline.pdf")
    faster, memory = theirs.seconds / ours.seconds, ours.megabytes / theirs.megabytes
    return Row(f"PDF, {name}", ours, f"Baseline: {theirs}", f"{faster:.1f}× faster, {memory:.0%} of the memory",
               f"{speedup}×, 33%" if speedup else "none", faster >= speedup and memory <= 1 / 3 if speedup else None)


def pdf(shop: Workshop) -> Iterator[Row]:
    if store := shop.real("secp256k1", "bitcoin-core/secp256k1"):
        yield pdf_row(shop, "secp256k1 v0.8.0", store, "v0.8.0", 20)
    if store := shop.real("bitcoin", "bitcoin/bitcoin"):
        yield pdf_row(shop, "Bitcoin v25.0", store, "v25.0", 20)
    for pulls in (700, 5000, 50000):
        yield pdf_row(shop, f"a release, {pulls:,} made-up pull requests", shop.generated(pulls=pulls), SAMPLE_TAG)


def png(shop: Workshop) -> Iterator[Row]:
    store, folder = shop.generated(pulls=700), shop.cache / "charts"
    product = shop.pulltally(store.path, "chart", "all", store.repo, "--release", SAMPLE_TAG,
                             "--theme", "light", "-o", f"{folder}/")
    ours, theirs = race(shop, store, SAMPLE_TAG, product, "baseline")
    faster, count = theirs.seconds / ours.seconds, len(list(folder.glob("*.png")))
    yield Row(f"{count} PNG charts, 700 made-up pull requests", ours, f"Baseline's 12: {theirs}",
              f"{faster:.1f}× faster", "10×", faster >= 10 and count >= 12)


def importing(shop: Workshop) -> Iterator[Row]:
    if not (dump := shop.dump("bitcoin")):
        return
    store = shop.cache / "import.db"
    store.unlink(missing_ok=True)
    ours = run(shop.pulltally(store, "import", dump, "--repo", "bitcoin/bitcoin"))
    start = time.perf_counter()
    with subprocess.Popen(["zstd", "-dc", dump], stdout=subprocess.PIPE) as tar:
        parsing = float(subprocess.check_output([sys.executable, Path(__file__).with_name("parse_dump.py")],
                                                stdin=tar.stdout))
    whole = time.perf_counter() - start
    busy, cores = ours.cpu_seconds / ours.seconds, len(os.sched_getaffinity(0))
    yield Row("Import of the 1.4 GB Bitcoin dump", ours,
              f"`json.loads` alone: {parsing:.2f} s; with unpacking: {whole:.2f} s",
              f"{parsing / ours.seconds:.1f}× as fast, {busy:.1f} of {cores} cores busy", "3×, all cores, 200 MB",
              ours.seconds * 3 <= parsing and ours.megabytes < 200 and busy > cores * 0.75)


def crowd(shop: Workshop) -> Iterator[Row]:
    stores = shop.generated(**MILLION), shop.generated(pulls=MILLION["pulls"])
    among, alone = side_by_side([report(shop, store, "--release", SAMPLE_TAG) for store in stores], shop.rounds * 3)
    ratio = among.seconds / alone.seconds
    yield Row("PDF, one release in a store of 1,000,000 pull requests", among, f"In its own store: {alone}",
              f"{ratio:.2f}× the time", "1.5×", ratio <= 1.5)


def quarter(shop: Workshop) -> Iterator[Row]:
    scope = "--org", "acme", "--quarter", QUARTER
    stores = shop.generated(**MILLION), shop.generated(repos=50, pulls=MILLION["pulls"])
    whole, tenth = side_by_side([report(shop, store, *scope) for store in stores], (shop.rounds + 1) // 2)
    many, few = (read_summary(shop, store, *scope)["opened"] for store in stores)
    ratio = whole.seconds / tenth.seconds
    yield Row(f"PDF, a quarter over 500 repositories ({many:,} opened)", whole, f"Over 50 ({few:,}): {tenth}",
              f"{ratio:.1f}× the time for {many / few:.1f}× the pull requests", f"{MOST_GROWTH}×, 1 GB",
              ratio <= MOST_GROWTH and whole.megabytes < 1000)


def growth(shop: Workshop) -> Iterator[Row]:
    for option, size in GROWTH.items():
        stores = [shop.generated(**{"pulls": GROWTH["pulls"], option: count}) for count in (size * 10, size)]
        # The larger PDF may leave out rows that the smaller attaches, so both runs write them separately.
        scope = "--all", "--no-attachments", "-o", str(shop.cache / "report.json")
        large, small = side_by_side([report(shop, store, *scope) for store in stores], shop.rounds)
        slower, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
        noun = "pull requests" if option == "pulls" else option
        yield Row(f"PDF and JSON of all history, {size * 10:,} {noun}", large, f"With {size:,}: {small}",
                  f"{slower:.1f}× the time, {memory:.1f}× the memory", f"{MOST_GROWTH}× each",
                  max(slower, memory) <= MOST_GROWTH)


def against_singles(work: str, ours: Cost, singles: list[Command], parts: int) -> Row:
    """The many single commands run once each, which evens out the noise as rounds would."""
    costs = [run(command) for command in singles]
    theirs = Cost(sum(cost.seconds for cost in costs), sum(cost.cpu_seconds for cost in costs),
                  max(cost.megabytes for cost in costs), "")
    share = ours.seconds / theirs.seconds
    return Row(work, ours, f"{len(singles)} commands: {theirs}",
               f"{share:.0%} of the time, {ours.cpu_seconds / theirs.cpu_seconds:.0%} of the CPU time",
               f"{1 / parts:.0%}", share <= 1 / parts)


def into_fresh_folder(shop: Workshop, command: Command, folder: Path) -> Cost:
    return side_by_side([[*command, "-o", f"{folder}/"]], (shop.rounds + 1) // 2,
                        lambda: shutil.rmtree(folder, ignore_errors=True))[0]


def site(shop: Workshop) -> Iterator[Row]:
    if not (store := shop.real("bitcoin", "bitcoin/bitcoin")):
        return
    folder = shop.cache / "site"
    ours = into_fresh_folder(shop, shop.pulltally(store.path, "site", store.repo), folder)
    # Bitcoin's tags are their files' names. No command makes the index, the feed or the badges.
    scopes = [["--unreleased"] if page.stem == "unreleased" else [f"--{kind}", page.stem]
              for kind in ("release", "quarter") for page in sorted(folder.glob(f"{kind}s/*.html"))]
    singles = [shop.pulltally(store.path, "report", store.repo, *scope, "-o", shop.cache / "page.html")
               for scope in scopes]
    yield against_singles("Site, Bitcoin's whole history", ours, singles, 3)


def pack_row(shop: Workshop, name: str, store: Store, period: str) -> Row:
    """Deals the store's authors out into made-up teams."""
    everyone = shop.pulltally(store.path, "report", store.repo, "--all", "-o", "-", "--format", "csv")
    authors = Counter(row["author"] for row in csv.DictReader(io.StringIO(run(everyone).output)))
    logins = [login for login, _ in authors.most_common() if login]
    teams = {f"team{index}": logins[index::TEAMS] for index in range(TEAMS)}
    settings = shop.cache / "teams.ini"
    settings.write_text("".join(f"[team {team}]\nmembers = {', '.join(members[:TEAM_SIZE])}\n"
                                for team, members in teams.items()))
    command = shop.pulltally(store.path, "report", store.repo, "--quarter", period, settings=settings)
    ours = into_fresh_folder(shop, [*command, "--each", "team", "--team", ",".join(teams)], shop.cache / "pack")
    singles: list[Command] = [[*command, "--team", team, "-o", shop.cache / "report.pdf"] for team in teams]
    return against_singles(f"PDFs for {TEAMS} teams, {name}", ours, singles, 2)


def pack(shop: Workshop) -> Iterator[Row]:
    if store := shop.real("bitcoin", "bitcoin/bitcoin"):
        yield pack_row(shop, "Bitcoin 2023-Q1", store, "2023-Q1")
    yield pack_row(shop, "a quarter of 5,000 made-up pull requests", shop.generated(pulls=5000, reviewers=200), QUARTER)


GROUPS: dict[str, Callable[[Workshop], Iterator[Row]]] = {
    "pdf": pdf, "png": png, "import": importing, "crowd": crowd, "quarter": quarter, "growth": growth,
    "site": site, "pack": pack,
}
