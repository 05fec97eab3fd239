import type { ProgressEvent } from "../../../lib/models/progress.ts";
import { type LossOptions, type LossPoint, lossSvg } from "../../../lib/views/loss.ts";
import { wordPiecesHtml } from "../../../lib/views/word-pieces.ts";
import { element, find, part } from "../../dom.ts";

const REDRAW_INTERVAL = 200;
const WIDEST_CURVE = 440;

/** What is known of a training run so far: its facts, its loss curves and its new words. */
export class Report {
  private readonly root: HTMLElement;
  private readonly facts = new Map<string, string>();
  private readonly curves = new Map<string, LossOptions & { points: LossPoint[] }>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(root: HTMLElement) {
    this.root = root;
  }

  clear(): void {
    this.facts.clear();
    this.curves.clear();
    part(this.root, "pieces").replaceChildren();
    this.draw();
  }

  take({ fact, point, newWords, warning }: ProgressEvent): void {
    if (fact) this.facts.set(...fact);
    if (warning) this.facts.set(warning.code, warning.message);
    if (newWords) part(this.root, "pieces").innerHTML = wordPiecesHtml(newWords, 12);
    if (point) {
      const { step, loss, ...options } = point;
      const curve = this.curves.get(point.title) ?? { ...options, points: [] };
      curve.points.push({ step, loss });
      this.curves.set(point.title, curve);
    }
    this.timer ??= setTimeout(() => this.draw(), REDRAW_INTERVAL);
  }

  draw(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.root.hidden = !this.facts.size;
    const terms = [...this.facts].flatMap(([term, value]) => [element("dt", {}, term), element("dd", {}, value)]);
    find(this.root, "dl").replaceChildren(...terms);
    const width = Math.min(WIDEST_CURVE, this.root.clientWidth || WIDEST_CURVE);
    const drawings = [...this.curves.values()].map(({ points, ...options }) => lossSvg(points, { ...options, width }));
    part(this.root, "curves").innerHTML = drawings.join("");
  }
}
