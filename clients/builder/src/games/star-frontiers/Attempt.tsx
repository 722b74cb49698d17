import type { Schemas } from "robowright-client";

import { Fields } from "../../form/Fields";
import { asLabel, counted } from "../../model/words";
import { useWorkshop } from "../../state/workshop";
import { Violations } from "../../tools/Obstacle";
import { Outcome } from "../../tools/Outcome";
import type { ToolProps } from "../../tools/registry";
import { useForecast, useRequest } from "../../tools/request";
import { DICE, More, RequestDialog } from "../../tools/RequestDialog";
import { Odds } from "./Odds";

type Reply = Schemas["StarFrontiersV1Attempt"];

export function Attempt({ operation }: ToolProps) {
  const { design } = useWorkshop();
  const request = useRequest<Reply>(operation, { given: { design } });
  const { odds, violations = [], house_tables = [] } = useForecast(request) ?? {};
  const prospects = (
    <>
      <Violations findings={violations} />
      {odds && <Odds odds={odds} houseTables={house_tables} />}
    </>
  );
  const show = (reply: Reply) => (
    <>
      {reply.checks.length > 0 && <Rolled reply={reply} />}
      {prospects}
    </>
  );
  return (
    <RequestDialog request={request} verb="Roll" prompt={prospects} show={show}>
      <Fields fields={request.only("designer")} pointer="" />
      <More title="GM's rulings" fields={request.except("designer", "colors", ...DICE)} />
      <More title="Dice" fields={request.only("colors", ...DICE)} />
    </RequestDialog>
  );
}

function Rolled({ reply }: { reply: Reply }) {
  const { completed, days_lost, special_add_ons, checks, seed, robot } = reply;
  const earned = completed ? `${counted(special_add_ons, "special add-on")} earned. ` : "";
  return (
    <>
      <Outcome
        title={completed ? "Built" : "Given up"}
        tone={completed ? "legal" : "illegal"}
        adoption={robot && { label: "Use the robot as built", design: robot.design }}
      >
        {counted(days_lost, "day")} lost. {earned}Seed {seed}.
      </Outcome>
      <table class="checks">
        <thead>
          <tr>
            {["Roll", "Skill", "Column", "d100", "Result"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {checks.map((check, index) => (
            <tr key={index}>
              <td>{check.label}</td>
              <td>{asLabel(check.skill)}</td>
              <td>{check.column}</td>
              <td>{check.face ?? "—"}</td>
              <td>
                <span class={`color ${check.color}`}>{asLabel(check.color)}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
