import { useState } from "preact/hooks";

import { gameOf } from "../games";
import { blank } from "../model/defaults";
import type { ListField } from "../model/field";
import { asList, parentOf } from "../model/json";
import { useWorkshop } from "../state/workshop";
import { Button } from "../ui/Button";
import { Block } from "./Block";
import { useField } from "./editing";
import { focusOn } from "./focus";
import { menuOf } from "./menu";
import { Picker } from "./Picker";
import { Row } from "./Row";

export function List({ field, pointer }: { field: ListField; pointer: string }) {
  const workshop = useWorkshop();
  const { ruleset } = workshop;
  const { id, value, set } = useField(pointer);
  const [isPicking, setPicking] = useState(!!gameOf(ruleset).browsed?.includes(pointer));
  const items = asList(value);
  const houseTable = parentOf(pointer).endsWith("/house_tables") && ruleset.tables[field.name];
  const menu = houseTable ? undefined : menuOf(field, workshop);

  const add = () => {
    set([...items, blank(field.item)]);
    focusOn(`${id}/${items.length}`);
  };
  const remove = (index: number) => {
    const rest = items.toSpliced(index, 1);
    set(rest.length || !field.optional ? rest : undefined);
    document.getElementById(id)?.focus({ preventScroll: true });
  };
  const actions = (
    <>
      {houseTable && (
        <Button
          label={value ? "Restore" : "Edit"}
          of={field.label}
          onClick={() => set(value ? undefined : houseTable.rows)}
        />
      )}
      {(!houseTable || value) && (
        <Button
          label={isPicking ? "Done" : "Add"}
          of={field.label}
          icon={isPicking ? "check" : "add"}
          disabled={!isPicking && items.length >= field.most}
          expanded={menu && isPicking}
          onClick={menu ? () => setPicking(!isPicking) : add}
        />
      )}
    </>
  );
  return (
    <Block field={field} pointer={pointer} action={actions}>
      <div class="shelf">
        {menu && isPicking && <Picker menu={menu} pointer={pointer} />}
        <ul class={menu ? "rows picked" : "rows"}>
          {items.map((_, index) => (
            <Row
              key={index}
              field={field.item}
              pointer={`${pointer}/${index}`}
              name={`${field.label} ${index + 1}`}
              menu={menu}
              onRemove={() => remove(index)}
            />
          ))}
        </ul>
      </div>
    </Block>
  );
}
