"""The two tabs: footage to review, and what needs attention."""

import re
from urllib.parse import urlencode

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response

from video_queue.ledger.catalog import catalogs
from video_queue.ledger.reports.review import Position
from video_queue.model.errors import UnavailableError, UserError
from video_queue.model.states import IN_PROGRESS, State
from video_queue.operations import reviewing
from video_queue.operations.backend import Backend
from video_queue.operations.health import health
from video_queue.web.exchange import backend_of, render
from video_queue.web.wording import BUTTONS, OPPOSITES

TABS = {"/": State.REVIEW, "/attention": State.NEEDS_ATTENTION}
ID = re.compile(r"[0-9a-f]{64}")

_POSITION = re.compile(r"(\d{1,12}(?:\.\d{1,20})?)_(\d{1,18})")


def cards(request: Request) -> Response:
    backend, query, path = backend_of(request), request.query_params, request.scope["path"]
    names = list(backend.ledger.read(catalogs.read))
    if not names:
        return render("welcome.html")
    backlogs = {state: reviewing.backlogs(backend, state) for state in TABS.values()}
    with_work = (name for state in (TABS[path], *backlogs) for name in sorted(backlogs[state]))
    catalog = query.get("catalog") or next(with_work, names[0])
    figures = backend.ledger.read(health, catalog)
    after = _position(query)
    shown, following = reviewing.page(backend, catalog, TABS[path], after)
    return render(
        "cards.html",
        path=path,
        catalog=catalog,
        waiting={name: sum(backlog[name] for backlog in backlogs.values()) for name in names},
        health=figures,
        queued=sum(figures.states[state] for state in (State.READY, *IN_PROGRESS)),
        cards=shown,
        here=address(path, catalog, after),
        is_first_page=after == reviewing.START,
        next_page=following and address(path, catalog, following),
        notice=_notice(backend, query),
    )


def error(request: Request, problem: Exception) -> Response:
    if not isinstance(problem, UserError):
        return render("error.html", status=404, message="There is nothing at this address.")
    status = 503 if isinstance(problem, UnavailableError) else 400
    return render("error.html", status=status, message=str(problem))


def address(path: str, catalog: str, after: Position) -> str:
    place = {} if after == reviewing.START else {"after": f"{after[0]!r}_{after[1]}"}
    return f"{path}?{urlencode({'catalog': catalog} | place)}"


def _position(query: QueryParams) -> Position:
    if "after" not in query:
        return reviewing.START
    if parts := _POSITION.fullmatch(query["after"]):
        return float(parts[1]), int(parts[2])
    raise UserError("That is not the address of a page. Start again from the first.")


def _notice(backend: Backend, query: QueryParams) -> dict[str, object] | None:
    """What the last decision did. The address carries numbers and ids, and never the words."""
    decision = next((each for each in BUTTONS if each == query.get("did")), None)
    if decision is None:
        return None
    numbers = {
        name: int(value) if re.fullmatch(r"\d{1,6}", value := query.get(name, "")) else 0
        for name in ("done", "stale", "missing")
    }
    card = reviewing.card_of(backend, query["job"]) if ID.fullmatch(query.get("job", "")) else None
    undo = OPPOSITES.get(decision)
    can_undo = card and undo in card.choices
    return {"decision": decision, "card": card, "undo": undo if can_undo else None, **numbers}
