import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

import { EditingContext } from "../form/editing";
import { Fields } from "../form/Fields";
import type { Field } from "../model/field";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Failure";
import type { Request } from "./request";

interface Props<Reply> {
  request: Request<Reply>;
  /** What the button that sends it says. */
  verb: string;
  /** Shown until there is a reply. */
  prompt: ComponentChildren;
  children: ComponentChildren;
  show: (reply: Reply) => ComponentChildren;
}

/** A request's form, with its reply beside it. */
export function RequestDialog<Reply>({ request, verb, prompt, children, show }: Props<Reply>) {
  const { reply, error, isPending } = request.query;
  const answer = useRef<HTMLElement>(null);
  const submit = async (event: Event) => {
    event.preventDefault();
    await request.query.ask(request.call());
    answer.current?.scrollTo(0, 0);
    answer.current?.scrollIntoView({ block: "nearest" });
  };
  const opening = typeof prompt === "string" ? <p class="prompt">{prompt}</p> : prompt;
  return (
    <Dialog title={request.operation.title}>
      <div class="request">
        <form noValidate onSubmit={submit}>
          <EditingContext.Provider value={request.editing}>{children}</EditingContext.Provider>
          <div class="submit">
            <Button label={verb} look="primary" disabled={isPending.value} />
          </div>
        </form>
        <section
          ref={answer}
          class="reply"
          aria-label="Result"
          aria-live="polite"
          aria-busy={isPending.value}
          tabIndex={0}
        >
          <Failure error={error.value} />
          {!error.value && (reply.value ? show(reply.value) : opening)}
        </section>
      </div>
    </Dialog>
  );
}

/** Fields that most requests do without. */
export function More({ title, fields }: { title: string; fields: Field[] }) {
  return fields.length ? (
    <details class="more">
      <summary>{title}</summary>
      <Fields fields={fields} pointer="" />
    </details>
  ) : null;
}

/** The fields of every request that rolls. */
export const DICE = ["seed", "rolls"];
