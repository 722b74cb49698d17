import { choicesAt } from "../choicesAt";
import type { Game } from "../game";
import { Attempt } from "./Attempt";
import { Blueprint } from "./Blueprint";

export const starFrontiers: Game = {
  hue: 255,
  headline: [
    { label: "BTS", pointer: "/bts" },
    { label: "Structure", pointer: "/structural_points" },
    { label: "Protection", pointer: "/protection" },
    { label: "Processor", pointer: "/processor_level" },
    { label: "Power use", pointer: "/power_use/total" },
  ],
  summary: choicesAt("/robot_class", "/subclass", "/movement", "/missions", "/equipment"),
  Picture: Blueprint,
  pictured: ["design_rolls", "bts", "processor_level", "capacity_kg"],
  modifiers: ["shifts/total"],
  tools: { attempt: { label: "Attempt", icon: "target", Panel: Attempt } },
};
