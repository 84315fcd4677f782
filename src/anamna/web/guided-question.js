// One guided question as a form, drawn from its messages, choices and constraints alone.

import { button, h, option, show } from "./dom.js";
import { prose } from "./rich-text.js";
import { fill, number, words } from "./settings.js";
import { complain, tell } from "./shell.js";

const SHORTEST_SEARCH = 2;
const TYPING_PAUSE = 150;
const text = words.guided;

const choice = (type, { id, text: label, symptom_definition: definition }) =>
  option("choice", { type, name: "choice", value: id }, label, definition && h("span.small", definition.value));

/** What is ticked stays while the search goes on. */
function searchBox(choices, search) {
  const status = h("p.small", { role: "status" });
  let timer;

  async function look(typed) {
    const isLongEnough = typed.length >= SHORTEST_SEARCH;
    const found = isLongEnough ? await search(typed) : { autocomplete: [] };
    if (typed !== field.value.trim()) return;
    const kept = [...choices.querySelectorAll(":checked")];
    const fresh = found.autocomplete.filter(({ id }) => !kept.some((input) => input.value === id));
    const rows = fresh.map(({ id, user_facing_name: name, medical_name: other }) =>
      choice("checkbox", { id, text: name, symptom_definition: other && { value: other } }),
    );
    show(choices, kept.map((input) => input.parentElement), rows);
    const count = found.autocomplete.length;
    show(status, isLongEnough && (count ? fill(text.found, { count: number(count) }) : text.nothing_found));
  }

  const field = h("input.field", {
    type: "search",
    maxlength: 100,
    "aria-label": text.search,
    placeholder: text.search,
    onkeydown: (event) => event.key === "Enter" && event.preventDefault(),
    oninput() {
      clearTimeout(timer);
      timer = setTimeout(() => look(field.value.trim()).catch(complain), TYPING_PAUSE);
    },
  });
  return [field, status];
}

/** `answer` gets the body for POST /chat. `back` is a button, if there is a way back. */
export function questionForm(question, { answer, search, back }) {
  const { min_selections: fewest, max_selections: most } = question.constraints;
  const isSearch = question.type === "autocomplete";
  const isSingle = fewest === 1 && most === 1;
  const offered = question.choices.map(({ id }) => id);
  const send = (included) =>
    answer({
      type: question.type,
      question_id: question.id,
      included,
      excluded: isSearch ? [] : offered.filter((id) => !included.includes(id)),
    });
  const picked = () => new FormData(form).getAll("choice");

  // An empty selection denies everything, so it takes a button of its own.
  function onsubmit(event) {
    event.preventDefault();
    if (picked().length < Math.max(fewest, 1)) tell(text.pick);
    else if (picked().length > most) tell(fill(text.pick_fewer, { count: number(most) }));
    else send(picked());
  }

  const rows = question.choices.map((each) =>
    isSingle ? answerButton(each, () => send([each.id])) : choice("checkbox", each),
  );
  const choices = h("div.choices", { role: "group", "aria-labelledby": "asked" }, !isSearch && rows);
  const waysOut = isSearch ? question.choices.map((each) => button("quiet", () => send([each.id]), each.text)) : [];
  if (fewest === 0) waysOut.push(button("quiet", () => send([]), text.none));
  const onchange = () => waysOut.forEach((each) => (each.hidden = picked().length > 0));
  const heading = question.messages.findIndex(({ type }) => type === "HEADER");
  const messages = question.messages.map((message, index) => {
    if (index === heading) return h("h1", { id: "asked" }, message.value);
    // Whatever comes before the question is advice that could not wait.
    return h(index < heading ? "div.notice.danger" : "div.hint", prose(message));
  });
  const form = h(
    "form.step",
    { autocomplete: "off", onsubmit, onchange },
    messages,
    isSearch && searchBox(choices, search),
    choices,
    h("div.actions", back, waysOut, !isSingle && h("button.primary", text.next)),
  );
  return form;
}

const answerButton = ({ text: label, symptom_definition: definition }, onclick) =>
  button("choice", onclick, h("span", label, definition && h("span.small", definition.value)));
