import { type Signal, useSignal } from "@preact/signals";
import type { ButtonHTMLAttributes, ComponentChildren, InputHTMLAttributes, SelectHTMLAttributes, VNode } from "preact";

interface ButtonProps extends Omit<ButtonHTMLAttributes, "onClick"> {
  onClick(): unknown;
  /** Unlike `disabled`, it does not take the keyboard's place from the button. */
  blocked?: boolean;
}

export function Button({ onClick, blocked, ...rest }: ButtonProps): VNode {
  return <button type="button" aria-disabled={blocked || undefined} onClick={() => blocked || onClick()} {...rest} />;
}

/** Spell checking can send what is typed to a service, and a browser would put it on the disk to restore the tab with. */
export const PRIVATE = { spellcheck: false, autocomplete: "off" } as const;

interface FieldProps extends Omit<InputHTMLAttributes, "value" | "onChange"> {
  value: string;
  onChange(value: string): void;
}

/** A field that reports what was typed once the reader presses Enter or leaves it. */
export function Field({ value, onChange, ...rest }: FieldProps): VNode {
  const draft = useSignal<string>();
  const discard = (): void => {
    draft.value = undefined;
  };
  const attributes = { type: "text", ...PRIVATE, ...rest } as InputHTMLAttributes;
  return (
    <input
      {...attributes}
      value={draft.value ?? value}
      onInput={({ currentTarget }) => {
        draft.value = currentTarget.value;
      }}
      onChange={({ currentTarget }) => {
        onChange(currentTarget.value);
        discard();
      }}
      onBlur={discard}
    />
  );
}

export type MenuOption = [value: string, words: string];

interface MenuProps extends Omit<SelectHTMLAttributes, "value" | "onChange"> {
  /** A string is both value and words. */
  options: readonly (MenuOption | string)[];
  value: string;
  onChange(value: string): void;
}

export function Menu({ options, onChange, ...rest }: MenuProps): VNode {
  const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
  return (
    <select autocomplete="off" onChange={({ currentTarget }) => onChange(currentTarget.value)} {...rest}>
      {pairs.map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </select>
  );
}

/** A menu whose first option, the empty string, lets everything through. */
export function FilterMenu({ name, options, ...rest }: MenuProps & { name: string }): VNode {
  return (
    <label>
      {name}
      <Menu aria-label={name} options={[["", "Any"], ...options]} {...rest} />
    </label>
  );
}

interface CheckboxProps extends Omit<InputHTMLAttributes, "onChange" | "type" | "role"> {
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ children, onChange, ...rest }: CheckboxProps): VNode {
  const attributes = { type: "checkbox", autocomplete: "off", ...rest } as InputHTMLAttributes;
  return (
    <label class="setting">
      <input {...attributes} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {children}
    </label>
  );
}

interface FoldProps {
  summary: string;
  open?: boolean;
  "data-part"?: string;
  children: ComponentChildren;
}

/** A `details` whose content is made only once it has been opened, since that may be work for a worker. */
export function Fold({ summary, children, ...rest }: FoldProps): VNode {
  const wasOpened = useSignal(false);
  const onToggle = (): void => {
    wasOpened.value = true;
  };
  return (
    <details onToggle={onToggle} {...rest}>
      <summary>{summary}</summary>
      {(rest.open || wasOpened.value) && children}
    </details>
  );
}

/** Spread into an element. Only for HTML from our own renderers, which escape every text. */
export function trustedHtml(html: string): { dangerouslySetInnerHTML: { __html: string } } {
  return { dangerouslySetInnerHTML: { __html: html } };
}

/** A table of controls. Each row starts with its name. */
export function Table({ head, rows }: { head: string[]; rows: [string, ...ComponentChildren[]][] }): VNode {
  return (
    <div class="scroll data">
      <table class="fields">
        <thead>
          <tr>
            {head.map((words) => (
              <th scope="col">{words}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function TextArea({ words, text, rows }: { words: string; text: Signal<string>; rows: number }): VNode {
  const onInput = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void => {
    text.value = currentTarget.value;
  };
  return (
    <label class="field">
      <span>{words}</span>
      <textarea rows={rows} dir="auto" value={text.value} onInput={onInput} {...PRIVATE} />
    </label>
  );
}
