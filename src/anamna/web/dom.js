// Builds elements. Strings always become text nodes, so nothing that is shown can be markup.

const ICONS = {
  send: "M12 19V5M5 12l7-7 7 7",
  back: "M19 12H5M12 5l-7 7 7 7",
  next: "M5 12h14M12 5l7 7-7 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  again: "M4 12a8 8 0 1 0 3-6.2L4 9M4 4v5h5",
  erase: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5M12 8v.01",
  alert: "M12 4l9 16H3zM12 10v4M12 17v.01",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  home: "M4 11l8-7 8 7v9H4zM10 20v-6h4v6",
  phone: "M5 4h4l2 5-3 2a11 11 0 0 0 5 5l2-3 5 2v4l-1 1A16 16 0 0 1 4 5z",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  book: "M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2zv13",
  pulse: "M3 12.5h4.5l3-7 4 13 2.5-6h4",
  present: "M5 12l5 5 9-10",
  absent: "M6 12h12",
  unknown: "M9 9a3 3 0 1 1 4 3q-1 .5-1 2M12 18v.01",
};

function build(element, classes, rest) {
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const name of classes) element.classList.add(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value || value === 0 || value === "") element.setAttribute(name, value === true ? "" : value);
  }
  return show(element, rest);
}

/** `h("p.note", {id}, "text", child)`. The attributes are optional. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag), classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

/** Replaces an element's children. Lists are flattened, and empty values are left out. */
export function show(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

export const button = (kind, onclick, ...content) => h(`button.${kind}`, { type: "button", onclick }, content);

export const link = (selector, href, ...content) =>
  /^(https?|tel|mailto):/i.test(href)
    ? h(selector, { href, target: /^http/i.test(href) && "_blank", rel: "noreferrer" }, content)
    : h("span", content);

/** A radio button or checkbox inside its label. */
export const option = (kind, attributes, ...content) =>
  h(`label.${kind}`, h("input", { type: "radio", ...attributes }), h("span", content));

/** Starts a new screen at its top, for eyes and for screen readers. */
export function arriveAt(element) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  scrollTo(0, 0);
}
