import { expect, it } from "vitest";
import { wordsOf } from "../../../src/lib/text/tokens.ts";
import { codes, entities, ids, load } from "../support.ts";

const read = (content) => load({ "a.txt": content });
const tagged = (tags) =>
  tags
    .split(" ")
    .map((tag, i) => `w${i} ${tag}\n`)
    .join("");

it.each([
  ["B-ID I-ID B-ID O", "conll-iob2", ["ID:w0 w1", "ID:w2"]],
  ["I-ID I-ID B-ID", "conll-iob1", ["ID:w0 w1", "ID:w2"]],
  ["I-ID I-AGE O I-AGE", "conll-iob1", ["ID:w0", "AGE:w1", "AGE:w3"]],
  ["B-ID I-ID E-ID S-ID S-ID", "conll-iobes", ["ID:w0 w1 w2", "ID:w3", "ID:w4"]],
  ["B-ID L-ID U-ID O", "conll-iobes", ["ID:w0 w1", "ID:w2"]],
  ["GRADE O", "conll-io", ["GRADE:w0"]],
  [`SITE SITE GRADE${" O".repeat(40)}`, "conll-io", ["SITE:w0 w1", "GRADE:w2"]],
  ["B-NAME I-NAME", "conll-iob2", ["NAME:w0 w1"]],
  ["B-HER2-STATUS O", "conll-iob2", ["HER2-STATUS:w0"]],
  ["B I O B", "conll-iob2", ["ENTITY:w0 w1", "ENTITY:w3"]],
])("reads %s", async (tags, format, expected) => {
  const corpus = await read(tagged(tags));
  expect([corpus.format, entities(corpus), codes(corpus)]).toEqual([format, expected, []]);
});

it.each([
  ["tabs", "Dr\tO\nOrla\tB-NAME\nVoss\tI-NAME\n"],
  ["a mark, CRLF and trailing blanks", "\uFEFFDr\tO\t\r\nOrla\tB-NAME \r\nVoss\tI-NAME\r\n\t\r\n"],
  ["tabs and spaces mixed", "Dr   O\nOrla\tB-NAME\nVoss I-NAME"],
  ["parts of speech and chunks", "-DOCSTART- -X- -X- O\n\nDr NNP B-NP O\nOrla NNP I-NP B-NAME\nVoss NNP I-NP I-NAME\n"],
  ["a column after the tag", "Dr\tO\t0.9\nOrla\tB-NAME\t0.8\nVoss\tI-NAME\t1\n"],
  ["numbered rows", "1\tDr\tO\n2\tOrla\tB-NAME\n3\tVoss\tI-NAME\n"],
  ["the tag first", "O\tDr\nB-NAME\tOrla\nI-NAME\tVoss\n"],
  ["quoted cells", '"Dr"\t"O"\n"Orla"\t"B-NAME"\n"Voss"\t"I-NAME"\n'],
  ["empty columns", "\tDr\t\tO\n\tOrla\t\tB-NAME\n\tVoss\t\tI-NAME\n"],
  ["a heading", "token\tlabel\nDr\tO\nOrla\tB-NAME\nVoss\tI-NAME\n"],
  ["comments", "# exported today\n# text = Dr Orla Voss\nDr O\nOrla B-NAME\n# checked\nVoss I-NAME\n"],
])("reads a file with %s", async (_, content) => {
  const corpus = await read(content);
  expect([corpus.documents[0].text, entities(corpus), codes(corpus)]).toEqual(["Dr Orla Voss", ["NAME:Orla Voss"], []]);
});

it.each([" ", "\t"])("takes # and #3 for tokens", async (gap) => {
  const corpus = await read("# a comment\n#|O\n#3|B-ID\nbed|O\n".replaceAll("|", gap));
  expect([corpus.documents[0].text, entities(corpus)]).toEqual(["# #3 bed", ["ID:#3"]]);
});

it("keeps the given tokens and sentences, and ends entities with their sentence", async () => {
  const corpus = await read(
    "-DOCSTART-\tO\n\nER+/PR-\tB-X\n\nNew York\tI-X\n.\tO\n-DOCSTART-\tO\nok\tO\n-DOCSTART-\tO\n",
  );
  const [{ text, sentences }] = corpus.documents;
  expect(sentences.map((tokens) => wordsOf(text, tokens))).toEqual([["ER+/PR-"], ["New York", "."]]);
  expect(entities(corpus)).toEqual(["X:ER+/PR-", "X:New York"]);
  expect(corpus.documents).toMatchObject([
    { id: "a-1", anonymous: true },
    { id: "a-2", anonymous: true },
  ]);
});

it("makes each sentence a document when there are no marks, and says so", async () => {
  const corpus = await read("Voss B-NAME\n\ncame O\n");
  expect([ids(corpus.documents), codes(corpus)]).toEqual([["a-1", "a-2"], ["no-document-marks"]]);
});

it("takes ids from newdoc comments", async () => {
  const { documents } = await read("# newdoc id = x\nVoss B-NAME\n\nok O\n\n# newdoc id = y\ncame O\n");
  expect(documents.map(({ id, anonymous }) => [id, anonymous])).toEqual([
    ["x", undefined],
    ["y", undefined],
  ]);
});

it("loads a file without entities, with a warning", async () => {
  expect(codes(await read(tagged("O O O")))).toEqual(["no-entities"]);
});

it("asks for the names of integer tags", async () => {
  await expect(read(tagged("0 1 2"))).rejects.toThrow(/a\.txt, line 1: .*Replace each number with its name/);
});

