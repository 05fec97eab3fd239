import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { ProgressEvent } from "../../../lib/models/progress.ts";
import { type LossOptions, type LossPoint, lossSvg } from "../../../lib/views/loss.ts";
import { wordPiecesHtml } from "../../../lib/views/word-pieces.ts";
import { trustedHtml } from "../../shared/controls.tsx";

const REDRAW_INTERVAL = 200;
const WIDEST_CURVE = 440;
const PAGE_MARGINS = 32;

/** What is known of a training run so far: its facts, warnings, loss curves and new words. */
export class TrainingLog {
  readonly facts = signal<Record<string, string>>({});
  readonly warnings = signal<string[]>([]);
  readonly curvesHtml = signal("");
  readonly piecesHtml = signal("");
  private readonly curves = new Map<string, LossOptions & { points: LossPoint[] }>();
  private timer?: ReturnType<typeof setTimeout>;

  take({ fact, warning, point, newWords }: ProgressEvent): void {
    if (fact) this.facts.value = { ...this.facts.value, [fact[0]]: fact[1] };
    if (warning) this.warnings.value = [...this.warnings.value, warning.message];
    if (newWords) this.piecesHtml.value = wordPiecesHtml(newWords, 12);
    if (!point) return;
    const { step, loss, ...options } = point;
    const curve = this.curves.get(point.title) ?? { ...options, points: [] };
    curve.points.push({ step, loss });
    this.curves.set(point.title, curve);
    if (curve.points.length === 1) this.draw();
    else this.timer ??= setTimeout(() => this.draw(), REDRAW_INTERVAL);
  }

  private draw(): void {
    this.timer = undefined;
    const width = Math.min(WIDEST_CURVE, document.documentElement.clientWidth - PAGE_MARGINS);
    const drawings = [...this.curves.values()].map(({ points, ...options }) => lossSvg(points, { ...options, width }));
    this.curvesHtml.value = drawings.join("");
  }
}

export function TrainingLogView({ log }: { log: TrainingLog }): VNode {
  return (
    <div data-part="report">
      {log.warnings.value.map((warning) => (
        <p class="caution">{warning}</p>
      ))}
      <dl>{Object.entries(log.facts.value).map(([term, value]) => [<dt>{term}</dt>, <dd>{value}</dd>])}</dl>
      <div class="curves" {...trustedHtml(log.curvesHtml.value)} />
      <div data-part="pieces" {...trustedHtml(log.piecesHtml.value)} />
    </div>
  );
}
