import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { WidgetControl } from "../../lib/lessons/widget.ts";
import { trustedHtml } from "../shared/controls.tsx";
import { RunStatus } from "../shared/RunStatus.tsx";
import { Control } from "./Control.tsx";
import { redraw, watchGestures } from "./gestures.ts";
import { PassingButton } from "./PassingButton.tsx";
import type { WidgetState } from "./widget-state.ts";

/** What is worked on comes before the result. Buttons stay in view with its reading, and settings follow, with Reset. */
const PLACES: Record<WidgetControl["kind"], "subject" | "buttons" | "settings"> = {
  sentence: "subject",
  text: "subject",
  chips: "subject",
  button: "buttons",
  play: "buttons",
  toggle: "settings",
  slider: "settings",
  choice: "settings",
};

const HELD = ":is(.buttons, .settings-row) :is([name], .primary:not([data-do])):is(:hover, :focus)";

export function WidgetView({ widget }: { widget: WidgetState }): VNode {
  const { frame, shown, task } = widget;
  const figure = widget.figure.value;
  const root = useRef<HTMLDivElement>(null);
  // A control stays under the finger, however the result above it grows.
  const held = root.current?.querySelector(HELD);
  const top = held?.getBoundingClientRect().top ?? 0;
  useLayoutEffect(() => {
    if (held?.isConnected && top > 0 && top < innerHeight) scrollBy(0, held.getBoundingClientRect().top - top);
  });

  const controls = (place: string): VNode[] =>
    frame.controls
      .filter(({ kind, name }) => (name === "reset" ? "settings" : PLACES[kind]) === place)
      .map((control) => <Control key={control.label} widget={widget} control={control} />);
  const run = async ({ currentTarget: button }: { currentTarget: HTMLElement }): Promise<void> => {
    if (!(await widget.prepare())) return;
    // The question about a download may have been far up the page.
    button.focus();
    widget.run();
  };
  return (
    <div ref={root} data-stale={widget.isStale || undefined} data-worked={widget.isWorked.value || undefined}>
      <p class="hint">{frame.hint}</p>
      <div class="controls subject scripted">{controls("subject")}</div>
      <div>
        <Output widget={widget} html={figure ?? shown?.html ?? ""} />
        <div class="dock">
          <p data-part="reading" role="status">
            {figure ? "" : shown?.reading}
          </p>
          <div class="controls buttons scripted">
            {widget.offersRun && (
              <PassingButton class="primary" data-do="run" onClick={run}>
                {frame.waitsFor ?? "Run"}
              </PassingButton>
            )}
            {controls("buttons")}
          </div>
        </div>
      </div>
      <div class="controls settings-row scripted">{controls("settings")}</div>
      <RunStatus run={task} />
      <p class="hint origin">{widget.source}</p>
    </div>
  );
}

/** The tutor's HTML. It is replaced by `redraw`, since Preact would lose the keyboard's place in it. */
function Output({ widget, html }: { widget: WidgetState; html: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [first, drawn] = [useRef(html), useRef(html)];
  useLayoutEffect(() => watchGestures(box.current as HTMLElement, (action) => widget.act(action)), []);
  useLayoutEffect(() => {
    if (html !== drawn.current) redraw(box.current as HTMLElement, html);
    drawn.current = html;
  }, [html]);
  return <div class="shown" data-part="output" ref={box} {...trustedHtml(first.current)} />;
}
