"""When releases are tagged, and which milestone covers each."""

from bisect import bisect_right
from collections.abc import Iterator
from random import Random

from .clock import AS_OF, DAY, HOUR, START, WORKDAY, Hours, stamp
from .people import ZONES

MAIN = "main"
CODE_NAMES = "Alder Birch Cedar Dogwood Elm Fir Ginkgo Hazel Ironwood Juniper Katsura Larch".split()
LAST_RELEASE = AS_OF - 17 * DAY - 3 * HOUR
# The milestone of this release covers the next one too.
DOUBLE_MILESTONE = 4


def _spread(count: int, last: int, rng: Random) -> list[int]:
    """Times in office hours at roughly even steps, the final one at `last`."""
    office = Hours(ZONES[0], 9 * HOUR)
    step = (office.worked(last) - WORKDAY) / count
    steps = [index + rng.uniform(-0.12, 0.12) for index in range(1, count)] + [count]
    return sorted(office.moment(WORKDAY + int(step * position)) for position in steps)


class Schedule:
    def __init__(self, releases: int, rng: Random) -> None:
        self._times = _spread(releases, LAST_RELEASE, rng)
        self.previous_at, latest_at = self._times[-2:]
        self.maintenance = f"release/1.{releases - 2}"
        self.fork_tag = f"v1.{releases - 2}.0"
        core_times = _spread(releases // 2, LAST_RELEASE - 26 * DAY, rng)
        cycle = latest_at - self.previous_at
        self.tags = {
            MAIN: [
                *((at, f"v1.{minor}.0") for minor, at in enumerate(self._times)),
                *((at, f"core-v0.{minor}.0") for minor, at in enumerate(core_times, 1)),
                (latest_at - min(7 * DAY, cycle // 4), f"v1.{releases - 1}.0-rc1"),
            ],
            self.maintenance: [
                (self.previous_at + min(14 * DAY, cycle // 2), f"v1.{releases - 2}.1")
            ],
        }

    def pace(self, at: int) -> float:
        """How long reviewers take: ever longer as the project grows, until the latest cycle."""
        if at >= self.previous_at:
            return 0.6
        return 0.75 + 1.5 * ((at - START) / (self.previous_at - START)) ** 3

    def milestone_at(self, at: int) -> str:
        """The milestone being worked on at a time."""
        return _milestone_title(bisect_right(self._times, at))

    def milestone_records(self) -> Iterator[dict[str, object]]:
        closings = {_milestone_title(index): at for index, at in enumerate(self._times)}
        closings[_milestone_title(len(self._times))] = AS_OF + 40 * DAY
        for title, at in closings.items():
            yield {
                "type": "milestone",
                "title": title,
                "due_at": stamp(at - at % DAY),
                "closed_at": stamp(at + HOUR) if at < AS_OF else None,
            }


def _milestone_title(release: int) -> str:
    series, index = divmod(release - (release > DOUBLE_MILESTONE), len(CODE_NAMES))
    return f"{CODE_NAMES[index]} {series + 1}" if series else CODE_NAMES[index]
