// Calls the public APIs as a visitor. It renews the token, and rides out a dropped connection.

import { memory, remember } from "./memory.js";
import { settings } from "./settings.js";

const PAUSES = [400, 1500, 4000];
const PATIENCE = 15000;
const PASSING = ["offline", "turn_already_active", "service_unavailable"];

export class Problem extends Error {
  constructor(code, error = {}) {
    super(code);
    Object.assign(this, { code, safetyAdvice: error.safety_advice, details: error.details ?? [] });
  }
}

/** Says "retrying" when a call is about to be tried again. */
export const connection = new EventTarget();

async function exchange(method, path, { body, token, read = (response) => response.json() }) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const signal = AbortSignal.timeout(PATIENCE);
  try {
    const response = await fetch(path, { method, headers, signal, body: body && JSON.stringify(body) });
    if (response.ok) return response.status === 204 ? null : await read(response);
    if (response.status === 401) throw new Problem("invalid_token");
    // The conversational API nests its error, and the guided API does not.
    const reply = await response.json();
    throw reply.error.code ? new Problem(reply.error.code, reply.error) : new Problem(reply.error, reply);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("offline");
  }
}

async function signIn() {
  const body = { instance_id: settings.instance, visitor_key: memory.key };
  const reply = await exchange("POST", "api/auth/visitor", { body });
  remember({ key: reply.visitor_key, token: reply.access_token });
}

async function signedIn(method, path, options) {
  if (memory.token) {
    try {
      return await exchange(method, path, { ...options, token: memory.token });
    } catch (problem) {
      if (problem.code !== "invalid_token") throw problem;
    }
  }
  await signIn();
  return exchange(method, path, { ...options, token: memory.token });
}

/** Resolves to what `read` makes of the response, or throws a Problem. `once` is for what is unsafe to repeat. */
export async function call(method, path, { once, ...options } = {}) {
  for (const pause of once ? [] : PAUSES) {
    try {
      return await signedIn(method, path, options);
    } catch (problem) {
      if (!PASSING.includes(problem.code)) throw problem;
      connection.dispatchEvent(new Event("retrying"));
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return signedIn(method, path, options);
}

/** A `read` that hands over each line of NDJSON as it arrives. */
export const eachEvent = (handle) => async (response) => {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  let last;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop();
    for (const line of lines) handle((last = JSON.parse(line)));
  }
  if (!last?.type.startsWith("conversation.turn.")) throw new Problem("offline");
  return last;
};

/** A version 4 UUID. The browser's own is missing on plain HTTP. */
export const newId = () =>
  "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () =>
    (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16),
  );
