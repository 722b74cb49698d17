import type { ComponentType } from "preact";

import type { Result } from "../api/types";
import type { Offer } from "../form/menu";
import type { Field } from "../model/field";
import type { JsonObject } from "../model/json";
import type { Tool } from "../tools/registry";

export interface HeadlineFigure {
  label: string;
  /** Into the sheet. */
  pointer: string;
  unit?: string;
}

/** How a ruleset is dressed. It needs none of this to work, and none of it is a rule. */
export interface Game {
  /** The accent color's hue, in OKLCH. */
  hue: number;
  headline?: HeadlineFigure[];
  /** A line that tells a robot from others in a list. */
  summary?(result: Result): string;
  /** Stands at the top of the sheet. */
  Picture?: ComponentType;
  /** The sheet's fields that the picture shows in full. */
  pictured?: string[];
  /** Stays in view above the form. */
  Gauges?: ComponentType;
  /** Reads an option's row in the catalog, given the other fields of the item that takes it. */
  offer?(row: JsonObject, fields: Field[]): Partial<Offer>;
  /** What a request to optimize starts as. */
  goal?: JsonObject;
  /** By the name of the operation. */
  tools?: Record<string, Tool>;
}
