"""Makes the example report, the README's picture, a deck's and the gallery from the sample. usage: docs.py PULLTALLY"""

import io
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
WIDTH = 840
MARGIN = 24
BROWSER_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--hide-scrollbars",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]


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


def draw_page(pdf: Path, number: int, width: int) -> Image.Image:
    size = ["-scale-to-x", str(width), "-scale-to-y", "-1"]
    png = subprocess.check_output(["pdftoppm", "-png", "-f", str(number), "-singlefile", *size, pdf])
    return Image.open(io.BytesIO(png))


def draw_notes(folder: Path, width: int, height: int) -> Image.Image:
    """Shows the top of the latest release's notes as a browser does, down to a gap between two lines."""
    page, picture = folder / "notes.html", folder / "notes.png"
    pulltally(folder, "notes", "-o", page)
    flags = BROWSER_FLAGS + ["--no-sandbox"] * (os.geteuid() == 0)
    flags += [f"--user-data-dir={folder / 'browser'}", f"--window-size={width},{2 * height}", f"--screenshot={picture}"]
    subprocess.run(["chromium", *flags, page.as_uri()], check=True, capture_output=True)
    image = Image.open(picture).convert("RGB")
    blank = Image.new("RGB", (width, 1), "white")
    end = max(y for y in range(height - MARGIN // 2) if image.crop((0, y, width, y + 1)) == blank)
    return ImageOps.expand(image.crop((0, 0, width, end)), (0, 0, 0, height - end), "white")


def save_columns(columns: list[list[Image.Image]], name: str) -> None:
    """Frames each image, and sets the columns side by side."""
    width = sum(column[0].width + MARGIN for column in columns) + MARGIN
    height = sum(image.height + MARGIN for image in columns[0]) + MARGIN
    picture = Image.new("RGB", (width, height), "#eceff3")
    left = MARGIN
    for column in columns:
        top = MARGIN
        for image in column:
            picture.paste(ImageOps.expand(image.convert("RGB"), 1, "#c4c9d0"), (left - 1, top - 1))
            top += image.height + MARGIN
        left += column[0].width + MARGIN
    save_small(picture, name)


def make_pictures(folder: Path) -> None:
    """Makes the README's picture of page one, the notes and a slide, and the picture of four slides."""
    deck = folder / "deck.pdf"
    pulltally(folder, "report", REPOS[0], *QUARTER, "--slides", "-o", deck)
    slides = [draw_page(deck, number, WIDTH) for number in SLIDES]
    save_columns([slides[::2], slides[1::2]], "slide.png")
    page, slide = draw_page(EXAMPLE, 1, WIDTH), slides[2]
    notes = draw_notes(folder, WIDTH, page.height - slide.height - MARGIN)
    save_columns([[page], [notes, slide]], "overview.png")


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
        make_pictures(folder)
        import_sample(folder, "--paths")
        make_gallery(folder)


if __name__ == "__main__":
    main()
