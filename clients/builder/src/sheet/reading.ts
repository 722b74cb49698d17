// A sheet, or any other reply, with the working behind its figures.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { Step } from "../api/types";
import { type Json, type JsonObject, valueAt } from "../model/json";

export interface Reading {
  at(pointer: string): Json | undefined;
  stepAt(pointer: string): Step | undefined;
}

export function readingOf(values: JsonObject, steps: Step[] = []): Reading {
  const byPointer = new Map(steps.map((step) => [step.pointer, step]));
  return {
    at: (pointer) => valueAt(values, pointer),
    // A ledger's step is its total's.
    stepAt: (pointer) => byPointer.get(pointer) ?? byPointer.get(pointer.replace(/\/total$/, "")),
  };
}

export const ReadingContext = createContext(readingOf({}));
export const useReading = () => useContext(ReadingContext);
