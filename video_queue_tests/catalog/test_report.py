import csv
import io

import pytest

from video_queue.catalog.report import escape_cell, report_csv, summarize
from video_queue.model.catalog.products import Action, Problem


@pytest.mark.parametrize("text", ["=1+1", "+1", "-5", "@SUM(A1)", " =1", "\t1", "\r1", "＝1"])
def test_a_cell_that_a_spreadsheet_would_run_is_escaped(text):
    assert escape_cell(text) == f"'{text}"


@pytest.mark.parametrize("text", ["", "Mug", "1-2", "a=b"])
def test_other_cells_are_left_alone(text):
    assert escape_cell(text) == text


def test_the_csv_holds_every_problem_with_no_live_formula():
    problems = [
        Problem(2, "=name", '=HYPERLINK("x");\nżółć', "Too long.", Action.COPY_REVIEW),
        Problem(None, None, None, "Empty.", Action.REJECT_IMPORT),
    ]
    data = report_csv(problems)
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig")))) == [
        ["row", "field", "value", "reason", "action"],
        ["2", "'=name", '\'=HYPERLINK("x");\nżółć', "Too long.", "copy_review"],
        ["", "", "", "Empty.", "reject_import"],
    ]


def test_the_summary_groups_like_problems_worst_and_largest_first():
    problems = [Problem(row, "status", "draft", "Hidden.", Action.SKIPPED) for row in range(2, 12)]
    problems += [Problem(20, "name", None, "No name.", Action.INVALID_ROW)]
    problems += [Problem(row, "price", str(-row), "Bad.", Action.INVALID_ROW) for row in (21, 22)]
    groups = summarize(problems)
    assert [(group.field, group.total) for group in groups] == [
        ("price", 2),
        ("name", 1),
        ("status", 10),
    ]
    assert [example.row for example in groups[2].examples] == [2, 3, 4]


def test_the_summary_ranks_every_action():
    groups = summarize(Problem(2, None, None, "Why.", action) for action in reversed(Action))
    assert len(groups) == len(Action)
    assert groups[0].action is Action.REJECT_IMPORT
