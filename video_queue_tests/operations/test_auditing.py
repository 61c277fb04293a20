from video_queue.model.jobs.decisions import Decision, JobFilter
from video_queue.operations.backend import open_backend
from video_queue.operations.decisions.deciding import decide
from video_queue.operations.reports.auditing import audit
from video_queue_tests.simulator import Mishap


def kinds(result):
    return sorted(finding.kind for finding in result.findings)


def test_missing_altered_and_leftover_objects_are_found(backend, shop):
    shop.write_products(2)
    shop.write_plan(caption="{{ local.name }}")
    shop.load()
    shop.work()
    with open_backend() as opened:
        store, clean = opened.store, audit(opened)
        assert (clean.objects, clean.charges, clean.findings) == (4, 2, [])
        clip, video = next(store.list("clips/")).key, next(store.list("renders/")).key
        store.delete(video)
        store.write(clip, store.read(clip)[::-1])
        with store.temporary() as temporary:
            pass
        temporary.write_bytes(b"half a download")
        assert kinds(audit(opened)) == ["altered", "leftover", "missing"]
        assert kinds(audit(opened, quick=True, clean=True)) == ["missing"]
        assert not temporary.exists()


def test_a_charge_that_no_attempt_owns_is_traced_to_its_job(shop, simulator):
    shop.load()
    simulator.options.history_lag = 1000
    simulator.script(Mishap.LOST_REPLY)
    shop.work()
    with open_backend() as backend:
        decide(backend, Decision.RESUBMIT, JobFilter())
        shop.work()
        simulator.options.history_lag = 0
        [finding] = audit(backend).findings
    assert finding.subject == f"atlas {simulator.charges[0].job_id}"
    assert shop.jobs()[0]["id"][:12] in finding.detail


def test_a_provider_with_no_history_is_named_as_unchecked(shop):
    shop.write_plan("runway")
    shop.load()
    shop.work()
    with open_backend() as backend:
        [gap] = audit(backend).unchecked
    assert "runway keeps no history" in gap
