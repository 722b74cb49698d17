import type { Result } from "../api/types";
import { Control } from "../form/Control";
import { useEditing } from "../form/editing";
import { Fields } from "../form/Fields";
import { Notes } from "../form/Notes";
import { gameOf } from "../games";
import type { Field, FieldOf, RecordField } from "../model/field";
import { labelOf } from "../model/words";
import { useWorkshop } from "../state/workshop";
import { type Conflict, Obstacle } from "./Obstacle";
import type { ToolProps } from "./registry";
import { useRequest } from "./request";
import { More, RequestDialog } from "./RequestDialog";
import { RobotCard } from "./RobotCard";

interface Optimized {
  results: Result[];
  proven_optimal: boolean;
  conflict: Conflict | null;
}

const DIRECTIONS = { minimize: "Least", maximize: "Most" };

export function Optimize({ operation }: ToolProps) {
  const { goal } = gameOf(useWorkshop().ruleset);
  const request = useRequest<Optimized>(operation, { first: goal });
  const [figures] = request.only("minimize") as [FieldOf<"choice">];
  const show = ({ results, proven_optimal, conflict }: Optimized) => (
    <>
      <Obstacle conflict={conflict} />
      <ul class="robot-cards">
        {results.map((result, index) => (
          <RobotCard
            key={index}
            result={result}
            title={index ? `Runner-up ${index}` : "Best"}
            tag={index ? undefined : proven_optimal ? "Proven optimal" : "Best found"}
          />
        ))}
      </ul>
    </>
  );
  return (
    <RequestDialog
      request={request}
      verb="Optimize"
      prompt="Choose a goal and set any bounds. You get the best design, and a few unlike it."
      show={show}
    >
      <Goal figures={figures} />
      <Bounds sides={request.only("at_least", "at_most") as RecordField[]} />
      <More title="Flaws that it may have" fields={request.only("allow_flaws")} />
      <More title="Pin parts of the design" fields={request.only("fixed")} />
      <Fields
        fields={request.except(
          "minimize",
          "maximize",
          "at_least",
          "at_most",
          "allow_flaws",
          "fixed",
        )}
        pointer=""
      />
    </RequestDialog>
  );
}

/** One choice for the request's two fields, of which only one may be given. */
function Goal({ figures }: { figures: FieldOf<"choice"> }) {
  const { value, change } = useEditing();
  const directions = Object.keys(DIRECTIONS);
  const current = directions.find((direction) => value[direction]);
  const choose = (goal: string) => {
    const [chosen, figure] = goal.split(" ");
    directions.forEach((each) => change(`/${each}`, each === chosen ? figure : undefined));
  };
  return (
    <div class="control">
      <label for="goal">Goal</label>
      <select
        id="goal"
        value={current ? `${current} ${value[current]}` : ""}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {!current && <option value="">The usual</option>}
        {Object.entries(DIRECTIONS).map(([direction, word]) => (
          <optgroup key={direction} label={word}>
            {[...figures.options].map(([id, label]) => (
              <option key={id} value={`${direction} ${id}`}>
                {word}: {label}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

function Bounds({ sides }: { sides: RecordField[] }) {
  const at = (side: Field, figure: Field) => `/${side.name}/${figure.name}`;
  return (
    <table class="bounds">
      <thead>
        <tr>
          <th scope="col">Figure</th>
          {sides.map((side) => (
            <th key={side.name} scope="col">
              {side.label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sides[0]?.fields.map((figure) => (
          <tr key={figure.name}>
            <th scope="row">{labelOf(figure)}</th>
            {sides.map((side) => (
              <td key={side.name}>
                <Control
                  field={figure}
                  label={`${figure.label} ${side.label.toLowerCase()}`}
                  pointer={at(side, figure)}
                />
                <Notes pointer={at(side, figure)} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
