import type { ComponentType } from "preact";

import type { Result } from "../api/types";
import type { Offer } from "../form/menu";
import type { Field, RecordField } from "../model/field";
import type { JsonObject } from "../model/json";
import type { Tool } from "../tools/registry";

export interface HeadlineFigure {
  label: string;
  /** Into the sheet. */
  pointer: string;
}

/** How a ruleset is dressed. It needs none of this to work, and none of it is a rule. */
export interface Game {
  /** The accent color's hue, in OKLCH. */
  hue: number;
  headline?: HeadlineFigure[];
  /** A line that tells a robot from others in a list. */
  summary?(result: Result, design: RecordField): string;
  /** Stands at the top of the sheet. */
  Picture?: ComponentType;
  /** The sheet's fields that the picture shows in full. */
  pictured?: string[];
  /** Ledgers whose lines are in another ledger too, so that their totals are enough. */
  subtotals?: string[];
  /** The names of figures that are written with their sign. */
  modifiers?: string[];
  /** Stays in view above the form. */
  Gauges?: ComponentType;
  /** Reads an option's row in the catalog, given the other fields of the item that takes it. */
  offer?(row: JsonObject, fields: Field[], result?: Result): Partial<Offer>;
  /** The lists that are the heart of a design, whose options are on show from the start. */
  browsed?: string[];
  /** The codes of violations that come and go on the way to any design, and so close no option. */
  passing?: string[];
  /** What a request to optimize starts as. */
  goal?: JsonObject;
  /** By the name of the operation. */
  tools?: Record<string, Tool>;
}
