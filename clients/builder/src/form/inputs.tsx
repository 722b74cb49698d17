import type { FieldOf, Shape } from "../model/field";
import type { Json } from "../model/json";
import { spelled } from "../model/words";

export interface InputProps<Kind extends Shape["kind"]> {
  field: FieldOf<Kind>;
  value: Json | undefined;
  implied: Json | undefined;
  set: (value: Json | undefined) => void;
  attributes: { id: string; "aria-describedby": string; "aria-invalid": boolean };
}

const LONGEST_LINE = 200;

export const isParagraph = (field: FieldOf<"text">) => (field.maxLength ?? 0) > LONGEST_LINE;

/** What a control shows while its field is left out. */
export function placeholder({ field, value, implied }: InputProps<Shape["kind"]>): string {
  const isKnown = value === undefined && implied !== undefined && typeof implied !== "object";
  return isKnown ? `Auto: ${spelled(implied, field)}` : "—";
}

export function TextInput({ field, value, set, attributes }: InputProps<"text">) {
  const shared = {
    ...attributes,
    maxLength: field.maxLength,
    value: String(value ?? ""),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      set(currentTarget.value || (field.optional ? undefined : "")),
  };
  return isParagraph(field) ? (
    <textarea {...shared} rows={2} />
  ) : (
    <input {...shared} type="text" autocomplete="off" />
  );
}

interface SelectProps extends InputProps<Shape["kind"]> {
  options: [value: Json, label: string][];
}

export function Select(props: SelectProps) {
  const { field, value, set, attributes, options } = props;
  const choose = (text: string) => set(options.find(([id]) => String(id) === text)?.[0]);
  const isListed = options.some(([id]) => id === value);
  return (
    <select
      {...attributes}
      value={isListed ? String(value) : ""}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {(field.optional || !isListed) && (
        <option value="">
          {isListed || value === undefined ? placeholder(props) : String(value)}
        </option>
      )}
      {options.map(([id, label]) => (
        <option key={String(id)} value={String(id)}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function Switch({ value, set, attributes }: InputProps<"boolean">) {
  return (
    <input
      {...attributes}
      type="checkbox"
      class="switch"
      checked={value === true}
      onChange={(event) => set(event.currentTarget.checked)}
    />
  );
}
