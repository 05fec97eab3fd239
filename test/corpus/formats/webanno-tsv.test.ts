import { expect, it } from "vitest";
import { codes, entities, load } from "../support.ts";

const PHI = "#T_SP=webanno.custom.PHI|kind";
/** Rows are written here with spaces for tabs. */
const sheet = (...lines) =>
  ["#FORMAT=WebAnno TSV 3.2", ...lines.map((line) => (line[0] === "#" ? line : line.replaceAll(" ", "\t")))].join("\n");
const tsv = (...lines) => load({ "a.tsv": sheet(...lines) });

it("reads stacked spans, parts of tokens and a span over two sentences", async () => {
  const corpus = await tsv(
    PHI,
    "#Text=ER+/PR- Orla",
    "1-1 0-7 ER+/PR- _",
    "1-1.1 0-2 ER GENE",
    "1-1.2 4-6 PR GENE",
    "1-2 8-12 Orla NAME[1]|FIRST[2]",
    "",
    "#Text=Voss",
    "2-1 13-17 Voss NAME[1]",
  );
  expect(entities(corpus).sort()).toEqual(["FIRST:Orla", "GENE:ER", "GENE:PR", "NAME:Orla\nVoss"]);
  expect(codes(corpus)).toEqual([]);
});

it("undoes escapes, and counts in UTF-16", async () => {
  const corpus = await tsv(
    PHI,
    "#Text=🙂\\ta_b\\r",
    "#Text=c\\\\n",
    "1-1 0-2 🙂 _",
    "1-2 3-6 a\\_b A\\_\\|\\[1\\]",
    "1-3 8-11 c\\\\n \\*",
  );
  expect([corpus.documents[0].text, entities(corpus), codes(corpus)]).toEqual([
    "🙂\ta_b\r\nc\\n",
    ["A_|[1]:a_b", "*:c\\n"],
    [],
  ]);
});

it("steps over the columns of syntax, slots, chains and relations", async () => {
  const corpus = await tsv(
    "#T_SP=de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS|PosValue|coarseValue",
    "#T_SP=webanno.custom.PHI|ROLE_webanno.custom.PHI:links_webanno.custom.Link|webanno.custom.PHI|kind",
    "#T_CH=webanno.custom.ChainLink|referenceRelation|referenceType",
    "#T_RL=webanno.custom.Relation|value|BT_webanno.custom.PHI",
    "#Sentence.id=s1",
    "#Text=Dr Voss",
    "1-1 0-2 Dr NN N of 1-2[4] TITLE *->1-1 *[1] has 1-2",
    "1-2 3-7 Voss NN N * * NAME[4] _ _ _ _",
  );
  expect([entities(corpus), codes(corpus)]).toEqual([["TITLE:Dr", "NAME:Voss"], []]);
});

it("labels layers without features by their names", async () => {
  const corpus = await tsv(
    "#T_SP=webanno.custom.Drug|",
    "#T_SP=webanno.custom.Dose|",
    "#Text=ASA 5 mg",
    "1-1 0-3 ASA * _",
    "1-2 4-5 5 _ *[1]",
    "1-3 6-8 mg _ *[1]",
  );
  expect([entities(corpus), codes(corpus)]).toEqual([["Drug:ASA", "Dose:5 mg"], []]);
});

it("keeps the offsets across gaps, and does without #Text lines", async () => {
  const { documents } = await tsv(PHI, "1-1 2-4 Dr _", "", "2-1 8-12 Voss NAME");
  expect(documents[0].spans).toEqual([{ start: 8, end: 12, label: "NAME" }]);
});

it("finds tokens whose offsets restart or drift, and says so", async () => {
  const corpus = await tsv(PHI, "#Text=CT", "1-1 0-2 CT _", "", "#Text=🙂 Voss", "2-1 0-1 🙂 _", "2-2 2-6 Voss NAME");
  expect([entities(corpus), codes(corpus)]).toEqual([["NAME:Voss"], ["offset-mismatch"]]);
});

it("reads files that were joined, and names a bad row", async () => {
  const file = sheet(PHI, "#Text=Voss", "1-1 0-4 Voss NAME", "oops\n");
  const corpus = await load({ "a.tsv": file + file });
  expect([corpus.documents.length, corpus.warnings.map(({ line }) => line)]).toEqual([2, [5, 10]]);
});

it("reads what a spreadsheet saved with tabs, and refuses it with commas", async () => {
  const file = sheet(PHI, `"#Text=""Voss"""\t\t`, `1-1 0-1 """" _`, "1-2 1-5 Voss NAME", `1-3 5-6 """" _`);
  const corpus = await load({ "a.tsv": file });
  expect([corpus.documents[0].text, entities(corpus), codes(corpus)]).toEqual(['"Voss"', ["NAME:Voss"], []]);
  await expect(load({ "a.tsv": file.replaceAll("\t", ",") })).rejects.toThrow(/No row .* a tab/);
});
