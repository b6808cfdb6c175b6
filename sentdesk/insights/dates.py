"""A column of dates. Day and month are told apart by the whole column, or by the analyst, and never by a guess."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from sentdesk.insights.breakdown import distinct
from sentdesk.text.dates import ORDERS, Order, Reading, read_date, without_clock


class State(IntEnum):
    READ = 0
    EMPTY = 1
    UNREADABLE = 2
    AMBIGUOUS = 3  # such as 03/04/2026, when nothing tells which number is the month


@dataclass(frozen=True, eq=False)
class Dates:
    days: NDArray[np.datetime64]  # NaT unless read
    states: NDArray[np.uint8]
    order: Order | None  # how cells such as 03/04/2026 were read, if there were any and it could be told
    orders: tuple[Order, ...]  # those that fit some such cell
    month_only: bool  # some cells name no day, so nothing finer than months can be counted


def read_dates(cells: Iterable[str], order: Order | None = None) -> Dates:
    """Without `order`, the column settles it only if one order alone fits all of its cells."""
    # With the clock gone, a column of timestamps has few different values, and each is parsed once.
    values, codes = distinct(map(without_clock, cells))
    readings = [read_date(value) for value in values]
    allowed = [reading.days.keys() for reading in readings if reading.depends_on_order and reading.days]
    fitting = [candidate for candidate in ORDERS if all(candidate in orders for orders in allowed)]
    order = (order or (fitting[0] if len(fitting) == 1 else None)) if allowed else None
    settled = [
        _settle(reading, [order] if order else fitting or list(ORDERS)) if value else (None, State.EMPTY)
        for value, reading in zip(values, readings, strict=True)
    ]
    return Dates(
        days=np.array([day for day, _ in settled], dtype="datetime64[D]")[codes],
        states=np.array([state for _, state in settled], dtype=np.uint8)[codes],
        order=order,
        orders=tuple(candidate for candidate in ORDERS if any(candidate in orders for orders in allowed)),
        month_only=any(reading.month_only for reading in readings),
    )


def _settle(reading: Reading, orders: list[Order]) -> tuple[date | None, State]:
    days = {reading.days[order] for order in orders if order in reading.days}
    if len(days) == 1:
        return days.pop(), State.READ
    return None, State.AMBIGUOUS if days else State.UNREADABLE
