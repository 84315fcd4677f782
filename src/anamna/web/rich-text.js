// Articles and terms as elements: the conversational API's rich text, and the guided API's messages.

import { h, link } from "./dom.js";

const TAGS = {
  paragraph: "p",
  "heading-2": "h3",
  "heading-3": "h4",
  "unordered-list": "ul",
  "ordered-list": "ol",
  "list-item": "li",
};
const INLINE = /\*\*(.+?)\*\*|\[([^\]]+)\]\(([^)\s]+)\)|<(https?:[^>\s]+)>|([^*[<]+|.)/gs;
const ITEM = /^(?:[-*]|\d+\.) /m;

export function richText({ node_type: type, content, value, target }) {
  if (type === "text") return value;
  const children = content.map(richText);
  return type === "link" ? link("a", target, children) : h(TAGS[type] ?? "p", children);
}

const inline = (text) =>
  [...text.matchAll(INLINE)].map(([, bold, label, target, address, plain]) => {
    if (bold) return h("strong", inline(bold));
    return plain ?? link("a", target ?? address, label ?? address);
  });

/** Paragraphs, lists, bold and links. Any other Markdown shows as it was written. */
const markdown = (text) =>
  text.split(/\n\s*\n/).map((block) => {
    const [lead, ...items] = block.split(ITEM);
    const list = /^\d+\. /m.test(block) ? "ol" : "ul";
    return [lead && h("p", inline(lead)), items.length > 0 && h(list, items.map((item) => h("li", inline(item))))];
  });

export const phrase = ({ value, format }) => (format === "MARKDOWN" ? inline(value) : value);

export function prose(message) {
  if (message.type === "HEADER") return h("h3", message.value);
  if (message.type === "BULLET_POINT") return h("ul", h("li", phrase(message)));
  return message.format === "MARKDOWN" ? markdown(message.value) : h("p", message.value);
}
