import type { ComponentType } from "preact";

import { gameOf } from "../games";
import type { Operation } from "../model/field";
import type { Ruleset } from "../model/library";
import { asLabel } from "../model/words";
import type { IconName } from "../ui/Icon";
import { AnyOperation } from "./AnyOperation";
import { Generate } from "./Generate";
import { Optimize } from "./Optimize";

export interface ToolProps {
  operation: Operation;
}

export interface Tool {
  label: string;
  icon: IconName;
  Panel: ComponentType<ToolProps>;
}

const SHARED: Record<string, Tool> = {
  generate: { label: "Generate", icon: "dice", Panel: Generate },
  optimize: { label: "Optimize", icon: "target", Panel: Optimize },
};

export function toolFor(ruleset: Ruleset, { name }: Operation): Tool {
  const plain: Tool = { label: asLabel(name), icon: "dice", Panel: AnyOperation };
  return gameOf(ruleset).tools?.[name] ?? SHARED[name] ?? plain;
}
