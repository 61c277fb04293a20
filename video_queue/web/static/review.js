// The page works as plain forms and links. This adds the keyboard, and decides without a reload.

import * as cards from "./cards.js";
import { all, current, one } from "./cards.js";
import { afterDecisions, dialog, refresh, submit, takesDecisions } from "./requests.js";

const REFRESH_MS = 5000;
let byKey = false;

const MOVES = {
  j: () => cards.step(1),
  k: () => cards.step(-1),
  x: (card) => one("[type=checkbox]", card).click(),
  v: (card) => {
    const versions = all(".versions a, [data-play]", card);
    const shown = versions.findIndex((link) => link.ariaCurrent === "true");
    if (one("video", card)) cards.showVersion(versions[(shown + 1) % versions.length]);
  },
};

function press(key, within) {
  if (takesDecisions()) one(`[aria-keyshortcuts="${key}"]`, within)?.click();
}

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isTyping = event.target.matches("textarea, select, input:not([type=checkbox])");
  byKey = true;
  // A key that is held down must not confirm a purchase, or decide on footage that nobody saw.
  if (event.repeat && key === "enter" && !event.target.matches("textarea")) event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping || dialog.open) return;
  if (!/^[a-z/]$/.test(key) || (event.repeat && !(key in MOVES))) return;
  if (key === "/") {
    event.preventDefault();
    one("[type=search]").select();
  } else if (key === "u") {
    afterDecisions(() => press(key, one("#notice")));
  } else if (cards.hasSelection() && !(key in MOVES)) {
    press(key, one("#bulk"));
  } else if (!current() || !cards.isVisible(current())) {
    cards.pointAtVisible();
  } else if (key in MOVES) {
    MOVES[key](current());
  } else {
    press(key, current());
  }
});

document.addEventListener("pointerdown", () => (byKey = false));

document.addEventListener("submit", (event) => {
  if (event.target.method !== "post" || event.target.matches("[data-plain]")) return;
  event.preventDefault();
  submit(event.target, event.submitter, { byKey });
});

document.addEventListener("click", (event) => {
  const { target } = event;
  cards.point(target.closest(".card"), { scroll: false });
  // The second half of a double click would land on the card that has moved up.
  if (event.detail > 1 && target.closest("button")) event.preventDefault();
  if (target.closest(".versions a, [data-play]") && one("video", current())) {
    event.preventDefault();
    cards.showVersion(target.closest("a"));
  } else if (target.matches("[data-close]")) {
    event.preventDefault();
    dialog.close();
  }
});

document.addEventListener("input", ({ target }) => {
  if (target.type === "checkbox") cards.select(target);
  if (target.matches("#filters select")) target.form.requestSubmit();
  if (target.matches("dialog textarea")) {
    one("output", dialog).value = `${[...target.value].length.toLocaleString("en")} characters`;
  }
});

one("#filters").addEventListener("formdata", ({ formData }) => {
  for (const [name, value] of [...formData]) if (!value) formData.delete(name);
});

cards.begin(all(".card"));
cards.point(one(".card:target") ?? one(".card"), { scroll: false });
current()?.focus({ preventScroll: true });
setInterval(() => refresh().catch(() => {}), REFRESH_MS);
