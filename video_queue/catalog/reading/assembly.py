"""Build the products frame from folded rows."""

from collections import Counter
from datetime import date
from typing import NamedTuple

import orjson
import pandas as pd
from slugify import slugify

from video_queue.catalog.reading.columns.layout import Layout
from video_queue.catalog.reading.columns.platforms import Platform
from video_queue.catalog.reading.prices.lists import Offers
from video_queue.catalog.reading.rows.folding import STATUSES, fold, is_hidden
from video_queue.catalog.reading.rows.images import first_addresses, further_images
from video_queue.catalog.reading.rows.members import Members
from video_queue.catalog.reading.rows.table import cells
from video_queue.catalog.reading.schema import find_breaches, products_frame
from video_queue.catalog.reading.translations import filled_cells, translate
from video_queue.catalog.reading.wording import plain_text
from video_queue.model.hashes import sha256
from video_queue.model.products import Action, Problem
from video_queue.plan import Plan

HIDDEN = "The product is a draft, or hidden in the shop."
MADE_ID = (
    "The product has no id or SKU of its own, so an id was made from its name and image. "
    "It changes when they do."
)
BAD_PRIORITY = "The priority is not a whole number of up to nine digits, so 0 is used."

_PRIORITY = r"[+-]?[0-9]{1,9}([.,]0+)?"
# A spreadsheet is told that digits are text by ="0017", or in SKUs by '0017.
_TEXT_FORMULA = r'^="(.*)"$'
_TEXT_APOSTROPHE = r"^'(\d)"


class Assembled(NamedTuple):
    products: pd.DataFrame
    problems: list[Problem]
    prices_change_on: date | None


def assemble(table: pd.DataFrame, layout: Layout, plan: Plan, today: date) -> Assembled:
    rows = fold(_unwrap_ids(table, layout.platform), layout.platform)
    shifted = set(rows["owner"][rows["shifted"]].tolist())
    if shifted:
        untrusted = [slot.column for slot in layout.positions if slot.column not in ("id", "view")]
        rows.loc[rows["shifted"], untrusted] = ""
    members = Members(rows, layout.platform)
    offers = Offers(members, layout, plan, today)
    prices = offers.prices()
    translations, problems = translate(members, offers, prices, layout, plan)

    base_url = plan.source.image_base_url or layout.platform.image_base_url
    images = first_addresses(members.image(), base_url)
    products = prices.assign(
        row=members.main["row"],
        image=images,
        further_images=further_images(members, images, base_url),
        translations=translations,
        extra=_extra(members, layout),
        **{
            field: plain_text(members.first(field), field, layout.platform)
            for field in ("name", "description", "category", "brand")
        },
    )
    found = offers.problems
    products["id"] = _ids(members, products, found)
    products["priority"] = _priorities(members, found)
    products["skus"], products["offer_ids"] = _offer_keys(members, products["id"])
    frame = products_frame(products.assign(usable=True, offers=products["offer_ids"]))
    owners = products.index
    found += [(int(owners[position]), problem) for position, problem in find_breaches(frame)]

    # One reason is enough for a product that is hidden, or whose cells have shifted.
    skipped = _skipped(members)
    excused = shifted | skipped.keys()
    found = [(o, p) for o, p in found if o not in excused or p.action is Action.REJECT_IMPORT]
    failed = {o for o, p in found if p.action in (Action.INVALID_ROW, Action.REJECT_IMPORT)}
    frame["usable"] = ~owners.isin(excused | failed)
    problems += [problem for _, problem in found]
    return Assembled(frame, [*problems, *skipped.values()], offers.changes_on)


def _unwrap_ids(table: pd.DataFrame, platform: Platform) -> pd.DataFrame:
    for column in table.columns.intersection(["id", "sku", "parent", "group"]):
        table[column] = table[column].str.replace(_TEXT_FORMULA, r"\1", regex=True)
    if "id" in table and platform.numeric_ids:
        table["id"] = table["id"].str.replace(r"^(\d+)\.0$", r"\1", regex=True)
    if "sku" in table:
        table["sku"] = table["sku"].str.replace(_TEXT_APOSTROPHE, r"\1", regex=True)
    return table


def _ids(
    members: Members, products: pd.DataFrame, found: list[tuple[int | None, Problem]]
) -> "pd.Series[str]":
    ids = members.main["product_id"].str.replace(r"[\t-\r]+", " ", regex=True)
    if not members.platform.optional_ids:
        return ids
    skus = cells(members.main, "sku")
    ids = ids.mask((ids == "") & ~skus.duplicated(keep=False) & ~skus.isin(ids), skus)
    lacking = products.loc[ids == "", ["row", "name", "image"]]
    made = []
    copies: Counter[str] = Counter()
    for owner, row, name, image in lacking.itertuples():
        digest = sha256(f"{name}\n{image}".encode())[:8]
        stem = f"{slugify(name[:80], max_length=40, word_boundary=True)}-{digest}".strip("-")
        # A copied listing has the name and the image of its original.
        copies[stem] += 1
        made.append(stem if copies[stem] == 1 else f"{stem}-{copies[stem]}")
        found.append((owner, Problem(row, "id", made[-1], MADE_ID, Action.NORMALIZED)))
    return ids.mask(ids == "", pd.Series(made, lacking.index, dtype="str"))


def _priorities(members: Members, found: list[tuple[int | None, Problem]]) -> "pd.Series[int]":
    written = members.first("priority")
    is_number = written.str.fullmatch(_PRIORITY)
    for owner in written.index[~is_number & (written != "")].tolist():
        row = int(members.main["row"][owner])
        found.append(
            (owner, Problem(row, "priority", written[owner], BAD_PRIORITY, Action.WARNING))
        )
    digits = written.where(is_number, "0").str.replace(r"^\+|[.,].*", "", regex=True)
    return digits.astype("int64[pyarrow]").astype("int64")


def _offer_keys(
    members: Members, ids: "pd.Series[str]"
) -> tuple["pd.Series[str]", "pd.Series[str]"]:
    """The SKUs and the offer ids. Google and Meta both advise using the SKU as an offer's id."""
    skus = members.listed(cells(members.rows, "sku"))
    if members.platform.offers_by_id:
        return skus, members.listed(cells(members.rows, "id"))
    own_ids = members.listed(ids.reindex(members.rows.index, fill_value=""))
    return skus, skus.mask(skus == "[]", own_ids)


def _extra(members: Members, layout: Layout) -> "pd.Series[str] | str":
    slots = sorted(slot for slot in layout.positions if slot.is_extra)
    if not slots:
        return "{}"
    values = {s.field: plain_text(members.first(s.column), "", layout.platform) for s in slots}
    texts = [orjson.dumps(each).decode() for each in filled_cells(pd.DataFrame(values))]
    return pd.Series(texts, members.main.index, dtype="str")


def _skipped(members: Members) -> dict[int, Problem]:
    skipped: dict[int, Problem] = {}
    for field in members.main.columns.intersection(STATUSES):
        hidden = members.main[is_hidden(members.main, members.platform, [field])]
        for owner, row, value in hidden[["row", field]].itertuples():
            skipped.setdefault(owner, Problem(row, field, value, HIDDEN, Action.SKIPPED))
    return skipped
