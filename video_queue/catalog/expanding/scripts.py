"""The finished words of one product's videos, and what the report must say about them."""

from typing import NamedTuple

from video_queue.catalog.expanding.locales import same_language
from video_queue.catalog.expanding.recipe import Cut, Recipe
from video_queue.catalog.expanding.templates import (
    SCOPES,
    TEXT_FIELDS,
    Field,
    RenderError,
    Text,
    Values,
)
from video_queue.catalog.expanding.values import Edits, ProductValues
from video_queue.media.fonts import missing_glyphs
from video_queue.model.products import Action, Problem, Product
from video_queue.model.specs import Overlay
from video_queue.providers.models import prompt_problem

_SHOWN_CHARACTERS = 200
_DESCRIPTIONS = tuple(Field(scope, "description") for scope in SCOPES)
_LOCAL_TEXTS = tuple(Field("local", name) for name in TEXT_FIELDS)


class LongCopy(NamedTuple):
    """A description that a person must accept or shorten, and why."""

    text: str
    reason: str
    can_be_accepted: bool


class Script(NamedTuple):
    cut: Cut
    prompt: str
    overlay: Overlay | None
    long_copy: tuple[LongCopy, ...]


class Draft(NamedTuple):
    """A cut that cannot be made has no script, and an invalid product has none at all."""

    scripts: list[Script]
    problems: list[Problem]


def write_draft(recipe: Recipe, product: Product, edits: Edits) -> Draft:
    writer = _Writer(recipe, product, edits)
    try:
        scripts = [script for cut in recipe.cuts if (script := writer.script(cut))]
    except RenderError as error:
        field, reason = error.field, str(error)
        if field in ("price", "old_price") and getattr(product, field):
            field = "currency"
            reason = (
                'The plan shows a price with no known currency. Set one, as in currency = "USD".'
            )
        return Draft([], [Problem(product.row, field, None, reason, Action.INVALID_ROW)])
    return Draft(scripts, list(writer.problems))


class _Writer:
    def __init__(self, recipe: Recipe, product: Product, edits: Edits) -> None:
        self._recipe = recipe
        self._row = product.row
        self._values = ProductValues(product, edits)
        self._locals: dict[str, Values] = {}
        self._rendered: dict[tuple[Text, str | None], str] = {}
        # In order, and each once however many cuts find it.
        self.problems: dict[Problem, None] = {}

    def script(self, cut: Cut) -> Script | None:
        if cut.locale not in self._locals:
            self._locals[cut.locale] = self._values.local(cut.locale)
        prompt = self._render(cut.prompt, cut.locale)
        overlay = self._overlay(cut)
        if overlay and not self._can_draw(overlay):
            return None
        long_copy = self._long_copy(cut, prompt)
        if not long_copy and (why := self._prompt_problem(prompt)):
            reason = f"No clip can be asked for, as {why}."
            self._report("prompt", prompt, reason, Action.INVALID_EXPANSION)
            return None
        self._report_untranslated(cut)
        return Script(cut, prompt, overlay, long_copy)

    def _render(self, text: Text | None, locale: str) -> str:
        if text is None:
            return ""
        key = text, locale if text.is_local else None
        if key not in self._rendered:
            self._rendered[key] = text.render(self._values.source, self._locals[locale])
        return self._rendered[key]

    def _overlay(self, cut: Cut) -> Overlay | None:
        local, look = self._locals[cut.locale], self._recipe.look
        price = local["price"] if cut.show_price else None
        headline = self._render(cut.headline, cut.locale) or None
        caption = self._render(cut.caption, cut.locale) or None
        label = self._render(cut.label, cut.locale) or None
        if not (headline or caption or price or label):
            return None
        return Overlay(
            cut.locale,
            headline,
            caption,
            price,
            price and local["old_price"],
            label,
            look.text_color,
            look.accent_color,
            look.font_sha256,
            look.logo_sha256,
        )

    def _can_draw(self, overlay: Overlay) -> bool:
        shown = (overlay.headline, overlay.caption, overlay.price, overlay.label)
        if missing := missing_glyphs("".join(filter(None, shown)), self._recipe.brand.font):
            reason = (
                f"No font has these characters of the {overlay.locale} text. Remove them, or name "
                "a font that has them under [style] font."
            )
            self._report("overlay", missing, reason, Action.INVALID_EXPANSION)
        return not missing

    def _prompt_problem(self, prompt: str) -> str | None:
        if not prompt:
            return "the prompt is empty"
        return prompt_problem(self._recipe.plan.provider, prompt)

    def _long_copy(self, cut: Cut, prompt: str) -> tuple[LongCopy, ...]:
        if cut.fields.isdisjoint(_DESCRIPTIONS):
            return ()
        found = []
        limit = cut.template.max_description
        scopes = self._values.source, self._locals[cut.locale]
        for field, values in zip(_DESCRIPTIONS, scopes, strict=True):
            text = values["description"]
            if not text or field not in cut.fields:
                continue
            if field in cut.prompt.fields and prompt and (why := self._prompt_problem(prompt)):
                found.append(LongCopy(text, f"With this description {why}. Shorten it.", False))
            elif len(text) > limit and text not in self._values.settled:
                reason = f"The description is over {limit:,} characters. Accept or shorten it."
                found.append(LongCopy(text, reason, True))
        for text, reason, _ in found:
            self._report("description", text, reason, Action.COPY_REVIEW)
        return tuple(found)

    def _report_untranslated(self, cut: Cut) -> None:
        if same_language(cut.locale, self._recipe.source_locale):
            return
        for field in _LOCAL_TEXTS:
            text = field in cut.fields and self._values.source[field.name]
            if text and not self._values.is_translated(field.name, cut.locale):
                reason = f"There is no {cut.locale} translation, so the source text is used."
                self._report(field.name, text, reason, Action.UNTRANSLATED)

    def _report(self, field: str, value: str, reason: str, action: Action) -> None:
        self.problems[Problem(self._row, field, value[:_SHOWN_CHARACTERS], reason, action)] = None
