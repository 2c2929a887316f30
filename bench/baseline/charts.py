"""A dozen plain charts, after pulltally's own."""
from pathlib import Path
from typing import Callable, Iterator

import pandas as pd  # type: ignore[import]
from matplotlib.axes import Axes  # type: ignore[import]
from matplotlib.backends.backend_pdf import PdfPages  # type: ignore[import]
from matplotlib.figure import Figure  # type: ignore[import]

from .figures import Report, median_wait, survival

HOUR = 3600
TOP = 12
INCHES = (8, 4.5)
DOTS_PER_INCH = 200  # 1600 pixels across, like pulltally's pictures.


def ranking(axes: Axes, values: pd.Series, measure: str) -> None:
    top = values.nlargest(TOP).iloc[::-1]
    axes.bar_label(axes.barh(list(top.index), top.values))
    axes.set_xlabel(measure)


def stacks(axes: Axes, report: Report, table: pd.DataFrame) -> None:
    table = table.reindex(report.chain).fillna(0)
    for name, bottom in (table.cumsum(axis=1) - table).items():
        axes.bar(report.chain, table[name], bottom=bottom, label=name)
    axes.legend()


def pulls_per_release(axes: Axes, report: Report) -> None:
    stacks(axes, report, report.trend.release.value_counts().to_frame("merged"))


def wait_curve(axes: Axes, report: Report) -> None:
    for tag in report.chain[-2:]:
        curve = survival(report.trend[report.trend.release == tag])
        axes.step(curve.index / HOUR, 1 - curve.values, where="post", label=tag)
    axes.set(xscale="log", xlabel="hours", ylabel="share reviewed")
    axes.legend()


def wait_trend(axes: Axes, report: Report) -> None:
    axes.plot(report.chain, report.trend.groupby("release").apply(median_wait).reindex(report.chain) / HOUR, "o-")
    axes.set_ylabel("median hours")


def stages(axes: Axes, report: Report) -> None:
    pulls = report.trend
    parts = {"wait": pulls.wait, "review": pulls.approved - pulls.wait, "merge": pulls.to_merge - pulls.approved}
    totals = pd.DataFrame(parts).groupby(pulls.release).sum()
    stacks(axes, report, totals.div(totals.sum(axis=1), axis=0))


def reviewer_load(axes: Axes, report: Report) -> None:
    ranking(axes, report.reviews.groupby("actor").number.nunique(), "pull requests reviewed")


def reviewer_response(axes: Axes, report: Report) -> None:
    ranking(axes, (report.requests.groupby("subject").response.median().dropna() / HOUR).round(1), "median hours")


def review_pairs(axes: Axes, report: Report) -> None:
    pairs = report.reviews.groupby(["actor", "author"]).number.nunique().unstack(fill_value=0)
    pairs = pairs.loc[pairs.sum(axis=1).nlargest(TOP).index, pairs.sum().nlargest(TOP).index]
    axes.imshow(pairs, aspect="auto")
    axes.set_xticks(range(pairs.shape[1]), pairs.columns, rotation=30, ha="right")
    axes.set_yticks(range(pairs.shape[0]), pairs.index)


def labels(axes: Axes, report: Report) -> None:
    ranking(axes, report.pulls.labels.explode().value_counts(), "merged")


def size_wait(axes: Axes, report: Report) -> None:
    axes.loglog(report.pulls.lines + 1, report.pulls.wait / HOUR, ".")
    axes.set(xlabel="lines changed", ylabel="hours")


def contributors(axes: Axes, report: Report) -> None:
    ranking(axes, report.pulls.author[report.pulls.named].value_counts(), "merged")


def contributor_trend(axes: Axes, report: Report) -> None:
    releases = report.trend[report.trend.named].groupby("release")
    new = releases.newcomer.sum()
    stacks(axes, report, pd.DataFrame({"returning": releases.author.nunique() - new, "new": new}))


def activity(axes: Axes, report: Report) -> None:
    times = pd.to_datetime(report.reviews.time, unit="s").dt
    axes.hist2d(times.hour, times.dayofweek, bins=(range(25), range(8)))
    axes.set(xlabel="hour", ylabel="weekday")


CHARTS: list[Callable[[Axes, Report], None]] = [
    pulls_per_release, wait_curve, wait_trend, stages, reviewer_load, reviewer_response,
    review_pairs, labels, size_wait, contributors, contributor_trend, activity,
]


def draw(report: Report) -> Iterator[tuple[str, Figure]]:
    for chart in CHARTS:
        figure = Figure(INCHES)
        axes = figure.add_axes((0.17, 0.17, 0.8, 0.75), title=chart.__name__.replace("_", " ").capitalize())
        chart(axes, report)
        yield chart.__name__, figure


def save(report: Report, output: Path) -> None:
    """Writes one PDF, or a PNG of each chart into a folder."""
    if output.suffix == ".pdf":
        with PdfPages(output) as pages:
            for _, figure in draw(report):
                pages.savefig(figure)
        return
    output.mkdir(exist_ok=True)
    for name, figure in draw(report):
        figure.savefig(output / f"{name}.png", dpi=DOTS_PER_INCH)
