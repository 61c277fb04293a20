"""Taking a decision from the page's form, and asking first where it needs a cost or a text."""

from collections import Counter
from urllib.parse import urlencode

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from video_queue.model.decisions import Decision
from video_queue.model.errors import UserError
from video_queue.operations import deciding, reviewing
from video_queue.operations.backend import Backend
from video_queue.operations.reviewing import Card
from video_queue.web.exchange import backend_of, read_form, render
from video_queue.web.wording import BUTTONS


async def decide(request: Request) -> Response:
    place = [(k, v) for k, v in request.query_params.items() if k in ("catalog", "after")]
    here = f"{request.scope['path']}?{urlencode(place)}"
    return await run_in_threadpool(_decide, backend_of(request), await read_form(request), here)


def _decide(backend: Backend, form: QueryParams, here: str) -> Response:
    decision = next((each for each in BUTTONS if each == form.get("decision")), None)
    tickets = list(dict.fromkeys(form.getlist("card")))
    if decision is None or not tickets:
        raise UserError("Select a card, then choose what to do with it.")
    takes_text = BUTTONS[decision].takes_text
    most = 1 if takes_text else reviewing.CARDS_PER_PAGE
    if len(tickets) > most:
        raise UserError(f"That takes at most {most} at a time. Select fewer cards.")
    cards = reviewing.still_open(backend, decision, tickets)
    text = form.get("text", "").strip()

    def ask(status: int = 200, **values: object) -> Response:
        asked = {"decision": decision, "cards": cards, "here": here, "text": text}
        return render("question.html", status, **asked | {"cost": None, "problem": None} | values)

    if bought := [card for card in cards if card.cost(decision) is not None]:
        price = deciding.price_for(backend, decision, (card.case for card in bought))
        # Also when the price has changed since it was shown.
        if form.get("cost") != str(price.cost):
            return ask(cost=price.cost, warning=price.warning, bought=bought)
    if cards and takes_text and not text:
        is_copy = decision is Decision.SHORTEN_COPY
        return ask(text=reviewing.long_copy(backend, cards[0]) or "") if is_copy else ask()
    try:
        outcome = _apply(backend, decision, cards, text)
    except UserError as problem:
        if not takes_text:
            raise
        return ask(400, problem=str(problem))
    facts: dict[str, object] = {"did": decision, "stale": len(tickets) - outcome["done"], **outcome}
    if len(cards) == outcome["done"] == 1:
        facts["job"] = cards[0].case.job.id
    return RedirectResponse(f"{here}&{urlencode(facts)}", status_code=303)


def _apply(backend: Backend, decision: Decision, cards: list[Card], text: str) -> Counter[str]:
    outcome: Counter[str] = Counter()
    for card in cards:
        decided = reviewing.apply(backend, decision, card, text)
        outcome.update(done=int(decided.jobs > 0), missing=decided.images_still_missing)
    return outcome
