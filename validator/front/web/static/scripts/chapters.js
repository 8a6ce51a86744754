// A log is judged in short chapters, each from the state that the one before it left.
// So a click replays one chapter, however long the campaign is.

import { post } from "./api.js";
import { same } from "./words.js";

const MOST_STEPS = 20;

function split(steps) {
  const parts = [[]];
  for (const step of steps) {
    const last = parts.at(-1);
    if (last.length === MOST_STEPS || last.at(-1)?.do === "end_turn") parts.push([step]);
    else last.push(step);
  }
  return parts;
}

/** Explanations stay true as long as the steps up to theirs are the same. */
function keepExplanations(chapter, old) {
  for (let at = 0; at < chapter.steps.length && same(chapter.steps[at], old.steps[at]); at++) {
    chapter.result.steps[at].why = old.result.steps[at].why;
  }
}

export async function judge(start, steps, known) {
  const chapters = [];
  let unchanged = true;
  for (const part of split(steps)) {
    const old = unchanged && known[chapters.length];
    unchanged = old && same(old.steps, part);
    if (unchanged) {
      chapters.push(old);
      continue;
    }
    const state = chapters.at(-1)?.result.state ?? start;
    const chapter = { steps: part, result: await post("check", { state, turn: { steps: part } }) };
    if (old) keepExplanations(chapter, old);
    chapters.push(chapter);
  }
  return chapters;
}

/** Each step with its ruling, its place in the log, and the number of turns that ended before it. */
export function entriesOf(start, chapters) {
  const entries = [];
  let round = 0;
  chapters.forEach((chapter, number) => {
    const opening = chapters[number - 1]?.result.state ?? start;
    const first = entries.length;
    chapter.result.steps.forEach((ruling, at) => {
      entries.push({ index: first + at, first, ruling, chapter, opening, round });
      if (ruling.step.do === "end_turn" && ruling.verdict !== "illegal") round += 1;
    });
  });
  return entries;
}

/** The request for the position after the first `count` steps of an entry's chapter. */
export const upTo = (entry, count) => ({ state: entry.opening, turn: { steps: entry.chapter.steps.slice(0, count) } });

/**
 * Ask why a step is illegal. The search sees its turn and the one before, where a lapsed right would lie.
 * The answer numbers steps from there, so `offset` is the number of steps that came earlier.
 */
export async function explain(entry, entries) {
  const from = entries.find((each) => each.round >= entry.round - 1);
  const steps = entries.slice(from.index, entry.index + 1).map((each) => each.chapter.steps[each.index - each.first]);
  const result = await post("check", { state: from.opening, turn: { steps }, why: true });
  entry.ruling.why = { ...result.steps.at(-1).why, offset: from.index };
}
