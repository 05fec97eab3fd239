import { element } from "../dom.ts";

/** Replaces a menu's options. What was chosen stays so if it is still on offer. */
export function offer(select: HTMLSelectElement, options: [value: string, words: string][]): void {
  const chosen = select.value;
  select.replaceChildren(...options.map(([value, words]) => element("option", { value }, words)));
  if (options.some(([value]) => value === chosen)) select.value = chosen;
}
