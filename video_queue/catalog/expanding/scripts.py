"""The finished words of one product's videos, and what the report must say about them."""

from typing import NamedTuple

from video_queue.catalog.expanding.compiled_plan import CompiledPlan, LocalizedVariant
from video_queue.catalog.expanding.templates import Field, RenderError, Text, Values
from video_queue.catalog.expanding.values import Edits, ProductValues
from video_queue.media.fonts import missing_glyphs
from video_queue.model.products import Action, Product
from video_queue.model.specs import Overlay
from video_queue.providers.models import prompt_problem

_SHOWN_CHARACTERS = 200

# A line of the report without its row: field, value, reason and action.
Finding = tuple[str | None, str | None, str, Action]


class LongCopy(NamedTuple):
    """A description that a person must accept or shorten, and why."""

    text: str
    reason: str
    can_be_accepted: bool


class RenderedText(NamedTuple):
    cut: LocalizedVariant
    prompt: str
    overlay: Overlay | None
    long_copy: list[LongCopy]


class Draft(NamedTuple):
    """A cut that cannot be made has no script, and an invalid product has none at all."""

    scripts: list[RenderedText]
    findings: list[Finding]


def write_draft(compiled: CompiledPlan, product: Product, edits: Edits) -> Draft:
    writer = _Writer(compiled, product, edits)
    try:
        scripts = [script for cut in compiled.cuts if (script := writer.script(cut))]
    except RenderError as error:
        field, reason = error.field, str(error)
        if field in ("price", "old_price") and getattr(product, field):
            field = "currency"
            reason = (
                'The plan shows a price with no known currency. Set one, as in currency = "USD".'
            )
        return Draft([], [(field, None, reason, Action.INVALID_ROW)])
    return Draft(scripts, list(writer.findings))


class _Writer:
    def __init__(self, compiled: CompiledPlan, product: Product, edits: Edits) -> None:
        self._recipe = compiled
        self._values = ProductValues(product, edits)
        self._rendered: dict[tuple[Text, str | None], str] = {}
        # In order, and each once however many cuts find it.
        self.findings: dict[Finding, None] = {}

    def script(self, cut: LocalizedVariant) -> RenderedText | None:
        local = self._values.local(cut.locale)
        prompt = self._render(cut.prompt, local) or ""
        overlay = self._overlay(cut, local)
        if overlay and not self._can_draw(overlay):
            return None
        provider = self._recipe.plan.provider
        refusal = prompt_problem(provider, prompt) if prompt else "the prompt is empty"
        long_copy = (
            self._long_copy(cut, local, prompt and refusal) if cut.description_scopes else []
        )
        if refusal and not long_copy:
            reason = f"No clip can be asked for, as {refusal}."
            self._report("prompt", prompt, reason, Action.INVALID_EXPANSION)
            return None
        for field in cut.to_translate:
            if (text := local[field]) and not self._values.is_translated(field, cut.locale):
                reason = f"There is no {cut.locale} translation, so the source text is used."
                self._report(field, text, reason, Action.UNTRANSLATED)
        return RenderedText(cut, prompt, overlay, long_copy)

    def _render(self, text: Text, local: Values) -> str | None:
        """None for a text that comes out empty."""
        rendered = text.constant
        if rendered is None:
            key = text, local["locale"] if text.is_local else None
            if (rendered := self._rendered.get(key)) is None:
                rendered = self._rendered[key] = text.render(self._values.source, local)
        return rendered or None

    def _overlay(self, cut: LocalizedVariant, local: Values) -> Overlay | None:
        price = local["price"] if cut.show_price else None
        headline = self._render(cut.headline, local) if cut.headline else None
        caption = self._render(cut.caption, local) if cut.caption else None
        label = self._render(cut.label, local) if cut.label else None
        if not (headline or caption or price or label):
            return None
        old_price = price and local["old_price"]
        return Overlay(cut.locale, headline, caption, price, old_price, label, *self._recipe.look)

    def _can_draw(self, overlay: Overlay) -> bool:
        shown = (overlay.headline, overlay.caption, overlay.price, overlay.label)
        if missing := missing_glyphs("".join(filter(None, shown)), self._recipe.brand.font):
            reason = (
                f"No font has these characters of the {overlay.locale} text. Remove them, or name "
                "a font that has them under [style] font."
            )
            self._report("overlay", missing, reason, Action.INVALID_EXPANSION)
        return not missing

    def _long_copy(
        self, cut: LocalizedVariant, local: Values, refusal: str | None
    ) -> list[LongCopy]:
        found = []
        limit = cut.template.max_description
        for scope in cut.description_scopes:
            text = (local if scope == "local" else self._values.source)["description"]
            if text and refusal and Field(scope, "description") in cut.prompt.fields:
                found.append(LongCopy(text, f"With this description {refusal}. Shorten it.", False))
            elif text and len(text) > limit and text not in self._values.settled:
                reason = f"The description is over {limit:,} characters. Accept or shorten it."
                found.append(LongCopy(text, reason, True))
        for text, reason, _ in found:
            self._report("description", text, reason, Action.COPY_REVIEW)
        return found

    def _report(self, field: str, value: str, reason: str, action: Action) -> None:
        self.findings[field, value[:_SHOWN_CHARACTERS], reason, action] = None
