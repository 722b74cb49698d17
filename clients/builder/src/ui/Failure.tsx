import { messageOf } from "../model/words";

export function Failure({ error }: { error: unknown }) {
  return error ? (
    <p class="note violation" role="alert">
      {messageOf(error)}
    </p>
  ) : null;
}
