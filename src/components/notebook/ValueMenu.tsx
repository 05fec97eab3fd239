import type { VNode } from "preact";
import { Menu, type MenuOption } from "../shared/controls.tsx";

interface Props<T> {
  name: string;
  options: [value: T, words: string][];
  chosen: T;
  onChange(value: T): void;
  /** Otherwise it is shown only where there is a choice. */
  isAlwaysShown?: boolean;
}

/** Its options hold positions, so no label of a reader's is an attribute. */
export function ValueMenu<T>({ name, options, chosen, onChange, isAlwaysShown }: Props<T>): VNode {
  return (
    <label class="setting" hidden={options.length < 2 && !isAlwaysShown}>
      <span>{name}</span>
      <Menu
        options={options.map(([, words], i): MenuOption => [String(i), words])}
        value={String(options.findIndex(([value]) => value === chosen))}
        onChange={(position) => onChange(options[Number(position)][0])}
      />
    </label>
  );
}
