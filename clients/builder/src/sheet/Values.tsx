import { type Field, inRuns, isScalar, type ListField, type RecordField } from "../model/field";
import { asList, isSame, type Json } from "../model/json";
import { plain, spelled } from "../model/words";
import { Figure } from "./Figure";
import { LedgerView } from "./LedgerView";
import { useReading } from "./reading";

const LONGEST_TILE = 16;
const LONGEST_CHIP = 40;

export const isEmpty = (value: Json | undefined) =>
  value === null || value === undefined || value === "" || isSame(value, []);

/** Some fields of a record in a reply, each drawn as suits its shape. */
export function Values({ fields, pointer }: { fields: Field[]; pointer: string }) {
  const reading = useReading();
  const at = (field: Field) => `${pointer}/${field.name}`;
  const present = fields.filter((field) => !isEmpty(reading.at(at(field))));
  const isLong = (field: Field) => spelled(reading.at(at(field)), field).length > LONGEST_TILE;
  return (
    <>
      {inRuns(present).map((run) =>
        Array.isArray(run) ? (
          <dl key={run[0]?.name} class="tiles">
            {run.map((field) => (
              <div key={field.name} class={isLong(field) ? "long" : undefined}>
                <dt title={plain(field.description)}>{field.label}</dt>
                <dd>
                  <Figure pointer={at(field)} field={field} />
                </dd>
              </div>
            ))}
          </dl>
        ) : run.kind === "record" && run.component === "Ledger" ? (
          <LedgerView key={run.name} label={run.label} pointer={at(run)} />
        ) : (
          <div key={run.name} class={`part ${run.kind}`}>
            <h4>{run.label}</h4>
            {run.kind === "list" ? (
              <Items field={run} pointer={at(run)} />
            ) : (
              <Values fields={(run as RecordField).fields} pointer={at(run)} />
            )}
          </div>
        ),
      )}
    </>
  );
}

function Items({ field: { item }, pointer }: { field: ListField; pointer: string }) {
  const reading = useReading();
  const items = asList(reading.at(pointer));
  if (item.kind !== "record") {
    const texts = items.map((each) => spelled(each, item));
    return (
      <ul class={texts.some((text) => text.length > LONGEST_CHIP) ? "bullets" : "tags"}>
        {texts.map((text, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
    );
  }
  const cell = (index: number, column: Field) => `${pointer}/${index}/${column.name}`;
  const isTelling = (value: Json | undefined) => !isEmpty(value) && value !== false;
  const columns = item.fields.filter(
    (column) =>
      !(column.name === "id" && column.kind !== "choice") &&
      items.some((_, index) => isTelling(reading.at(cell(index, column)))),
  );
  const look = (column: Field) => (isScalar(column) ? column.kind : "text");
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column.name} scope="col" class={look(column)}>
              {column.label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {items.map((_, index) => (
          <tr key={index}>
            {columns.map((column) => (
              <td key={column.name} class={look(column)}>
                <Figure pointer={cell(index, column)} field={column} unit="" />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
