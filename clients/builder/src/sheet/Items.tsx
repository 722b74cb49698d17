import type { Field } from "../model/field";
import { asList, type Json } from "../model/json";
import { spelled } from "../model/words";
import { Figure } from "./Figure";
import { isEmpty, useReading } from "./reading";

const LONGEST_TAG = 30;
const PROSE = ["effect", "text", "description", "note"];

export const isDescribed = (fields: Field[]) => fields.some(({ name }) => PROSE.includes(name));
const isTelling = (value: Json | undefined) => !isEmpty(value) && value !== false;

/** A list in a reply: tags for words, entries for things that are described, or else a table. */
export function Items({ item, pointer }: { item: Field; pointer: string }) {
  const { at } = useReading();
  const rows = asList(at(pointer)).map((_, index) => `${pointer}/${index}`);
  if (item.kind !== "record") {
    const texts = rows.map((row) => spelled(at(row), item));
    return (
      <ul class={texts.some((text) => text.length > LONGEST_TAG) ? "bullets" : "tags"}>
        {texts.map((text, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
    );
  }
  const namesRow = (field: Field) =>
    field.name === "id" ||
    rows.every((row) => spelled(at(`${row}/${field.name}`), field) === at(`${row}/label`));
  const isLabelled = item.fields.some(({ name }) => name === "label");
  const columns = item.fields.flatMap((field) => {
    if (field.name === "label") return { ...field, label: "Name" };
    return isLabelled && namesRow(field) ? [] : field;
  });
  return isDescribed(columns) ? (
    <Entries fields={columns} rows={rows} />
  ) : (
    <Table
      rows={rows}
      columns={columns.filter(({ name }) => rows.some((row) => isTelling(at(`${row}/${name}`))))}
    />
  );
}

export function Entries({ fields, rows }: { fields: Field[]; rows: string[] }) {
  return (
    <ul class="entries">
      {rows.map((row) => (
        <Entry key={row} fields={fields} pointer={row} />
      ))}
    </ul>
  );
}

function Entry({ fields: [title, ...rest], pointer }: { fields: Field[]; pointer: string }) {
  const { at } = useReading();
  const valueOf = (field?: Field) => at(`${pointer}/${field?.name}`);
  const isImplied = (field: Field) => field.name === "count" && valueOf(field) === 1;
  const told = rest.filter((field) => isTelling(valueOf(field)) && !isImplied(field));
  const prose = told.filter(({ name }) => PROSE.includes(name));
  return (
    <li>
      <b>{spelled(valueOf(title), title)}</b>{" "}
      {told
        .filter((field) => !prose.includes(field))
        .map((field) => (
          <span key={field.name} class="fact">
            {field.label} <Figure pointer={`${pointer}/${field.name}`} field={field} />{" "}
          </span>
        ))}
      <span class="muted">{prose.map(valueOf).join(" ")}</span>
    </li>
  );
}

function Table({ rows, columns }: { rows: string[]; columns: Field[] }) {
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column.name} scope="col" class={column.kind}>
              {column.label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row}>
            {columns.map((column) => (
              <td key={column.name} class={column.kind}>
                <Figure pointer={`${row}/${column.name}`} field={column} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
