import type { Field } from "../model/field";
import { asList, type Json } from "../model/json";
import { spelled } from "../model/words";
import { Figure } from "./Figure";
import { isEmpty, useReading } from "./reading";

const LONGEST_TAG = 30;
const LONGEST_CELL = 45;
const PROSE = ["effect", "text", "description", "note"];

const isTelling = (value: Json | undefined) => !isEmpty(value) && value !== false;

export const isLabelled = (fields: Field[]) => fields.some(({ name }) => name === "label");

/** A list in a reply. */
export function Items({ item, pointer }: { item: Field; pointer: string }) {
  const { at } = useReading();
  const rows = asList(at(pointer)).map((_, index) => `${pointer}/${index}`);
  if (item.kind === "record") return <Records fields={item.fields} rows={rows} />;
  const texts = rows.map((row) => spelled(at(row), item));
  return (
    <ul class={texts.some((text) => text.length > LONGEST_TAG) ? "bullets" : "tags"}>
      {texts.map((text, index) => (
        <li key={index}>{text}</li>
      ))}
    </ul>
  );
}

/** The records at the pointers in `rows`: as entries if they are described, or else as a table. */
export function Records({ fields, rows }: { fields: Field[]; rows: string[] }) {
  const { at } = useReading();
  const textOf = (row: string, field: Field) => spelled(at(`${row}/${field.name}`), field);
  const repeatsLabel = (field: Field) =>
    field.name === "id" || rows.every((row) => textOf(row, field) === at(`${row}/label`));
  const label = fields.find(({ name }) => name === "label");
  const [title, ...rest] = label
    ? [{ ...label, label: "Name" }, ...fields.filter((field) => !repeatsLabel(field))]
    : fields;
  const isProse = (field: Field) =>
    PROSE.includes(field.name) || rows.some((row) => textOf(row, field).length > LONGEST_CELL);
  const told = (row: string) => rest.filter(({ name }) => isTelling(at(`${row}/${name}`)));
  const records = rows.map((pointer) => ({
    pointer,
    facts: told(pointer).filter((field) => !isProse(field)),
    prose: told(pointer)
      .filter(isProse)
      .map((field) => textOf(pointer, field))
      .join(" "),
  }));
  if (!title) return null;
  if (rest.some(({ name }) => PROSE.includes(name)))
    return <Entries title={title} records={records} />;
  const columns = rest.filter((field) => records.some(({ facts }) => facts.includes(field)));
  return <Table columns={[title, ...columns]} records={records} />;
}

interface Listed {
  pointer: string;
  facts: Field[];
  prose: string;
}

function Entries({ title, records }: { title: Field; records: Listed[] }) {
  const { at } = useReading();
  return (
    <ul class="entries">
      {records.map(({ pointer, facts, prose }) => (
        <li key={pointer}>
          <b>{spelled(at(`${pointer}/${title.name}`), title)}</b>{" "}
          {facts
            .filter(({ name }) => name !== "count" || at(`${pointer}/count`) !== 1)
            .map((field) => (
              <span key={field.name} class="fact">
                <small>{field.label}</small>{" "}
                <Figure pointer={`${pointer}/${field.name}`} field={field} />{" "}
              </span>
            ))}
          <span class="muted">{prose}</span>
        </li>
      ))}
    </ul>
  );
}

function Table({ columns, records }: { columns: Field[]; records: Listed[] }) {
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
        {records.map(({ pointer, prose }) => (
          <tr key={pointer}>
            {columns.map((column, index) => (
              <td key={column.name} class={column.kind}>
                <Figure pointer={`${pointer}/${column.name}`} field={column} />
                {index === 0 && prose && <small>{prose}</small>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
