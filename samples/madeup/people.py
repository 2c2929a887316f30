"""The invented people: every login is a given name and an animal."""

from dataclasses import dataclass
from itertools import accumulate
from random import Random

from .clock import HOUR, MINUTE, Hours

DEPENDABOT = "dependabot[bot]"
AI_AUTHOR = "copilot-swe-agent[bot]"
AI_REVIEWER = "copilot-pull-request-reviewer[bot]"
CI_BOT = "github-actions[bot]"

ZONES = ("Europe/Berlin", "America/Los_Angeles", "Asia/Kolkata")
TEAMS = ("core", "interface", "tooling")

# The busiest reviewer first. Zones and teams are dealt out by position.
STAFF = """mira-otter theo-heron priya-lynx jonas-wren june-marten arun-ibis elif-badger
    marco-finch kavya-gecko lena-puffin omar-kestrel ravi-tapir sofia-newt wes-osprey""".split()
SECOND_LOGINS = {"mira-otter": "mira-at-acme"}
GIVEN_NAMES = """ada bruno chen dara emeka freya gus hana ines jamal kenji lotte milo nadia oskar
    paloma quinn rosa sami tove uma viktor wanda ximena yuki zane anouk bao cleo""".split()
ANIMALS = """alpaca beaver curlew dingo egret ferret gannet hare iguana jackdaw koala lemur moth
    narwhal okapi plover quokka raven stoat toucan urchin vole walrus yak zebu avocet bison
    cricket dormouse ermine fulmar""".split()


@dataclass(frozen=True, eq=False, slots=True)
class Person:
    login: str | None  # None for a deleted account
    hours: Hours
    slowness: float = 1.0
    team: str | None = None  # None for anyone from outside


def invented_login(index: int) -> str:
    """A different login for each index: the lists' lengths have no common factor."""
    series = index // (len(GIVEN_NAMES) * len(ANIMALS))
    given = GIVEN_NAMES[index * 12 % len(GIVEN_NAMES)]
    return f"{given}-{ANIMALS[index * 7 % len(ANIMALS)]}{series or ''}"


class Organisation:
    """Staff who write and review, a few of them far more than the rest, and visitors."""

    def __init__(self, name: str, size: int, rng: Random) -> None:
        self.name = name
        self.staff = [self._employee(index, rng) for index in range(size)]
        self.teams = {
            f"{name}/{team}": [person for person in self.staff if person.team == f"{name}/{team}"]
            for team in TEAMS
        }
        self._reviewing = list(accumulate(1 / (rank + 1.3) ** 1.25 for rank in range(size)))
        self._writing = list(accumulate(1 / (4 + (rank - 3) % size) for rank in range(size)))

    def _employee(self, index: int, rng: Random) -> Person:
        return Person(
            login=STAFF[index] if index < len(STAFF) else invented_login(2 * index + 1),
            hours=Hours(ZONES[index % 3], 9 * HOUR + rng.choice((-30, 0, 0, 30, 60)) * MINUTE),
            slowness=rng.lognormvariate(0, 0.35),
            team=f"{self.name}/{TEAMS[index // 2 % 3]}",
        )

    def visitor(self, index: int) -> Person:
        """The same outside contributor for the same index, in every repository."""
        hours = Hours(ZONES[index % 3], (9 + index % 5) * HOUR)
        return Person(invented_login(2 * index), hours, slowness=2.0)

    def author(self, rng: Random) -> Person:
        return rng.choices(self.staff, cum_weights=self._writing)[0]

    def reviewer(self, rng: Random, taken: list[Person], zone: str | None = None) -> Person:
        """Someone not in `taken`, and from `zone` if a few tries find one."""
        tries = 0
        while True:
            person = rng.choices(self.staff, cum_weights=self._reviewing)[0]
            tries += 1
            if person not in taken and (zone in (None, person.hours.zone) or tries > 8):
                return person
