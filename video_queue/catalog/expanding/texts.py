"""The finished words of one product's videos, and what the report must say about them."""

from itertools import filterfalse
from typing import Any, NamedTuple

from video_queue.catalog.expanding.compiled_plan import CompiledPlan, LocalizedVariant
from video_queue.catalog.expanding.templates import Field, RenderError, Text
from video_queue.catalog.expanding.values import DAMAGED_TEXT, Edits, ProductValues
from video_queue.media.fonts import fix_for, is_decorative, missing_glyphs
from video_queue.model.products import Action, Product
from video_queue.model.specs import Overlay, SceneSpec
from video_queue.providers.models import prompt_problem

_SHOWN_CHARACTERS = 200

# A line of the report without its row: field, value, reason and action.
Finding = tuple[str | None, str | None, str, Action]


class LongCopy(NamedTuple):
    """A text that a person must accept or rewrite, and why."""

    text: str
    reason: str
    can_be_accepted: bool


class RenderedText(NamedTuple):
    localized: LocalizedVariant
    prompt: str
    overlay: Overlay | None
    long_copy: list[LongCopy]


class ProductTexts(NamedTuple):
    """A variant that cannot be made is left out, and an invalid product has none."""

    variants: list[RenderedText]
    findings: list[Finding]


def render_texts(compiled: CompiledPlan, product: Product, edits: Edits) -> ProductTexts:
    values = ProductValues(product, edits, compiled.plan.style.whole_prices)
    writer = _Writer(compiled, values)
    try:
        variants = [
            rendered for localized in compiled.variants if (rendered := writer.render(localized))
        ]
    except RenderError as error:
        field, reason = error.field, str(error)
        if field == "price" or field == "old_price":
            field, reason = values.why_missing(field)
        return ProductTexts([], [(field, None, reason, Action.INVALID_ROW)])
    return ProductTexts(variants, list(writer.findings))


class _Writer:
    def __init__(self, compiled: CompiledPlan, values: ProductValues) -> None:
        self._provider = compiled.plan.provider
        self._values = values
        self._rendered: dict[tuple[Text, bool, str | None], str] = {}
        # In order, and each once however many variants find it.
        self.findings: dict[Finding, None] = {}

    def render(self, localized: LocalizedVariant) -> RenderedText | None:
        prompt = self._render(localized.prompt, localized.locale, is_shown=False) or ""
        overlay = self._overlay(localized)
        if overlay and not self._can_draw(overlay, localized.font):
            return None
        refusal = prompt_problem(self._provider, prompt) if prompt else "the prompt is empty"
        long_copy = (
            self._long_copy(localized, prompt and refusal) if localized.description_scopes else []
        )
        if refusal and not long_copy:
            reason = f"No clip can be asked for, as {refusal}."
            self._report("prompt", prompt, reason, Action.INVALID_EXPANSION)
            return None
        for field, damaged in self._values.damaged(localized.fields, localized.locale):
            self._report(field, damaged, DAMAGED_TEXT, Action.COPY_REVIEW)
            long_copy.append(LongCopy(damaged, DAMAGED_TEXT, True))
        _, local = self._values.requested(localized.locale)
        for field in localized.to_translate:
            if (text := local[field]) and not self._values.is_translated(field, localized.locale):
                reason = f"There is no {localized.locale} translation, so the source text is used."
                self._report(field, text, reason, Action.UNTRANSLATED)
        return RenderedText(localized, prompt, overlay, long_copy)

    def _render(self, text: Text | None, locale: str, *, is_shown: bool = True) -> str | None:
        """None for a text that comes out empty."""
        if text is None:
            return None
        rendered = text.constant
        if rendered is None:
            key = text, is_shown, locale if text.is_local else None
            if (rendered := self._rendered.get(key)) is None:
                values = self._values.shown(locale) if is_shown else self._values.requested(locale)
                rendered = self._rendered[key] = text.render(*values)
        return rendered or None

    def _overlay(self, localized: LocalizedVariant) -> Overlay | None:
        """None if the ad adds nothing to its clip."""
        locale, style = localized.locale, localized.style
        added: dict[str, Any] = {
            part: self._render(text, locale) for part, text in localized.texts.items()
        }
        if localized.show_price:
            _, local = self._values.shown(locale)
            added |= {"price": local["price"], "old_price": local["price"] and local["old_price"]}
        if len(localized.scene_texts) > 1 or localized.scene_texts[0]:
            added["scenes"] = tuple(
                SceneSpec(
                    scene.kind,
                    scene.added_seconds,
                    self._render(texts.get("headline"), locale),
                    self._render(texts.get("caption"), locale),
                )
                for scene, texts in zip(
                    localized.template.scenes, localized.scene_texts, strict=True
                )
            )
        is_bare = not (any(added.values()) or style.logo_sha256 or style.music)
        return None if is_bare else style._replace(**added)

    def _can_draw(self, overlay: Overlay, font: bytes | None) -> bool:
        missing = missing_glyphs("".join(overlay.texts), font)
        if needed := "".join(filterfalse(is_decorative, missing)):
            reason = f"No font has these characters of the {overlay.locale} text. {fix_for(needed)}"
            self._report("overlay", needed, reason, Action.INVALID_EXPANSION)
        elif missing:
            reason = "No font has these symbols, so the videos leave them out."
            self._report("overlay", missing, reason, Action.WARNING)
        return not needed

    def _long_copy(self, localized: LocalizedVariant, refusal: str | None) -> list[LongCopy]:
        found = []
        limit = localized.template.max_description
        product, local = self._values.requested(localized.locale)
        for scope in localized.description_scopes:
            text = (local if scope == "local" else product)["description"]
            if text and refusal and Field(scope, "description") in localized.prompt.fields:
                found.append(LongCopy(text, f"With this description {refusal}. Shorten it.", False))
            elif text and len(text) > limit and text not in self._values.settled:
                reason = f"The description is over {limit:,} characters. Accept or shorten it."
                found.append(LongCopy(text, reason, True))
        for text, reason, _ in found:
            self._report("description", text, reason, Action.COPY_REVIEW)
        return found

    def _report(self, field: str, value: str, reason: str, action: Action) -> None:
        self.findings[field, value[:_SHOWN_CHARACTERS], reason, action] = None
