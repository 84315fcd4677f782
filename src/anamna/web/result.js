// The result of either kind of check: what to do and how soon, then why.

import { call } from "./api.js";
import { arriveAt, button, h, icon, link, svg } from "./dom.js";
import { fill, percent, words } from "./settings.js";
import { attempt, callButton, composer, openDialog, setScreen } from "./shell.js";

const ICONS = { self_care: "home", consultation: "calendar", consultation_24: "clock" };
const REASONS = { supporting: "present", not_explained: "unknown", missing: "absent" };
const MOST_REASONS = 6;
const FIRST_CAUSES = 4;
const text = words.result;

export const againButton = (kind) =>
  button(kind, () => dispatchEvent(new Event("restart")), icon("again"), words.menu.again);

/** `load` resolves to the article's elements. */
export const articleButton = (label, { id, name }, load) =>
  button(
    "quiet",
    () => attempt(async () => openDialog("article", name, h("div.prose", { tabindex: 0 }, await load(id)))),
    icon("book"),
    label,
  );

function verdict(advice, isEmergency) {
  const { triage_level: level, service, at_once: atOnce } = advice;
  const [first, ...rest] = [...atOnce, advice.what_to_do];
  return h(
    `section.verdict.${level}`,
    h("p.label", icon(ICONS[level] ?? "alert"), text.urgency[level]),
    h("h1", advice.title),
    h("p.lead", first),
    (isEmergency || atOnce.length > 0) && callButton(),
    rest.map((paragraph) => h("p", paragraph)),
    [!service?.link && advice.where, advice.why, advice.hint].map((part) => part && h("p", part)),
    service?.link && link("a.service", service.link, service.name, icon("next")),
    advice.serious_findings.length > 0 &&
      h("div.signs", h("p.label", text.serious), h("ul", advice.serious_findings.map((name) => h("li", name)))),
  );
}

function cause(condition, article) {
  const reasons = Object.entries(REASONS).map(
    ([side, mark]) =>
      condition[side].length > 0 &&
      h(
        `div.group.${mark}`,
        h("p.label", icon(mark), text[side]),
        h("ul", condition[side].slice(0, MOST_REASONS).map((name) => h("li", h("span", name)))),
      ),
  );
  const bar = svg(
    "svg.bar",
    { "aria-hidden": "true" },
    svg("rect", { width: `${Math.max(condition.probability * 100, 1.5)}%`, height: "100%", rx: 3 }),
  );
  return h(
    "details.cause",
    h("summary", h("b", condition.name), h("span.share", percent(condition.probability)), bar, h("span.why", text.why)),
    h(
      "div.record",
      reasons.some(Boolean) ? reasons : h("p", text.no_reasons),
      h("p.small", fill(text.usual_care, { urgency: text.urgency[condition.triage_level] })),
      condition.has_patient_education && articleButton(text.article, condition, article),
    ),
  );
}

async function download(path) {
  const href = URL.createObjectURL(await call("GET", path, { read: (response) => response.blob() }));
  h("a", { href, download: text.pdf_name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** `pdf` is a path, `article` loads a condition's article, and `history` is an element to end with. */
export function showResult(advice, { pdf, article, history }) {
  const isEmergency = advice.triage_level.startsWith("emergency");
  const top = verdict(advice, isEmergency);
  const causes = advice.conditions.map((condition) => cause(condition, article));
  setScreen(
    "result",
    top,
    h("section.card.sooner", h("h2", icon("alert"), isEmergency ? text.worse : text.sooner), h("p", advice.sooner)),
    causes.length > 0 &&
      h(
        "section.card.causes",
        h("h2", text.causes),
        h("p.small", `${advice.causes} ${text.causes_note}`),
        causes.slice(0, FIRST_CAUSES),
        causes.length > FIRST_CAUSES &&
          h("details.more", h("summary", h("span.why", text.less_likely)), causes.slice(FIRST_CAUSES)),
      ),
    h("div.actions", button("quiet", () => attempt(() => download(pdf)), icon("save"), text.pdf), againButton("quiet")),
    h("section.onward", h("h2", text.changed), h("p.small", text.go_on), composer),
    history,
    h("p.small", advice.disclaimer),
  );
  arriveAt(top);
}
