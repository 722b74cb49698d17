// Values as people read them.

import type { Field } from "./field";
import { isObject, type Json } from "./json";

const NUMBER = new Intl.NumberFormat("en-US", { maximumFractionDigits: 4 });
const PERCENT = new Intl.NumberFormat("en-US", { style: "percent", maximumFractionDigits: 1 });

export const written = (number: number) => NUMBER.format(number).replace("-", "−");
export const signed = (number: number) => (number >= 0 ? "+" : "") + written(number);
export const percent = (share: number) => PERCENT.format(share);
export const counted = (count: number, noun: string) =>
  `${written(count)} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
export const asLabel = (id: string) =>
  id.charAt(0).toUpperCase() + id.slice(1).replace(/[_-]/g, " ");

/** The API puts a figure's unit at the end of its name. */
export const unitIn = (name: string) =>
  name
    .match(/_(lb|kg|m|ft|yd|mi|cf|hours|usd|percent)$/)?.[1]
    ?.replace("usd", "$")
    .replace("percent", "%");

/** With its unit, unless the label already gives it. */
export function labelOf({ name, label }: Field): string {
  const unit = unitIn(name);
  return unit && !label.toLowerCase().endsWith(` ${unit}`) ? `${label} (${unit})` : label;
}

/** Descriptions are written for the API reference, where names are in backticks. */
export const plain = (description: string) => description.replaceAll("`", "");

export function spelled(value: Json | undefined, field?: Field): string {
  if (value === undefined || value === null) return "—";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number") return written(value);
  if (Array.isArray(value)) {
    const item = field?.kind === "list" ? field.item : undefined;
    return value.map((each) => spelled(each, item)).join(", ");
  }
  if (isObject(value)) {
    return spelled(value.total ?? value.label ?? value.name ?? (Object.values(value) as Json[]));
  }
  return (field?.kind === "choice" && field.options.get(value)) || value;
}

export function messageOf(error: unknown): string {
  // A call that gets no reply at all fails with a TypeError, in words that vary by browser.
  if (error instanceof TypeError) return "The service can't be reached.";
  return error instanceof Error ? error.message : String(error);
}
