import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { groupBy } from "../src/lib/core/collections.ts";
import { ROOT } from "./support/cli.ts";

const sources = ["src", "synthetic-data"]
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path)))
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path: path.replaceAll("\\", "/"), text: readFileSync(join(ROOT, path), "utf8") }));

it("an exported type's name has one meaning", () => {
  // The package's declarations may import nothing, so they restate what they share with the sources.
  const declared = sources
    .filter(({ path }) => path !== "src/api/types.ts")
    .flatMap(({ path, text }) =>
      [...text.matchAll(/^export (?:interface|type|class) (\w+)/gm)].map(([, name]) => ({ name, path })),
    );
  expect(declared.length).toBeGreaterThan(300);
  expect([...groupBy(declared, ({ name }) => name).values()].filter(({ length }) => length > 1)).toEqual([]);
});

it("only a kind of model's own folder asks whether a model is of that kind", () => {
  const asking = sources.filter(({ path, text }) =>
    [...text.matchAll(/[=!]== "(crf|bilstm|transformer|frozen|pretrained)"/g)].some(
      ([, kind]) => !path.startsWith(`src/lib/models/${kind}/`),
    ),
  );
  expect(asking.map(({ path }) => path)).toEqual([]);
});
