"""Taking a decision from the page's form, and asking first where it needs a cost or a text."""

from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from video_queue.model.errors import UserError
from video_queue.model.hashes import digest
from video_queue.model.jobs.decisions import Decision
from video_queue.operations.backend import Backend
from video_queue.operations.decisions import adopting
from video_queue.operations.reviewing import decisions, finding, lists, sources, undoing
from video_queue.operations.reviewing.cards import REJECTIONS, Card
from video_queue.operations.reviewing.tickets import Footage, Ticket
from video_queue.web import unrejected
from video_queue.web.addresses import MOST_PINNED, Address, number
from video_queue.web.exchange import backend_of, read_form, render
from video_queue.web.pages import TILES_PER_PAGE
from video_queue.web.wording import BUTTONS


@dataclass(frozen=True)
class _Selection:
    """The cards that a form is about, and that the decision is open to."""

    cards: list[Card]
    # The tickets of those that were named, and have changed or do not offer it.
    passed_over: list[Ticket]
    # Set for all that match: what came into the list after this moment was not counted.
    until: float | None = None
    has_more: bool = False


async def receive(request: Request) -> Response:
    form = await read_form(request)
    if "dismiss" in form:
        response = _back(Address.of(request))
        unrejected.forget(response, filter(None, map(Footage.read, form.getlist("dismiss"))))
        return response
    try:
        return await run_in_threadpool(_act, backend_of(request), form, Address.of(request))
    finally:
        only_adds = form.get("decision") == Decision.APPROVE and "take" not in form
        request.app.state.feeds.request(withdrawn=not only_adds)


def _act(backend: Backend, form: QueryParams, here: Address) -> Response:
    acts = {"undo": _undo, "lift": _lift, "word": _correct}
    act = next((each for field, each in acts.items() if field in form), _decide)
    return act(backend, form, here.with_catalog(backend))


def _decide(backend: Backend, form: QueryParams, here: Address) -> Response:
    decision = next((each for each in BUTTONS if each == form.get("decision")), None)
    if decision is None or not ("card" in form or "all" in form):
        raise UserError("Select a card, then choose what to do with it.")
    button, take = BUTTONS[decision], number(form.get("take")) or None
    if "all" in form and not button.takes_text:
        selection = _all_that_match(backend, decision, here, form.get("until"))
    else:
        selection = _named(backend, decision, form, take)
    cards, text = selection.cards, form.get("text", "").strip()

    def ask(status: int = 200, **values: object) -> Response:
        asked = {"decision": decision, "selection": selection, "here": here, "text": text}
        usual = {"problem": None, "original": None, "can_confirm": adopting.can_confirm}
        others = partial(finding.other_products, backend)
        return render("question.html", status, other_products=others, **asked | usual | values)

    if cards and button.takes_text and not text:
        if decision is Decision.ADOPT:
            return ask()
        copy = sources.long_copy(backend, cards[0])
        return ask(text=copy.suggestion or copy.text, original=copy.suggestion and copy.text)
    try:
        price = decisions.price(backend, decision, cards, text, take)
        is_asked = price.cost or (price.takes and not price.is_held_back)
        if is_asked or (cards and (selection.until or button.is_final)):
            # It is asked again if the price, or what matches, has changed since it was shown.
            versions = [card.version for card in cards] if selection.until else []
            terms = digest([decision, str(price.cost), versions])
            if form.get("agreed") != terms:
                return ask(price=price, terms=terms, take=take)
        result = decisions.decide(backend, decision, cards, text, take, price)
    except UserError as problem:
        if not button.takes_text:
            raise
        return ask(400, problem=str(problem))
    reached = {card.version for card in result.cards}
    missed = selection.passed_over + [card.ticket for card in cards if card.version not in reached]
    response = _back(
        here.pinning([ticket.job for ticket in missed]),
        action=result.action or 0,
        stale=len(missed),
        photos=result.images_still_missing,
        words=result.text_still_missing,
        unconfirmed=int(result.is_unconfirmed),
    )
    if decision in REJECTIONS:
        unrejected.remember(response, (each for ticket in missed for each in ticket.footage))
    return response


