"""Choose, among the rows of each product, the one that gives a value."""

from collections.abc import Iterable
from functools import cached_property

import orjson
import pandas as pd

from video_queue.catalog.reading.columns.platforms import Platform
from video_queue.catalog.reading.rows.folding import is_hidden
from video_queue.catalog.reading.rows.table import cells
from video_queue.catalog.reading.vocabulary import YES


class Members:
    """Folded rows. Every result has one entry for each product, indexed by its main row."""

    def __init__(self, rows: pd.DataFrame, platform: Platform) -> None:
        self.platform = platform
        is_main = rows["owner"] == rows.index
        is_view = (cells(rows, "view") != "") & ~is_main
        self.main = rows[is_main]
        self.views = rows[is_view]
        # A product's main row comes before its others, wherever it stands in the file.
        self.rows = rows if is_main.all() else pd.concat([self.main, rows[~is_main & ~is_view]])

    def first(self, column: str) -> "pd.Series[str]":
        """The main row's cell, or else the first that is filled."""
        filled = cells(self.rows, column) != ""
        return cells(self.pick(self.rows.index[filled], [column]), column)

    def pick(self, ranked: "pd.Index[int]", columns: Iterable[str]) -> pd.DataFrame:
        """These columns, from each product's first row among `ranked`. Blank if it has none."""
        owners = self.rows["owner"][ranked].drop_duplicates()
        chosen = self.rows.loc[owners.index, self.rows.columns.intersection(list(columns))]
        return chosen.set_axis(owners.array).reindex(self.main.index, fill_value="")

    def image(self) -> "pd.Series[str]":
        """The image flagged as the main one, else the lowest position, else a variant's."""
        filled = cells(self.rows, "image")[self.image_order] != ""
        image = self.pick(filled.index[filled], ["image"])["image"]
        return image.mask(image == "", self.first("variant_image"))

    @cached_property
    def image_order(self) -> "pd.Index[int]":
        rank = pd.Series(1.0, self.rows.index)
        if "image_position" in self.rows:
            rank = pd.to_numeric(self.rows["image_position"], errors="coerce").fillna(1.0)
        rank = rank.mask(cells(self.rows, "is_main_image").str.lower().isin(YES), -1.0)
        return rank.sort_values(kind="stable").index

    @cached_property
    def priced(self) -> "pd.Index[int]":
        """The rows that state a price, ranked: the first variant on sale, the product, the rest."""
        rows = self.rows
        amounts = rows[rows.columns.intersection(["price", "net_price", "sale_price"])]
        is_priced = (amounts != "").any(axis="columns")
        # BigCommerce's older files write an inherited price as zero.
        is_priced &= ~(rows["variant"] & cells(rows, "price").str.fullmatch(r"0+([.,]0+)?"))
        is_off = is_hidden(rows, self.platform, ["status", "published"])
        rank = 1 + (is_off & rows["variant"]).astype("int64")
        rank[self.first_variants] = 0
        return rank[is_priced].sort_values(kind="stable").index

    @cached_property
    def first_variants(self) -> "pd.Index[int]":
        is_live = ~is_hidden(self.rows, self.platform, ["status", "published"])
        return self.rows["owner"][self.rows["variant"] & is_live].drop_duplicates().index

    def listed(self, values: "pd.Series[str]") -> "pd.Series[str]":
        """As a JSON list: the variants' distinct values, or else those of the other rows."""
        rows = self.rows[["owner", "variant"]].assign(value=values)[values != ""]
        rows = rows[rows["variant"] | ~rows["owner"].isin(rows["owner"][rows["variant"]])]
        is_alone = ~rows["owner"].duplicated(keep=False)
        alone, several = rows[is_alone], rows[~is_alone].drop_duplicates()
        lists: dict[int, list[str]] = {}
        for owner, value in zip(several["owner"].tolist(), several["value"].tolist(), strict=True):
            lists.setdefault(owner, []).append(value)
        texts = [orjson.dumps([value]).decode() for value in alone["value"].tolist()]
        texts += [orjson.dumps(found).decode() for found in lists.values()]
        owners = [*alone["owner"].tolist(), *lists]
        return pd.Series(texts, owners, dtype="str").reindex(self.main.index, fill_value="[]")
