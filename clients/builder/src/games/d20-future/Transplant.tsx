import { useLayoutEffect } from "preact/hooks";
import type { Schemas } from "robowright-client";

import { Fields } from "../../form/Fields";
import type { Field } from "../../model/field";
import { asObject, isWithin, type Json } from "../../model/json";
import { asLabel, counted, percent, signed, spelled } from "../../model/words";
import { ReadingContext, readingOf } from "../../sheet/reading";
import { Values } from "../../sheet/Values";
import { useWorkshop } from "../../state/workshop";
import { Violations } from "../../tools/Obstacle";
import { Outcome } from "../../tools/Outcome";
import type { ToolProps } from "../../tools/registry";
import { useForecast, useRequest } from "../../tools/request";
import { DICE, More, RequestDialog } from "../../tools/RequestDialog";
import { Facts } from "../../ui/Facts";
import { useConsequence } from "./consequence";

type Reply = Schemas["D20FutureV1Transplanted"];

export function Transplant({ operation }: ToolProps) {
  const { design } = useWorkshop();
  const first = { repair: { ranks: 10 } };
  const request = useRequest<Reply>(operation, { first, given: { robot: design } });
  const [body] = request.only("new_body") as [Field];
  // The new body starts as a copy of the old.
  useLayoutEffect(() => request.editing.change("/new_body", copyOf(design, body)), []);
  const forecast = useForecast(request);
  const prospects = forecast && <Prospects reply={forecast} />;
  const inventory = operation.reply.fields.filter(({ name }) => name === "kept" || name === "lost");

  const show = (reply: Reply) => (
    <>
      {reply.outcome !== "impossible" && (
        <Outcome
          title={asLabel(reply.outcome)}
          tone={reply.outcome === "revived" ? "legal" : "warning"}
        >
          {reply.totals.join(", then ")} against DC {reply.dc}, in{" "}
          {counted(reply.minutes, "minute")}.{" "}
          {reply.outcome === "revived" ? "The sheet shows the new body." : "It can be tried again."}
        </Outcome>
      )}
      <ReadingContext.Provider value={readingOf(reply)}>
        <Values fields={inventory} pointer="" />
      </ReadingContext.Provider>
      {reply.outcome !== "revived" && prospects}
    </>
  );
  return (
    <RequestDialog
      request={useConsequence(request)}
      verb="Make the Repair check"
      prompt={prospects}
      show={show}
    >
      <Fields fields={request.only("repair")} pointer="" />
      <More title="The new body, a copy of the old" fields={[body]} />
      <More title="Dice" fields={request.only(...DICE)} />
    </RequestDialog>
  );
}

function Prospects({ reply: { violations, odds, dc, modifiers } }: { reply: Reply }) {
  // The hints about the robot itself are for programs, which pass it from call to call.
  const findings = violations.map((v) => (isWithin(v.pointer, "/robot") ? { ...v, hint: "" } : v));
  if (findings.length) return <Violations findings={findings} />;
  return (
    <section>
      <h3>The odds</h3>
      <Facts
        facts={{
          DC: spelled(dc),
          Modifier: signed(modifiers.total),
          "Roll needed": spelled(odds.roll_needed),
          Chance: percent(odds.success),
          "Take 10": odds.take_10 ? "Works" : "Fails",
          "Take 20": odds.take_20 ? "Works" : "Fails",
        }}
      />
    </section>
  );
}

/** As much of a value as a field has room for. */
function copyOf(value: Json | undefined, field: Field): Json | undefined {
  if (field.kind !== "record") return value;
  const parts = field.fields.map((each) => [each.name, copyOf(asObject(value)[each.name], each)]);
  return Object.fromEntries(parts);
}
