import type { Schemas } from "robowright-client";

import type { Game } from "../game";
import { Damage } from "./Damage";
import { Transplant } from "./Transplant";
import { ABILITIES, Vitals } from "./Vitals";

export const d20Future: Game = {
  hue: 320,
  headline: [
    { label: "HP", pointer: "/hit_points" },
    { label: "Defense", pointer: "/defense" },
    { label: "Init", pointer: "/initiative" },
    { label: "BAB", pointer: "/base_attack_bonus" },
    { label: "Purchase DC (house)", pointer: "/purchase_dc" },
  ],
  summary: ({ sheet }) =>
    (sheet as Schemas["D20FutureV1Sheet"]).parts.map((part) => part.label).join(", "),
  Picture: Vitals,
  pictured: [...ABILITIES, "current_hit_points", "condition"],
  modifiers: [
    ...["fortitude", "reflex", "will", "initiative", "base_attack_bonus", "grapple"],
    ...["ranged_attack_bonus", "bonus", "modifier", "reputation"],
  ],
  offer: ({ progress_level }) => (progress_level ? { price: `PL ${progress_level}` } : {}),
  tools: {
    damage: { label: "Damage", icon: "damage", Panel: Damage },
    transplant: { label: "Transplant", icon: "swap", Panel: Transplant },
  },
};
