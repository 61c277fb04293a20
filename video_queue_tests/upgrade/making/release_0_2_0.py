"""Make the homes of release 0.2.0, which is commit 1a0e4dc. `saving.py` says how to run this."""

import os
from unittest import mock

from saving import HOST, decide, make_homes, replace_in, run, work
from video_queue_tests.studio import STILL, Studio, section

from video_queue.media.encoding import Encoder
from video_queue_tests.simulator import Mishap

SETTINGS = {"VIDEO_QUEUE_PUBLIC_URL": "https://videos.example", "VIDEO_QUEUE_OVERDUE_SECONDS": "2"}
PRICE_TAG = {"caption": "{{ local.price }}"}
# Each product of the catalog `shop` is named for what becomes of it.
PRODUCTS = (
    *("approved", "repriced", "reviewing", "rejected", "retaken", "cancelled", "cancelled-by-id"),
    *("paused", "uncharged", "in-flight", "shortened"),
)
OFFERS = "Handle,Title,Option1 Value,Variant SKU,Image Src,Variant Image,Variant Price"


def new_catalog(folder, name):
    shop = Studio(folder / name, name)
    shop.csv, shop.plan = shop.folder / f"{name}.csv", shop.folder / f"{name}.toml"
    shop.files = [shop.csv, "--plan", shop.plan]
    return shop


def job_of(product):
    return run("jobs", "--product", product)[0]["id"]


def fill_shop(folder, simulator):
    """`shop` has verdicts, stops, an edit, a new price, a clip in flight, a sample and feeds."""
    shop = new_catalog(folder, "shop")
    texts = dict.fromkeys(PRODUCTS, "New") | {"shortened": "A long story. " * 5}
    rows = (f"{name},{name},{text},19.99" for name, text in texts.items())
    shop.write_rows(*rows, header="id,name,description,price")
    variant = PRICE_TAG | {"prompt": "Hook a for {{ product.name }}. {{ product.description }}"}
    plan = {"review": "manual", "budget": 20, "template": {"duration": 6, "max_description": 30}}
    shop.write_ad_plan(variant, **plan)
    run("import", *shop.files)
    decide("cancel --note discontinued", "cancelled")
    run("cancel", job_of("cancelled-by-id"))
    decide("pause", "paused", "in-flight")
    run("resolve", job_of("shortened"), "--shorten", "In short")
    simulator.script(Mishap.LOST_REQUEST, prompt="for uncharged")
    work()
    decide("reject --note blurred", "rejected")
    decide("reject --retake", "retaken")
    work()
    decide("approve", "approved", "repriced", "retaken", "shortened")
    replace_in(shop.csv, "repriced,New,19.99", "repriced,New,14.99")
    run("run", *shop.files)

    trial = shop.plan.with_name("sample.toml")
    trial.write_text(shop.plan.read_text().replace("Hook a", "Hook b"))
    run("run", shop.csv, "--plan", trial, "--sample", 1)
    run("approve", "--catalog", "shop/sample")

    simulator.configure(render_seconds=3600)
    decide("resume", "in-flight")
    work()


def fill_colours(folder):
    """`colours` has a stopped colour, and Polish prices that are given for whole products."""
    shop = new_catalog(folder, "colours")
    shop.write_products(4)
    offers = [
        "tee,Tee,Grey,TEE-G,0.jpg,0.jpg,20",
        "tee,,Orange,TEE-O,,1.jpg,20",
        "tee,,Green,TEE-N,,2.jpg,20",
        "cap,Cap,S,CAP-S,3.jpg,,10",
        "cap,,L,CAP-L,,,50",
    ]
    shop.csv.write_text("\n".join([OFFERS, *offers]) + "\n")
    (shop.folder / "polish.csv").write_text("id,price_pl\ntee,80 PLN\ncap,40 PLN\n")
    markets = {"locales": ["en-US", "pl-PL"], "source": {"translations": "polish.csv"}}
    shop.write_ad_plan(PRICE_TAG, budget=20, select={"each": "photo"}, **markets)
    run("import", *shop.files)
    colours = [job["product_id"] for job in run("jobs", "--catalog", "colours")]
    decide("cancel", max(colours))
    work()


def fill_groups(folder):
    """`groups` is a product feed, in which the first offer of a group gives its photo."""
    shop = new_catalog(folder, "groups")
    shop.write_products(2)
    offers = ["red,scarf,Scarf,1.jpg,15,60 PLN", "blue,scarf,Scarf,0.jpg,25,"]
    header = "id,item_group_id,title,image_link,price,price_pl"
    shop.csv.write_text("\n".join([header, *offers]) + "\n")
    shop.write_ad_plan({}, budget=20)
    run("run", *shop.files)


def fill_voiced(folder):
    """`voiced` has stills, speech and corrected text. The still of `vase` awaits review."""
    shop = new_catalog(folder, "voiced")
    shop.write_rows("mug,Tall Mug,9", "vase,Blue Vase,12")
    variant = STILL | {"caption": "{{ local.name }}", "voice": "{{ local.name }}"}
    german = {"locales": ["de-DE"], "source": {"locale": "en"}, "text": section("text")}
    shop.write_ad_plan(variant, review="manual", budget=20, **german)
    run("import", *shop.files)
    shop.correct(shop.strings()["mug", "name", "de-DE"], "Hoher Becher")
    for _ in ("its still", "its video"):
        work()
        decide("approve", "mug")


def start_small_encoder(encoder, path, size, rate, _, start=Encoder.__init__):
    """At the usual bit rate, each video would take 1.6 MB of the repository."""
    start(encoder, path, size, rate, {"crf": "45"})


def fill(folder, simulator):
    os.environ.update(SETTINGS)
    with (
        mock.patch.object(Encoder, "__init__", start_small_encoder),
        mock.patch("video_queue.media.encoding.AUDIO_BIT_RATE", 16_000),
        # The journal is compressed, so its names cannot be replaced afterwards.
        mock.patch("socket.gethostname", return_value=HOST),
    ):
        fill_colours(folder)
        fill_groups(folder)
        fill_voiced(folder)
        fill_shop(folder, simulator)


if __name__ == "__main__":
    make_homes("0.2.0", fill)