def _named(backend: Backend, decision: Decision, form: QueryParams, take: int | None) -> _Selection:
    tickets = list(dict.fromkeys(map(Ticket.read, form.getlist("card"))))
    most = 1 if BUTTONS[decision].takes_text or take else TILES_PER_PAGE + MOST_PINNED
    if len(tickets) > most:
        raise UserError(f"That takes at most {most} at a time. Select fewer cards.")
    seen = finding.unchanged(backend, tickets)
    meant = [card.about(form["part"]) for card in seen] if "part" in form else seen
    cards = [card for card in meant if card and card.offers(decision, take)]
    kept = {card.version for card in cards}
    others = [ticket for ticket in tickets if ticket.version not in kept]
    if decision is not Decision.REJECT or take:
        return _Selection(cards, others)
    # A rejection is about footage, so it holds whatever else of its card has changed.
    found = {f: finding.still_showing(backend, f) for ticket in others for f in ticket.footage}
    passed_over = [t for t in others if not (t.footage and all(map(found.get, t.footage)))]
    return _Selection([*cards, *filter(None, found.values())], passed_over)


def _all_that_match(
    backend: Backend, decision: Decision, here: Address, until: str | None
) -> _Selection:
    try:
        moment = float(until) if until else None
    except ValueError:
        raise UserError("That form is damaged. Load the page again.") from None
    found = lists.matching(backend, here.view(backend)._replace(until=moment))
    if not (cards := [card for card in found.cards if card.offers(decision)]):
        raise UserError("No card that matches offers that choice now.")
    newest = max(member.job.entered_at for card in cards for member in card.members)
    return _Selection(cards, [], moment or newest, found.has_more)


def _undo(backend: Backend, form: QueryParams, here: Address) -> Response:
    action = number(form["undo"])
    price = undoing.price(backend, here.catalog, action)
    if price.cost and form.get("agreed") != (terms := str(price.cost)):
        values = {"action": action, "price": price, "terms": terms}
        return render("undoing.html", 200, here=here, problem=None, **values)
    undone = undoing.undo(backend, here.catalog, action, price)
    return _back(here.pinning(undone.jobs), undone=len(undone.jobs), stale=undone.passed_over)


def _lift(backend: Backend, form: QueryParams, here: Address) -> Response:
    rules = (stop for stop in lists.figures(backend, here.catalog).stops if not stop.selected_jobs)
    if (stop := next((each for each in rules if each.undo == form["lift"]), None)) is None:
        raise UserError("That stop has been lifted already.")
    price = decisions.lifting_price(backend, stop)
    if form.get("agreed") != (terms := str(price.cost)):
        return render("lifting.html", here=here, stop=stop, price=price, terms=terms, problem=None)
    decisions.lift(backend, stop, price)
    return _back(here, lifted=1)


def _correct(backend: Backend, form: QueryParams, here: Address) -> Response:
    ticket, text, problem = Ticket.read(form.get("card", "")), form.get("text", "").strip(), None
    cards, stay = finding.unchanged(backend, [ticket]), here.pinning([ticket.job])
    word = next((each for card in cards for each in card.words if each.id == form["word"]), None)
    if word is None:
        return _back(stay, stale=1)
    price, terms = None, None
    if text:
        try:
            price = decisions.correction_price(backend, word, text)
            terms = digest([text, str(price.cost)])
            if not price.cost or form.get("agreed") == terms:
                decisions.correct(backend, word, text, price)
                return _back(stay, corrected=1)
        except UserError as refusal:
            problem = str(refusal)
    values = {"card": cards[0], "word": word, "text": text or word.text or "", "problem": problem}
    status = 400 if problem else 200
    return render("correction.html", status, here=here, price=price, terms=terms, **values)


def _back(here: Address, **numbers: int) -> Response:
    said = urlencode({name: value for name, value in numbers.items() if value})
    return RedirectResponse(f"{here}&{said}", status_code=303)
