// A request that is being filled in, and the reply to it.

import { type Signal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

import { post } from "../api/service";
import { type Editing, faultsOf, housed } from "../form/editing";
import { filled, withoutDefaults } from "../model/defaults";
import type { Field, Operation } from "../model/field";
import { type JsonObject, withValue } from "../model/json";
import { type Query, useQuery } from "../state/query";
import { useWorkshop } from "../state/workshop";

export interface Request<Reply> {
  operation: Operation;
  editing: Editing;
  query: Query<Reply>;
  /** The request's fields with these names. */
  only(...names: string[]): Field[];
  /** Its fields but for those with these names. */
  except(...names: string[]): Field[];
  call(): Promise<Reply>;
}

/** Kept while the page is open, so that closing a dialog loses nothing. */
const sessions = new WeakMap<Operation, { value: Signal<JsonObject>; query: Query<unknown> }>();

/** `first` is what the form starts with. `given` is sent as it is, and has no place in the form. */
export function useRequest<Reply>(
  operation: Operation,
  { first = {}, given }: { first?: JsonObject; given?: JsonObject } = {},
): Request<Reply> {
  const { ruleset } = useWorkshop();
  const record = operation.request;
  const fresh = useQuery<unknown>();
  const session = sessions.get(operation) ?? { value: signal(filled(record, first)), query: fresh };
  sessions.set(operation, session);
  const { value } = session;
  // What is given may have changed since the last reply, which then no longer applies.
  const query = given ? fresh : session.query;
  const fields = record.fields.filter((field) => !given?.[field.name]);
  const call = () =>
    post<Reply>(ruleset, operation.name, { ...withoutDefaults(record, value.value), ...given });
  return {
    operation,
    query: query as Query<Reply>,
    editing: {
      scope: "request",
      value: value.value,
      notes: housed(faultsOf(query.error.value), record, value.value),
      change: (pointer, next) => (value.value = withValue(value.value, pointer, next)),
    },
    only: (...names) => fields.filter((field) => names.includes(field.name)),
    except: (...names) => fields.filter((field) => !names.includes(field.name)),
    call,
  };
}

/** A reply to the request as it stands, asked for unseen whenever it changes, for its odds. */
export function useForecast<Reply>(request: Request<Reply>): Reply | undefined {
  const query = useQuery<Reply>();
  useEffect(() => void query.ask(request.call()), [request.editing.value]);
  return query.error.value ? undefined : query.reply.value;
}
