// The cards on the page: the current one, their players, the selection, and bringing them up to date.

export const one = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const current = () => one(".card.current");

// A card is inert while its decision is on the way.
const open = () => all(".card:not([inert])");
const boxes = () => all(".card [type=checkbox]");

const players = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) target.pause();
      else if (!matchMedia("(prefers-reduced-motion)").matches) play(target);
    }
  },
  { threshold: 0.4 },
);

function play(video) {
  // A pause or another version cuts the request short, which is no fault.
  video.play().catch(() => {});
}

export function isVisible(card) {
  const { x, y, width, height } = one(".stage", card).getBoundingClientRect();
  return card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

export function point(card, { scroll = true } = {}) {
  if (!card) return;
  if (card !== current()) for (const video of all(".current video")) video.muted = true;
  current()?.classList.remove("current");
  card.classList.add("current");
  if (scroll) {
    card.focus({ preventScroll: true });
    for (const part of [card, one(".stage", card)]) part.scrollIntoView({ block: "nearest" });
  }
}

export function pointAtVisible() {
  point(open().find(isVisible), { scroll: false });
}

export function step(by) {
  point(open()[open().indexOf(current()) + by]);
}

// The next key is for the next card, however long the answer takes.
export function leave(card, { scroll }) {
  const at = open().indexOf(card);
  card.inert = true;
  card.classList.remove("current");
  point(open()[at] ?? open().at(-1), { scroll });
}

export function showVersion(link) {
  const card = link.closest(".card");
  for (const each of all(".versions a, [data-play]", card)) each.ariaCurrent = each === link;
  Object.assign(one("video", card), { src: link.href, muted: false });
  play(one("video", card));
}

export const hasSelection = () => boxes().some((box) => box.checked);

export function select(changed) {
  const matching = one("#matching");
  if (changed?.closest("#bulk")) for (const box of boxes()) box.checked = changed.checked;
  const count = boxes().filter((box) => box.checked).length;
  if (matching && count < boxes().length) matching.checked = false;
  const said = matching?.checked ? "All selected" : `${count} selected`;
  one("#selected").textContent = count ? said : "Select this page";
  one("#all").checked = count > 0 && count === boxes().length;
  one("#all").indeterminate = count > 0 && count < boxes().length;
}

export function clearSelection() {
  for (const box of all(":is(.card, #bulk) [type=checkbox]")) box.checked = false;
}

export function begin(cards) {
  for (const video of cards.flatMap((card) => all("video", card))) {
    players.observe(video);
    // The controls would cover the product, so they show only for the video in hand.
    video.controls = false;
    video.tabIndex = 0;
    video.onpointerenter = video.onfocus = () => (video.controls = true);
    video.onmouseleave = video.onblur = () => (video.controls = false);
  }
  select();
}

// Cards that are still there are left alone, so that their videos play on.
export function replaceCards(page) {
  const before = all(".card");
  const fromCurrent = current() ? before.slice(before.indexOf(current())) : [];
  const wasVisible = !current() || isVisible(current());
  const gone = before.filter((card) => !page.getElementById(card.id));
  const added = [];
  let previous;
  for (const fresh of all(".card", page)) {
    const shown = document.getElementById(fresh.id);
    const outdated = gone.find((card) => card.dataset.place === fresh.dataset.place);
    if (!shown) {
      added.push(fresh);
      if (outdated ?? previous) (outdated ?? previous).after(fresh);
      else one("#cards").prepend(fresh);
    }
    previous = shown ?? fresh;
  }
  gone.forEach(remove);
  begin(added);
  const next = fromCurrent.find((card) => card.isConnected && !card.inert);
  point(next ?? added[0] ?? open().at(-1), { scroll: wasVisible && !isByTouch() });
  return added;
}

export function finishCards(page) {
  for (const card of all(".card[data-unfinished]")) {
    const fresh = all(".card", page).find((each) => each.dataset.place === card.dataset.place);
    if (!fresh || document.getElementById(fresh.id) || one(":checked", card)) continue;
    card.after(fresh);
    if (card === current()) point(fresh, { scroll: false });
    remove(card);
    begin([fresh]);
  }
}

export const isByTouch = () => matchMedia("(pointer: coarse)").matches;

function remove(card) {
  for (const video of all("video", card)) {
    players.unobserve(video);
    video.removeAttribute("src");
    video.load();
  }
  card.remove();
}
