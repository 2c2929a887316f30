"""Measure pulltally against its targets, and print the table of docs/performance.md."""
import argparse
import sys
from pathlib import Path

import rows
from network import network
from stores import Workshop

GROUPS = rows.GROUPS | {"network": network}
VERDICTS = {True: "met", False: "**missed**", None: ""}


def print_cells(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(GROUPS)} (default: all)")
    parser.add_argument("--cache", type=Path, required=True, help="a folder for the stores, which are kept")
    parser.add_argument("--data", type=Path, required=True, help="the folder of real dumps")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 100), metavar="N",
                        help="runs of each command (default: 5)")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(GROUPS):
        parser.error(f"there are no rows named {min(unknown)}. Choose from {', '.join(GROUPS)}")
    if not options.data.is_dir():
        print(f"{options.data} is missing, so the rows on real data are left out.", file=sys.stderr)
    options.cache.mkdir(parents=True, exist_ok=True)
    shop = Workshop(options.program.resolve(), options.cache.resolve(), options.data.resolve(), options.rounds)

    print_cells("Work", "pulltally", "Against", "Result", "Target", "Verdict")
    print_cells(*["---"] * 6)
    for name in options.rows or GROUPS:
        for row in GROUPS[name](shop):
            print_cells(row.work, row.product, row.against, row.result, row.target, VERDICTS[row.met])


if __name__ == "__main__":
    main()
