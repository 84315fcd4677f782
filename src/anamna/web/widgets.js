// The chat's widgets. The two that make up the recommendation are laid out by result.js.

import { button, h, icon, option } from "./dom.js";
import { fill, words } from "./settings.js";
import { tell } from "./shell.js";

const entry = (item) =>
  h(
    "li",
    h(item.highlighted ? "mark" : "span", item.name, item.highlighted && h("span.unseen", ` (${words.chat.new})`)),
    item.children?.length > 0 && h("ul", item.children.map(entry)),
  );

/** `state` is present, absent or unknown. */
export const group = ({ state, title, items, note }) =>
  h(
    `div.group.${state}`,
    h("p.label", icon(state), title),
    h("ul", items.map(entry)),
    note && h("p.small", note),
  );

export const summary = ({ patient, groups, unmatched }) =>
  h(
    "div.card.record",
    patient && h("p.patient", patient),
    groups.map(group),
    unmatched && group({ ...unmatched, state: "unknown" }),
  );

export const readBack = ({ groups }) => h("div.card.record", h("p.patient", words.chat.noted), groups.map(group));

export const hints = (widget, answer) =>
  h(
    "div.chips",
    { role: "group", "aria-label": words.chat.replies },
    widget.hints.map((hint) => button("chip", () => answer(hint), hint)),
  );

export function form({ items }, answer) {
  const denial = items[0].choices[1];
  const picked = () => items.map((_, row) => element.elements[`row${row}`].value);
  const send = (choices) => answer(items.map((item, row) => `${item.name}: ${choices[row]}`).join("\n"));
  const denyRest = button("quiet", () => send(picked().map((choice) => choice || denial)));

  function onchange() {
    denyRest.textContent = fill(picked().some(Boolean) ? words.chat.rest : words.chat.all, { answer: denial });
    denyRest.hidden = picked().every(Boolean);
  }

  function onsubmit(event) {
    event.preventDefault();
    const open = picked().indexOf("");
    if (open < 0) return send(picked());
    tell(words.chat.unanswered);
    element.elements[`row${open}`][0].focus();
  }

  const rows = items.map(({ name, choices }, row) =>
    h(
      "div.row",
      { role: "radiogroup", "aria-label": name },
      h("span", name),
      h("div.segments", choices.map((value) => option("segment", { name: `row${row}`, value }, value))),
    ),
  );
  const actions = h("div.actions", denyRest, h("button.primary", words.chat.send_answers));
  const element = h("form.card.questions", { onchange, onsubmit }, rows, actions);
  onchange();
  return element;
}
