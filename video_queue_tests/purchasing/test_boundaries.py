"""Only `purchasing` writes attempts or sends a paid request, and one function moves an attempt."""

import ast
from pathlib import Path

import pytest

import video_queue
from video_queue.model.buying.purchases import Outcome
from video_queue.purchasing.transitions import TRANSITIONS

ROOT = Path(video_queue.__file__).parent
MONEY_TABLES = {"attempts", "takes", "purchases"}
# Calls that write to the table that they are given, or are made on.
WRITERS = {"insert", "update", "delete", "copy", "Rows"}
WRITERS |= {"insert_missing", "insert_or_replace", "save_journaled"}


def offences(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            if node.attr == "outcome":
                yield "outcome"
        elif isinstance(node, ast.Call):
            callee = name_of(node.func)
            subjects = [getattr(node.func, "value", None), *node.args]
            if callee in WRITERS and MONEY_TABLES & set(map(name_of, subjects)):
                yield "write"
            if callee == "connect" and name_of(subjects[0]) == "adapter":
                yield "send"


def name_of(node):
    return getattr(node, "attr", None) or getattr(node, "id", None)


def files_that(offence):
    paths = (path for path in ROOT.rglob("*.py") if "migrations" not in path.parts)
    found = (path for path in paths if offence in offences(path.read_text()))
    return {path.relative_to(ROOT).as_posix() for path in found}


@pytest.mark.parametrize("offence", ["write", "send"])
def test_only_purchasing_touches_money(offence):
    assert {path.partition("/")[0] for path in files_that(offence)} == {"purchasing"}


def test_one_function_changes_an_outcome_by_a_table_that_covers_them_all():
    assert files_that("outcome") == {"purchasing/transitions.py"}
    assert TRANSITIONS.keys() == set(Outcome)


@pytest.mark.parametrize(
    ("source", "offence"),
    [
        ("tx.execute(tables.attempts.update())", "write"),
        ("tx.insert_or_replace(attempts, rows)", "write"),
        ("session.adapter.connect(submission)", "send"),
        ("attempt.outcome, attempt.cost = x, y", "outcome"),
    ],
)
def test_the_rule_sees_an_offence(source, offence):
    assert list(offences(source)) == [offence]
