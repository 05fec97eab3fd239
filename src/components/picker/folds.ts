import type { Remote } from "comlink";
import type { CorpusStore, Holding } from "../../lib/cells/corpus-store.ts";
import { located, messageOf, type Warning } from "../../lib/core/errors.ts";
import { counted } from "../../lib/core/wording.ts";
import type { Rules } from "../../lib/corpus/metadata.ts";
import { element, find, part } from "../dom.ts";
import type { DocumentBrowser } from "./browser.ts";
import type { RuleTable } from "./rules.ts";

export interface FoldsHost {
  role: string;
  store<T>(call: (store: Remote<CorpusStore>) => Promise<T>): Promise<T>;
  onRules(rules: Rules): void;
  onProblem(message: string): void;
}

/** The search for near-duplicates keeps the worker busy, so a larger corpus is checked only when the reader asks. */
const CHECKED_UNASKED = 5_000_000;
const SHOWN_UNASKED = 5;

/** What a picker has to show of its corpus. Each fold fetches its code and its content when it is opened. */
export class Folds {
  private readonly host: FoldsHost;
  private readonly warnings: HTMLDetailsElement;
  private readonly fillers = new Map<HTMLDetailsElement, (holding: Holding) => Promise<void>>();
  private readonly filled = new Set<HTMLDetailsElement>();
  private readonly checks: HTMLDetailsElement | null;
  private holding?: Holding;
  /** Those that the corpus was loaded with. */
  private rules: Rules = {};
  private made: { browser?: Promise<DocumentBrowser>; rules?: Promise<RuleTable> } = {};

  constructor(root: HTMLElement, host: FoldsHost) {
    this.host = host;
    this.warnings = part(root, "warnings") as HTMLDetailsElement;
    this.checks = root.querySelector('[data-part="checks"]');
    const fillers = { checks: this.check, metadata: this.offerRules, browser: this.browse };
    for (const [name, filler] of Object.entries(fillers)) {
      const fold = root.querySelector<HTMLDetailsElement>(`[data-part="${name}"]`);
      if (!fold) continue;
      this.fillers.set(fold, filler.bind(this, fold));
      fold.addEventListener("toggle", () => fold.open && this.fill(fold));
    }
  }

  /** `isNew` when the files were read afresh. Nothing of the earlier corpus then stays in the page. */
  show(holding: Holding | undefined, isNew: boolean, rules: Rules = {}): void {
    this.holding = holding;
    if (isNew) this.rules = rules;
    this.filled.clear();
    const warnings = holding?.summary.warnings ?? [];
    if (isNew || this.warnings.hidden) this.warnings.open = warnings.length <= SHOWN_UNASKED;
    this.warnings.hidden = !warnings.length;
    list(this.warnings, counted(warnings.length, "warning"), warnings);
    if (this.checks) list(this.checks, "Check for duplicates and clashing labels", []);
    if (isNew) this.made = {};
    for (const fold of this.fillers.keys()) {
      fold.hidden = !holding;
      if (isNew) fold.querySelector("div")?.replaceWith(element("div"));
      if (fold.open || (fold === this.checks && (holding?.characters ?? 0) <= CHECKED_UNASKED)) this.fill(fold);
    }
  }

  private async fill(fold: HTMLDetailsElement): Promise<void> {
    const { holding } = this;
    if (!holding || this.filled.has(fold)) return;
    this.filled.add(fold);
    try {
      await this.fillers.get(fold)?.(holding);
    } catch (error) {
      this.filled.delete(fold);
      if (holding === this.holding) this.host.onProblem(messageOf(error));
    }
  }

  private async check(fold: HTMLDetailsElement, holding: Holding): Promise<void> {
    list(fold, "Checking…", []);
    const found = await this.host.store((store) => store.checks(this.host.role));
    if (holding !== this.holding) return;
    const clean = "No text or patient is in two splits, and no string is labelled in two ways.";
    if (found.length) list(fold, `${counted(found.length, "thing")} to check`, found);
    else list(fold, "Checks passed", [{ code: "clean", message: clean }]);
  }

  private async offerRules(fold: HTMLDetailsElement, { summary }: Holding): Promise<void> {
    const { role, store, onRules } = this.host;
    const root = find(fold, "div");
    this.made.rules ??= Promise.all([import("./rules.ts"), store((remote) => remote.metadataChoices(role))]).then(
      ([{ RuleTable }, choices]) => new RuleTable(root, choices, this.rules, onRules),
    );
    (await this.made.rules).show(summary);
  }

  private async browse(fold: HTMLDetailsElement, { summary }: Holding): Promise<void> {
    const { role, store } = this.host;
    const root = find(fold, "div");
    this.made.browser ??= import("./browser.ts").then(
      ({ DocumentBrowser }) =>
        new DocumentBrowser(root, (...place) => store((remote) => remote.browse(role, ...place))),
    );
    await (await this.made.browser).show(summary);
  }
}

export function warningItems(warnings: readonly Warning[]): HTMLElement[] {
  return warnings.map((warning) => element("li", {}, located(warning.message, warning)));
}

function list(fold: HTMLElement, title: string, warnings: readonly Warning[]): void {
  find(fold, "summary").textContent = title;
  find(fold, "ul").replaceChildren(...warningItems(warnings));
}
