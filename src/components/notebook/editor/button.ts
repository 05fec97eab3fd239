import { element } from "../../dom.ts";

export function button(text: string, className: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, text);
}
