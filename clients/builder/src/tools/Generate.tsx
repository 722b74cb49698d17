import type { Result } from "../api/types";
import { Fields } from "../form/Fields";
import { type Conflict, Obstacle } from "./Obstacle";
import type { ToolProps } from "./registry";
import { useRequest } from "./request";
import { DICE, More, RequestDialog } from "./RequestDialog";
import { RobotCard } from "./RobotCard";

interface Generated {
  seed: number;
  results: Result[];
  conflict: Conflict | null;
}

export function Generate({ operation }: ToolProps) {
  const request = useRequest<Generated>(operation, { first: { count: 4 } });
  const show = ({ seed, results, conflict }: Generated) => (
    <>
      <Obstacle conflict={conflict} />
      <ul class="robot-cards">
        {results.map((result, index) => (
          <RobotCard key={index} result={result} />
        ))}
      </ul>
      <p class="muted">Seed {seed} gives these again.</p>
    </>
  );
  return (
    <RequestDialog
      request={request}
      verb="Generate"
      prompt="Say what you need, or leave it all to the dice. Every robot will be legal."
      show={show}
    >
      <Fields fields={request.except("fixed", ...DICE)} pointer="" />
      <More title="Pin parts of the design" fields={request.only("fixed")} />
      <More title="Dice" fields={request.only(...DICE)} />
    </RequestDialog>
  );
}
