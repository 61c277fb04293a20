// A rejection that may not have landed leaves a cookie, from which the server makes a lasting notice.

import { all, one } from "./cards.js";

const SECONDS = 30 * 24 * 3600;

// The tickets of the cards that a request would reject.
export function rejectedBy(body) {
  return ["reject", "retake"].includes(body.get("decision")) ? body.getAll("card") : [];
}

export function remember(tickets) {
  for (const footage of tickets.flatMap((ticket) => ticket.split("-").slice(2))) {
    document.cookie = `unrejected-${footage}=1; path=/; max-age=${SECONDS}; samesite=lax`;
  }
}

// These lines stand until the server answers again.
export function announce(tickets) {
  const cards = all(".card").filter((card) => tickets.some((each) => one(`[value="${each}"]`, card)));
  if (!cards.length) return;
  const list = one("#unrejected ul") ?? one("#unrejected").appendChild(document.createElement("ul"));
  for (const card of cards) {
    const textContent = `Not rejected: ${one("h2", card).textContent}. Reject it again.`;
    if (!all("li", list).some((line) => line.textContent === textContent)) {
      list.append(Object.assign(document.createElement("li"), { textContent }));
    }
  }
}
