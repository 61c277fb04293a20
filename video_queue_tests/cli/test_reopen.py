import pytest


@pytest.mark.parametrize("review", ["manual", "auto"])
def test_reopen_takes_back_any_verdict_and_buys_nothing(cli, shop, simulator, review):
    shop.write_plan(review=review, locales=("en-US", "pl-PL"))
    shop.load()
    shop.work()
    job = shop.jobs()[0]["id"]

    for verdict in (["approve"], ["reject"], ["reject", "--retake", "--yes"]):
        cli(*verdict, job)
        cli("reopen", job)
        assert shop.states() == {"review": 2}

    assert (shop.work(), len(simulator.charges)) == ({"review": 2}, 1)
