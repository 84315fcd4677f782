// The instance's settings and the language's words, which the server puts in the document.

export const settings = JSON.parse(document.getElementById("settings").textContent);
export const words = settings.words;

/** A phrase in pieces, with its {slots} filled. A value may be an element. */
export function pieces(phrase, values = {}) {
  const known = { name: settings.name, number: settings.number, ...values };
  return phrase.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? known[piece] : piece));
}

export const fill = (phrase, values) => pieces(phrase, values).join("");
export const number = (value, options) => value.toLocaleString(settings.language, options);

export function percent(share) {
  const shown = (value) => number(value, { style: "percent" });
  return share < 0.01 ? fill(words.percent_under, { percent: shown(0.01) }) : shown(Math.min(share, 0.99));
}

const digits = settings.has_number && settings.number.match(/\+?\d[\d -]*/);
export const emergencyLink = digits ? `tel:${digits[0].replace(/[ -]/g, "")}` : null;
