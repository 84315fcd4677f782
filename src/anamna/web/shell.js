// What surrounds every screen: the stage, the notices, the message box and dialogs.

import { connection } from "./api.js";
import { button, h, icon, link, show } from "./dom.js";
import { emergencyLink, fill, number, pieces, settings, words } from "./settings.js";

const MESSAGES = {
  offline: "offline",
  rate_limit_exceeded: "busy",
  rate_limited: "busy",
  payload_too_large: "too_long",
  conversation_completed: "ended",
  conversation_terminated: "ended",
  conversation_not_found: "gone",
  no_conversation: "gone",
};

export const stage = h("div.stage");
export const notices = h("div.notices", { role: "alert" });
export const box = h("textarea", { rows: 1, "aria-label": words.chat.label, enterkeyhint: "send", onkeydown });
export const composer = h(
  "form.composer",
  { autocomplete: "off", onsubmit },
  box,
  h("button.send", { "aria-label": words.chat.send }, icon("send")),
);
const emergencyNumber = emergencyLink ? link("a", emergencyLink, settings.number) : settings.number;
const reminder = h("p.reminder", pieces(words.emergency, { number: emergencyNumber }));
export const dock = h("div.dock");

let listener;
let running;

function onkeydown(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  composer.requestSubmit();
}

function onsubmit(event) {
  event.preventDefault();
  if (box.value.trim()) listener(box.value.trim());
  else box.focus();
}

/** Shows the message box, and sends what is typed there to `onText`. With no arguments it hides the box. */
export function listen(placeholder, onText) {
  listener = onText;
  box.placeholder = placeholder;
  composer.hidden = !onText;
}

/** Replaces the screen. The message box goes back to the foot unless the screen holds it. */
export function setScreen(name, ...content) {
  document.body.dataset.screen = name;
  show(stage, content);
  show(dock, [notices, composer, reminder].filter((part) => !stage.contains(part)));
}

export function tell(message, safetyAdvice, action) {
  const danger = safetyAdvice && h("div.notice.danger", h("p", safetyAdvice), callButton());
  show(notices, danger, h("div.notice", h("p", message), action));
}

/** Runs one thing at a time, and words any failure with an offer to run it again. */
export function attempt(work) {
  running ??= run(work).finally(() => (running = null));
}

async function run(work) {
  document.body.classList.add("busy");
  show(notices);
  try {
    await work();
    notices.querySelector(".passing")?.remove();
  } catch (problem) {
    if (!problem.code) console.error(problem);
    complain(problem, () => attempt(work));
  } finally {
    document.body.classList.remove("busy");
  }
}

export function complain(problem, retry) {
  const isTooLong = problem.details?.some((detail) => detail.type === "string_too_long");
  const kind = isTooLong ? "too_long" : (MESSAGES[problem.code] ?? "other");
  const canRetry = retry && ["offline", "busy", "other"].includes(kind);
  const message = fill(words.errors[kind], { limit: number(settings.longest_message) });
  tell(message, problem.safetyAdvice, canRetry && button("quiet", retry, words.errors.retry));
}

connection.addEventListener("retrying", () => {
  if (running) show(notices, h("div.notice.passing", words.errors.reconnecting));
});

export const callButton = () =>
  emergencyLink && link("a.call", emergencyLink, icon("phone"), fill(words.result.call));

export function dialogOf(kind, title, ...content) {
  const close = button("round", () => dialog.close(), icon("close"));
  close.setAttribute("aria-label", words.close);
  const dialog = h(`dialog.${kind}`, { "aria-label": title }, h("div.top", h("h2", title), close), content);
  return dialog;
}

export function openDialog(kind, title, ...content) {
  const dialog = document.body.appendChild(dialogOf(kind, title, content));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  return dialog;
}

export function confirmThen({ title, text }, label, kind, work) {
  async function confirm() {
    dialog.close();
    await running;
    attempt(work);
  }
  const choices = h(
    "div.actions",
    button("quiet", () => dialog.close(), words.cancel),
    button(kind, confirm, label),
  );
  const dialog = openDialog("ask", title, h("p", text), choices);
}
