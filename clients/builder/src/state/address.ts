// Keeps the address bar and the workshop in step.

import { effect } from "@preact/signals";

import { readLink } from "../model/link";
import { closeDialog } from "../ui/Dialog";
import { complain } from "./notice";
import type { Workshop } from "./workshop";

const RETRY_MS = 1000;

export function followAddress(workshop: Workshop): void {
  const write = () => {
    try {
      history.replaceState(null, "", workshop.link);
    } catch {
      setTimeout(write, RETRY_MS); // Safari refuses a page that does this too often.
    }
  };
  effect(write);
  addEventListener("hashchange", async () => {
    closeDialog(); // It may be for another ruleset.
    try {
      if (location.hash) await workshop.open(readLink(location.hash));
    } catch (error) {
      complain(error);
    }
    write();
  });
}
