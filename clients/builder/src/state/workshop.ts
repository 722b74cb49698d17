// The robot on the bench: its design, that design's past, and what the service makes of it.

import { computed, effect, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { buildExplained } from "../api/service";
import type { Result } from "../api/types";
import { filled, withoutDefaults } from "../model/defaults";
import { type Json, type JsonObject, withValue } from "../model/json";
import { keyOf, type Library, type Ruleset } from "../model/library";
import { type Link, writeLink } from "../model/link";
import { History } from "./history";
import { Query } from "./query";

export interface Draft {
  ruleset: Ruleset;
  design: JsonObject;
}

export async function draftOf(library: Library, { key, design }: Link): Promise<Draft> {
  const ruleset = await library.ruleset(key);
  return { ruleset, design: filled(ruleset.design, design) };
}

export class Workshop {
  readonly history: History<Draft>;
  readonly build = new Query<Result>();
  /** Which half of the page a narrow screen shows. */
  readonly view = signal<"design" | "sheet">("design");
  /** The last link of each ruleset, so that looking at another game loses nothing. */
  readonly links = signal<Record<string, string>>({});
  private readonly currentRuleset = computed(() => this.history.present.value.ruleset);
  private opening?: Link;

  constructor(
    readonly library: Library,
    first: Draft,
  ) {
    this.history = new History(first);
    effect(() => this.rebuild());
    effect(() => {
      this.links.value = { ...this.links.peek(), [keyOf(this.ruleset)]: this.link };
    });
  }

  get ruleset(): Ruleset {
    return this.currentRuleset.value;
  }

  get design(): JsonObject {
    return this.history.present.value.design;
  }

  get link(): string {
    const design = withoutDefaults(this.ruleset.design, this.design);
    return writeLink({ key: keyOf(this.ruleset), design });
  }

  get result(): Result | undefined {
    const result = this.build.reply.value;
    return result?.ruleset === this.ruleset.id && result.version === this.ruleset.version
      ? result
      : undefined;
  }

  rebuild(): void {
    void this.build.ask(buildExplained(this.ruleset, this.design));
  }

  change(pointer: string, value: Json | undefined): void {
    const design = withValue(this.design, pointer, value);
    const isTyped = typeof value === "string" || typeof value === "number";
    this.history.record({ ruleset: this.ruleset, design }, isTyped ? pointer : "");
  }

  /** Puts another design of the same ruleset on the bench. */
  adopt(design: JsonObject): void {
    this.history.record({ ruleset: this.ruleset, design: filled(this.ruleset.design, design) });
  }

  async open(link: Link): Promise<void> {
    this.opening = link;
    const draft = await draftOf(this.library, link);
    if (this.opening === link) this.history.record(draft);
  }
}

export const WorkshopContext = createContext<Workshop | undefined>(undefined);
export const useWorkshop = () => useContext(WorkshopContext) as Workshop;
