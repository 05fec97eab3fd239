import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CorpusOverview } from "../../../lib/cells/corpus-store.ts";
import { located, type Warning } from "../../../lib/core/errors.ts";
import { counted } from "../../../lib/core/wording.ts";
import { useAnswer } from "../use-answer.ts";
import type { CorpusInput } from "./corpus-input.ts";

/** The search for near-duplicates keeps the worker busy, so a larger corpus, or a data set, is checked only when the reader asks. */
const CHECKED_UNASKED = 5_000_000;

export function Checks({ input, overview }: { input: CorpusInput; overview: CorpusOverview }): VNode {
  const [isOpen, setOpen] = useState(false);
  const isWanted = isOpen || (!input.dataset && overview.characters <= CHECKED_UNASKED);
  const { value: found, error } = useAnswer(
    async () => (isWanted ? input.connection.store((store) => store.checks(input.role)) : undefined),
    [overview, isWanted],
  );
  const verdict = found?.length ? `${counted(found.length, "thing")} to check` : "Checks passed";
  const clean = "No text or patient is in two splits, and no string is labelled in two ways.";
  return (
    <details data-part="checks" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{found ? verdict : "Check for duplicates and clashing labels"}</summary>
      {found?.length ? <WarningList warnings={found} /> : <p>{error ?? (found ? clean : "Checking…")}</p>}
    </details>
  );
}

export function WarningList({ warnings }: { warnings: readonly Warning[] }): VNode {
  return (
    <ul class="data" tabIndex={0}>
      {warnings.map((warning) => (
        <li>{located(warning.message, warning)}</li>
      ))}
    </ul>
  );
}
