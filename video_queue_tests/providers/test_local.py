from video_queue.media.checks import run_checks
from video_queue.media.probe import verify_video
from video_queue.model.buying.outcomes import ErrorClass, Phase
from video_queue.model.media import Check
from video_queue.storage import keys
from video_queue_tests.providers.conftest import fault_of


def test_any_worker_can_collect_free_moving_footage(customer_of):
    buyer, collector = customer_of("local"), customer_of("local")
    collector.request = collector.request._replace(duration=1)
    status = collector.poll(buyer.buy(duration=1))
    assert (status.phase, status.cost) == (Phase.SUCCEEDED, 0)
    collector.fetch(status)
    facts = verify_video(collector.file)
    assert not any(run_checks(collector.file, facts, collector.request, list(Check)).values())


def test_each_job_has_an_id_of_its_own(customer_of):
    customer = customer_of("local")
    assert customer.buy().provider_job_id != customer.buy().provider_job_id


def test_a_photo_that_cannot_be_read_is_bad_input(customer_of):
    customer = customer_of("local")
    customer.store.write(keys.image(customer.request.image_sha256), b"not a photo")
    status = customer.poll(customer.buy())
    assert fault_of(customer.fetch, status).error_class is ErrorClass.BAD_INPUT
