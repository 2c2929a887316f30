"""usage: python3 -m baseline prepare ARCHIVE TABLES
       python3 -m baseline report TABLES TAG FILE.pdf|FOLDER

`prepare` parses an archive into pickled tables, and is not timed. `report` draws a dozen charts of a release,
and prints its headline figures as JSON.
"""
import json
import pickle
import sys
from pathlib import Path

from . import charts, figures, tables


def main(command: str, *arguments: str) -> None:
    if command == "prepare":
        archive, target = map(Path, arguments)
        target.write_bytes(pickle.dumps(tables.parse(archive)))
        return
    source, tag, output = arguments
    report = figures.analyse(pickle.loads(Path(source).read_bytes()), tag)
    charts.save(report, Path(output))
    print(json.dumps(figures.headline(report)))


if len(sys.argv) < 2:
    sys.exit(__doc__)
main(*sys.argv[1:])
