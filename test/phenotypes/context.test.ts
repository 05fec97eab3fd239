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

const lines = readFileSync("test/fixtures/context-development.txt", "utf8")
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith("#"));

test.each(lines)("%s", (line) => {
  for (const lineBreak of ["\n", "\r\n"]) {
    const note = line.replaceAll("\\n", lineBreak);
    expect(flagged(note)).toBe(note);
  }
});
