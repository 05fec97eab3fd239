// Finding an exhibit's numbers by pointer and by arrow key. The worker knows each by its position among the hooks.
import { minIndex } from "d3-array";

const HOOKS = "td[data-drill], g[data-drill] > *";
/** How far from a mark, in pixels, a click or a finger still chooses it. */
const REACH = 22;

const ARROWS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const hooksIn = (root: ParentNode): Element[] => [...root.querySelectorAll(HOOKS)];

/** Those in another tab, in a closed fold, or in the form of a panel for another width are not. */
export const isDrawn = (hook: Element): boolean => hook.getBoundingClientRect().width > 0;

/** An item without a cost is never chosen. */
const cheapest = <T>(items: readonly T[], costOf: (item: T) => number | undefined): T | undefined =>
  items[minIndex(items, costOf)];

export function hookAt({ target, clientX: x, clientY: y }: MouseEvent): Element | undefined {
  const drawing = (target as Element).closest("svg");
  if (!drawing) return (target as Element).closest(HOOKS) ?? undefined;
  return cheapest(hooksIn(drawing), (hook) => {
    const { left, right, top, bottom } = hook.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    return distance <= REACH ? distance : undefined;
  });
}

/** Where an arrow key leads among `items`. Points lie in no rows, so left and right take them in their order. */
export function step<T extends Element>(items: readonly T[], from: T | undefined, key: string): T | undefined {
  const [dx, dy] = ARROWS[key] ?? [];
  if (dx === undefined || dy === undefined) return undefined;
  if (!from) return items[0];
  if (dx && from.matches("circle, path")) return items[items.indexOf(from) + dx];
  const own = from.getBoundingClientRect();
  return cheapest(items, (item) => {
    const box = item.getBoundingClientRect();
    const x = (box.left + box.right - own.left - own.right) / 2;
    const y = (box.top + box.bottom - own.top - own.bottom) / 2;
    const [along, across] = dx ? [x * dx, Math.abs(y)] : [y * dy, Math.abs(x)];
    return along < 2 || (dx && across > own.height / 2) ? undefined : along + 4 * across;
  });
}

/** Moves a class to one hook, or to none. */
export function mark(root: ParentNode, name: string, hook?: Element): void {
  root.querySelector(`.${name}`)?.classList.remove(name);
  hook?.classList.add(name);
}
