import type { Ruleset } from "../model/library";
import type { Game, HeadlineFigure } from "./game";
import { gurps3e } from "./gurps3e";

const GAMES: Record<string, Game> = {
  "/rulesets/gurps3e/v1": gurps3e,
};
const PLAIN: Game = { hue: 250 };
const HEADLINE_LENGTH = 5;

export const gameOf = (ruleset: Ruleset): Game => GAMES[ruleset.path] ?? PLAIN;

export function headlineOf(ruleset: Ruleset): HeadlineFigure[] {
  const numbers = ruleset.sheet.fields.filter((field) => field.kind === "number");
  return (
    gameOf(ruleset).headline ??
    numbers.slice(0, HEADLINE_LENGTH).map(({ label, name }) => ({ label, pointer: `/${name}` }))
  );
}
