import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CONTEXT_FLAGS, contextOf } from "../../src/lib/phenotypes/context.ts";

const MENTION = /\[([^\]|]+)\|?\w*\]/g;

/** The line with each mention's flags as ConText gives them. */
function flagged(line) {
  const spans = [];
  let removed = 0;
  const text = line.replace(MENTION, (marked, words, at) => {
    spans.push({ start: at - removed, end: at - removed + words.length });
    removed += marked.length - words.length;
    return words;
  });
  const flags = contextOf(text, spans);
  return line.replace(MENTION, (_, words) => {
    const own = flags.shift();
    const letters = CONTEXT_FLAGS.map((flag, i) => (own[flag] ? "nryh"[i] : "")).join("");
    return letters ? `[${words}|${letters}]` : `[${words}]`;
  });
}

const linesOf = (name) =>
  readFileSync(`test/fixtures/context-${name}.txt`, "utf8")
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith("#"));

// A year alone is no cue, since it may be the present one.
test("of the test sentences, misses only those that date a thing by its year or by never", () => {
  const notes = linesOf("test").map((line) => line.replaceAll("\\n", "\n"));
  const missed = notes.filter((note) => flagged(note) !== note);
  expect(missed).toEqual(["never had", "in 1998", "In 2004"].map((words) => expect.stringContaining(words)));
});

test.each(linesOf("development"))("%s", (line) => {
  for (const lineBreak of ["\n", "\r\n"]) {
    const note = line.replaceAll("\\n", lineBreak);
    expect(flagged(note)).toBe(note);
  }
});
