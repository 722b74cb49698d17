import type { RulesetSummary } from "../api/types";
import type { Ruleset } from "../model/library";
import type { Game, HeadlineFigure } from "./game";
import { d20Future } from "./d20-future";
import { gammaWorld } from "./gamma-world";
import { gurps3e } from "./gurps3e";
import { gurps4e } from "./gurps4e";
import { starFrontiers } from "./star-frontiers";

const GAMES: Record<string, Game> = {
  "/rulesets/gurps3e/v1": gurps3e,
  "/rulesets/gurps4e/v1": gurps4e,
  "/rulesets/star-frontiers/v1": starFrontiers,
  "/rulesets/gamma-world/v1": gammaWorld,
  "/rulesets/d20-future/v1": d20Future,
};
const PLAIN: Game = { hue: 250 };
const HEADLINE_LENGTH = 5;

export const gameOf = (ruleset: Ruleset): Game => GAMES[ruleset.path] ?? PLAIN;

/** Those that are dressed in the order above, then any others. */
export function inMenuOrder(summaries: RulesetSummary[]): RulesetSummary[] {
  const dressed = Object.keys(GAMES).flatMap((path) => summaries.filter((s) => s.path === path));
  return [...new Set([...dressed, ...summaries])];
}

export function headlineOf(ruleset: Ruleset): HeadlineFigure[] {
  const numbers = ruleset.sheet.fields.filter((field) => field.kind === "number");
  return (
    gameOf(ruleset).headline ??
    numbers.slice(0, HEADLINE_LENGTH).map(({ label, name }) => ({ label, pointer: `/${name}` }))
  );
}
