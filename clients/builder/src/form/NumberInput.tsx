import { useEffect, useState } from "preact/hooks";

import type { FieldOf } from "../model/field";
import { Icon } from "../ui/Icon";
import type { InputProps } from "./inputs";

const WIDEST_SLIDER = 5;
const KEYS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

export function NumberInput(props: InputProps<"number">) {
  const { field, value, implied, placeholder, set, attributes } = props;
  // What is being typed may not be a number yet, or not yet one in range.
  const [typed, setTyped] = useState<string>();
  useEffect(() => setTyped((text) => (Number(text) === value ? text : undefined)), [value]);
  const { minimum, maximum } = field;
  const number = typeof value === "number" ? value : undefined;

  const nudge = (steps: number) => {
    const from = number ?? implied;
    const next = typeof from === "number" ? Number((from + steps * stepOf(field)).toFixed(6)) : 0;
    set(Math.min(Math.max(next, minimum), maximum));
  };
  const type = (input: HTMLInputElement) => {
    setTyped(input.value);
    if (input.value && input.validity.valid) set(input.valueAsNumber);
    else if (field.optional && !input.value && !input.validity.badInput) set(undefined);
  };
  const finish = () => {
    // A number out of range is sent too: the service says what the field takes.
    if (typed && Number(typed) !== value) set(Number(typed));
    setTyped(undefined);
  };
  const press = (event: KeyboardEvent) => {
    if (event.key === "Enter") finish();
    const steps = KEYS[event.key];
    if (!steps) return;
    event.preventDefault();
    nudge(steps);
  };
  // These are for the pointer. The keyboard has the arrow keys.
  const pointerOnly = { tabIndex: -1, "aria-hidden": true };

  return (
    <>
      <span class="stepper">
        <button type="button" {...pointerOnly} onClick={() => nudge(-1)}>
          <Icon name="minus" />
        </button>
        <input
          {...attributes}
          type="number"
          min={minimum}
          max={maximum}
          step={field.whole ? 1 : "any"}
          placeholder={placeholder}
          value={typed ?? number ?? ""}
          onInput={(event) => type(event.currentTarget)}
          onBlur={finish}
          onKeyDown={press}
        />
        <button type="button" {...pointerOnly} onClick={() => nudge(1)}>
          <Icon name="add" />
        </button>
      </span>
      {!field.whole && !field.optional && maximum - minimum <= WIDEST_SLIDER && (
        <input
          {...pointerOnly}
          type="range"
          min={minimum}
          max={maximum}
          step={stepOf(field)}
          value={number}
          onInput={(event) => set(event.currentTarget.valueAsNumber)}
        />
      )}
    </>
  );
}

/** A power of ten that is small beside both the range and the default. */
function stepOf(field: FieldOf<"number">): number {
  const scale = Math.min(
    1,
    (field.maximum - field.minimum) / 10,
    Math.abs(Number(field.default)) || 1,
  );
  return field.whole ? 1 : 10 ** Math.floor(Math.log10(scale));
}
