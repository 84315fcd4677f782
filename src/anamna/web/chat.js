// The chat: a client of the conversational API.

import { call, eachEvent, newId, Problem } from "./api.js";
import { h, show } from "./dom.js";
import { memory, remember } from "./memory.js";
import { followReasoning } from "./reasoning.js";
import { againButton, showResult } from "./result.js";
import { richText } from "./rich-text.js";
import { settings, words } from "./settings.js";
import { attempt, box, complain, listen, setScreen } from "./shell.js";
import * as widgets from "./widgets.js";

const CONVERSATIONS = "api/ct/v2/conversations";
const SETTINGS = { language: settings.language, channel: "text", ui_widgets_enabled: true };
const CONTROLS = { hints: widgets.hints, form: widgets.form };

const log = h("div.log", { role: "log", "aria-label": words.chat.title });
const controls = h("div.controls");
const waiting = h("div.waiting", { role: "img", "aria-label": words.chat.waiting }, h("i"), h("i"), h("i"));
const path = (route = "") => `${CONVERSATIONS}/${memory.chat}${route}`;

let messages = new Map();
let unconfirmed;

const widgetsOf = (message) => message.content_parts.flatMap((part) => part.widget ?? []);
const widgetOf = (message, type) => widgetsOf(message).find((widget) => widget.type === type);

function bubble(message) {
  const speaker = (name) => h("span.unseen", `${name}: `);
  if (message.role === "user") return h("p.said", speaker(words.chat.you), message.content);
  const text = message.content_parts.map((part) => part.text ?? "").join("");
  const lines = text.split("\n").filter(Boolean).map((line) => h("p", line));
  const [summary, readBack, form] = ["summary", "read_back", "form"].map((type) => widgetOf(message, type));
  // The text is whole without the widgets, so the lines that they repeat are left out.
  let content = lines;
  if (summary) content = [lines[0], widgets.summary(summary), lines.at(-1)];
  if (readBack) content = widgets.readBack(readBack);
  if (form) content = lines[0];
  return h(`div.reply.${message.kind}`, speaker(settings.name), content);
}

/** Adds a message, or replaces the one with its id: a retry replays a turn's events. */
function put(message) {
  const element = bubble(message);
  const earlier = messages.get(message.id)?.element;
  if (earlier) earlier.replaceWith(element);
  else log.append(element);
  messages.set(message.id, { ...message, element });
}

function drop(id) {
  messages.get(id)?.element.remove();
  messages.delete(id);
}

function onEvent({ type, user_message: said, assistant_message: reply }) {
  if (said) {
    put({ ...said, role: "user" });
    for (const [id, message] of messages) if (message.isPartial) drop(id);
  } else if (type.endsWith(".delta")) {
    const parts = [...(messages.get(reply.id)?.content_parts ?? []), { text: reply.delta }];
    if (messages.get(reply.id)?.isPartial !== false) put({ ...reply, content_parts: parts, isPartial: true });
  } else if (type === "conversation.assistant_message.completed") {
    put({ ...reply, isPartial: false });
  }
}

function open(history, note) {
  messages = new Map();
  show(log, note && h("p.aside", note));
  show(controls);
  history.forEach(put);
  const wasTyping = document.activeElement === box;
  setScreen("chat", h("h1.unseen", words.chat.title), log, controls);
  listen(words.chat.next, say);
  if (wasTyping) box.focus();
}

/** Keeps the whole of the last exchange in view if it fits, and else its start. */
function reveal() {
  scrollTo(0, document.body.scrollHeight);
  const start = [...log.querySelectorAll(".said")].at(-1)?.nextElementSibling;
  if (start?.getBoundingClientRect().top < 80) start.scrollIntoView();
}

/** Offers whatever the last message calls for. */
async function settle(isTerminated) {
  const last = [...messages.values()].findLast((message) => message.content_parts);
  const turns = new Set([...messages.values()].map((message) => message.content_parts && message.turn_id));
  followReasoning([...turns].filter(Boolean).map((id) => path(`/turns/${id}/reasoning`)));
  if (last && widgetOf(last, "recommendation_triage")) return conclude(last);
  const offered = last ? widgetsOf(last).map((widget) => CONTROLS[widget.type]?.(widget, say)) : [];
  show(controls, isTerminated ? againButton("primary") : offered);
  if (isTerminated) listen(words.chat.ended, say);
  // Focus would be lost with the control that was pressed, and a phone's keyboard would hide the new ones.
  if (document.activeElement === document.body || matchMedia("(pointer: coarse)").matches) {
    controls.tabIndex = -1;
    (controls.firstChild ? controls : box).focus({ preventScroll: true });
  }
  reveal();
}

async function conclude(recommendation) {
  const advice = await call("GET", path("/advice"));
  drop(recommendation.id);
  showResult(advice, {
    pdf: path("/summary_report"),
    article: async (id) => {
      const { sections } = await call("GET", path(`/conditions/${id}/patient_education`));
      const own = sections.filter((section) => section.name !== "disclaimer");
      return own.flatMap((section) => [section.title, ...section.content]).map(richText);
    },
    history: h("details.more.history", h("summary", h("span.why", words.chat.title)), log),
  });
  listen(words.chat.changed, (text) => beginChat(text, advice.seed));
}

/** The same words keep their id until the server is known to have them, so that they count once. */
async function take(content) {
  if (unconfirmed?.content !== content) unconfirmed = { id: newId(), content };
  const message = unconfirmed;
  const before = [...controls.children];
  const wasTyped = box.value.trim() === content;
  if (wasTyped) box.value = "";
  put({ ...message, role: "user" });
  show(controls, waiting);
  reveal();
  let isTerminated = false;
  const read = eachEvent((event) => {
    isTerminated ||= event.type === "conversation.terminated";
    onEvent(event);
  });
  try {
    const end = await call("POST", path("/turns/stream"), { body: { user_message: message }, read });
    unconfirmed = null;
    if (end.type === "conversation.turn.failed") throw new Problem("internal_error");
  } catch (problem) {
    drop(message.id);
    show(controls, before);
    if (wasTyped) box.value ||= content;
    // A message whose reply was lost may have finished the check.
    if (problem.code === "conversation_completed") await resumeChat();
    else requestAnimationFrame(reveal);
    throw problem;
  }
  // The turn is stored, so a retry from here must only read it back.
  await settle(isTerminated).catch((problem) => complain(problem, () => attempt(resumeChat)));
}

const say = (content) => attempt(() => take(content));

/** Nothing is stored until the first message. `seed` carries a finished check into this one. */
export function beginChat(content, seed) {
  let created;
  attempt(async () => {
    if (!created) {
      const body = { settings: { ...SETTINGS, opening_message_enabled: false }, assessment: seed ?? {} };
      created = await call("POST", CONVERSATIONS, { body });
      remember({ mode: "chat", chat: created.id, chats: [...(memory.chats ?? []), created.id] });
      unconfirmed = null;
      open([], seed && words.chat.carried);
    }
    await take(content);
  });
}

export async function resumeChat() {
  const conversation = await call("GET", path());
  const isNewLanguage = conversation.settings.language !== settings.language;
  if (isNewLanguage) await call("PATCH", path("/settings"), { body: SETTINGS });
  open(conversation.messages);
  if (isNewLanguage && conversation.status === "in_progress") await take(words.chat.repeat);
  else await settle(conversation.is_terminated);
}

export async function eraseChats() {
  for (const id of memory.chats ?? []) {
    await call("DELETE", `${CONVERSATIONS}/${id}`).catch((problem) => {
      if (problem.code !== "conversation_not_found") throw problem;
    });
  }
}
