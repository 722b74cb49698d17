import type { ComponentChildren } from "preact";

import type { JsonObject } from "../model/json";
import { useWorkshop } from "../state/workshop";
import { Button } from "../ui/Button";
import { closeDialog } from "../ui/Dialog";

interface Props {
  title: string;
  tone: "legal" | "warning" | "illegal";
  /** The robot that came of it, which the user may put on the bench. */
  adoption?: { label: string; design: JsonObject } | null;
  children: ComponentChildren;
}

export function Outcome({ title, tone, adoption, children }: Props) {
  const workshop = useWorkshop();
  const adopt = (design: JsonObject) => {
    workshop.adopt(design);
    closeDialog();
  };
  return (
    <div class={`outcome ${tone}`}>
      <div>
        <h3>{title}</h3>
        <p>{children}</p>
      </div>
      {adoption && <Button label={adoption.label} onClick={() => adopt(adoption.design)} />}
    </div>
  );
}
