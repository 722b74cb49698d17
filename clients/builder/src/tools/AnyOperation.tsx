import { Fields } from "../form/Fields";
import type { JsonObject } from "../model/json";
import { plain } from "../model/words";
import { ReadingContext, readingOf } from "../sheet/reading";
import { Values } from "../sheet/Values";
import { useWorkshop } from "../state/workshop";
import type { ToolProps } from "./registry";
import { useRequest } from "./request";
import { DICE, More, RequestDialog } from "./RequestDialog";

/** For an operation that has no panel of its own. It is given the design if it takes one. */
export function AnyOperation({ operation }: ToolProps) {
  const { ruleset, design } = useWorkshop();
  const taker = operation.request.fields.find(
    (field) => field.kind === "record" && field.component === ruleset.design.component,
  );
  const request = useRequest<JsonObject>(operation, { given: taker && { [taker.name]: design } });
  const show = (reply: JsonObject) => (
    <ReadingContext.Provider value={readingOf(reply)}>
      <Values fields={operation.reply.fields} pointer="" />
    </ReadingContext.Provider>
  );
  return (
    <RequestDialog request={request} verb="Run" prompt={plain(operation.description)} show={show}>
      <Fields fields={request.except(...DICE)} pointer="" />
      <More title="Dice" fields={request.only(...DICE)} />
    </RequestDialog>
  );
}
