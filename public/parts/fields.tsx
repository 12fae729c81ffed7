import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useId } from "preact/hooks";

interface Labelled {
  label: string;
  hint?: ComponentChildren;
}

interface FieldProps extends Labelled {
  control(link: { id: string; "aria-describedby"?: string }): VNode;
}

function Field({ label, hint, control }: FieldProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {control({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Input({ label, hint, ...input }: Labelled & ComponentProps<"input">): VNode {
  return <Field label={label} hint={hint} control={(link) => <input dir="auto" {...input} {...link} />} />;
}

export function TextArea({ label, hint, ...area }: Labelled & ComponentProps<"textarea">): VNode {
  return <Field label={label} hint={hint} control={(link) => <textarea dir="auto" rows={3} {...area} {...link} />} />;
}

export function Check({ label, hint, ...input }: Labelled & Omit<ComponentProps<"input">, "role">): VNode {
  return (
    <label class="check">
      <input {...input} type="checkbox" />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

export interface Choice<Value extends string> {
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

interface ChoiceProps<Value extends string> extends Labelled, Choice<Value> {
  /** Each value, with the words for it. */
  options: Partial<Record<Value, string>>;
}

export function Select<Value extends string>({ label, hint, options, value, onChange }: ChoiceProps<Value>): VNode {
  const control: FieldProps["control"] = (link) => (
    <select {...link} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
      {Object.entries<string | undefined>(options).map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </select>
  );
  return <Field label={label} hint={hint} control={control} />;
}

export function Pills<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="pills" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {options[option]}
        </label>
      ))}
    </fieldset>
  );
}
