"""The time and memory of whole processes."""
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Sequence

Command = Sequence[str | Path]


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.2f} s"


@dataclass
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float  # The peak resident size.
    output: str

    def __str__(self) -> str:
        return f"{duration(self.seconds)} (CPU {duration(self.cpu_seconds)}), {self.megabytes:.0f} MB"


def run(command: Command) -> Cost:
    """Runs command once, and ends the benchmark if it fails."""
    start = time.perf_counter()
    # A direct child's peak size would include this process's, which it starts as a copy of.
    done = subprocess.run(["time", "--format", "%U %S %M", *command], capture_output=True, text=True,
                          cwd=Path(__file__).parent, check=False)
    seconds = time.perf_counter() - start
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    user, system, kibibytes = map(float, done.stderr.splitlines()[-1].split())
    return Cost(seconds, user + system, kibibytes * 1024 / 1e6, done.stdout)


def typical(costs: list[Cost]) -> Cost:
    return Cost(statistics.median(cost.seconds for cost in costs),
                statistics.median(cost.cpu_seconds for cost in costs),
                max(cost.megabytes for cost in costs), costs[-1].output)


def side_by_side(commands: Sequence[Command], rounds: int, tidy: Callable[[], None] = lambda: None) -> list[Cost]:
    """Runs the commands in turn, so that a busy spell slows them alike. Medians leave out a cold first round."""
    costs = []
    for _ in range(rounds):
        tidy()
        costs.append([run(command) for command in commands])
    return [typical(list(column)) for column in zip(*costs)]
