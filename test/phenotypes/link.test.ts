import { expect, test } from "vitest";
import { TaggedNote } from "../../src/lib/phenotypes/note.ts";
import { readReceptors } from "../../src/lib/phenotypes/receptors.ts";
import { markedNote } from "./support.ts";

const SIGNS: Record<string, string> = { positive: "+", negative: "-", equivocal: "?" };
const linked = (note: TaggedNote) =>
  [...new Set(readReceptors(note).map(({ field, value }) => field + SIGNS[value]))].join(" ");

test.each([
  ["ER and PR positive, HER2 negative", "er+ pr+ her2-"],
  ["ER+/PR-", "er+ pr-"],
  ["ER (+), PR (-), Her2 (-).", "er+ pr- her2-"],
  ["ER/PR- positive, HER-2- 1+", "er+ pr+ her2-"],
  ["ER 95%, PR 0%, HER2 3+", "er+ pr- her2+"],
  ["ER <1%, PR 5%, HER2 0", "er- pr+ her2-"],
  ["ER Allred 2/8; PR H-score 120", "er- pr+"],
  ["ER/PR/HER2: positive/negative/negative", "er+ pr- her2-"],
  ["It is triple-negative.", "er- pr- her2-"],
  ["Hormone receptor negative", "er- pr-"],
  ["HER2-low", "her2-"],
  ["Cells are positive for ER and negative for PR and HER2.", "er+ pr- her2-"],
  ["Cells are positive for ER, PR negative.", "er+ pr-"],
  ["Estrogen receptor (ER): negative (<1%). Progesterone receptor (PgR): weakly positive (8%).", "er- pr+"],
  ["Estrogen and progesterone receptors are seen in over 80% of nuclei.", "er+ pr+"],
  ["No estrogen or progesterone receptors detected.", "er- pr-"],
  ["The estrogen receptor activity is judged to be positive.", "er+"],
  ["ESTROGEN. RECEPTOR. POSITIVE. PROGESTERONE RECEPTOR. NEGATIVE. KI-67. POSITIVE.", "er+ pr-"],
  ["ER (clone SP1; rabbit): 90Z NUCLEAR STAINING", "er+"],
  ["HER2 stain. Block: C4. Interpretation: Negative.", "her2-"],
  ["HER2 is weakly positive (2+).", "her2?"],
  ["HER2 2+, FISH not amplified", "her2? her2-"],
  ["HER2 2+ (amplified)", "her2+"],
  ["No amplification of the HER2 gene.", "her2-"],
  ["HER2 is negative for amplification.", "her2-"],
  ["Progesterone receptors were not found.", "pr-"],
  ["70% of nuclei stain for ER, 0% of nuclei stain for PR, and HER2 is not amplified.", "er+ pr- her2-"],
  ["40% of cells stain for progesterone receptors and HER2 is negative.", "pr+ her2-"],
  ["The tumor is 90% ER, <1% PR.", "er+ pr-"],
  ["ER 90% PR 0%", "er+ pr-"],
  ["ER in 90% of cells and staining for PR is negative.", "er+ pr-"],
  ["There is staining for PR, and HER2 is negative.", "her2-"],
  ["Tested for PR and HER2 not amplified.", "her2-"],
  ["HER2/CEP17 ratio: 4.1", "her2+"],
  ["HER2: negative (score 3+)", "her2- her2+"],
])("links %s", (text, expected) => expect(linked(markedNote(text))).toBe(expected));

test.each([
  "ER is considered positive from 1% of nuclei.",
  "ER positive is defined as an Allred score over 2.",
  "HER2 [negative: 0, 1+; equivocal: 2+; positive: 3+]",
  "PR. Negative < 1%. Positive >= 1%.",
  "ER and PR are pending. Margins are negative.",
  "ER, PR and HER2 were done on the core. Both nodes are negative.",
  "ER stained with positive and negative controls.",
  "A known HER2 amplified control was run.",
  "ER in under 10% of nuclei.",
  "ER/PR 90%/0%",
  "Hormone receptor positive",
  "ER: PR: positive. negative.",
  "HER2/CEP17 ratio 2.0",
])("passes over %s", (text) => expect(linked(markedNote(text))).toBe(""));

test("a name or a status that the tagger did not mark gives nothing", () => {
  const [name, status] = [
    { start: 0, end: 2, label: "hormone_receptor_type" },
    { start: 3, end: 11, label: "hormone_receptor_status" },
  ];
  const results = [[name, status], [name], [status]].map((spans) => linked(new TaggedNote("ER positive", spans)));
  expect(results).toEqual(["er+", "", ""]);
});
