// Guided mode: a client of the guided API. It is loaded only when someone asks for it.

import { call } from "./api.js";
import { beginChat } from "./chat.js";
import { arriveAt, button, h, icon, option, svg } from "./dom.js";
import { questionForm } from "./guided-question.js";
import { remember } from "./memory.js";
import { panel } from "./reasoning.js";
import { againButton, articleButton, showResult } from "./result.js";
import { phrase, prose } from "./rich-text.js";
import { settings, words } from "./settings.js";
import { attempt, listen, setScreen, stage, tell } from "./shell.js";
import { retentionNotice } from "./welcome.js";

const text = words.guided;

const guided = (method, route, { query, ...options } = {}) =>
  call(method, `api/v1/${route}?${new URLSearchParams({ language: settings.language, ...query })}`, options);

const backButton = (label, onclick) => button("plain", onclick, icon("back"), label);
const toChat = () => backButton(text.to_chat, () => dispatchEvent(new Event("restart")));

function step(...content) {
  setScreen("guided", content);
  listen("");
  arriveAt(stage);
}

/** The form checks itself, so that what it says is in the page's language. */
function formOf(onValues, ...content) {
  function onsubmit(event) {
    event.preventDefault();
    onValues(new FormData(event.target), event.target);
  }
  return h("form.step", { novalidate: true, autocomplete: "off", onsubmit }, content);
}

export async function beginGuided() {
  const terms = await guided("GET", "terms");
  const [title, ...body] = terms.messages;
  panel.close();

  function accept(_, form) {
    if (!form.checkValidity()) return tell(text.tick_all);
    attempt(async () => {
      const acceptance = { content_version: terms.content_version, all_policies_accepted: true };
      onboard((await guided("POST", "terms", { body: acceptance })).onboarding_response.questions);
    });
  }

  const boxes = terms.checkbox_policies.map((each) => option("choice", { type: "checkbox", required: true }, phrase(each)));
  step(
    formOf(
      accept,
      h("h1", title.value),
      h("div.prose", body.map(prose), h("p", retentionNotice())),
      h("div.choices", boxes),
      terms.footer_policies.map((each) => h("p.small", phrase(each))),
      h("div.actions", toChat(), h("button.primary", text.next)),
    ),
  );
}

function onboard([age, sex, complaint]) {
  const asked = (question) => question.messages[0].value;
  const segments = (name, label, choices, chosen) =>
    h(
      "div.segments",
      { role: "radiogroup", "aria-label": label },
      choices.map(([value, title]) => option("segment", { name, value, checked: value === chosen }, title)),
    );
  const entry = (label, name, choices) => h("div.entry", label, segments(name, label, choices));

  function begin(values, form) {
    const body = { ...Object.fromEntries(values), language: settings.language };
    const inYears = body.age_unit === "year";
    const count = /^\d+$/.test(body.age.trim()) ? Number(body.age) : -1;
    const oldest = age.constraints.max_selections * (inYears ? 1 : 12);
    const fault = [
      [!body.relationship, "relationship", text.pick],
      [count < Number(inYears) || count > oldest, "age", text.bad_age],
      [!body.gender, "gender", text.pick],
      [!body.initial_query.trim(), "initial_query", text.describe],
    ].find(([isWrong]) => isWrong);
    if (fault) form.querySelector(`[name=${fault[1]}]`).focus();
    // A form that is incomplete still goes to the server, which looks for an emergency in what it refuses.
    attempt(async () => {
      try {
        const turn = await guided("POST", "initial", { body: { ...body, age: fault ? -1 : count } });
        remember({ mode: "guided", guided: true });
        await showTurn(turn);
      } catch (problem) {
        if (problem.code !== "invalid_request") throw problem;
        tell(fault ? fault[2] : text.too_long, problem.safetyAdvice);
      }
    });
  }

  step(
    formOf(
      begin,
      h("h1", text.title),
      entry(text.about, "relationship", Object.entries(text.who)),
      h(
        "div.entry",
        h("label", { for: "age" }, text.age),
        h(
          "div.pair",
          h("input.field", { id: "age", name: "age", inputmode: "numeric" }),
          segments("age_unit", text.unit, Object.entries(text.units), "year"),
        ),
      ),
      entry(asked(sex), "gender", sex.choices.map((each) => [each.id, each.text])),
      h(
        "label.entry",
        asked(complaint),
        h("textarea.field", { name: "initial_query", rows: 3, placeholder: complaint.messages[1]?.value }),
      ),
      h("div.actions", toChat(), h("button.primary", text.start)),
    ),
  );
}

async function article(id) {
  const { paragraphs } = await guided("GET", `article/${id}`);
  const disclaimer = paragraphs.findIndex(({ value }) => value === settings.disclaimer);
  return (disclaimer > 0 ? paragraphs.slice(0, disclaimer - 1) : paragraphs).map(prose);
}

/** A change that may or may not have arrived is not repeated: the page asks where things stand. */
function change(route, options) {
  let wasSent = false;
  attempt(async () => {
    if (wasSent) return resumeGuided();
    wasSent = true;
    const turn = await guided("POST", route, options).catch((problem) => {
      if (problem.code === "conflict") return guided("GET", "chat");
      throw problem;
    });
    await showTurn(turn);
  });
}

async function showTurn({ question, report, conversation_details: details }) {
  if (report) return showEarlyEnd(report);
  if (details.report_possible) {
    // If the result cannot be fetched, the closing words still carry any emergency advice.
    step(h("h1", question.messages[0].value));
    const advice = await guided("GET", "advice");
    showResult(advice, { pdf: `api/v1/summary_report?language=${settings.language}`, article });
    return listen(words.chat.changed, (typed) => beginChat(typed, advice.seed));
  }
  const { stage: caption, percentage } = details.progress;
  const bar = svg(
    "svg.bar",
    { role: "progressbar", "aria-label": text.progress, "aria-valuenow": percentage },
    svg("rect", { width: `${percentage}%`, height: "100%", rx: 3 }),
  );
  const form = questionForm(question, {
    answer: (body) => change("chat", { body }),
    search: (typed) => guided("GET", "symptom-search", { query: { text: typed } }),
    back: details.step_back_possible && backButton(text.back, () => change("step-back", { once: true })),
  });
  step(h("div.progress", h("p.small", caption), bar), form);
  arriveAt(form.firstChild);
}

function showEarlyEnd({ overall_outcome: outcome, information_articles: reading }) {
  const cards = (reading?.information_articles ?? []).map((card) =>
    h("section.card.prose", h("h2", card.name), h("p", card.snippet), articleButton(words.result.article, card, article)),
  );
  const [title, ...tips] = outcome.instructions ?? [];
  step(
    h("section.verdict", h("h1", outcome.main_recommendation), outcome.messages.map(prose)),
    cards,
    title && h("section.card.prose", h("h2", title.value), tips.map(prose)),
    h("div.actions", againButton("primary")),
  );
}

export const resumeGuided = async () => showTurn(await guided("GET", "chat"));
export const eraseGuided = () => guided("DELETE", "chat");
