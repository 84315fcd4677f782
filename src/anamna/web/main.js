// Puts the page together, and resumes whatever this tab was doing.

import { eraseChats, resumeChat } from "./chat.js";
import { arriveAt, button, h, icon } from "./dom.js";
import { memory, remember } from "./memory.js";
import { followReasoning, openReasoning, panel } from "./reasoning.js";
import { settings, words } from "./settings.js";
import { attempt, box, confirmThen, dock, listen, setScreen, stage, tell } from "./shell.js";
import { guided, showWelcome } from "./welcome.js";

function restart() {
  remember({ mode: undefined, chat: undefined });
  panel.close();
  followReasoning([]);
  box.value = "";
  showWelcome();
  arriveAt(stage.firstChild);
}

async function erase() {
  await eraseChats();
  if (memory.guided) await (await guided()).eraseGuided();
  remember({ chats: undefined, guided: undefined, key: undefined, token: undefined });
  restart();
  tell(words.welcome.erased);
}

function switchLanguage({ target }) {
  const address = new URL(location);
  address.searchParams.set("language", target.value);
  location.replace(address);
}

function header() {
  const item = (mark, label, act) => button("item", () => (menu.hidePopover(), act()), icon(mark), label);
  const { again, reasoning, erase: eraseLabel, language, title } = words.menu;
  const items = [
    item("again", again, () => confirmThen(words.again, again, "primary", restart)),
    item("chart", reasoning, openReasoning),
    item("erase", eraseLabel, () => confirmThen(words.erase, words.erase.confirm, "danger", erase)),
  ];
  function onbeforetoggle() {
    const applies = [memory.mode, memory.mode !== "guided", memory.chats || memory.guided];
    items.forEach((each, index) => (each.hidden = !applies[index]));
  }
  const menu = h("div.menu", { id: "menu", popover: true, onbeforetoggle }, items);
  const languages = Object.entries(settings.languages).map(([value, name]) =>
    h("option", { value, lang: value, selected: value === settings.language }, name),
  );
  const logo = settings.logo ? h("img", { src: settings.logo, alt: "" }) : h("span.logo", icon("pulse"));
  return h(
    "header",
    h("p.brand", logo, h("span", settings.name)),
    languages.length > 1 && h("select", { "aria-label": language, onchange: switchLanguage }, languages),
    h("button.round", { popovertarget: "menu", "aria-label": title }, icon("menu")),
    menu,
  );
}

async function resume() {
  try {
    await (memory.mode === "chat" ? resumeChat() : (await guided()).resumeGuided());
  } catch (problem) {
    if (["conversation_not_found", "no_conversation"].includes(problem.code)) restart();
    throw problem;
  }
}

if (settings.colour) document.documentElement.style.setProperty("--brand", settings.colour);
document.documentElement.classList.toggle("branded", Boolean(settings.colour));
document.body.append(header(), h("main", stage, dock), panel);
addEventListener("restart", () => attempt(restart));

if (memory.mode) {
  setScreen("resuming");
  listen("");
  attempt(resume);
} else {
  showWelcome();
}
