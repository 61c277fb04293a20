"""A plan, checked and compiled once for all the products of an import."""

from collections.abc import Iterator
from importlib.metadata import version
from typing import NamedTuple

from video_queue.catalog.expanding.locales import find_locale, matches, same_language
from video_queue.catalog.expanding.templates import PRODUCT_FIELDS, SCOPES, TEXT_FIELDS, Field, Text
from video_queue.catalog.reading.currencies import is_code
from video_queue.model.errors import UserError
from video_queue.model.hashes import digest, sha256
from video_queue.model.products import Action, Problem
from video_queue.model.specs import ClipRequest
from video_queue.plan import Plan, Template, Wording
from video_queue.providers.models import check_model, model_name

MAX_JOBS = 5_000_000
MAX_JOBS_PER_PRODUCT = 10_000


class Brand(NamedTuple):
    """The files that the plan's `[style]` names."""

    font: bytes | None = None
    logo: bytes | None = None


class Look(NamedTuple):
    """The last fields of an `Overlay`."""

    text_color: str | None
    accent_color: str | None
    font_sha256: str | None
    logo_sha256: str | None


class LocalizedVariant(NamedTuple):
    """One variant of one template in one locale. It makes a job for each aspect ratio."""

    template: Template
    variant: str
    locale: str
    prompt: Text
    headline: Text | None
    caption: Text | None
    label: Text | None
    show_price: bool
    # The scopes, `product` or `local`, through which its texts read the description.
    description_scopes: tuple[str, ...]
    # The `local` texts that it shows, if its language is not the source's.
    to_translate: tuple[str, ...]


class CompiledPlan:
    """Raises `UserError` for a plan that cannot work for any product."""

    def __init__(self, plan: Plan, catalog: str, brand: Brand) -> None:
        self.plan = plan
        self.catalog = catalog
        self.brand = brand
        self.source_locale = plan.source.locale or plan.locales[0]
        self.look = Look(
            text_color=plan.style.text_color,
            accent_color=plan.style.accent_color,
            font_sha256=sha256(brand.font) if brand.font else None,
            logo_sha256=sha256(brand.logo) if brand.logo else None,
        )
        self._check_size()
        if plan.currency and not is_code(plan.currency):
            raise UserError(f"The plan's currency {plan.currency!r} is not an ISO 4217 code.")
        # What the report says about the plan itself, and not about one product.
        self.problems: list[Problem] = []
        self._texts: dict[str, Text] = {}
        locales = [locale for locale in plan.locales if self._is_supported(locale)]
        self.cuts = [cut for template in plan.templates for cut in self._cuts(template, locales)]
        # Other columns of the file that the templates read, and a place that reads each.
        self.extra_fields = {
            field.name: text.where
            for text in self._texts.values()
            for field in text.fields
            if field.scope == "product" and field.name not in PRODUCT_FIELDS
        }
        self.digest = self._digest()

    @property
    def jobs_per_product(self) -> int:
        return len(self.cuts) * len(self.plan.aspect_ratios)

    def request(self, duration: int, ratio: str, prompt: str, image_sha256: str) -> ClipRequest:
        provider = self.plan.provider
        model = model_name(provider)
        return ClipRequest(
            provider.name, model, prompt, image_sha256, ratio, duration, provider.params
        )

    def kinds(self) -> list[ClipRequest]:
        """A sample request for each kind of clip that the plan asks for."""
        durations = dict.fromkeys(template.duration for template in self.plan.templates)
        return [
            self.request(duration, ratio, "A product on a table", sha256(b""))
            for duration in durations
            for ratio in self.plan.aspect_ratios
        ]

    def _check_size(self) -> None:
        plan = self.plan
        variants = sum(len(template.variants) for template in plan.templates)
        jobs = variants * len(plan.locales) * len(plan.aspect_ratios)
        if jobs > MAX_JOBS_PER_PRODUCT:
            raise UserError(
                f"The plan makes {jobs:,} jobs for each product, and the limit is "
                f"{MAX_JOBS_PER_PRODUCT:,}. Use fewer variants, locales or aspect ratios."
            )
        for kind in self.kinds():
            check_model(plan.provider, kind.duration, kind.aspect_ratio)

    def _is_supported(self, locale: str) -> bool:
        if find_locale(locale) is None:
            reason = "This locale is not supported, so it gets no jobs. Write it like en-US or pl."
            self.problems.append(Problem(None, "locales", locale, reason, Action.INVALID_EXPANSION))
        return find_locale(locale) is not None

    def _cuts(self, template: Template, locales: list[str]) -> Iterator[LocalizedVariant]:
        for name, variant in template.variants.items():
            place = f"{template.version}/{name}"
            prompt = self._compile(variant.prompt, f"prompt of {place}")
            wordings = {
                "headline": variant.headline,
                "caption": variant.caption,
                "label": self.plan.style.label,
            }
            for locale in locales:
                texts = {
                    part: self._choose(wording, locale, f"{part} of {place}")
                    for part, wording in wordings.items()
                }
                if lacking := [part for part in texts if wordings[part] and not texts[part]]:
                    reason = (
                        f"{place} has no {lacking[0]} for this locale, so it gets no jobs there."
                    )
                    problem = Problem(None, lacking[0], locale, reason, Action.INVALID_EXPANSION)
                    self.problems.append(problem)
                    continue
                used = [prompt, *filter(None, texts.values())]
                fields = frozenset().union(*(text.fields for text in used))
                is_foreign = not same_language(locale, self.source_locale)
                yield LocalizedVariant(
                    template,
                    name,
                    locale,
                    prompt,
                    **texts,
                    show_price=variant.show_price,
                    description_scopes=tuple(
                        scope for scope in SCOPES if Field(scope, "description") in fields
                    ),
                    to_translate=tuple(
                        text
                        for text in TEXT_FIELDS
                        if is_foreign and Field("local", text) in fields
                    ),
                )

    def _choose(self, wording: Wording | None, locale: str, where: str) -> Text | None:
        sources = matches(wording, locale) if isinstance(wording, dict) else [wording or None]
        return self._compile(sources[0], where) if sources and sources[0] is not None else None

    def _compile(self, source: str, where: str) -> Text:
        if source not in self._texts:
            self._texts[source] = Text(source, where)
        return self._texts[source]

    def _digest(self) -> str:
        """Changes with whatever may change a product's jobs or findings, and with nothing else."""
        shape = self.plan.model_dump(
            mode="json",
            include={
                **dict.fromkeys(("locales", "aspect_ratios", "style", "templates"), True),
                "provider": {"name", "model", "params", "fields"},
            },
        )
        return digest([version("video-queue"), self.catalog, self.source_locale, self.look, shape])
