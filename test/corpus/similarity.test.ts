import { describe, expect, it } from "vitest";
import { siteSimilarity } from "../../src/lib/corpus/similarity.ts";
import recorded from "../fixtures/stats.json";
import { labelledWords } from "../support/labelled-words.ts";

const [a, b] = recorded.sites.map((site) => site.map((words, i) => labelledWords(`${i}`, words)));

describe("siteSimilarity", () => {
  it.each(["standard", "literal"] as const)("matches scikit-learn with the %s IDF", (idf) => {
    const { overall, labels } = siteSimilarity(a, b, idf);
    expect(overall).toBeCloseTo(recorded.similarity[idf].overall, 12);
    expect(labels.get("side")).toBeCloseTo(recorded.similarity[idf].side, 12);
    expect(labels.get("size")).toBeCloseTo(recorded.similarity[idf].size, 12);
  });

  it("is null for a label that one site lacks", () => {
    const bare = b.map((document) => ({ ...document, spans: [] }));
    expect([...siteSimilarity(a, bare, "standard").labels.values()]).toEqual([null, null]);
  });

  it("is null for a site of one document or none, where every IDF is zero", () => {
    expect(siteSimilarity(a, b.slice(0, 1), "standard").overall).toBeNull();
    expect(siteSimilarity(a, [], "literal").overall).toBeNull();
  });
});
