// The server. It holds the games, and this page only shows them.

import { plain } from "./words.js";

const STALE =
  "This game was changed elsewhere meanwhile, so nothing was done. The page now shows it as it stands: look, and try again.";

export const staleError = () => Object.assign(new Error(STALE), { stale: true });

async function request(path, options) {
  let response;
  try {
    response = await fetch(`/api/${path}`, options);
  } catch {
    throw new Error("The server does not answer. Your game is safe in its file: start the server again, and go on.");
  }
  const body = await response.json().catch(() => null);
  if (response.status === 409) throw staleError();
  if (response.ok) return body;
  const { message = `The server answered with status ${response.status}.`, problems = [] } = body?.error ?? {};
  // The place of a slip in a form's step would mean nothing to the one who filled it in.
  const inForm = problems.length > 0 && problems.every((each) => !each.line && /^steps\b|^$/.test(each.place ?? ""));
  const bare = inForm && problems.every((each) => ["turn", "the correction", "step"].includes(each.file));
  throw new Error(plain(bare ? problems.map((each) => each.message).join("\n") : message));
}

export const get = (path) => request(path);
export const discard = (path) => request(path, { method: "DELETE" });

export const post = (path, body, signal) =>
  request(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });
