// Every call that the page makes. All are to the public API, beside the page.

import { connect, type RulesetPath, unwrap } from "robowright-client";

import type { JsonObject } from "../model/json";
import type { Spec } from "../model/spec";
import type { Example, Result, RulesetSummary, Table } from "./types";

const service = connect(new URL(".", location.href).href);

export async function readService() {
  const [{ rulesets }, spec] = await Promise.all([
    unwrap(service.GET("/rulesets")),
    // The one path that the spec doesn't list is its own.
    unwrap(service.GET("/openapi.json" as "/rulesets")) as Promise<unknown> as Promise<Spec>,
  ]);
  return { summaries: rulesets, spec };
}

export async function readRuleset(summary: RulesetSummary) {
  const root = summary.path as RulesetPath;
  const [catalog, { rulings }] = await Promise.all([
    unwrap(service.GET(`${root}/catalog`)),
    unwrap(service.GET(`${root}/rulings`)),
  ]);
  return { tables: catalog.tables as Record<string, Table>, rulings };
}

export async function readExamples(summary: RulesetSummary) {
  const { examples } = await unwrap(service.GET(`${summary.path as RulesetPath}/examples`));
  return examples as Example[];
}

/** Paths and bodies are found at run time, so one operation's types stand in for them all. */
function send(summary: RulesetSummary, operation: string, body: object, options: object = {}) {
  const path = `${summary.path}/${operation}` as "/rulesets/gurps3e/v1/build";
  return service.POST(path, { body, ...options });
}

export function post<Reply>(summary: RulesetSummary, operation: string, body: JsonObject) {
  return unwrap(send(summary, operation, body)) as Promise<Reply>;
}

export function buildExplained(summary: RulesetSummary, design: JsonObject) {
  const params = { query: { explain: true } };
  return unwrap(send(summary, "build", design, { params })) as Promise<Result>;
}

export async function buildMany(summary: RulesetSummary, designs: JsonObject[]) {
  return (await post<{ results: Result[] }>(summary, "build-many", { designs })).results;
}

/** The bytes go as they are, since the service reads more encodings than `File.text` does. */
export function buildFile(summary: RulesetSummary, file: Blob) {
  return unwrap(send(summary, "build", file, { bodySerializer: () => file })) as Promise<Result>;
}

export interface ExportedFile {
  name: string;
  mediaType: string;
  text: string;
}

export async function exportDesign(
  summary: RulesetSummary,
  format: string,
  design: JsonObject,
): Promise<ExportedFile> {
  const call = send(summary, `export/${format}`, design, { parseAs: "text" });
  const text = (await unwrap(call)) as unknown as string;
  const { headers } = (await call).response;
  const name = headers.get("Content-Disposition")?.match(/filename\*=UTF-8''(.+)/)?.[1];
  const mediaType = headers.get("Content-Type") ?? "text/plain";
  return { name: decodeURIComponent(name ?? `robot.${format}`), mediaType, text };
}
