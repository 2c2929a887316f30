"""The two years that the samples cover, and working hours in them. Times are Unix seconds."""

from datetime import UTC, date, datetime
from functools import cache
from zoneinfo import ZoneInfo

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
WORKDAY = 8 * HOUR
WORKWEEK = 5 * WORKDAY

# A Monday, so that weeks can be counted from it.
START = int(datetime(2024, 10, 14, tzinfo=UTC).timestamp())
AS_OF = int(datetime(2026, 10, 16, 16, tzinfo=UTC).timestamp())


@cache
def _date_text(day: int) -> str:
    return datetime.fromtimestamp(day * DAY, UTC).strftime("%Y-%m-%dT")


@cache
def _time_text(second: int) -> str:
    return f"{second // HOUR:02}:{second // MINUTE % 60:02}:{second % 60:02}Z"


def stamp(at: int) -> str:
    """The time in RFC 3339."""
    return _date_text(at // DAY) + _time_text(at % DAY)


@cache
def _day_facts(zone: str, day: int) -> tuple[int, bool]:
    """A day's offset from UTC, and whether everyone takes it off."""
    noon = datetime.fromtimestamp(START + day * DAY + 12 * HOUR, ZoneInfo(zone))
    offset = noon.utcoffset()
    assert offset is not None
    holiday = noon.date() in (date(noon.year, 1, 1), date(noon.year, 12, 25))
    return int(offset.total_seconds()), holiday


class Hours:
    """Eight hours a day from Monday to Friday, beginning at `opens` on a zone's wall clock."""

    def __init__(self, zone: str, opens: int) -> None:
        self.zone = zone
        self.opens = opens

    def worked(self, at: int) -> int:
        """Working seconds from START to a time, holidays included."""
        offset, _ = _day_facts(self.zone, (at - START) // DAY)
        week, rest = divmod(at + offset - START - self.opens, WEEK)
        weekday, second = divmod(rest, DAY)
        return week * WORKWEEK + min(weekday * WORKDAY + min(second, WORKDAY), WORKWEEK)

    def moment(self, worked: int) -> int:
        """The inverse of `worked`. A time on a holiday moves to the next working day."""
        workday, second = divmod(worked, WORKDAY)
        day = workday // 5 * 7 + workday % 5
        offset, holiday = _day_facts(self.zone, day)
        if holiday:
            return self.moment(worked + WORKDAY)
        return START + day * DAY + self.opens + second - offset

    def after(self, at: int, seconds: int) -> int:
        return self.moment(self.worked(at) + seconds)


def next_saturday(at: int) -> int:
    """The next 17:00 UTC on a Saturday, when it is Saturday in all of the samples' zones."""
    return at + WEEK - (at - START - 5 * DAY - 17 * HOUR) % WEEK
