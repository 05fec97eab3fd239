import { element, find } from "../dom.ts";

/** Says something in a corner of the window, without taking the focus or moving the page. */
export function notify(message: string, action?: { words: string; act(): void }): void {
  const root = find(document, "[data-notice]");
  const button = (words: string, onclick: () => void): HTMLElement =>
    element("button", { type: "button", className: "link", onclick }, words);
  const line = element("p", {}, element("span", {}, message));
  if (action) line.append(button(action.words, action.act));
  line.append(button("Dismiss", () => line.remove()));
  if (!root.textContent?.includes(message)) root.append(line);
}
