import pytest

from video_queue.ledger.reports import review
from video_queue.operations import reviewing
from video_queue_tests.simulator import make_photo

NEXT_PAGE = r'rel="next" href="([^"]+)"'


def test_one_decision_settles_all_of_a_clips_videos_and_can_be_taken_back(in_review, open_page):
    page = open_page()
    first, second = page.tickets()

    answer = page.decide("approve", first)
    assert in_review.states() == {"complete": 2, "review": 2}
    assert page.tickets() == [second]
    assert "<strong>2</strong> of 4 videos complete" in answer.text
    assert "<strong>$0.50</strong>" in answer.text

    [undo] = page.links(r'value="([^"]+)">\s*<button[^>]*>Reject instead', str(answer.url))
    page.decide("reject", undo)
    assert in_review.states() == {"cancelled": 2, "review": 2}


def test_a_retake_shows_its_cost_first_and_is_bought_once(backend, in_review, open_page, simulator):
    page = open_page()
    tickets = page.tickets()

    for agreed in ({}, {"cost": "0.25"}):
        assert "Buy 2 new takes for $0.50?" in page.decide("retake", tickets, **agreed).text
        assert in_review.states() == {"review": 4}
    page.decide("retake", tickets, cost="0.50")
    in_review.work()
    assert len(simulator.charges) == 4

    for decision in ("retake", "approve", "reject"):
        assert "Passed over 2 cards" in page.decide(decision, tickets, cost="0.50").text
    assert in_review.work() == {"review": 4}
    assert len(simulator.charges) == 4


def test_a_stale_page_does_not_undo_another_reviewers_verdict(in_review, open_page):
    page = open_page()
    tickets = page.tickets()
    page.decide("reject", tickets[0])

    assert "Passed over 1 card" in page.decide("approve", tickets).text
    assert in_review.states() == {"cancelled": 2, "complete": 2}


@pytest.mark.parametrize("scanned", [3, 500])
def test_paging_shows_each_wanted_clip_once(database_url, shop, open_page, monkeypatch, scanned):
    monkeypatch.setattr(review, "JOBS_SCANNED", scanned)
    monkeypatch.setattr(reviewing, "CARDS_PER_PAGE", 2)
    # The second locale's jobs queue up far behind the first's, and two products are dropped.
    for products, locales in ((7, ["en-US"]), (5, ["en-US", "pl-PL"])):
        shop.write_products(products, photos=1)
        shop.write_plan(review="manual", locales=locales)
        shop.load()
        shop.work()
    page = open_page()

    seen, following = [], ["/"]
    while following:
        seen += page.links(r'<video src="/footage/(\w+)', following[0])
        following = page.links(NEXT_PAGE, following[0])

    assert sorted(seen) == sorted({job["clip_key"] for job in shop.jobs(state="review")})
    assert len(seen) == 5


def test_videos_stream_in_ranges_from_either_store(backend, in_review, open_page):
    page = open_page()
    url = page.links(r'href="(/videos/[^"]+)"')[0]
    [video] = in_review.footage(in_review.jobs(ids=(url.split("/")[2],)))
    size = len(video)

    assert page.get(url).content == page.get(page.links(r'<video src="([^"]+)')[0]).content == video
    for asked, first, last in [
        ("10-19", 10, 19),
        ("100-", 100, size - 1),
        ("-7", size - 7, size - 1),
        (f"5-{size * 2}", 5, size - 1),
    ]:
        part = page.get(url, headers={"Range": f"bytes={asked}"})
        assert (part.status_code, part.content) == (206, video[first : last + 1])
        assert part.headers["Content-Range"] == f"bytes {first}-{last}/{size}"
    assert page.get(url, headers={"Range": f"bytes={size}-"}).status_code == 416
    assert page.get(page.links(r'<img src="(/photos/\w+)')[0]).content[:2] == make_photo(0)[:2]


def test_wrong_addresses_and_forms_get_an_explanation(backend, in_review, open_page):
    page, nothing = open_page(), "0" * 64
    missing = ["/x", "/photos/x", f"/photos/{nothing}", f"/videos/{nothing}/{10**30}"]
    assert {page.get(path).status_code for path in [*missing, f"/footage/{nothing}/1"]} == {404}
    assert "Did you mean &#39;shop&#39;" in page.get("/?catalog=shops").text
    assert page.get("/?after=nan_1").status_code == 400
    assert page.get("/?did=approve&done=x&job=%00").status_code == 200
    assert page.decide("approve", []).status_code == 400
    assert page.decide("shred", page.tickets()).status_code == 400
    assert "Passed over 1 card" in page.decide("approve", "no\0ticket").text
    assert page.decide("approve", "x", text="x" * 600_000).status_code == 413
    assert in_review.states() == {"review": 4}


def test_an_empty_installation_says_how_to_begin(open_page):
    assert "video-queue demo" in open_page().get("/").text
