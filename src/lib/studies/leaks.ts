import { ratio, sum } from "../core/math.ts";
import type { Leaks } from "../scoring/leaks.ts";
import { rounded } from "./study.ts";

export type LeakRow = { token_recall: number | null; leaking_share: number | null };

export function addLeaks(parts: readonly Leaks[]): Leaks {
  const total = (field: keyof Leaks): number => sum(parts.map((part) => part[field]));
  return {
    tokens: total("tokens"),
    coveredTokens: total("coveredTokens"),
    documents: total("documents"),
    leakingDocuments: total("leakingDocuments"),
  };
}

export function leakRow({ tokens, coveredTokens, documents, leakingDocuments }: Leaks): LeakRow {
  return {
    token_recall: rounded(ratio(coveredTokens, tokens)),
    leaking_share: rounded(ratio(leakingDocuments, documents)),
  };
}