it("gives the line of a row without a tag, and of an odd tag", async () => {
  const corpus = await read(`${tagged("O B-ID O O")}lonely\nx 0\ny ID\n`);
  expect(corpus.warnings).toMatchObject([
    { code: "bad-line", line: 5 },
    { code: "odd-tag", line: 6 },
    { code: "odd-tag", line: 7 },
  ]);
});

it("says which of two tag columns it read", async () => {
  const corpus = await read("Voss B-NAME B-CITY\ncame O O\n");
  expect([entities(corpus), codes(corpus)]).toEqual([["CITY:Voss"], ["several-tag-columns"]]);
});

it("skips a title above the rows", async () => {
  const corpus = await read(`Annotated export\n\n${tagged("O B-ID O O")}`);
  expect([entities(corpus), codes(corpus)]).toEqual([["ID:w1"], ["bad-line"]]);
});

it.each([
  ["van Tolvik _ O I-PER\n555 0142 _ O B-PHONE\n", ["PER:van Tolvik", "PHONE:555 0142"]],
  ["Maren -X- _ B-Patient Name\nTolvik -X- _ I-Patient Name\n", ["Patient Name:Maren Tolvik"]],
  ["van Tolvik -X- _ B-Patient Name\n", ["Patient Name:van Tolvik"]],
])("keeps the spaces within the cells of %j", async (rows, expected) => {
  const corpus = await read(`Seen _ O O\n${rows}`);
  expect([entities(corpus), codes(corpus)]).toEqual([expected, []]);
});

it("reads stacked tags", async () => {
  const corpus = await read("left O\nlung B-SITE;B-DIS\ncancer O;I-DIS\nin O\nthe B-A;B-B\nend I-B\n");
  expect([entities(corpus), codes(corpus)]).toEqual([["SITE:lung", "DIS:lung cancer", "A:the", "B:the end"], []]);
});

it("takes a lone mark at the top to part nothing, as Label Studio writes it", async () => {
  const corpus = await read("-DOCSTART- -X- O\nVoss -X- _ B-NAME\n\nIto -X- _ B-NAME\nleft -X- _ O\n");
  expect(corpus.documents.map(({ text }) => text)).toEqual(["Voss", "Ito left"]);
});

it.each(["name=", "NE=", "SpaceAfter=No|name="])("reads CoNLL-U with %s", async (key) => {
  const row = (id, word, last) => `${id}\t${word}\t${word}\tPROPN\t_\t_\t0\troot\t_\t${last}\n`;
  const rows = [row(1, "Maren", `${key}B-PER`), row(2, "Tolvik", `${key}I-PER`), row("3-4", "im", "_")];
  const corpus = await read(`# sent_id = 1\n${rows.join("")}${row(3, "in", "_")}${row(4, "dem", `${key}O`)}`);
  expect([corpus.format, corpus.documents[0].text, entities(corpus), codes(corpus)]).toEqual([
    "conllu",
    "Maren Tolvik in dem",
    ["PER:Maren Tolvik"],
    [],
  ]);
});

it.each(["", "|X"])("reads spaCy's IOB, with %j for parts of speech", async (part) => {
  const corpus = await read("Maren|B-PER Tolvik|I-PER left|O Eskdal|B-LOC .|O\n".replaceAll("|", `${part}|`));
  expect([corpus.format, entities(corpus), codes(corpus)]).toEqual([
    "spacy-iob",
    ["PER:Maren Tolvik", "LOC:Eskdal"],
    [],
  ]);
});

it.each([
  ["a.txt", "Voss B-NAME O\nsaw O O\nIto O B-NAME\n", "2"],
  ["a.txt", "token gold predicted\nVoss B-NAME O\nsaw O O\nIto O B-NAME\n", "Gold"],
  ["a.csv", "token,mine,theirs\nVoss,B-NAME,O\nsaw,O,O\nIto,O,B-NAME\n", "mine"],
  ["a.csv", "token,predicted,gold\nVoss,O,B-NAME\nsaw,O,O\nIto,B-NAME,O\n", "3"],
])("chooses among the columns of tags in %s: %j", async (path, content, tagColumn) => {
  const found = async (options) => {
    const corpus = await load({ [path]: content }, options);
    return [...entities(corpus), ...codes(corpus)];
  };
  expect(await found({ tagColumn })).toEqual(["NAME:Voss"]);
  expect(await found({ sharesFiles: true })).toEqual(["NAME:Voss"]);
  expect(await found({ sharesFiles: true, predictions: true })).toEqual(["NAME:Ito"]);
  await expect(found({ tagColumn: "1" })).rejects.toThrow(/no tags in a column "1"\. Give --tag-column 2/);
});

it("finds a column of predictions that are all O", async () => {
  const corpus = await load({ a: "Voss B-NAME O\nleft O O\n" }, { sharesFiles: true, predictions: true });
  expect(entities(corpus)).toEqual([]);
});

it("drops no word in silence where most tokens hold spaces", async () => {
  const wide = await read("Dr _ O B-PER\nvan Tolvik _ O I-PER\n555 0142 _ O B-PHONE\n");
  expect(entities(wide)).toEqual(["PER:Dr van Tolvik", "PHONE:555 0142"]);
  const doubtful = await read("Dr B-PER\nvan Tolvik I-PER\n555 0142 B-PHONE\n");
  expect(doubtful.warnings).toMatchObject([{ code: "short-row", line: 1 }]);
});
