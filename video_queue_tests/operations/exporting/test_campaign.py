"""One catalog's life, from its first import through a new price to a retake."""

from decimal import Decimal
from pathlib import Path

import pytest

from video_queue.model.jobs.decisions import Decision
from video_queue_tests.operations.exporting.support import listed, rows, videos


@pytest.mark.slow
def test_a_new_price_buys_nothing_and_a_retake_buys_one_clip(shop, simulator, monkeypatch):
    monkeypatch.setenv("VIDEO_QUEUE_PUBLIC_URL", "https://cdn.example")
    simulator.options.frame_rate = 1
    shop.write_full_plan(caption="{{ local.name }} {{ local.price }}")

    def run(price):
        shop.write_products(2, price=price)
        shop.load()
        assert shop.work()["complete"] == 24
        result = shop.export()
        assert videos(result) == listed(result)
        assert sum(Decimal(row["cost"]) for row in rows(result.manifest)) == shop.health().spent
        return result, videos(result)

    _, first = run("19.99")
    first_ids = [job["id"][:8] for job in shop.jobs()]
    assert (len(first), len(simulator.charges)) == (24, 8)

    result, second = run("24.50")
    assert (len(second), len(simulator.charges)) == (24, 8)
    assert set(first.values()).isdisjoint(second.values())
    assert all("24" in row["caption"] for row in rows(result.manifest))
    documents = [result.manifest, result.gallery, *result.feeds]
    text = "".join(Path(path).read_text("utf-8") for path in documents)
    assert not any(old in text for old in ("19.99", "19,99", *first_ids))

    clip_key = shop.jobs()[0]["clip_key"]
    shop.decide(Decision.RETAKE, clip_key=clip_key)
    assert len(videos(shop.export())) == 21
    simulator.options.footage = "frozen"  # So that the new take looks different.
    result, third = run("24.50")
    assert len(simulator.charges) == 9
    retaken = {row["file"] for row in rows(result.manifest) if row["take"] == "2"}
    assert len(retaken) == len(second.keys() - third.keys()) == 3
    assert third.keys() - second.keys() == retaken
    assert {third[name] for name in retaken}.isdisjoint(second.values())
