import { isSame, type JsonObject } from "../../model/json";
import { useWorkshop } from "../../state/workshop";
import type { Request } from "../../tools/request";

/** The same request, whose reply befalls the robot on the bench unless that has since changed. */
export function useConsequence<Reply extends { robot: JsonObject }>(
  request: Request<Reply>,
): Request<Reply> {
  const workshop = useWorkshop();
  const { design, result } = workshop;
  const call = async () => {
    const reply = await request.call();
    const isNews = !isSame(reply.robot, result?.design);
    if (isNews && workshop.design === design) workshop.adopt(reply.robot);
    return reply;
  };
  return { ...request, call };
}
