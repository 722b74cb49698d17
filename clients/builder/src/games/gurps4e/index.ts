import type { Ledger } from "../../api/types";
import type { Game } from "../game";
import { Budgets } from "./Budgets";
import { offer } from "./offer";
import { Profile, SCORES } from "./Profile";

export const gurps4e: Game = {
  hue: 200,
  headline: [
    { label: "Cost", pointer: "/cost_usd" },
    { label: "Points", pointer: "/points/total" },
    { label: "Weight", pointer: "/weight_lb" },
    { label: "SM", pointer: "/sm" },
    { label: "ST", pointer: "/st" },
    { label: "DR", pointer: "/dr" },
  ],
  summary: ({ sheet }) =>
    (sheet.design_points as Ledger).lines.map((line) => line.label).join(", "),
  Picture: Profile,
  // The point total has a line for each trait, and the capabilities are for programs to read.
  pictured: [...SCORES, "move", "traits", "capabilities"],
  modifiers: ["sm", "arm_sm", "extended_arm_sm"],
  Gauges: Budgets,
  offer,
  browsed: ["/features", "/sensors"],
  passing: ["dp_mismatch"],
  goal: { minimize: "cost_usd" },
};
