// The first screen: a box to type in, and what happens to what is typed.

import { beginChat } from "./chat.js";
import { button, h, icon } from "./dom.js";
import { phrase } from "./rich-text.js";
import { fill, number, settings, words } from "./settings.js";
import { attempt, box, composer, listen, notices, setScreen } from "./shell.js";

const text = words.welcome;

export function retentionNotice() {
  const days = settings.retention_days;
  const [count, unit] = days < 1 ? [days * 24, "hour"] : [days, "day"];
  const period = number(count, { style: "unit", unit, unitDisplay: "long" });
  return days ? fill(text.kept, { period }) : text.kept_for_good;
}

export const guided = () => import("./guided.js");

const fact = (mark, title, content) => h("section", h("h2", icon(mark), title), h("p.small", content));

function suggest(example) {
  box.value = example;
  box.focus();
}

export function showWelcome() {
  const examples = text.examples.map((example) => button("chip", () => suggest(example), example));
  const toGuided = () => attempt(async () => (await guided()).beginGuided());
  setScreen(
    "welcome",
    h("h1", text.title),
    h("p.lead", text.lead),
    notices,
    composer,
    h("div.chips", { role: "group", "aria-label": text.examples_title }, examples),
    h("p.other", `${text.guided} `, button("plain", toGuided, text.guided_start, icon("next"))),
    h(
      "div.facts",
      fact("lock", text.stored_title, `${text.stored} ${retentionNotice()}`),
      fact("info", text.limits_title, settings.disclaimer),
    ),
    settings.links.map((value) => h("p.small", phrase({ value, format: "MARKDOWN" }))),
  );
  listen(words.chat.first, beginChat);
}
