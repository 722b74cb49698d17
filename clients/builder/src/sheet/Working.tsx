import { useRef, useState } from "preact/hooks";

import type { Ruling, Step } from "../api/types";
import { plain } from "../model/words";
import { useWorkshop } from "../state/workshop";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Amount, HouseMark } from "./Figure";

/** How a figure was worked out, with a way back through each figure that went into it. */
export function Working({ id }: { id: string }) {
  const { result, ruleset } = useWorkshop();
  const [trail, setTrail] = useState([id]);
  const top = useRef<HTMLDivElement>(null);
  const find = (wanted?: string) => result?.explanation?.find((each) => each.id === wanted);
  const step = find(trail.at(-1));
  const previous = find(trail.at(-2));
  const follow = (next: string[]) => {
    setTrail(next);
    top.current?.focus();
  };
  const inputs = step?.uses.flatMap((used) => find(used) ?? []) ?? [];
  const tables = result?.house_tables.filter((table) => step?.house_tables.includes(table.id));

  return (
    <Dialog title={step?.label ?? "No longer on the sheet"} size="narrow">
      <div class="working" ref={top} tabIndex={-1}>
        {previous && (
          <Button
            label={`Back to ${previous.label}`}
            icon="back"
            onClick={() => follow(trail.slice(0, -1))}
          />
        )}
        {step && <Sum step={step} />}
        {inputs.length > 0 && (
          <section>
            <h3>Worked out from</h3>
            <ul class="inputs">
              {inputs.map((input) => (
                <li key={input.id}>
                  <button type="button" onClick={() => follow([...trail, input.id])}>
                    <span>{input.label}</span>
                    <b>
                      <Amount value={input.value} unit={input.unit} />
                      <HouseMark step={input} />
                    </b>
                  </button>
                </li>
              ))}
            </ul>
          </section>
        )}
        {tables?.map((table) => (
          <p key={table.id} class="note house">
            <Icon name="house" />
            <span>
              <strong>House table: {table.title}.</strong>{" "}
              {table.replaced ? "This design has its own rows." : ruleset.tables[table.id]?.source}
            </span>
          </p>
        ))}
        {ruleset.rulings
          .filter((ruling) => step?.rulings.includes(ruling.id))
          .map((ruling) => (
            <RulingText key={ruling.id} ruling={ruling} />
          ))}
      </div>
    </Dialog>
  );
}

function Sum({ step }: { step: Step }) {
  return (
    <div class="sum">
      <cite>{step.rule}</cite>
      <p class="formula">{step.formula}</p>
      {step.working !== String(step.value) && <p class="figures">{step.working}</p>}
      <p class="answer">
        = <Amount value={step.value} unit={step.unit} />
      </p>
      {step.note && <p class="muted">{plain(step.note)}</p>}
    </div>
  );
}

export function RulingText({ ruling }: { ruling: Ruling }) {
  return (
    <div class="ruling">
      <p class="muted">
        <span class="tag">Ruling</span> {plain(ruling.question)} <cite>{ruling.rule}</cite>
      </p>
      <p>{plain(ruling.ruling)}</p>
    </div>
  );
}
