// Making a robot part of the world.

import type { ExportedFile, Ruleset } from "./service.js";

const GAME_AID = "gurps";
const GAME_AID_IMPORTER = "systems/gurps/module/actor/actor-importer.js";
const HTML_FORMAT = 1;

export interface Robot {
  name: string;
  ruleset: Ruleset;
  design: object;
  statBlock: HTMLElement;
}

export type Importer = new (actor: FoundryDocument) => {
  importActorFromExternalProgram(text: string, fileName: string): Promise<boolean>;
};

export async function createJournalEntry(robot: Robot): Promise<void> {
  const page = {
    name: robot.name,
    type: "text",
    title: { show: false },
    text: { content: robot.statBlock.outerHTML, format: HTML_FORMAT },
  };
  const entry = await JournalEntry.create({ ...identityOf(robot), pages: [page] });
  entry?.sheet.render(true);
}

/** The GURPS Game Aid's importer, in a world that has it. Version 1.0 has none at this path. */
export async function gameAidImporter(): Promise<Importer | undefined> {
  if (game.system.id !== GAME_AID) return undefined;
  const module = await import(foundry.utils.getRoute(GAME_AID_IMPORTER)).catch(() => undefined);
  return module?.ActorImporter;
}

export async function createActor(robot: Robot, gcs: ExportedFile, importer: Importer) {
  const actor = await Actor.create({ ...identityOf(robot), type: "character" });
  if (!actor) return;
  try {
    // The importer takes any other ending for a GCA file.
    const imported = await new importer(actor).importActorFromExternalProgram(gcs.text, gcs.name);
    if (!imported) throw new Error("The GURPS Game Aid refused the file; the chat log says why.");
  } catch (error) {
    await actor.delete();
    throw error;
  }
  actor.sheet.render(true);
}

/** The design rides along, so that a macro can build the robot again. */
function identityOf({ name, ruleset, design }: Robot) {
  return { name, flags: { robowright: { ruleset: ruleset.id, version: ruleset.version, design } } };
}
