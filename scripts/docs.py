"""Makes the example report, the README's picture, a deck's and the gallery from the sample. usage: docs.py PULLTALLY"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps  # type: ignore[import]

ROOT = Path(__file__).resolve().parents[1]
IMAGES = ROOT / "docs" / "images"
EXAMPLE = ROOT / "reports" / "example.pdf"
SAMPLE_TIME = "1792166400"
QUARTER = ["--quarter", "2026-Q3"]
REPOS = ["acme/widgets", "acme/widgets-2", "acme/widgets-3"]
# The other charts are of the latest release.
SCOPES = {name: QUARTER for name in ("throughput", "queue", "history", "target", "areas", "balance", "retention")}
SCOPES |= {"activity": ["--all"], "repos": REPOS + QUARTER, "drivers": REPOS + ["--quarter", "2025-Q4"]}
SLIDES = [1, 2, 6, 11]
MARGIN = 24


def pulltally(folder: Path, *args: str | Path) -> None:
    common: list[str | Path] = ["--offline", "--quiet", "--db", folder / "store.db"]
    common += ["--config", ROOT / "samples" / "pulltally.ini"]
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "SOURCE_DATE_EPOCH": SAMPLE_TIME}
    subprocess.run([sys.argv[1], *args, *common], env=environment, check=True)


def import_sample(folder: Path, *options: str) -> None:
    archive = folder / "sample.jsonl"
    generate = ROOT / "samples" / "generate.py"
    subprocess.run([sys.executable, generate, "--repos", str(len(REPOS)), *options, "-o", archive], check=True)
    pulltally(folder, "import", archive)


def save_small(image: Image.Image, name: str) -> None:
    paletted = image.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    paletted.save(IMAGES / name, optimize=True)


def make_picture(folder: Path) -> None:
    """Sets the example's first two pages side by side."""
    subprocess.run(["pdftoppm", "-png", "-r", "110", "-l", "2", EXAMPLE, folder / "page"], check=True)
    pages = [ImageOps.expand(Image.open(path), 1, "#c4c9d0") for path in sorted(folder.glob("page-*.png"))]
    width, height = pages[0].size
    picture = Image.new("RGB", (len(pages) * (width + MARGIN) + MARGIN, height + 2 * MARGIN), "#eceff3")
    for index, page in enumerate(pages):
        picture.paste(page, (MARGIN + index * (width + MARGIN), MARGIN))
    save_small(picture, "report.png")


def make_slide(folder: Path) -> None:
    """Shows four slides of a quarter's deck."""
    pulltally(folder, "report", REPOS[0], *QUARTER, "--slides", "-o", folder / "deck.pdf")
    subprocess.run(["pdftoppm", "-png", "-r", "60", folder / "deck.pdf", folder / "slide"], check=True)
    paths = sorted(folder.glob("slide-*.png"))
    slides = [ImageOps.expand(Image.open(paths[number - 1]), 1, "#c4c9d0") for number in SLIDES]
    width, height = (side + MARGIN for side in slides[0].size)
    picture = Image.new("RGB", (2 * width + MARGIN, 2 * height + MARGIN), "#eceff3")
    for index, slide in enumerate(slides):
        picture.paste(slide, (MARGIN + index % 2 * width, MARGIN + index // 2 * height))
    save_small(picture, "slide.png")


def make_gallery(folder: Path) -> None:
    charts = folder / "charts"
    pulltally(folder, "chart", "all", "--theme", "light", "-o", charts)
    for name, scope in SCOPES.items():
        pulltally(folder, "chart", name, *scope, "-o", charts / f"{name}.png")
    for path in charts.glob("*.png"):
        save_small(Image.open(path), path.name)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        import_sample(folder)
        pulltally(folder, "report", "-o", EXAMPLE)
        make_picture(folder)
        make_slide(folder)
        import_sample(folder, "--paths")
        make_gallery(folder)


if __name__ == "__main__":
    main()
