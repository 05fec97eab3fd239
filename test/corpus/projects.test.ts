import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { xmi } from "./formats/tool-support.ts";
import { codes, entities, ids, load } from "./support.ts";

const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, each]) => [path, each.buffer ? each : strToU8(each)])));
const version = (label) => xmi("Dr Voss", ...(label ? [`custom:PHI begin="3" end="7" kind="${label}"`] : []));
const packed = (user, label) => zip({ [`${user}.xmi`]: version(label), "TypeSystem.xml": "<typeSystemDescription/>" });

const frame = {
  "exportedproject.json": '{"name": "notes"}',
  "log/event.log": '{"event": "opened"}',
  "annotation_ser/a.txt/ann.ser": new Uint8Array(64),
  "source/a.txt": "Dr Voss",
};
const project = {
  "p.zip": zip({
    ...frame,
    "annotation/a.txt/INITIAL_CAS.zip": packed("INITIAL_CAS"),
    "annotation/a.txt/webanno1export.zip": packed("ann", "ANN"),
    "annotation/a.txt/bo.zip": packed("bo", "BO"),
    "curation/a.txt/CURATION_USER.zip": packed("CURATION_USER", "AGREED"),
    "annotation/b.txt/ann.xmi": version("ANN"),
    "annotation/b.txt/bo/b.xmi": version("BO"),
    "annotation/c.txt/bo.xmi": version("BO"),
    "annotation/d.txt/INITIAL_CAS.xmi": version(),
  }),
};

it("reads the curated version, or else that of the busiest annotator", async () => {
  const corpus = await load(project);
  const byId = corpus.documents.map(({ id, type, spans }) => `${id} ${type} ${spans[0].label}`).sort();
  expect(byId).toEqual(["a undefined AGREED", "b undefined BO", "c undefined BO"]);
  expect([ids(corpus.unlabelled), codes(corpus)]).toEqual([["d"], ["annotators", "ignored-files"]]);
  expect(corpus.warnings[0].message).toMatch(/bo \(3 documents\), ann \(2 documents\).*--annotator/);
});

it("reads one annotator when asked", async () => {
  expect(entities(await load(project, { annotator: "ann" }))).toEqual(["ANN:Voss", "ANN:Voss"]);
  await expect(load(project, { annotator: "cy" })).rejects.toThrow(/no annotator "cy"\. Choose from curation/);
});

it("says how to export a project whose annotations are only in binary", async () => {
  expect((await load({ "p.zip": zip(frame) })).warnings[0].message).toMatch(/secondary format/);
});

it("takes no other folder called annotation for a project", async () => {
  const corpus = await load({ "annotation/train/a.xmi": version("A"), "annotation/train/b.xmi": version("B") });
  expect([ids(corpus.documents), codes(corpus)]).toEqual([["a", "b"], []]);
});
