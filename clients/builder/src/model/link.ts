// `#<ruleset>/<version>/<design>`, the design being UTF-8 JSON in unpadded base64url.
// Links outlive releases: add to this format, but never change it.

import { isObject, isSame, type JsonObject } from "./json";

export interface Link {
  key: string;
  design: JsonObject;
}

export function writeLink({ key, design }: Link): string {
  if (isSame(design, {})) return `#${key}`;
  const bytes = new TextEncoder().encode(JSON.stringify(design));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#${key}/${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function readLink(hash: string): Link {
  const [id, version, encoded] = hash.slice(1).split("/");
  const design = encoded ? decode(encoded) : {};
  if (!version || !isObject(design)) {
    throw new Error("The design in this link can't be read. The link may have been cut short.");
  }
  return { key: `${id}/${version}`, design };
}

function decode(encoded: string): unknown {
  try {
    const binary = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(binary, (c) => c.charCodeAt(0))));
  } catch {
    return undefined;
  }
}
