"""The stores and tables that the benchmark reads, each made once and kept."""
import os
import sys
from dataclasses import dataclass
from pathlib import Path

from measure import Command, run

GENERATOR = Path(__file__).resolve().parent.parent / "samples" / "generate.py"
SAMPLE_REPO = "acme/widgets"


@dataclass
class Store:
    path: Path
    repo: str


@dataclass
class Workshop:
    program: Path
    cache: Path
    data: Path  # The folder of real dumps, which may be missing.
    rounds: int

    def pulltally(self, store: Path, *arguments: str | Path, settings: str | Path = os.devnull) -> Command:
        return [self.program, *arguments, "--db", store, "--config", settings, "--offline", "--quiet"]

    def imported(self, name: str, *arguments: str | Path) -> Path:
        path = self.cache / f"{name}.db"
        if not path.exists():
            print(f"Importing {name}", file=sys.stderr)
            unfinished = path.with_suffix(".part")
            run(self.pulltally(unfinished, "import", *arguments))
            unfinished.rename(path)
        return path

    def generated(self, **options: int) -> Store:
        """Takes the generator's options."""
        name = "-".join(f"{option}-{value}" for option, value in sorted(options.items()))
        archive = self.cache / f"{name}.jsonl"
        if not (self.cache / f"{name}.db").exists():
            print(f"Generating {name}", file=sys.stderr)
            run([sys.executable, GENERATOR, *(f"--{key}={value}" for key, value in options.items()), "-o", archive])
        path = self.imported(name, archive)
        archive.unlink(missing_ok=True)
        return Store(path, SAMPLE_REPO)

    def dump(self, name: str) -> Path | None:
        path = self.data / f"{name}.backup.tar.zst"
        return path if path.exists() else None

    def real(self, name: str, repo: str) -> Store | None:
        dump = self.dump(name)
        history = self.data / f"{name}.history.jsonl.zst"
        return Store(self.imported(name, dump, history, "--repo", repo), repo) if dump else None

    def tables(self, store: Store) -> Path:
        """Returns the store's data, parsed for the baseline."""
        path = store.path.with_suffix(".pickle")
        if not path.exists():
            archive = store.path.with_suffix(".jsonl")
            run(self.pulltally(store.path, "export", store.repo, "-o", archive))
            run([sys.executable, "-m", "baseline", "prepare", archive, path])
            archive.unlink()
        return path
