import type { VNode } from "preact";
import { LONGEST_TEXT, type WidgetControl, type WidgetValue } from "../../lib/lessons/widget.ts";
import { Button, Checkbox, Menu, type MenuOption, PRIVATE } from "../shared/controls.tsx";
import type { WidgetState } from "./widget-state.ts";

interface OptionsProps {
  name: string;
  label: string;
  options: [value: WidgetValue, words: string][];
  value?: WidgetValue;
  onChange?(value: WidgetValue): void;
}

export function Options({ name, label, options, value, onChange }: OptionsProps): VNode {
  return (
    <div class="options" role="radiogroup" aria-label={label}>
      {options.map(([option, words]) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            value={String(option)}
            checked={option === value}
            autocomplete="off"
            onChange={() => onChange?.(option)}
          />
          {words}
        </label>
      ))}
    </div>
  );
}

export function Control({ widget, control }: { widget: WidgetState; control: WidgetControl }): VNode {
  const { name, label } = control;
  const value = widget.values[name];
  const set = (value: WidgetValue): unknown => widget.act({ name, value });
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): unknown => set(currentTarget.value);
  const field = { name, value: String(value), onInput, ...PRIVATE };
  switch (control.kind) {
    case "button": {
      const press = (): void => {
        widget.pause();
        set("");
      };
      return (
        <Button name={name} onClick={press}>
          {label}
        </Button>
      );
    }
    case "play": {
      const isPlaying = widget.isPlaying.value;
      return (
        <Button class="primary" onClick={() => (isPlaying ? widget.pause() : widget.play(name, control.pause))}>
          {isPlaying ? "Pause" : label}
        </Button>
      );
    }
    case "toggle":
      return (
        <Checkbox name={name} checked={value === true} onChange={set}>
          {label}
        </Checkbox>
      );
    case "text":
      return (
        <label class="setting">
          {label}
          <input type="text" maxLength={LONGEST_TEXT} autocapitalize="off" {...field} />
        </label>
      );
    case "sentence":
      return (
        <label class="setting whole">
          {label}
          <textarea rows={2} maxLength={LONGEST_TEXT} autocapitalize="off" {...field} />
        </label>
      );
    case "slider":
      return (
        <label class="setting slider">
          <span>{label}</span>
          <input type="range" min={control.min} max={control.max} step={control.step} {...field} />
          <b aria-hidden="true">{value}</b>
        </label>
      );
    case "choice": {
      const options = control.options.map(([option, words]): MenuOption => [String(option), words]);
      return (
        <label class="setting">
          {label}
          <Menu name={name} options={options} value={String(value)} onChange={set} />
        </label>
      );
    }
    case "chips":
      return <Options name={name} label={label} options={control.options} value={value} onChange={set} />;
  }
}
