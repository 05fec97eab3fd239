import { expect, it } from "vitest";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { annotated } from "../support/toy.ts";

const folder = scratchFolder();
const run = (...args) => spanbook(folder, ...args);
writeFiles(folder, {
  "note.txt": "Dr. Orla Voss (o.voss@example.org) gave zorbix on 03/14/2015 at Larkfield Hospital, in the blue room.",
  "allow.txt": "\uFEFFlarkfield hospital\r\n",
  "deny.txt": "Blue Room\r\n",
  "drugs.jsonl": toJsonLines([annotated("a", "Dr. Orla Voss (o.voss@example.org) gave [DRUG zorbix] on 03/14/2015.")]),
});

it("redacts with the default, under a site's own terms", async () => {
  const { stdout, stderr } = await run("redact", "note.txt", "--allow", "allow.txt", "--deny", "deny.txt");
  expect(stdout).toBe("Dr. [NAME] ([EMAIL]) gave zorbix on [DATE] at Larkfield Hospital, in the [TERM].");
  expect(stderr).not.toContain("warning");
});

it("tags with the union of repeated models, and says which found each span", async () => {
  await run("train", "drugs.jsonl", "--features", "WS", "--c2", "0.001", "--out", "drugs.model");
  const { stdout } = await run("tag", "note.txt", "--model", "default", "--model", "drugs.model");
  const finders = Object.fromEntries(JSON.parse(stdout).spans.map(({ text, foundBy }) => [text, foundBy]));
  expect(finders.zorbix).toEqual(["drugs.model"]);
  expect(finders["o.voss@example.org"]).toContain("rules");
});
