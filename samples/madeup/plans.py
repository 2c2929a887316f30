"""Who opens each pull request and when, and what will be unusual about it."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from .clock import AS_OF, DAY, START
from .people import AI_AUTHOR, DEPENDABOT, SECOND_LOGINS, Organisation, Person
from .schedule import Schedule

Trait = Literal[
    "abandoned", "ai_push", "ai_review", "backport", "bot_comment", "comment_approval",
    "deleted_reviewer", "dismissed", "draft", "early_review", "escalated", "five_asked",
    "ignored", "long_draft", "parked", "reopened", "reply", "saturday", "self_review", "stuck",
    "team_request", "unreviewed", "unrevised", "withdrawn",
]  # fmt: skip

CHANCES: dict[Trait, float] = {
    "abandoned": 0.06,  # closed after a review
    "ai_push": 0.02,
    "ai_review": 0.3,
    "bot_comment": 0.3,
    "comment_approval": 0.06,
    "deleted_reviewer": 0.008,
    "dismissed": 0.05,
    "draft": 0.14,
    "early_review": 0.02,
    "escalated": 0.015,
    "five_asked": 0.015,
    "ignored": 0.02,  # waits for weeks, and is closed without a review
    "long_draft": 0.02,
    "reopened": 0.012,
    "reply": 0.15,  # a comment comes before the first review
    "saturday": 0.008,
    "self_review": 0.1,
    "team_request": 0.25,
    "unreviewed": 0.025,
    "withdrawn": 0.04,
}
# Whatever the seed, the latest cycle begins with each of these.
LATEST_CYCLE: tuple[Trait, ...] = (
    "long_draft", "backport", "five_asked", "dismissed", "backport", "early_review", "saturday",
    "backport", "escalated", "reopened", "unreviewed", "comment_approval", "ai_push",
)  # fmt: skip
# And these are left open at about these ages in days: stuck waiting for a review, parked as a
# draft, or unrevised since changes were requested.
LEFT_OPEN: dict[int, tuple[Trait, ...]] = {
    38: ("stuck",),
    24: ("parked", "stuck"),
    14: ("unrevised", "unrevised"),
    10: ("stuck", "parked"),
    4: ("stuck", "parked"),
}
AI_ARRIVES = START + 330 * DAY
NEWCOMER_EVERY = 15


@dataclass(slots=True)
class Plan:
    created: int
    owner: Person  # the author or, behind a bot, whoever looks after the pull request
    author: str | None
    traits: tuple[Trait, ...]


def draw_plans(count: int, people: Organisation, schedule: Schedule, rng: Random) -> list[Plan]:
    """Plans in order of creation. They come more often as the project grows."""
    plans = []
    for index in range(count):
        progress = ((index + rng.random()) / count) ** 0.85
        owner, author = _draw_author(index, progress, people, rng)
        first, last = owner.hours.worked(START + DAY), owner.hours.worked(AS_OF) - 1
        created = owner.hours.moment(first + int((last - first) * progress))
        traits = tuple([trait for trait, chance in CHANCES.items() if rng.random() < chance])
        plans.append(Plan(created, owner, author, traits))
    plans.sort(key=lambda plan: plan.created)
    _impose(LATEST_CYCLE, plans, schedule.previous_at)
    for age, unfinished in LEFT_OPEN.items():
        _impose(unfinished, plans, AS_OF - age * DAY)
    return plans


def _draw_author(
    index: int, progress: float, people: Organisation, rng: Random
) -> tuple[Person, str | None]:
    arrived, since_newcomer = divmod(index, NEWCOMER_EVERY)
    if since_newcomer == NEWCOMER_EVERY - 1:
        newcomer = people.visitor(arrived)
        return newcomer, newcomer.login
    draw = rng.random()
    if draw < 0.07 and arrived:
        returning = people.visitor(int(arrived * rng.random() ** 2))
        return returning, returning.login
    owner = people.author(rng)
    if draw < 0.15:
        return owner, DEPENDABOT
    if draw < 0.16:
        return replace(owner, login=None, team=None), None
    if draw < 0.24 and START + progress * (AS_OF - START) > AI_ARRIVES:
        return owner, AI_AUTHOR
    if owner.login in SECOND_LOGINS and draw > 0.7:
        return owner, SECOND_LOGINS[owner.login]
    return owner, owner.login


def _impose(traits: tuple[Trait, ...], plans: list[Plan], since: int) -> None:
    """Give one trait each to the next pull requests that staff write."""
    later = plans[bisect_left(plans, since, key=lambda plan: plan.created) :]
    by_staff = (plan for plan in later if plan.owner.team and plan.author == plan.owner.login)
    for trait, plan in zip(traits, by_staff):
        plan.traits = (trait,)
