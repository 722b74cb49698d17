// What the controls of one form share: its value, how to change it, and the service's notes on it.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { RefusalError } from "robowright-client";

import type { Result } from "../api/types";
import { fieldAt, type RecordField } from "../model/field";
import { type Json, type JsonObject, parentOf, valueAt } from "../model/json";

export interface Note {
  kind: "violation" | "warning";
  pointer: string;
  message: string;
  hint?: string;
  rule?: string;
}

export interface Editing {
  /** Tells the element ids of one form from another's. */
  scope: "design" | "request";
  value: JsonObject;
  /** What the service made of fields that were left out: the sheet, where it has their names. */
  implied?: JsonObject;
  notes: Note[];
  change(pointer: string, value: Json | undefined): void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);
export const useEditing = () => useContext(EditingContext) as Editing;

export const idOf = (scope: Editing["scope"], pointer: string) => scope + pointer;

export function useField(pointer: string) {
  const { scope, value, implied, notes, change } = useEditing();
  return {
    id: idOf(scope, pointer),
    value: valueAt(value, pointer),
    implied: valueAt(implied, pointer),
    notes: notes.filter((note) => note.pointer === pointer),
    set: (next: Json | undefined) => change(pointer, next),
  };
}

export function findingsOf(result: Result | undefined): Note[] {
  return [
    ...(result?.violations ?? []).map((finding) => ({ ...finding, kind: "violation" as const })),
    ...(result?.warnings ?? []).map((finding) => ({ ...finding, kind: "warning" as const })),
  ];
}

export function faultsOf(error: unknown): Note[] {
  const faults = (error instanceof RefusalError && error.problem?.errors) || [];
  return faults.map(({ pointer, detail }) => ({ kind: "violation", pointer, message: detail }));
}

/** Each note moved up to the nearest field that the form shows. */
export function housed(notes: Note[], record: RecordField, value: JsonObject): Note[] {
  const home = (pointer: string): string => {
    const holder = valueAt(value, parentOf(pointer));
    const isShown =
      fieldAt(record, pointer) &&
      (Array.isArray(holder) ? valueAt(value, pointer) : holder) !== undefined;
    return !pointer || isShown ? pointer : home(parentOf(pointer));
  };
  return notes.map((note) => ({ ...note, pointer: home(note.pointer) }));
}
