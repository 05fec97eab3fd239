import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { located } from "../../../lib/core/errors.ts";
import type { CorpusFormat, Download } from "../../../lib/tools/data/convert.ts";
import { saveAs } from "../../save.ts";
import { Button } from "../../shared/controls.tsx";
import type { CorpusInput } from "../../shared/corpus/corpus-input.ts";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { Run } from "../../shared/run.ts";

const FORMATS: [CorpusFormat, string][] = [
  ["jsonl", "JSON Lines"],
  ["conll", "CoNLL"],
  ["brat", "brat (zip)"],
];

interface Props {
  name: string;
  /** What is written, as the subject of "as JSON Lines". */
  lead: string;
  /** The corpora that it is made from. */
  from: CorpusInput[];
  write(format: CorpusFormat, signal: AbortSignal): Promise<Download>;
  children?: ComponentChildren;
}

/** A button for each format, and what the last download could not hold. */
export function Downloads({ name, lead, from, write, children }: Props): VNode {
  const overviews = from.map(({ overview }) => overview.value);
  // What was said of a download goes with the corpora, which it may quote.
  const run = useMemo(() => new Run(), overviews);
  const download = (format: CorpusFormat): unknown =>
    run.start(async ({ signal, onProgress }) => {
      onProgress({ status: "Writing…" });
      const { name, file, warnings } = await write(format, signal);
      signal.throwIfAborted();
      saveAs(name, file);
      const losses = warnings.map((warning) => located(warning.message, warning));
      return [`Saved ${name}, which holds the documents' text.`, ...losses].join("\n");
    });
  return (
    <div data-writer={name}>
      <div class="controls">
        <div class="action" role="group" aria-label={lead}>
          <span>{lead}</span>
          {FORMATS.map(([format, words]) => (
            <Button data-format={format} disabled={overviews.includes(undefined)} onClick={() => download(format)}>
              {words}
            </Button>
          ))}
        </div>
        {children}
      </div>
      <RunStatus run={run} />
    </div>
  );
}
