from itertools import islice

import pytest
from sqlalchemy import func, select

from video_queue.ledger.catalog.loading import SupersededError
from video_queue.ledger.db import tables
from video_queue.ledger.jobs import selection
from video_queue.model.jobs.decisions import Decision
from video_queue.model.jobs.states import State


def states(steps, product):
    return {case.job.state for case in steps.shop.contexts(product_id=f"p{product}")}


def test_jobs_cannot_be_claimed_until_their_import_is_current(steps):
    importer = steps.importer([0, 1])
    list(islice(importer, 5))
    assert (len(steps.shop.contexts()), steps.claim()) == (4, [])
    list(importer)
    assert steps.claim()


def test_an_older_import_cannot_displace_a_newer_one(steps):
    older = steps.importer([0])
    list(islice(older, 5))
    steps.load([1])
    with pytest.raises(SupersededError):
        list(older)
    steps.drain()
    assert (states(steps, 0), states(steps, 1)) == ({State.CANCELLED}, {State.COMPLETE})


def test_a_dropped_job_returns_and_remembers_which_imports_wanted_it(steps):
    for products in ([0, 1], [1], [0, 1]):
        steps.load(products)
        assert states(steps, 0) == {State.READY if 0 in products else State.CANCELLED}
    job = steps.shop.contexts(product_id="p0")[0].job
    assert steps.ledger.read(selection.job_detail, job.id).spans == [(1, 2), (3, None)]


def test_a_job_that_a_person_cancelled_does_not_return(steps):
    steps.load([0])
    steps.shop.decide(Decision.CANCEL)
    steps.load([1])
    steps.load([0])
    assert states(steps, 0) == {State.CANCELLED}


def test_a_dropped_job_that_was_sent_runs_on_until_its_clip_is_stored(steps):
    steps.load([0])
    steps.work()
    steps.load([])
    assert states(steps, 0) == {State.ACCEPTED, State.CANCELLED}
    steps.drain()
    assert (states(steps, 0), len(steps.shop.first_job_detail().takes)) == ({State.CANCELLED}, 1)
    steps.load([0])
    steps.drain()
    assert (states(steps, 0), len(steps.charges)) == ({State.COMPLETE}, 1)


def test_an_import_that_changes_nothing_adds_only_its_own_row(steps):
    def rows(tx):
        # These steps authorize each listing, where an import does so only for what is new.
        counted = (t for t in tables.metadata.sorted_tables if t is not tables.authorizations)
        counts = (select(func.count()).select_from(t) for t in counted)
        return sum(tx.execute(count).scalar() for count in counts)

    steps.load([0, 1, 2])
    steps.shop.backend.journal.sync()
    before = steps.ledger.read(rows)
    steps.load([0, 1, 2])
    steps.shop.backend.journal.sync()
    assert steps.ledger.read(rows) == before + 1
