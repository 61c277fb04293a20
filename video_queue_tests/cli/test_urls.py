import gzip
import json

from video_queue.catalog import download
from video_queue_tests.simulator import make_photo


def test_a_file_is_imported_from_its_address_with_the_photos_beside_it(cli, site, local_backend):
    site.files["/feeds/spring.csv.gz"] = gzip.compress(b"id,name,image\na,Mug,photos/a.jpg\n")
    site.files["/feeds/photos/a.jpg"] = make_photo(1)
    url = f"{site.url}/feeds/spring.csv.gz?token=hunter2"

    assert cli("import", url, "--json")["import"] == "spring-1"
    assert cli("import", url, "--json")["import"] == "spring-1"

    assert [job["state"] for job in cli("jobs", "--json")] == ["ready"]
    assert site.requests[0].endswith("?token=hunter2")
    stored = (path for path in local_backend.home.rglob("*") if path.is_file())
    assert not [path for path in stored if b"hunter2" in path.read_bytes()]


def test_every_page_of_shopifys_products_is_fetched(cli, site, monkeypatch):
    monkeypatch.setattr(download, "SHOPIFY_PAGE", 2)
    products = [
        {
            "id": n,
            "handle": f"p{n}",
            "title": "Mug",
            "variants": [{"id": n + 10}],
            "images": [{"src": "a.jpg"}],
        }
        for n in range(5)
    ]

    def page(query):
        size, number = int(query["limit"][0]), int(query["page"][0])
        return json.dumps({"products": products[size * (number - 1) : size * number]}).encode()

    site.files = {
        "/products.json": page,
        "/copy/products.json": json.dumps({"products": products}).encode(),
    }
    for path in site.files:
        result = cli("check", site.url + path, "--offline", "--json")
        assert [product["id"] for product in result["products"]] == [f"p{n}" for n in range(5)]
    assert result["feed_ids"]["google"] == [f"shopify_ZZ_{n}_{n + 10}" for n in range(3)]


def test_an_address_that_fails_or_is_private_is_named_without_its_secret(cli, site, monkeypatch):
    url = f"{site.url}/feed.xml?token=hunter2"
    assert "feed.xml: The server answered 404" in cli("check", url, code=1)

    monkeypatch.delenv("VIDEO_QUEUE_ALLOW_HOSTS")
    refusal = cli("import", url, code=1)
    assert "ALLOW_HOSTS" in refusal
    assert "hunter2" not in refusal
    assert len(site.requests) == 1
