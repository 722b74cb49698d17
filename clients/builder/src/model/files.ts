// A saved file is the bare design, as `build` takes it. Only its name tells its ruleset.

import { RefusalError } from "robowright-client";

import { buildFile, type ExportedFile } from "../api/service";
import type { RulesetSummary } from "../api/types";
import { asObject, isObject, type Json, type JsonObject, valueAt } from "./json";
import { keyOf } from "./library";
import type { Link } from "./link";

const suffixOf = ({ id, version }: RulesetSummary) => `.${id}.${version}`;

export function designFile(ruleset: RulesetSummary, design: JsonObject): ExportedFile {
  const stem = String(design.name).replace(/^[\s.]+|[\s.]+$/g, "") || "robot";
  return {
    name: `${stem}${suffixOf(ruleset)}.json`,
    mediaType: "application/json",
    text: `${JSON.stringify(design, null, 2)}\n`,
  };
}

/** A renamed file still opens: each ruleset refuses the fields of the others. */
export async function readDesignFile(
  file: File,
  current: RulesetSummary,
  all: RulesetSummary[],
): Promise<Link> {
  if (/\.gcs$/i.test(file.name)) return designInGcs(new Uint8Array(await file.arrayBuffer()));
  const named = all.filter((summary) => file.name.includes(suffixOf(summary)));
  const others = all.filter((summary) => summary.path !== current.path);
  const refusals: RefusalError[] = [];
  for (const summary of [...named, current, ...others]) {
    try {
      return { key: keyOf(summary), design: (await buildFile(summary, file)).design };
    } catch (error) {
      if (!(error instanceof RefusalError && error.problem?.errors)) throw error;
      refusals.push(error);
    }
  }
  const faults = (refusal: RefusalError) => refusal.problem?.errors?.length ?? 0;
  throw refusals.toSorted((a, b) => faults(a) - faults(b))[0];
}

function designInGcs(bytes: Uint8Array): Link {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  const ours = valueAt(JSON.parse(text) as Json, "/third_party/robowright");
  const { ruleset, version, design } = asObject(ours);
  if (!isObject(design)) throw new Error("It was not exported by Robowright, so it has no design.");
  return { key: `${ruleset}/${version}`, design };
}

export function download({ name, mediaType, text }: ExportedFile): void {
  const href = URL.createObjectURL(new Blob([text], { type: mediaType }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
