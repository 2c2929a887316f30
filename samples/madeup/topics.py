"""What a pull request is about: its title, labels and size."""

from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random

CORE = "component: core"
WIDGETS = "component: widgets"

# Area, component, and the things in it. The busiest area is first.
AREAS = (
    ("controls", WIDGETS, "date picker, combo box, slider, tree view, tab bar, colour chooser, "
     "search field, data table, context menu, progress bar, file dialog"),
    ("layout", WIDGETS, "grid layout, flex container, scroll view, split pane, constraint solver, "
     "stack layout, overlay layer, sticky header, virtual list"),
    ("parser", CORE, "template parser, tokenizer, selector parser, include resolver, "
     "expression evaluator, schema validator, markup reader"),
    ("render", WIDGETS, "glyph cache, compositor, SVG backend, texture atlas, damage tracker, "
     "shadow renderer, frame scheduler, image decoder"),
    ("theme", WIDGETS, "dark theme, icon loader, style cascade, palette builder, font matcher, "
     "high-contrast theme"),
    ("input", WIDGETS, "focus manager, gesture recogniser, shortcut map, drag handler, "
     "clipboard bridge, IME adapter"),
    ("runtime", CORE, "event loop, timer queue, signal dispatcher, plugin loader, task pool, "
     "property store"),
    ("cli", WIDGETS, "preview server, project wizard, asset bundler, file watcher, lint command"),
)  # fmt: skip

# Type, share of pull requests, median changed lines, titles.
TYPES = (
    ("bug", 36, 28, (
        "Fix a crash when the {} is closed twice", "Fix a memory leak in the {}",
        "Handle empty input in the {}", "Fix an off-by-one error in the {}",
        "Avoid a race in the {} at shutdown", "Keep the {}'s state after a reload",
        "Stop the {} from swallowing errors", "Fix the {} on Windows",
        "Guard against re-entry in the {}", "Respect the locale in the {}",
        "Fix rounding in the {} at fractional scales", "Restore the {}'s old defaults",
        "Don't reset the {} on every update", "Fix a hang in the {} on very long names")),
    ("feature", 25, 190, (
        "Add an async API to the {}", "Make the {} configurable", "Let plugins extend the {}",
        "Support right-to-left text in the {}", "Emit change events from the {}",
        "Add tracing hooks to the {}", "Port the {} to WebAssembly", "Allow live reload of the {}",
        "Expose the {} in the Python bindings", "Add `reset()` to the {}",
        "Show the {} in the inspector", "Give the {} clearer error messages")),
    ("cleanup", 14, 110, (
        "Simplify the {}", "Split the {} into smaller modules", "Remove dead code from the {}",
        "Drop the {}'s deprecated options", "Use `Result<T>` throughout the {}",
        "Move the {} off global state", "Tighten the types in the {}")),
    ("docs", 11, 20, (
        "Document the {}", "Add an example for the {}", "Fix typos in the {} guide",
        "Explain the limits of the {}", "Write migration notes for the {}")),
    ("test", 8, 60, (
        "Add regression tests for the {}", "Fix a flaky {} test", "Fuzz the {}",
        "Run the {} tests on macOS")),
    ("performance", 6, 85, (
        "Cache lookups in the {}", "Allocate less in the {}", "Start the {} lazily",
        "Batch updates in the {}", "Avoid quadratic work in the {}")),
)  # fmt: skip
TYPE_WEIGHTS = list(accumulate(share for _, share, _, _ in TYPES))
PACKAGES = ("tinyshape", "quickglyph", "fernlint", "pixelmoss", "yarrow-test", "inkpot")


@dataclass(slots=True)
class Topic:
    title: str
    labels: list[str]
    priority: str | None
    additions: int
    deletions: int
    changed_files: int


class Topics:
    """Draws the topics of one repository, repeating a title as seldom as it cheaply can."""

    def __init__(self, areas: int, rng: Random) -> None:
        self._rng = rng
        self._areas: list[tuple[str, str, list[str]]] = []
        for index in range(areas):
            name, component, things = AREAS[index % len(AREAS)]
            suffix = f"-{index // len(AREAS) + 1}" if index >= len(AREAS) else ""
            self._areas.append((f"area/{name}{suffix}", component, things.split(", ")))
        self._weights = list(accumulate(1 / (rank + 3) for rank in range(areas)))
        self._titles: set[str] = set()
        self._versions = dict.fromkeys(PACKAGES, 0)

    def change(self) -> Topic:
        rng = self._rng
        kind, _, median, titles = rng.choices(TYPES, cum_weights=TYPE_WEIGHTS)[0]
        area, component, things = rng.choices(self._areas, cum_weights=self._weights)[0]
        for _ in range(4):
            title = rng.choice(titles).format(rng.choice(things))
            if title not in self._titles:
                break
        self._titles.add(title)
        lines = 1 + int(median * rng.lognormvariate(0, 1.3))
        deletions = int(lines * rng.random() * (0.95 if kind == "cleanup" else 0.45))
        files = 1 + int(lines**0.5 * rng.random() * 0.7)
        labels = [f"type: {kind}", area, component]
        return Topic(title, labels, self._priority(kind), lines - deletions, deletions, files)

    def backport(self, branch: str) -> Topic:
        """An urgent fix for a maintenance branch of the main train."""
        topic = self.change()
        while "type: bug" not in topic.labels or CORE in topic.labels:
            topic = self.change()
        return replace(topic, title=f"[{branch}] {topic.title}", priority="P0")

    def upgrade(self) -> Topic:
        package = self._rng.choice(PACKAGES)
        major = 1 + len(package) % 4
        old = self._versions[package]
        new = self._versions[package] = old + self._rng.randint(1, 2)
        lines = self._rng.randint(1, 12)
        title = f"Bump {package} from {major}.{old}.0 to {major}.{new}.0"
        return Topic(title, ["dependencies", WIDGETS], None, lines, lines, 2)

    def _priority(self, kind: str) -> str | None:
        draw = self._rng.random() * (0.6 if kind == "bug" else 1.0)
        return "P0" if draw < 0.06 else "P1" if draw < 0.34 else "P2" if draw < 0.88 else None
