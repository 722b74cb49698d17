import { headlineOf } from "../games";
import { fieldAt } from "../model/field";
import { useWorkshop } from "../state/workshop";
import { Figure } from "./Figure";
import { useReading } from "./reading";
import { isEmpty } from "./Values";

/** The few figures by which a game's players size a robot up. */
export function Headline() {
  const { ruleset } = useWorkshop();
  const reading = useReading();
  return (
    <dl class="headline">
      {headlineOf(ruleset)
        .filter(({ pointer }) => !isEmpty(reading.at(pointer)))
        .map(({ label, pointer, unit = "" }) => (
          <div key={pointer}>
            <dt>{label}</dt>
            <dd>
              <Figure pointer={pointer} field={fieldAt(ruleset.sheet, pointer)} unit={unit} />
            </dd>
          </div>
        ))}
    </dl>
  );
}
