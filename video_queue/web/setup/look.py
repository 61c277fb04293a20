"""Choosing a theme, a brand, words, languages, shapes and channels, beside a preview."""

from starlette.responses import Response

from video_queue.media.errors import MediaError
from video_queue.model.errors import UserError
from video_queue.model.specs import BUILT_IN_THEMES
from video_queue.operations.setup import previews, uploads
from video_queue.operations.setup.drafts import BRAND_PARTS
from video_queue.operations.setup.editing import COLORS, TEXTS, Value
from video_queue.web.addresses import number
from video_queue.web.setup.steps import Visit

# A preview's address holds the draft's version.
_LASTING = {"Cache-Control": "private, max-age=3600"}


def show(visit: Visit) -> Response:
    draft = visit.draft
    return visit.show_form(
        "look",
        products=[entry.product.name for entry in previews.read(draft).with_photo],
        choice=_choice(visit),
        version=draft.version,
        themes=BUILT_IN_THEMES,
        colors=COLORS,
        texts=TEXTS,
    )


def receive(visit: Visit) -> Response:
    special: dict[str, Value] = {
        c: visit.text(c) if f"own:{c}" in visit.form else "" for c in COLORS
    }
    for part in BRAND_PARTS:
        if file := visit.file(part):
            name, data = str(file.filename), file.file.read()
            special[part] = uploads.add_brand_file(visit.draft, part, name, data)
        else:
            special[part] = visit.text(f"keep:{part}")
    for name, what in (("aspect_ratios", "shape"), ("locales", "language")):
        if not any(visit.form.getlist(name)):
            raise UserError(f"Choose at least one {what}.")
    visit.save(**special)
    visit.typed = {}
    # Sending the same form again changes nothing, so the answer needs no redirect.
    return visit.go("footage") if "next" in visit.form else show(visit)


def preview(visit: Visit) -> Response:
    draft, choice, kind = visit.draft, _choice(visit), visit.request.path_params["kind"]
    try:
        if kind == "video":
            return Response(previews.video(draft, choice), 200, _LASTING, "video/mp4")
        jpeg = previews.still(draft, choice, is_end=kind == "end")
    except MediaError as error:
        raise UserError(str(error)) from None
    return Response(jpeg, 200, _LASTING, "image/jpeg")


def _choice(visit: Visit) -> previews.Choice:
    query = visit.request.query_params
    product, locale, ratio = (
        visit.text(f"show:{name}") or query.get(name, "") for name in ("product", "locale", "ratio")
    )
    return previews.Choice(number(product), query.get("theme", ""), locale, ratio)
