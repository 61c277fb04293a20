"""The page of spend, and its CSV."""

from decimal import Decimal

from slugify import slugify
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from video_queue.model.catalog.catalogs import live_name
from video_queue.operations.reports import spending
from video_queue.web.addresses import Address
from video_queue.web.exchange import backend_of, render
from video_queue.web.pages import header

ALL_MONTHS = "all"


def page(request: Request) -> Response:
    if (shared := header(request)) is None:
        return render("welcome.html")
    backend, payer = backend_of(request), live_name(shared["here"].catalog)
    months = spending.months(backend, payer)
    chosen = request.query_params.get("month") or next(iter(months), ALL_MONTHS)
    month = None if chosen == ALL_MONTHS else chosen
    if month:
        spending.period(month)
    spent = months.get(month, Decimal()) if month else sum(months.values(), Decimal())
    return render(
        "spend.html",
        **shared,
        months=months,
        month=month,
        spent=spent,
        breakdown=request.app.state.breakdowns.get(payer, month),
        download={"catalog": payer} | ({"month": month} if month else {}),
    )


def download(request: Request) -> Response:
    catalog, month = Address.of(request).catalog or None, request.query_params.get("month")
    pieces = spending.as_csv(spending.charges(backend_of(request), catalog, month))
    name = slugify(f"spend {catalog or 'all catalogs'} {month or 'all months'}")
    attachment = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return StreamingResponse(pieces, headers=attachment, media_type="text/csv")
