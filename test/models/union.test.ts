import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { combine } from "../../src/lib/models/union/combine.ts";
import { forNotes, recased } from "../../src/lib/models/union/general.ts";
import { mergeFinds } from "../../src/lib/models/union/merge.ts";
import { openModel } from "../../src/lib/pipeline/model.ts";
import { coveredBy } from "../../src/lib/text/entities.ts";
import { readDefault } from "../../src/platform/node/default.ts";
import version1 from "../fixtures/union-v1.json" with { type: "json" };
import { openBytes, savedAndOpened, trainedOn } from "../support/pipeline.ts";
import { annotated } from "../support/toy.ts";

const giving = (spans) => ({
  labels: ["PER"],
  runsOn: "a list",
  tag: async (_, options) => [spans(options)],
  close() {},
});
const shown = (text, spans) => spans.map(({ start, end, label }) => `${label} ${text.slice(start, end)}`);
const foundIn = async ({ tagger }, text, options) => shown(text, (await tagger.tag([{ text }], options))[0]);

describe("a union", () => {
  it("covers just what its members do, with no overlap, and suspects only what none found", () => {
    const span = fc
      .tuple(fc.nat(30), fc.integer({ min: 1, max: 9 }), fc.constantFrom(undefined, "threshold"))
      .map(([start, length, by]) => ({ start, end: start + length, label: "X", by }));
    const property = fc.property(fc.array(fc.array(span, { maxLength: 5 }), { maxLength: 3 }), (members) => {
      const merged = mergeFinds(
        "x".repeat(40),
        members.map((spans, i) => ({ name: `${i}`, spans })),
      );
      for (const kept of [() => true, ({ by }) => !by]) {
        expect(coveredBy(merged.filter(kept), 40)).toEqual(coveredBy(members.flat().filter(kept), 40));
      }
      expect(merged.every(({ start }, i) => i === 0 || merged[i - 1].end <= start)).toBe(true);
    });
    fc.assert(property, { seed: 1 });
  });

  it("takes the longest label and the highest score, names the finders, and hands on the threshold", async () => {
    const first = giving(() => [{ start: 0, end: 4, label: "A", score: 0.9 }]);
    const second = giving(({ threshold }) => [
      { start: 2, end: 9, label: "B", score: 0.6 },
      { start: 10, end: 12, label: "B", score: threshold, by: "threshold" },
    ]);
    const both = combine(Object.entries({ first, second }).map(([name, tagger]) => ({ name, tagger })));
    expect((await both.tag([{ text: "Orla Voss is" }], { threshold: 0.2 }))[0]).toEqual([
      { start: 0, end: 9, label: "B", score: 0.9, foundBy: ["first", "second"] },
      { start: 10, end: 12, label: "B", score: 0.2, by: "threshold", foundBy: ["second"] },
    ]);
  });
});

describe("the default", () => {
  let model;
  beforeAll(async () => {
    model = await openModel(await readDefault(), {});
  });

  it("still finds emails once it is refined and saved, and learns a new label and a word that it would veto", async () => {
    const notes = ["Moved to", "Sent to", "Stays on", "Back on"].map((words, i) =>
      annotated(`n${i}`, `${words} [FACILITY carcinoma ward] with [DRUG zorbix] daily.`),
    );
    const text = "Moved to carcinoma ward with zorbix daily. Write to a.voss@example.org";
    expect(await foundIn(model, text)).toEqual(["EMAIL a.voss@example.org"]);
    const refined = await savedAndOpened(await trainedOn(notes, { from: model, settings: { c2: 0.01 } }));
    expect(await foundIn(refined, text)).toEqual([
      "FACILITY carcinoma ward",
      "DRUG zorbix",
      "EMAIL a.voss@example.org",
    ]);
  });

  it.each([
    ["Paciente de 45 años que acude a urgencias por dolor abdominal de dos días, sin fiebre ni vómitos.", 1],
    ["Der Patient wurde wegen starker Schmerzen aufgenommen und konnte nach drei Tagen wieder entlassen werden.", 1],
    ["患者因腹痛两天来院就诊，没有发热，也没有呕吐。", 1],
    ["neuro: mae, perrl. cv: nsr, occ pvcs, levo gtt off. resp: cta bilat, sats ok. gi: npo, ngt lws. gu: foley", 0],
    ["PT A&O X3, AFEB, VSS. ABD SOFT NT ND. CONT VANCO, ZOSYN, LASIX. OOB TID W/ ASSIST. DNR/DNI PER HCP.", 0],
    ["Attending: Giuseppe Ferraro, Joaquín Echeverría, Lucía Benedetti, Matthias Oberholzer, Piotr Kowalczyk", 0],
  ])("warns of the language of %j %i times", async (text, times) => {
    const codes = [];
    await model.tagger.tag([{ text }], { onProgress: ({ warning }) => warning && codes.push(warning.code) });
    expect(codes).toEqual(Array(times).fill("not-english"));
  });

  it("gives a cased model its capitals, and drops what that takes for a name but is none", async () => {
    const { words } = model.tagger;
    const text = "DISCUSSED WITH HALVORSEN\ndiscussed with okonkwo\nSeen in the MICU for CARCINOMA";
    expect(recased(text, words)).toMatch(
      /^discussed with Halvorsen\ndiscussed with Okonkwo\nSeen in the \w+ for carcinoma$/,
    );
    const at = (word, label) => ({ start: text.indexOf(word), end: text.indexOf(word) + word.length, label });
    const news = giving(() => [at("HALVORSEN", "PER"), at("okonkwo", "MISC"), at("CARCINOMA", "LOC")]);
    expect(await foundIn({ tagger: forNotes(news, words) }, text)).toEqual(["NAME HALVORSEN"]);
  });
});

it("opens a version 1 file", async () => {
  const model = await openBytes(Buffer.from(version1.zip, "base64"));
  expect(await foundIn(model, version1.text)).toEqual(version1.found);
});
