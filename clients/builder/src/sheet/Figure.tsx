import type { Step } from "../api/types";
import type { Field } from "../model/field";
import type { Json } from "../model/json";
import { spelled } from "../model/words";
import { openDialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { useReading } from "./reading";
import { Working } from "./Working";

interface Props {
  pointer: string;
  field?: Field;
  /** In place of the step's own. */
  unit?: string;
}

/** A value of the sheet. Where it has working, it is a button that opens it. */
export function Figure({ pointer, field, unit }: Props) {
  const reading = useReading();
  const step = reading.stepAt(pointer);
  const amount = <Amount value={reading.at(pointer)} field={field} unit={unit ?? step?.unit} />;
  if (!step) return <span class="figure">{amount}</span>;
  return (
    <button
      type="button"
      class="figure"
      data-pointer={pointer}
      title={`${step.label}: show the working`}
      onClick={() => openDialog(<Working id={step.id} />)}
    >
      {amount}
      <HouseMark step={step} />
    </button>
  );
}

interface AmountProps {
  value: Json | undefined;
  field?: Field;
  unit?: string | null;
}

export function Amount({ value, field, unit }: AmountProps) {
  const text = spelled(value, field);
  if (!unit || typeof value !== "number") return <>{text}</>;
  if (unit === "$" || unit === "USD") return <>${text}</>;
  return (
    <>
      {text} <span class="unit">{unit}</span>
    </>
  );
}

export function HouseMark({ step }: { step: Step }) {
  return step.house_tables.length ? (
    <span class="house-mark" role="img" aria-label="house number">
      <Icon name="house" />
    </span>
  ) : null;
}
