// The board's part in a win: a ring in the winner's colour that stays, and confetti that does not.
import { find, setAttribute, watchChanges } from "../shell/dom.js";

const PIECES_A_CHEER = 14;

// Multiples of these never repeat, so they scatter the pieces without using up Math.random.
const STRIDES = { turn: 0.618034, reach: 0.414214, spin: 0.732051 };

/** @param {number} index */
function piece(index) {
  const element = document.createElement("i");
  for (const [name, stride] of Object.entries(STRIDES))
    element.style.setProperty(`--${name}`, String((index * stride) % 1));
  return element;
}

/** @type {import("../core/types.js").Feature} */
export function occasion() {
  const [surface, confetti] = [find(".surface"), find(".confetti")];
  const isNews = watchChanges(0);
  confetti.addEventListener("animationend", () => confetti.replaceChildren());

  return ({ status: { cheers, cheer, mark }, news, tab }) => {
    setAttribute(surface, "data-cheers", cheers || null);
    setAttribute(surface, "data-winner", cheers ? mark : null);
    setAttribute(find("[role=status]"), "data-cheer", (!tab.onCanvas && cheer) || null);
    const hasJustEnded = isNews(news.number) && news.isMove;
    if (!cheers) confetti.replaceChildren();
    else if (hasJustEnded)
      confetti.replaceChildren(
        ...Array.from({ length: cheers * PIECES_A_CHEER }, (_, i) => piece(i)),
      );
  };
}
