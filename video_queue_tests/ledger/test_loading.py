from itertools import islice

import pytest
from sqlalchemy import func, select

from video_queue.ledger.catalog.loading import SupersededError
from video_queue.ledger.db import tables
from video_queue.ledger.jobs import selection
from video_queue.model.jobs.decisions import Decision
from video_queue.model.jobs.states import State


def states(world, product):
    return {case.job.state for case in world.jobs(product_id=f"p{product}")}


def test_jobs_cannot_be_claimed_until_their_import_is_current(world):
    importer = world.importer([0, 1])
    list(islice(importer, 5))
    assert (len(world.jobs()), world.claim()) == (4, [])
    list(importer)
    assert world.claim()


def test_an_older_import_cannot_displace_a_newer_one(world):
    older = world.importer([0])
    list(islice(older, 5))
    world.load([1])
    with pytest.raises(SupersededError):
        list(older)
    world.drain()
    assert (states(world, 0), states(world, 1)) == ({State.CANCELLED}, {State.COMPLETE})


def test_a_dropped_job_returns_and_remembers_which_imports_wanted_it(world):
    for products in ([0, 1], [1], [0, 1]):
        world.load(products)
        assert states(world, 0) == {State.READY if 0 in products else State.CANCELLED}
    job = world.jobs(product_id="p0")[0].job
    assert world.ledger.read(selection.job_detail, job.id).spans == [(1, 2), (3, None)]


def test_a_job_that_a_person_cancelled_does_not_return(world):
    world.load([0])
    world.decide(Decision.CANCEL)
    world.load([1])
    world.load([0])
    assert states(world, 0) == {State.CANCELLED}


def test_a_dropped_job_that_was_sent_runs_on_until_its_clip_is_stored(world):
    world.load([0])
    world.work()
    world.load([])
    assert states(world, 0) == {State.ACCEPTED, State.CANCELLED}
    world.drain()
    assert (states(world, 0), len(world.story().takes)) == ({State.CANCELLED}, 1)
    world.load([0])
    world.drain()
    assert (states(world, 0), len(world.charges)) == ({State.COMPLETE}, 1)


def test_an_import_that_changes_nothing_adds_only_its_own_row(world):
    def rows(tx):
        counts = (select(func.count()).select_from(t) for t in tables.metadata.sorted_tables)
        return sum(tx.execute(count).scalar() for count in counts)

    world.load([0, 1, 2])
    world.backend.journal.sync()
    before = world.ledger.read(rows)
    world.load([0, 1, 2])
    world.backend.journal.sync()
    assert world.ledger.read(rows) == before + 1
