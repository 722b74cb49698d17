import { fieldAt, type FieldOf } from "../../model/field";
import { Figure } from "../../sheet/Figure";
import { Gauge } from "../../sheet/Gauge";
import { useWorkshop } from "../../state/workshop";
import { Meter, shareOf } from "../../ui/Meter";

/** Design Points and sensor slots. With no budget stated, the limit is the highest budget. */
export function Budgets() {
  const { ruleset, result } = useWorkshop();
  const { maximum } = fieldAt(ruleset.design, "/dp_budget") as FieldOf<"number">;
  if (!result) return null;
  return (
    <div class="gauges budgets">
      {result.design.dp_budget === undefined ? (
        <Meter label="Design Points" share={shareOf(Number(result.sheet.dp_total), maximum)}>
          <Figure pointer="/dp_total" unit="" /> / {maximum} max
        </Meter>
      ) : (
        <Gauge label="Design Points" used="/dp_total" room="/dp_budget" />
      )}
      <Gauge label="Sensor slots" used="/sensor_slots_used" room="/sensor_slots" />
    </div>
  );
}
