"""Choosing which of an import's missing strings to ask a text model for."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from operator import attrgetter

import pandas as pd
from more_itertools import map_reduce

from video_queue.catalog.copy.asking import Question
from video_queue.catalog.snapshot import iter_entries
from video_queue.model.buying.policy import Policy
from video_queue.model.catalog.copy import PLAN, CopyString
from video_queue.operations.importing.changes import Changes
from video_queue.purchasing.orders import OUT_OF_BUDGET

_STOPPED = "Its jobs were stopped when it was due. Retry, or import again."


def inherited_corrections(changes: Changes) -> list[CopyString]:
    """Needed strings, each with its latest correction from under other instructions."""
    requests, rows = changes.requests, changes.due
    corrected = (each for each in requests.copy.values() if each.is_corrected)
    latest = {each.subject: each for each in sorted(corrected, key=attrgetter("changed_at"))}
    owners = {each.product_id for each in latest.values()}
    return [
        each.corrected_as(earlier)
        for each in requests.strings(rows if PLAN in owners else rows[rows["id"].isin(owners)])
        if (earlier := latest.get(each.subject)) and earlier.id != each.id
    ]


def choose_questions(
    changes: Changes, policy: Policy, funds: Decimal
) -> tuple[list[Question], list[CopyString]]:
    """The text to buy; and the strings that the funds or a stop leave unasked, with why."""
    requests, rows = changes.requests, changes.wanted
    stops = requests.stops()
    asked = {each.product_id for each in requests.copy.values() if each.is_due}
    if PLAN not in asked:
        rows = rows[rows.index.isin(changes.due.index) | rows["id"].isin(asked)]
    seen: set[str] = set()
    wanted = (requests.wanted_by(entry, stops) for entry in iter_entries(_in_turn(rows)))
    found = [question for each in wanted for question in requests.questions(each, seen)]
    rest = map(requests.wanted_by, iter_entries(rows)) if stops else ()
    stopped = _unasked((q for each in rest for q in requests.questions(each, seen)), _STOPPED)
    if not found or funds.is_infinite() or not policy.price(found[0].request):
        return found, stopped
    reached = {PLAN}
    for entry, new in requests.new(_in_turn(changes.wanted), stops):
        if funds > 0:
            reached.add(entry.product.id)
        funds -= sum(map(policy.price, new))
    by_reach = map_reduce(found, lambda question: question.strings[0].product_id in reached)
    return by_reach.get(True, []), stopped + _unasked(by_reach.get(False, []), OUT_OF_BUDGET)


def _unasked(questions: Iterable[Question], why: str) -> list[CopyString]:
    return [replace(each, problem=why) for question in questions for each in question.strings]


def _in_turn(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.sort_values("priority", ascending=False, kind="stable")
