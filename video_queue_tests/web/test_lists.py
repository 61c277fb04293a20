import re

import pytest

from video_queue.ledger.catalog import loading
from video_queue.ledger.reports import review
from video_queue.operations.reviewing import lists
from video_queue.web import pages

NEXT = r'rel="next" href="([^"]+)"'
PREVIOUS = r'rel="prev" href="([^"]+)"'
WHERE = r"<span>(Page [^<]+)"
CLIP = r'<video src="/footage/(\w+)'


def test_paging_goes_both_ways_and_shows_each_clip_once(database_url, shop, open_page, monkeypatch):
    monkeypatch.setattr(pages, "CARDS_PER_PAGE", 2)
    # The second locale's jobs queue up far behind the first's, and two products are dropped.
    for products, locales in ((8, ["en-US"]), (6, ["en-US", "pl-PL"])):
        shop.write_products(products, photos=1)
        shop.write_plan(review="manual", locales=locales)
        shop.load()
        shop.work()
    page = open_page()

    def walk(link, address):
        seen = [address]
        while following := page.links(link, seen[-1]):
            seen += following
        return seen

    forwards = walk(NEXT, "/")
    clips = [page.links(CLIP, address) for address in forwards]
    assert [page.links(CLIP, each) for each in walk(PREVIOUS, forwards[-1])] == clips[::-1]
    assert sorted(c for each in clips for c in each) == sorted({j["clip_key"] for j in shop.jobs()})
    places = [page.links(WHERE, address)[0] for address in forwards]
    assert places == ["Page 1 of about 3", "Page 2 of about 3", "Page 3 of 3"]

    page.decide("approve", page.tickets(forwards[-1]))
    assert page.links(CLIP, forwards[-1]) == clips[1]
    assert page.links(WHERE, forwards[-1]) == ["Page 2 of 2"]

    for ticket in page.tickets(forwards[1]):
        page.decide("approve", ticket)
    newest_first = [page.links(CLIP, address) for address in walk(NEXT, "/approved")]
    assert [newest_first[0], set(newest_first[1])] == [clips[1][::-1], set(clips[2])]


def test_search_and_filters_narrow_a_list(database_url, shop, open_page, monkeypatch):
    names = ["Żółta Bluza 100%", "Blue hoodie", "Hoodie in blue_grey"]
    shop.write_products([1, 10, 2], photos=1)
    for old, new in zip(("Product 1,", "Product 10,", "Product 2,"), names, strict=True):
        shop.csv.write_text(shop.csv.read_text().replace(old, f"{new},"))
    shop.write_plan(review="manual", hooks="ab", locales=("en-US", "pl-PL"), ratios=("9:16", "1:1"))
    shop.load()
    shop.work()
    page, job = open_page(), shop.jobs(product_id="p2")[0]["id"]

    for few in (review.FEW_PRODUCTS, 0):
        monkeypatch.setattr(review, "FEW_PRODUCTS", few)
        for query, found in {
            "ŻÓŁTA": names[:1],
            "zolta bluza": names[:1],
            "%25": names[:1],
            "blue HOODIE": names[1:],
            "p1": names[:1],
            job[:10]: names[2:],
            "green": [],
        }.items():
            shown = page.titles(f"/?q={query}&hook=b&ratio=1:1&locale=pl-PL")
            assert sorted(shown) == sorted(found)
    assert [len(page.tickets(f"/?{each}")) for each in ("hook=a", "locale=pl-PL")] == [6, 12]
    assert page.links(r'<option value="([^"]+)') == ["a", "b", "en-US", "pl-PL", "1:1", "9:16"]

    page.decide("reject", page.tickets("/?q=p2"))
    assert page.links(r'Look under <a href="([^"]+)', "/?q=p2") == ["/rejected?catalog=shop&q=p2"]


def test_all_that_match_is_counted_first_and_takes_only_those(shop, open_page, monkeypatch):
    monkeypatch.setattr(pages, "CARDS_PER_PAGE", 1)
    shop.write_products(3, photos=1)
    shop.write_plan(review="manual", hooks="ab", locales=("en-US", "pl-PL"))
    shop.load()
    shop.work()
    page = open_page()

    assert "Buy 3 new takes for $0.75?" in page.decide("retake", [], "/?hook=a", all="on").text
    question = page.decide("approve", [], "/?hook=a", all="on")
    assert "Approve: 3 cards?" in question.text
    page.decide("reject", page.tickets("/?hook=a"))
    question = page.agree(question)
    assert "Approve: 2 cards?" in question.text
    shop.write_products(4, photos=1)
    shop.load()
    shop.work()

    answer = page.agree(question)

    assert shop.states() == {"complete": 4, "cancelled": 2, "review": 10}
    assert {job["variant"] for job in shop.jobs(state="complete")} == {"a"}
    page.undo(answer)
    assert shop.states() == {"cancelled": 2, "review": 14}
    monkeypatch.setattr(lists, "MOST_AT_ONCE", 2)
    assert "the first of those" in page.decide("approve", [], all="on").text


def test_reviews_still_show_while_an_import_is_half_loaded(
    database_url, in_review, open_page, monkeypatch
):
    page = open_page()
    before = page.tickets()

    def crash(*_):
        raise InterruptedError

    monkeypatch.setattr(loading, "activate", crash)
    in_review.write_plan(review="manual", locales=("de-DE",))
    with pytest.raises(InterruptedError):
        in_review.load(confirm=True)

    assert page.tickets() == before
    page.decide("approve", before[0])
    assert len(page.tickets("/approved")) == 1


def test_a_sample_is_marked_and_has_cards_of_its_own(in_review, open_page):
    in_review.load(sample=1)
    in_review.work()
    page = open_page()

    [sample] = page.links(r'href="([^"]+)"><span>shop <span class="tag">sample')
    text = re.sub(r"<[^>]+>", "", page.get(sample).text)

    assert (sample, page.titles(sample)) == ("/?catalog=shop%2Fsample", ["Product 0"])
    assert "also used by shop." in text
    page.decide("approve", page.tickets(sample), sample)
    assert page.titles() == ["Product 1"]


def test_search_finds_the_files_translations_and_letters_with_a_stroke(shop, open_page):
    shop.write_rows("p0,Łódź Mug,Becher", "p1,Søren Jug,Krug", header="id,name,name_de-DE")
    shop.write_plan(review="manual", locales=("en-US", "de-DE"))
    shop.run()
    page = open_page()

    found = [page.titles(f"/?q={query}") for query in ("lodz", "becher", "soren+krug")]

    assert found == [["Łódź Mug"], ["Łódź Mug"], ["Søren Jug"]]
