import type { Step } from "../api/types";
import { gameOf } from "../games";
import type { Field } from "../model/field";
import type { Json } from "../model/json";
import { signed, spelled, unitIn } from "../model/words";
import { useWorkshop } from "../state/workshop";
import { openDialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { useReading } from "./reading";
import { Working } from "./Working";

const DICE = /^\d+d\d/;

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
  const value = reading.at(pointer);
  const isModifier = gameOf(useWorkshop().ruleset).modifiers?.some((name) =>
    pointer.endsWith(`/${name}`),
  );
  const amount = (
    <Amount
      value={isModifier && typeof value === "number" ? signed(value) : value}
      field={field}
      unit={unit ?? unitIn(pointer) ?? step?.unit}
    />
  );
  const isFigure = step?.pointer === pointer || typeof value === "number" || DICE.test(`${value}`);
  if (!step || !isFigure) return <span class="figure">{amount}</span>;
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
  if (unit === "$" || unit === "dollars") return <>${text}</>;
  return (
    <>
      {text} <span class="unit">{unit}</span>
    </>
  );
}

export function HouseMark({ step }: { step: Step }) {
  return step.house_tables.length ? (
    <span
      class="house-mark"
      role="img"
      aria-label="house number"
      title="A house number, not the book's"
    >
      <Icon name="house" />
    </span>
  ) : null;
}
