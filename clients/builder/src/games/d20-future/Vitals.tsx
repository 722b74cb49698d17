import type { Schemas } from "robowright-client";

import { asLabel } from "../../model/words";
import { Figure } from "../../sheet/Figure";
import { Gauge } from "../../sheet/Gauge";
import { useReading } from "../../sheet/reading";
import { useWorkshop } from "../../state/workshop";
import { Meter, shareOf } from "../../ui/Meter";
import { Scores } from "../Scores";

export const ABILITIES = ["strength", "dexterity", "intelligence", "wisdom", "charisma"];

export function Vitals() {
  return (
    <>
      <Scores pointers={ABILITIES.map((name) => `/${name}`)} />
      <Health />
    </>
  );
}

/** What is left of this body, and of the brain that outlives it. */
export function Health() {
  const { condition, charisma } = useReading().at("") as Schemas["D20FutureV1Sheet"];
  const whole = charisma + Number(useWorkshop().result?.design.charisma_lost);
  return (
    <section class={`gauges health ${condition}`}>
      <Gauge label={`Body: ${asLabel(condition)}`} used="/current_hit_points" room="/hit_points" />
      <Meter label="Brain: Charisma" share={shareOf(charisma, whole)}>
        <Figure pointer="/charisma" /> / {whole}
      </Meter>
    </section>
  );
}
