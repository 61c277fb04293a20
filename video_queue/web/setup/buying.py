"""Choosing footage, seeing the quote, and accepting it."""

from starlette.responses import Response

from video_queue.api import VideoQueue
from video_queue.model.errors import UserError
from video_queue.operations.backend import Backend
from video_queue.operations.importing import StoredImport
from video_queue.operations.setup import footage, previews
from video_queue.operations.setup.publishing import SAMPLE_PRODUCTS, Publisher
from video_queue.web.setup.steps import Visit


def start_publisher(backend: Backend) -> Publisher:
    queue = VideoQueue()
    queue.settings, queue.backend = backend.settings, backend
    return Publisher(queue)


def publisher_of(visit: Visit) -> Publisher:
    publisher: Publisher = visit.request.app.state.publisher
    return publisher


def show_footage(visit: Visit) -> Response:
    draft = visit.draft
    return visit.show_form(
        "footage",
        models=footage.offered_models(draft),
        missing_keys=footage.missing_keys(),
        usable=previews.read(draft).usable,
        sample=SAMPLE_PRODUCTS,
    )


def receive_footage(visit: Visit) -> Response:
    model = visit.text("model")
    # Each model has its own field, so that one's price is never taken for another's.
    price = visit.text(f"price:{model}")
    if model and not visit.text("budget"):
        visit.typed["model"] = model
        raise UserError("Set a budget. The catalog never spends more than that.")
    visit.save(price_per_clip=price)
    publisher_of(visit).quote(visit.draft, is_sample="sample" in visit.form)
    return visit.go("quote")


def show_quote(visit: Visit) -> Response:
    draft = visit.draft
    task = publisher_of(visit).tasks.get(draft.catalog)
    if not visit.problem and (task is None or task.is_import):
        return visit.go("progress" if task else "footage")
    is_stale = task and task.quote and task.quote.version != draft.version
    return visit.show("quote", task=task, is_stale=is_stale)


def receive_quote(visit: Visit) -> Response:
    publisher, draft = publisher_of(visit), visit.draft
    if "quote" not in visit.form:
        publisher.quote(draft, is_sample="sample" in visit.form)
        return visit.go("quote")
    publisher.accept(draft, visit.text("quote"), is_confirmed="confirm" in visit.form)
    return visit.go("progress")


def discard(visit: Visit) -> Response:
    visit.draft.discard()
    return visit.go("products")


def download_plan(visit: Visit) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="plan.toml"'}
    return Response(visit.draft.plan().data, headers=headers, media_type="application/toml")


def download_report(visit: Visit) -> Response:
    task = publisher_of(visit).tasks.get(visit.draft.catalog)
    if not (task and task.quote):
        raise UserError("The report is that of a quote. Get a new one.")
    store = visit.draft.backend.store
    report = store.read(StoredImport(store, task.quote.record).report_key)
    return Response(report, media_type="text/csv")
