import type { ComponentChildren, VNode } from "preact";
import type { ResultFormat } from "../../../lib/tools/try/output.ts";
import { Button } from "../../shared/controls.tsx";
import type { Tagging } from "./tagging.ts";

interface Props {
  tagging: Tagging;
  action: string;
  onClick(): void;
  look?: "link" | "primary";
  children: ComponentChildren;
}

/** Nothing is handed out that differs from what the page shows. */
export function ExportButton({ tagging, action, look, ...button }: Props): VNode {
  const blocked = tagging.isStale || tagging.models.connection.isBusy;
  return <Button class={look} data-do={action} blocked={blocked} {...button} />;
}

const FORMATS: Partial<Record<ResultFormat, string>> = {
  text: "This text",
  jsonl: "JSON Lines",
  found: "Finds, not redacted",
  mentions: "Table of finds, not redacted",
};

/** The downloads that a note and files have in common. */
export function Downloads({ tagging }: { tagging: Tagging }): VNode {
  return (
    <>
      {Object.entries(FORMATS).map(([format, words]) => (
        <ExportButton tagging={tagging} action={format} onClick={() => tagging.download(format as ResultFormat)}>
          {words}
        </ExportButton>
      ))}
    </>
  );
}

export const REPORT = "Report for a privacy officer";
