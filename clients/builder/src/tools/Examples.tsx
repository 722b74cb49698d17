import { useEffect } from "preact/hooks";

import { buildMany, readExamples } from "../api/service";
import type { Example, Result } from "../api/types";
import type { Ruleset } from "../model/library";
import { useQuery } from "../state/query";
import { useWorkshop } from "../state/workshop";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Failure";
import { RobotCard } from "./RobotCard";

async function built(ruleset: Ruleset): Promise<[Result, Example | undefined][]> {
  const examples = await readExamples(ruleset);
  const results = await buildMany(ruleset, [{}, ...examples.map((example) => example.design)]);
  return results.map((result, index) => [result, examples[index - 1]]);
}

export function Examples() {
  const { ruleset } = useWorkshop();
  const query = useQuery<Awaited<ReturnType<typeof built>>>();
  useEffect(() => void query.ask(built(ruleset)), [ruleset]);
  return (
    <Dialog title="Start from an example">
      <Failure error={query.error.value} />
      <ul class="robot-cards">
        {query.reply.value?.map(([result, example]) => (
          <RobotCard
            key={example?.id}
            result={result}
            title={example ? undefined : "A fresh start"}
            tag={example && example.origin !== "house" ? "Published" : undefined}
            errata={example?.errata}
            about={example?.description ?? "Every choice at its default."}
          />
        ))}
      </ul>
    </Dialog>
  );
}
