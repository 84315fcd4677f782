// The reasoning panel: the evidence, and how the differential moved. It asks for nothing while it is shut.

import { call } from "./api.js";
import { h, show, svg } from "./dom.js";
import { memory, remember } from "./memory.js";
import { number, percent, words } from "./settings.js";
import { complain, dialogOf } from "./shell.js";
import { group } from "./widgets.js";

const MOST_LINES = 5;
const [LEFT, RIGHT, TOP, BOTTOM] = [42, 310, 10, 160];
const text = words.reasoning;
const hasRoom = matchMedia("(min-width: 72rem)");

const body = h("div.prose", { tabindex: 0 });
export const panel = dialogOf("panel", text.title, body);
panel.addEventListener("close", () => panel.open || remember({ reasoning: undefined }));
hasRoom.addEventListener("change", () => {
  if (!panel.open) return;
  panel.close();
  openReasoning();
});

const fetched = new Map();
let paths = [];

/** Takes the path of each turn's reasoning, oldest first. */
export function followReasoning(latest) {
  paths = latest;
  if (panel.open) refresh();
  else if (memory.reasoning && hasRoom.matches) openReasoning();
}

export function openReasoning() {
  remember({ reasoning: true });
  if (!panel.open) panel[hasRoom.matches ? "show" : "showModal"]();
  refresh();
}

async function refresh() {
  try {
    for (const path of paths) if (!fetched.has(path)) fetched.set(path, await call("GET", path));
  } catch (problem) {
    complain(problem);
  }
  draw(paths.flatMap((path) => fetched.get(path) ?? []));
}

function draw(turns) {
  const latest = turns.at(-1);
  const points = turns.map((turn, index) => ({ ...turn, number: index + 1 })).filter((turn) => turn.conditions.length);
  const groups = Object.entries(text.states)
    .map(([state, title]) => ({ state, title, items: latest?.evidence.filter((item) => item.state === state) }))
    .filter(({ items }) => items?.length);
  show(
    body,
    h("p.small", text.note),
    latest?.summary && h("p", latest.summary),
    h("h3", text.plot),
    points.length ? differential(points) : h("p.small", text.empty),
    groups.length > 0 && [h("h3", text.evidence), h("div.record", groups.map(group))],
  );
}

/** Today's leaders, and any that led for a while. A turn lists only its own leaders, so a line may skip it. */
function differential(turns) {
  const now = turns.at(-1).conditions;
  const ranked = [...now.slice(0, 3), ...turns.map((turn) => turn.conditions[0]), ...now];
  const lines = [...new Map(ranked.map((each) => [each.id, each.name]))].slice(0, MOST_LINES).map(([id, name]) => ({
    name,
    shares: turns.map((turn) => turn.conditions.find((each) => each.id === id)?.probability),
  }));
  const figure = (share) => h("td", share === undefined ? "–" : percent(share));
  const key = (index) =>
    svg("svg.key", { viewBox: "0 0 24 6", "aria-hidden": "true" }, svg(`path.line.n${index}`, { d: "M1 3h22" }));
  const rows = lines.map(({ name, shares }, index) =>
    h("tr", h("th", { scope: "row" }, key(index), name), figure(shares[0]), figure(shares.at(-1))),
  );
  const head = h("tr", [text.condition, text.first, text.now].map((title) => h("th", { scope: "col" }, title)));
  return [plot(turns, lines), h("table", h("thead", head), h("tbody", rows))];
}

function plot(turns, lines) {
  const ceiling = Math.ceil(Math.max(...lines.flatMap((line) => line.shares.filter(Boolean))) * 5) / 5;
  const x = (index) => LEFT + (RIGHT - LEFT) * (turns.length > 1 ? index / (turns.length - 1) : 0.5);
  const y = (share) => BOTTOM - ((BOTTOM - TOP) * share) / ceiling;
  const label = (at, anchor, content) => svg("text", { ...at, "text-anchor": anchor }, content);
  const stride = Math.ceil(turns.length / 10);
  return svg(
    "svg.plot",
    { viewBox: "0 0 320 196", role: "img", "aria-label": text.plot_alt },
    [0, ceiling / 2, ceiling].map((share) => [
      svg("path.grid", { d: `M${LEFT} ${y(share)}H${RIGHT}` }),
      label({ x: LEFT - 8, y: y(share) + 4 }, "end", number(share, { style: "percent" })),
    ]),
    turns.map((turn, index) => index % stride === 0 && label({ x: x(index), y: 177 }, "middle", number(turn.number))),
    label({ x: (LEFT + RIGHT) / 2, y: 193 }, "middle", text.turn),
    lines.map(({ shares }, line) => {
      const corners = shares.flatMap((share, i) => (share ? `${x(i)} ${y(share)}` : []));
      const dots = shares.map((share, i) => share && svg(`circle.n${line}`, { cx: x(i), cy: y(share), r: 2.5 }));
      return [svg(`polyline.line.n${line}`, { points: corners.join(" ") }), dots];
    }),
  );
}
