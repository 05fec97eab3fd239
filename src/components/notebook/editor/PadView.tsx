import type { EditorView } from "@codemirror/view";
import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../shared/controls.tsx";
import { codeBox, goToLine, markLine, showCode } from "./code-box.ts";
import { EditedResult } from "./EditedResult.tsx";
import type { Pad } from "./pad.ts";

/** An editor with its buttons and its result. Its code stops when it goes. */
export function PadView({ pad }: { pad: Pad }): VNode {
  const [parent, box] = [useRef<HTMLDivElement>(null), useRef<EditorView>()];
  useLayoutEffect(() => {
    const made = codeBox(parent.current as Element, pad);
    const ends = [effect(() => showCode(made, pad.code.value)), effect(() => markLine(made, pad.failure.value?.line))];
    box.current = made;
    made.focus();
    return () => {
      for (const end of ends) end();
      made.destroy();
      pad.stop();
    };
  }, [pad]);
  const [failure, result] = [pad.failure.value, pad.result.value];
  const line = failure?.line;
  return (
    <div class="pad">
      <div ref={parent} />
      <div class="controls">
        <Button class="primary" onClick={() => (pad.isRunning ? pad.stop() : pad.run())}>
          {pad.isRunning ? "Stop code" : "Run code"}
        </Button>
        <Button class="link" onClick={() => pad.reset()}>
          Reset code
        </Button>
        <Button class="link" onClick={() => pad.download()}>
          Download code
        </Button>
        <span class="hint keys">Ctrl+Enter or ⌘+Enter runs it.</span>
        <span class="hint" role="status">
          {pad.status.value}
        </span>
      </div>
      <p class="problem" role="alert">
        {line !== undefined && (
          <Button class="link" onClick={() => goToLine(box.current as EditorView, line)}>
            Line {line}
          </Button>
        )}
        {failure && `${line === undefined ? "" : ": "}${failure.message || "The code failed."}`}
      </p>
      {result && <EditedResult name={pad.name} result={result} staleness={pad.staleness} />}
    </div>
  );
}
