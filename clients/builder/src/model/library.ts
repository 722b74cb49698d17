// The rulesets that the service has. Each is read when it is first wanted.

import { readRuleset, readService } from "../api/service";
import type { RulesetSummary, Ruling, Table } from "../api/types";
import { fieldAt, type Operation, type RecordField } from "./field";
import { operationAt, type Spec } from "./spec";

export interface Ruleset extends RulesetSummary {
  design: RecordField;
  sheet: RecordField;
  /** What it can do besides build. */
  tools: Operation[];
  exports: { format: string; title: string }[];
  tables: Record<string, Table>;
  rulings: Ruling[];
}

/** Such as `gurps3e/v1`. */
export const keyOf = ({ id, version }: { id: string; version: string }) => `${id}/${version}`;

export class Library {
  private readonly loaded = new Map<string, Ruleset>();

  private constructor(
    readonly summaries: RulesetSummary[],
    private readonly spec: Spec,
  ) {}

  static async open(): Promise<Library> {
    const { summaries, spec } = await readService();
    return new Library(summaries, spec);
  }

  async ruleset(key: string): Promise<Ruleset> {
    const summary = this.summaries.find((each) => keyOf(each) === key);
    if (!summary) throw new Error(`This service has no ruleset called ${key}.`);
    const ruleset = this.loaded.get(key) ?? (await this.read(summary));
    this.loaded.set(key, ruleset);
    return ruleset;
  }

  private async read(summary: RulesetSummary): Promise<Ruleset> {
    const operation = (name: string) => operationAt(this.spec, summary.path, name);
    const build = operation("build");
    return {
      ...summary,
      ...(await readRuleset(summary)),
      design: build.request,
      sheet: fieldAt(build.reply, "/sheet") as RecordField,
      tools: summary.operations.filter((name) => !name.startsWith("build")).map(operation),
      exports: summary.export_formats.map((format) => ({
        format,
        title: operation(`export/${format}`).title,
      })),
    };
  }
}
