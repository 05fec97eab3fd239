import type { Verification } from "../../../lib/cells/records/verdict.ts";
import { duration } from "../../../lib/core/wording.ts";
import { element } from "../../dom.ts";

export function timeFor(seconds: number): string {
  return `about ${duration(seconds)}`;
}

export function verdictNodes({ verdict, headline, detail }: Verification): (Node | string)[] {
  return [element("strong", { className: verdict === "different" ? "bad" : "good" }, `${headline}.`), ` ${detail}`];
}
