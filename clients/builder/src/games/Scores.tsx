import { fieldAt } from "../model/field";
import { Figure } from "../sheet/Figure";
import { useWorkshop } from "../state/workshop";

/** Ability scores, as the row of boxes that character sheets have. */
export function Scores({ pointers }: { pointers: string[] }) {
  const { sheet } = useWorkshop().ruleset;
  return (
    <dl class="scores">
      {pointers.map((pointer) => (
        <div key={pointer} title={fieldAt(sheet, pointer)?.description}>
          <dt>{fieldAt(sheet, pointer)?.label}</dt>
          <dd>
            <Figure pointer={pointer} unit="" />
          </dd>
        </div>
      ))}
    </dl>
  );
}
