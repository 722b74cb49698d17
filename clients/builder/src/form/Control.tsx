import { optionsOf } from "../model/catalog";
import type { Field } from "../model/field";
import { labelOf, plain, spelled } from "../model/words";
import { useWorkshop } from "../state/workshop";
import { useEditing, useField } from "./editing";
import { type InputProps, isParagraph, Select, Switch, TextInput } from "./inputs";
import { notesId } from "./Notes";
import { NumberInput } from "./NumberInput";

const YES_OR_NO: [boolean, string][] = [
  [true, "Yes"],
  [false, "No"],
];

interface Props {
  field: Field;
  pointer: string;
  label?: string;
}

/** One number, text, choice or switch, with its label and description. */
export function Control({ field, pointer, label = labelOf(field) }: Props) {
  const { id, value, implied, notes, set } = useField(pointer);
  const attributes = {
    id,
    "aria-describedby": notes.length ? notesId(id) : `${id}:about`,
    "aria-invalid": notes.some((note) => note.kind === "violation"),
  };
  const isImplied = value === undefined && implied !== undefined && typeof implied !== "object";
  const unset = useEditing().scope === "request" ? "Any" : "—";
  const placeholder = isImplied ? `Auto: ${spelled(implied, field)}` : unset;
  const look = field.kind === "text" && isParagraph(field) ? "paragraph" : field.kind;
  return (
    <div class={`control ${look}`} title={plain(field.description)}>
      <label for={id}>{label}</label>
      <Input
        field={field}
        value={value}
        implied={implied}
        placeholder={placeholder}
        set={set}
        attributes={attributes}
      />
      <small id={`${id}:about`}>{plain(field.description)}</small>
    </div>
  );
}

function Input({ field, ...rest }: InputProps<Field["kind"]>) {
  const { ruleset, design } = useWorkshop();
  switch (field.kind) {
    case "number":
      return <NumberInput field={field} {...rest} />;
    case "text":
      return <TextInput field={field} {...rest} />;
    case "choice": {
      const options = optionsOf(field, ruleset, design);
      return (
        <Select field={field} options={options.map(({ id, label }) => [id, label])} {...rest} />
      );
    }
    case "boolean":
      return field.optional ? (
        <Select field={field} options={YES_OR_NO} {...rest} />
      ) : (
        <Switch field={field} {...rest} />
      );
    default:
      return null;
  }
}
