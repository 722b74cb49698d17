// Saving, opening and sharing the design.

import { designFile, download, readDesignFile } from "../model/files";
import { announce, complain } from "../state/notice";
import type { Workshop } from "../state/workshop";

export function saveFile({ ruleset, design }: Workshop): void {
  download(designFile(ruleset, design));
}

export async function openFile(workshop: Workshop, file: File): Promise<void> {
  try {
    await workshop.open(await readDesignFile(file, workshop.ruleset, workshop.library.summaries));
    announce(`Opened ${file.name}.`);
  } catch (error) {
    complain(error, `${file.name} can't be opened.`);
  }
}

export async function shareLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    announce("Link copied. It holds the whole design.");
  } catch {
    // Pages served over plain HTTP, as on a home network, have no clipboard.
    announce("Copy the link from the address bar. It holds the whole design.");
  }
}
