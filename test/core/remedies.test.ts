import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { afterEach, expect, it, vi } from "vitest";
import { filesOf } from "../../scripts/site-files.mjs";
import { loadCorpus } from "../../src/lib/corpus/load.ts";
import { blobSources } from "../../src/lib/corpus/source.ts";
import { ROOT } from "../support/cli.ts";

const FOR_A_TERMINAL = /(?<![\w-]|var\()--(?:[a-z]{2}|\$\{)|docs\/\w+\.md|\bnpm \w|\bspanbook [a-z]+\b/;
const RUN_BY_PAGES = /^(?:lib|workers|platform\/browser|components\/(?:shared|tools))\/.*\.tsx?$/;
/** The table itself, and the instructions in two zips for people who use the command line. */
const EXEMPT = ["lib/core/remedies.ts", "lib/lessons/homework.ts", "lib/cells/transfer/models-zip.ts"];
/** Such as `--share: 50%` and `"--share": 0.5`. */
const CSS_PROPERTY = /--[\w-]+"?:/g;

afterEach(() => vi.unstubAllGlobals());

it("finds no flag, command or file of the docs in the code that pages run", () => {
  const paths = filesOf(join(ROOT, "src")).filter((path) => RUN_BY_PAGES.test(path));
  const namesOne = (code) => FOR_A_TERMINAL.test(code.replace(CSS_PROPERTY, ""));
  const naming = paths.filter((path) => {
    const source = readFileSync(join(ROOT, "src", path), "utf8");
    // Comments may. They are taken out only where something is found, since that is slow.
    return namesOne(source) && namesOne(transformSync(source, { loader: path.split(".").at(-1), minify: true }).code);
  });
  expect(naming.sort()).toEqual(EXEMPT.toSorted());
});

it("names a flag in Node, and a control in a page", async () => {
  const files = blobSources([{ path: "a.csv", file: new Blob(["id,text\n1,Well\n"]) }]);
  const refusal = () => loadCorpus(files, { patientColumn: "who" }).catch(({ message }) => message);
  expect(await refusal()).toContain('no column or field "who" for --patient-column.');
  vi.stubGlobal("location", {});
  expect(await refusal()).toContain('no column or field "who" for the field "Patient column".');
});
