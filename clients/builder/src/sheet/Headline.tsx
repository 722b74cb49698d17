import { headlineOf } from "../games";
import { fieldAt } from "../model/field";
import { unitIn } from "../model/words";
import { useWorkshop } from "../state/workshop";
import { Figure } from "./Figure";
import { isEmpty, useReading } from "./reading";

/** The few figures by which a game's players size a robot up. */
export function Headline() {
  const { ruleset } = useWorkshop();
  const reading = useReading();
  return (
    <dl class="headline">
      {headlineOf(ruleset)
        .filter(({ pointer }) => !isEmpty(reading.at(pointer)))
        .map(({ label, pointer }) => (
          <div key={pointer}>
            <dt>{label}</dt>
            <dd>
              <Figure
                pointer={pointer}
                field={fieldAt(ruleset.sheet, pointer)}
                unit={unitIn(pointer) ?? ""}
              />
            </dd>
          </div>
        ))}
    </dl>
  );
}
