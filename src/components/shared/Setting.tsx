import type { VNode } from "preact";
import type { Parameter, Parameters, SettingValue } from "../../lib/core/parameters.ts";
import { capitalised } from "../../lib/core/wording.ts";
import { Checkbox, Field, Menu } from "./controls.tsx";
import { type Form, problemWith } from "./form.ts";

interface Props {
  name: string;
  parameter: Parameter;
  value?: SettingValue;
  onChange?(value: SettingValue): void;
  /** Whether its help is written out, and not only a tooltip. */
  explained?: boolean;
}

/** The control of a parameter. */
function Setting({ name, parameter, value = parameter.default, onChange = () => {}, explained }: Props): VNode {
  const { label, choices, members, bounds } = parameter;
  const help = `${capitalised(parameter.help)}.`;
  const title = explained ? undefined : help;
  const problem = problemWith(parameter, value);
  const notes = (
    <>
      {explained && <small>{help}</small>}
      {problem && <small class="problem">{problem}</small>}
    </>
  );
  if (members) {
    const ticked = String(value).split(",");
    const tick = (member: string, isTicked: boolean): void =>
      onChange(members.filter((each) => (each === member ? isTicked : ticked.includes(each))).join());
    return (
      <fieldset class="setting several" title={title}>
        <legend>{label}</legend>
        {members.map((member) => (
          <Checkbox
            key={member}
            data-setting={name}
            value={member}
            checked={ticked.includes(member)}
            onChange={(isTicked) => tick(member, isTicked)}
          >
            {choices?.[member]}
          </Checkbox>
        ))}
        {notes}
      </fieldset>
    );
  }
  if (typeof value === "boolean") {
    return (
      <Checkbox data-setting={name} title={title} checked={value} onChange={onChange}>
        <span>{label}</span>
        {notes}
      </Checkbox>
    );
  }
  const control = { "data-setting": name, value: String(value), onChange };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two.
    <label class="setting" title={title}>
      <span>{label}</span>
      {bounds ? (
        <Field type="number" min={bounds.min} max={bounds.max} step={bounds.integer ? 1 : "any"} {...control} />
      ) : (
        <Menu options={Object.entries(choices ?? {})} {...control} />
      )}
      {notes}
    </label>
  );
}

interface FormProps {
  form: Form;
  /** By default, all of the form's. */
  parameters?: Parameters;
  explained?: boolean;
}

export function FormSettings({ form, parameters = form.parameters, explained }: FormProps): VNode {
  const controls = Object.entries(parameters).map(([name, parameter]) => (
    <Setting
      key={name}
      {...{ name, parameter, explained }}
      value={form.entered.value[name]}
      onChange={(value) => form.set(name, value)}
    />
  ));
  return <>{controls}</>;
}
