import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { phenotypeSnapshot } from "../../scripts/phenotype-snapshot.mjs";
import { ROOT } from "../support/cli.ts";
import { describeWithCorpora } from "../support/shared.ts";

describeWithCorpora("the stored agreement with TCGA's registry", () => {
  it("is what the code gives; npm run snapshots -- phenotype makes it again", async () => {
    expect(readFileSync(join(ROOT, "snapshots/phenotype.json"), "utf8")).toBe(await phenotypeSnapshot());
  });
});
