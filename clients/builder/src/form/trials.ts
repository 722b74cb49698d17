// Whether an option is open, and what it would change, is found by having the service build it.

import { useEffect } from "preact/hooks";

import { buildMany } from "../api/service";
import type { Finding, Result } from "../api/types";
import { gameOf, headlineOf } from "../games";
import { asList, valueAt, withValue } from "../model/json";
import type { Ruleset } from "../model/library";
import { signed } from "../model/words";
import { useQuery } from "../state/query";
import { useWorkshop } from "../state/workshop";
import { useEditing } from "./editing";
import type { Menu, Offer } from "./menu";

/** Lets typing finish. */
const DELAY_MS = 120;

export interface Trial {
  /** The first rule that the option would break, beyond those broken already. */
  objection?: string;
  changes: string[];
}

export function useTrials(menu: Menu, offers: Offer[], pointer: string): Map<string, Trial> {
  const { ruleset, result } = useWorkshop();
  const { scope, value: design } = useEditing();
  const query = useQuery<Map<string, Trial>>();

  async function tryAll() {
    const items = asList(valueAt(design, pointer));
    const designs = offers.map((offer) => withValue(design, pointer, menu.adding(offer, items)));
    const results = await buildMany(ruleset, [design, ...designs]);
    const [before, ...after] = results as [Result, ...Result[]];
    return new Map(
      offers.map(({ id }, at) => [id, compared(ruleset, before, after[at] ?? before)]),
    );
  }

  useEffect(() => {
    if (scope !== "design") return;
    const timer = setTimeout(() => query.ask(tryAll()), DELAY_MS);
    return () => clearTimeout(timer);
  }, [result, offers.map((offer) => offer.id).join()]);

  return (!query.error.value && query.reply.value) || new Map();
}

function compared(ruleset: Ruleset, before: Result, after: Result): Trial {
  const isNew = ({ code, pointer }: Finding) =>
    !gameOf(ruleset).passing?.includes(code) &&
    !before.violations.some((old) => old.code === code && old.pointer === pointer);
  return {
    objection: after.violations.find(isNew)?.message,
    changes: headlineOf(ruleset).flatMap(({ label, pointer }) => {
      const [was, is] = [valueAt(before.sheet, pointer) ?? 0, valueAt(after.sheet, pointer) ?? 0];
      const differs = typeof was === "number" && typeof is === "number" && was !== is;
      return differs ? `${label} ${signed(is - was)}` : [];
    }),
  };
}
