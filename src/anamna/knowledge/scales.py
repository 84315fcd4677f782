"""The fixed scales that concepts are written in."""

import math
import re
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import BeforeValidator, PlainValidator

Sex = Literal["male", "female"]
Presence = Literal["present", "absent", "unknown"]
Level = Literal["self_care", "consultation", "consultation_24", "emergency", "emergency_ambulance"]
Seriousness = Literal["normal", "serious", "emergency", "emergency_ambulance"]
Band = Literal["always", "most", "often", "sometimes", "rarely"]
Duration = Literal["hours", "days", "weeks", "months", "years"]
Measure = Literal["temperature", "pulse", "breathing_rate", "systolic", "diastolic", "oxygen", "glucose"]
CrisisKind = Literal["self_harm", "abuse"]

LEVELS: tuple[Level, ...] = get_args(Level)
BANDS: tuple[Band, ...] = get_args(Band)
DURATIONS: tuple[Duration, ...] = get_args(Duration)
RANK: dict[Level, int] = {level: rank for rank, level in enumerate(LEVELS)}

YEAR = 365.25
MONTH = YEAR / 12
DURATION_ENDS = (1, 7, 30, 365, math.inf)
_UNIT_DAYS = {"d": 1.0, "m": MONTH, "": YEAR}


def is_emergency(level: Level) -> bool:
    return RANK[level] >= RANK["emergency"]


def highest(*levels: Level) -> Level:
    return max(levels, key=RANK.__getitem__, default="self_care")


def duration_of(days: float) -> Duration:
    return next(name for name, end in zip(DURATIONS, DURATION_ENDS, strict=True) if days < end)


class AgeRange(NamedTuple):
    """Ages in days, from `start` up to but not including `end`."""

    start: float
    end: float
    written: str

    def holds(self, days: float) -> bool:
        return self.start <= days < self.end


ANY_AGE = AgeRange(0, math.inf, "0-")


def _parse_ages(written: object) -> AgeRange:
    if isinstance(written, AgeRange):
        return written
    match = re.fullmatch(r"(\d+)([dm]?)-(?:(\d+)([dm]?))?", str(written))
    if not match:
        raise ValueError("write an age range like 18-39, 65-, 0-28d or 6m-5")
    start = int(match[1]) * _UNIT_DAYS[match[2]]
    end = (int(match[3]) + 1) * _UNIT_DAYS[match[4]] if match[3] else math.inf
    if end <= start:
        raise ValueError("the age range ends before it starts; mark the unit on both ends, as in 3m-6m")
    return AgeRange(start, end, match[0])


def _parse_course(written: object) -> object:
    if not isinstance(written, str):
        return written
    first, _, last = written.partition("-")
    return first, last or first


Ages = Annotated[AgeRange, PlainValidator(_parse_ages)]
Course = Annotated[tuple[Duration, Duration], BeforeValidator(_parse_course)]
