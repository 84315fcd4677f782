// What survives a reload: ids and keys, never a word that was typed. It is gone when the tab closes.

import { settings } from "./settings.js";

const KEY = `anamna:${settings.instance}`;

export const memory = load();

function load() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}

/** A change to `undefined` forgets. */
export function remember(changes) {
  Object.assign(memory, changes);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // A frame may be denied storage. The check still works until a reload.
  }
}
