"""One pull request's life, from its plan to its merge or closing."""

from random import Random

from .clock import AS_OF, DAY, HOUR, MINUTE, WEEK, next_saturday, stamp
from .people import AI_AUTHOR, AI_REVIEWER, CI_BOT, DEPENDABOT, Organisation, Person
from .plans import AI_ARRIVES, Plan
from .topics import Topic

Event = dict[str, object]
URGENCY = {"P0": 0.35, "P1": 0.85, "P2": 1.15, None: 1.0}


class Timeline:
    """Plays a plan to its end, which may lie past AS_OF; only what precedes AS_OF is kept."""

    def __init__(
        self, plan: Plan, topic: Topic, pace: float, people: Organisation, rng: Random
    ) -> None:
        self._plan = plan
        self._traits = plan.traits
        self._owner = plan.owner
        self._people = people
        self._rng = rng
        self._events: list[tuple[int, Event]] = []
        self._pace = pace
        # A quick pace comes from a rota: fewer long waits, and more asking of someone awake.
        self._rota = pace < 0.7
        # Waits and rounds of review grow with the cube root of the size.
        self._bulk: float = ((topic.additions + topic.deletions) / 60) ** (1 / 3)
        self._urgency = URGENCY[topic.priority]
        self.labels: list[str] = []
        self.merger: Person | None = None

        self._label(topic)
        self.ready = self._draft()
        self._greet()
        self.end = self._play()

    def events(self) -> list[Event]:
        self._events.sort(key=lambda dated: dated[0])
        return [event for at, event in self._events if at <= self.end]

    def _add(self, at: int, kind: str, actor: str | None, **details: object) -> Event:
        event: Event = {"kind": kind, "at": None, "actor": actor, **details}
        if at < AS_OF:
            event["at"] = stamp(at)
            self._events.append((at, event))
        return event

    def _later(self, person: Person, at: int, median_hours: float, spread: float = 1.0) -> int:
        """When a person acts: after a log-normal delay, nearly always in their working hours."""
        factor = self._rng.lognormvariate(0, spread) * person.slowness
        delay = 3 * MINUTE + int(median_hours * HOUR * factor)
        if delay < 4 * HOUR and self._rng.random() < 0.05:
            return at + delay
        return max(at + MINUTE, person.hours.after(at, delay))

    def _label(self, topic: Topic) -> None:
        plan = self._plan
        priority = "P1" if "escalated" in self._traits else topic.priority
        self.labels = [*topic.labels, priority] if priority else topic.labels
        for label in self.labels:
            self._add(plan.created, "labeled", plan.author, label=label)

    def _draft(self) -> int:
        """Return when the pull request becomes ready."""
        plan, traits = self._plan, self._traits
        if plan.author == DEPENDABOT:
            return plan.created
        if "parked" in traits:
            ready = AS_OF
        elif "long_draft" in traits:
            ready = self._later(self._owner, plan.created + WEEK, 2)
        elif "draft" in traits or "early_review" in traits or plan.author == AI_AUTHOR:
            ready = self._later(self._owner, plan.created, 4 * self._bulk)
        else:
            return plan.created
        if "early_review" in traits:
            reviewer = self._people.reviewer(self._rng, [self._owner])
            reviewed = self._later(reviewer, plan.created, 2)
            self._add(reviewed, "review", reviewer.login, verdict="commented")
            ready = max(ready, self._later(self._owner, reviewed, 2))
        self._add(max(plan.created, ready - 2 * MINUTE), "push", plan.author)
        self._add(ready, "ready", self._owner.login)
        return ready

    def _greet(self) -> None:
        """What bots and the author say before any colleague does."""
        plan, traits = self._plan, self._traits
        if "bot_comment" in traits:
            self._add(plan.created + self._rng.randint(8, 90), "comment", CI_BOT)
        if plan.author == DEPENDABOT:
            return
        if "ai_review" in traits and plan.created > AI_ARRIVES:
            self._add(self.ready, "requested", self._owner.login, subject=AI_REVIEWER)
            at = self.ready + self._rng.randint(60, 170)
            self._add(at, "review", AI_REVIEWER, verdict="commented")
        if "self_review" in traits and plan.author != AI_AUTHOR:
            self._add(self.ready + 2 * MINUTE, "review", plan.author, verdict="commented")

    def _play(self) -> int:
        """Return the time of the end."""
        traits, owner = self._traits, self._owner
        if "unreviewed" in traits and owner.team:
            return self._merge(owner, self._later(owner, self.ready, 0.7))
        reviewers = self._ask()
        lead = reviewers[0]
        at = self._interlude(lead)
        if "stuck" in traits:
            return AS_OF
        if "ignored" in traits:
            return self._close(self._later(owner, at + 2 * WEEK, 30))
        typical = 3.2 * self._pace * self._bulk * self._urgency
        at = self._later(lead, at, typical, 0.65 if self._rota else 1.1)
        if "reply" in traits:
            replied = self._later(lead, self.ready, 0.5)
            if replied < at:
                self._add(replied, "comment", lead.login)
        if "abandoned" in traits or "unrevised" in traits:
            self._add(at, "review", lead.login, verdict="changes_requested")
            return AS_OF if "unrevised" in traits else self._close(self._later(owner, at, 24))
        if "deleted_reviewer" in traits:
            self._add(at, "review", None, verdict="commented")
            at = self._later(lead, at, 2)
        approved = self._approve(lead, self._revise(lead, at))
        for second in reviewers[1:]:
            seen = self._later(second, at, 1.5 * self._bulk)
            self._add(seen, "review", second.login, verdict="approved")
            approved = max(approved, seen)
        merger = owner if owner.team and self._rng.random() < 0.55 else lead
        return self._merge(merger, self._later(merger, approved, 0.5, 1.4))

    def _ask(self) -> list[Person]:
        """Request reviews, and return those who will give one, the first reviewer first."""
        traits, rng, owner = self._traits, self._rng, self._owner
        nearby = rng.random() < (0.5 if self._rota else 0.25)
        taken = [owner]
        taken.append(self._people.reviewer(rng, taken, owner.hours.zone if nearby else None))
        answering = 2 if "five_asked" in traits or rng.random() < 0.3 * self._bulk else 1
        asked = 5 if "five_asked" in traits else answering + (rng.random() < 0.12)
        while len(taken) <= asked:
            taken.append(self._people.reviewer(rng, taken))
        subjects = [person.login for person in taken[1:]]
        if "five_asked" not in traits:
            if "team_request" in traits or not owner.team:
                subjects[0] = taken[1].team
            if "withdrawn" in traits:
                away = self._people.reviewer(rng, taken).login
                subjects.append(away)
                at = self._later(owner, self.ready, 2)
                self._add(at, "unrequested", owner.login, subject=away)
        for subject in subjects:
            self._add(self.ready, "requested", owner.login, subject=subject)
        return taken[1 : 1 + answering]

    def _interlude(self, lead: Person) -> int:
        """What happens while it waits. Return when the wait goes on."""
        at = self.ready
        if "reopened" in self._traits:
            at = self._close(self._later(self._owner, at, 1))
            at = self._later(self._owner, at + DAY, 6)
            self._add(at, "reopened", self._owner.login)
        if "escalated" in self._traits:
            at = self._later(lead, at, 1)
            self._add(at, "unlabeled", lead.login, label="P1")
            self._add(at, "labeled", lead.login, label="P0")
            self._urgency = URGENCY["P0"]
            if at < AS_OF:
                self.labels[-1] = "P0"
        return at

    def _revise(self, lead: Person, at: int) -> int:
        """Rounds of remarks and pushes from the first review. Return when the lead is content."""
        chance = 0 if self._plan.author == DEPENDABOT else min(0.42 * self._bulk, 0.8)
        by_agent = "ai_push" in self._traits and at > AI_ARRIVES
        while by_agent or self._rng.random() < chance:
            verdict = "changes_requested" if self._rng.random() < 0.4 else "commented"
            self._add(at, "review", lead.login, verdict=verdict)
            at = self._later(self._owner, at, 2 * self._bulk)
            self._add(at, "push", AI_AUTHOR if by_agent else self._plan.author)
            if self._rng.random() < 0.5:
                self._add(at + 30, "requested", self._owner.login, subject=lead.login)
            at = self._later(lead, at, 1.8 * self._pace)
            chance *= 0.6
            by_agent = False
        return at

    def _approve(self, lead: Person, at: int) -> int:
        if "dismissed" in self._traits:
            approval = self._add(at, "review", lead.login, verdict="approved")
            at = self._later(self._owner, at, 1.5)
            if at < AS_OF:
                approval["dismissed"] = True
            self._add(at, "push", self._plan.author)
            self._add(at + 30, "requested", self._owner.login, subject=lead.login)
            at = self._later(lead, at, 1.5)
        if "comment_approval" in self._traits:
            self._add(at, "comment", lead.login, approves=True)
        else:
            self._add(at, "review", lead.login, verdict="approved")
        return at

    def _merge(self, merger: Person, at: int) -> int:
        self.merger = merger
        if "saturday" in self._traits:
            return next_saturday(at) + self._rng.randrange(HOUR)
        return at

    def _close(self, at: int) -> int:
        self._add(at, "closed", self._owner.login)
        return at
