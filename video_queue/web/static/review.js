// The page works as plain forms and links. This adds the keyboard, and decides without a reload.

const REFRESH_MS = 5000;
const NOTICE_MS = 8000;

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const dialog = one("dialog");
const current = () => one(".card.current");
const boxes = () => all(".card [type=checkbox]");
const isBusy = () => document.body.ariaBusy === "true";
let noticeTimer;
let decisionsSent = 0;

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

function point(card, { scroll = true } = {}) {
  if (!card) return;
  current()?.classList.remove("current");
  card.classList.add("current");
  if (scroll) {
    card.focus({ preventScroll: true });
    card.scrollIntoView({ block: "nearest" });
  }
}

function showVersion(link) {
  const video = one("video", link.closest(".card"));
  for (const each of link.parentElement.children) each.ariaCurrent = each === link;
  video.src = link.href;
  play(video);
}

function showSelection() {
  const count = boxes().filter((box) => box.checked).length;
  one("#selected").textContent = count ? `${count} selected` : "Select all on this page";
  one("#all").checked = count > 0 && count === boxes().length;
  one("#all").indeterminate = count > 0 && count < boxes().length;
}

function notify(...content) {
  one("#notice").replaceChildren(...content);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => one("#notice").replaceChildren(), NOTICE_MS);
}

function replaceParts(page, ...ids) {
  for (const id of ids) {
    const [shown, fresh] = [document, page].map((each) => each.getElementById(id));
    if (!shown.isEqualNode(fresh)) shown.replaceWith(fresh);
  }
}

// Cards that are still there are left alone, so that their videos play on.
function replaceCards(page) {
  const before = all(".card");
  const fromCurrent = before.slice(Math.max(before.indexOf(current()), 0));
  for (const card of before.filter((card) => !page.getElementById(card.id))) {
    for (const video of all("video", card)) {
      players.unobserve(video);
      video.removeAttribute("src");
      video.load();
    }
    card.remove();
  }
  const added = all(".card", page).filter((card) => !document.getElementById(card.id));
  one("#cards").append(...added);
  replaceParts(page, "bulk", "end");
  begin(added);
  point(fromCurrent.find((card) => card.isConnected) ?? added[0] ?? all(".card").at(-1));
}

function begin(cards) {
  for (const video of cards.flatMap((card) => all("video", card))) {
    players.observe(video);
    // The controls would cover the product, so they show only for the video in hand.
    video.controls = false;
    video.tabIndex = 0;
    video.onpointerenter = video.onfocus = () => (video.controls = true);
    video.onmouseleave = video.onblur = () => (video.controls = false);
  }
  showSelection();
}

async function load(url, options) {
  const response = await fetch(url, options);
  if (response.status === 401) location.reload();
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

async function send(form, button) {
  const body = new URLSearchParams(new FormData(form, button));
  const page = await load(form.action, { method: "POST", body });
  if (one("#question", page)) {
    dialog.replaceChildren(one("#question", page));
    dialog.showModal();
    one("[autofocus]", dialog).focus();
    return;
  }
  dialog.close();
  if (one("#cards", page)) {
    notify(...one("#notice", page).children);
    replaceParts(page, "tabs", "summary");
    replaceCards(page);
  } else {
    notify((one("#problem", page) ?? page.body).textContent);
  }
}

// Cards never move under the reviewer's hand: only the figures and an empty page are refreshed.
async function refresh() {
  if (document.hidden || isBusy()) return;
  const sent = decisionsSent;
  const page = await load(one("#bulk").action);
  if (sent !== decisionsSent || !one("#cards", page)) return;
  replaceParts(page, "tabs", "summary");
  if (!one(".card")) replaceCards(page);
}

function step(by) {
  const cards = all(".card");
  point(cards[cards.indexOf(current()) + by]);
}

const KEYS = {
  j: () => step(1),
  k: () => step(-1),
  x: (card) => one("[type=checkbox]", card).click(),
  v: (card) => {
    const shown = one(".versions [aria-current=true]", card);
    if (shown) showVersion(shown.nextElementSibling ?? shown.parentElement.firstElementChild);
  },
};

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isPlain = /^[a-z]$/.test(key) && !(event.ctrlKey || event.metaKey || event.altKey);
  if (!isPlain || dialog.open || !current()) return;
  if (key in KEYS) {
    KEYS[key](current());
  } else if (!event.repeat) {
    // A key that is held down must not approve footage that nobody has seen.
    const scope = boxes().some((box) => box.checked) ? one("#bulk") : current();
    one(`[aria-keyshortcuts=${key}]`, scope)?.click();
  }
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isBusy()) return;
  document.body.ariaBusy = true;
  decisionsSent += 1;
  try {
    await send(event.target, event.submitter);
  } catch {
    dialog.close();
    notify("The server did not answer. Load the page again to see whether that was recorded.");
  } finally {
    document.body.ariaBusy = false;
  }
});

document.addEventListener("click", (event) => {
  point(event.target.closest(".card"), { scroll: false });
  // The second half of a double click would land on the card that has moved up.
  if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
  if (event.target.closest(".versions a")) {
    event.preventDefault();
    showVersion(event.target.closest("a"));
  } else if (event.target.matches("[data-close]")) {
    event.preventDefault();
    dialog.close();
  }
});

document.addEventListener("input", ({ target }) => {
  if (target.id === "all") for (const box of boxes()) box.checked = target.checked;
  if (target.type === "checkbox") showSelection();
  if (target.matches("textarea")) {
    one("output", dialog).value = `${[...target.value].length.toLocaleString("en")} characters`;
  }
});

begin(all(".card"));
point(one(".card"), { scroll: false });
setInterval(() => refresh().catch(() => {}), REFRESH_MS);
