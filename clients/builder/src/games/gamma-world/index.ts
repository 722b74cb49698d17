import type { Game } from "../game";
import { Encounter } from "./Encounter";

export const gammaWorld: Game = {
  hue: 135,
  headline: [
    { label: "HD", pointer: "/hit_dice" },
    { label: "HP", pointer: "/hit_points" },
    { label: "Armor", pointer: "/armor" },
    { label: "Number", pointer: "/number_encountered" },
    { label: "Mode", pointer: "/mode" },
  ],
  summary: ({ sheet }) => String(sheet.description),
  Picture: Encounter,
  pictured: ["description", "scores"],
};
