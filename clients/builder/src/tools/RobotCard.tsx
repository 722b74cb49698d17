import type { Result } from "../api/types";
import { gameOf } from "../games";
import { Headline } from "../sheet/Headline";
import { ReadingContext, readingOf } from "../sheet/reading";
import { useWorkshop } from "../state/workshop";
import { Button } from "../ui/Button";
import { closeDialog } from "../ui/Dialog";

interface Props {
  result: Result;
  title?: string;
  tag?: string;
  about?: string;
  errata?: string[];
}

/** A robot that can be put on the bench. */
export function RobotCard({
  result,
  title = String(result.design.name),
  tag,
  about,
  errata,
}: Props) {
  const workshop = useWorkshop();
  const { ruleset } = workshop;
  const adopt = () => {
    workshop.adopt(result.design);
    closeDialog();
  };
  return (
    <li class="robot-card">
      <h3>
        {title} {tag && <span class="tag">{tag}</span>}
      </h3>
      <p class="muted">{about ?? gameOf(ruleset).summary?.(result, ruleset.design)}</p>
      {!!errata?.length && (
        <details>
          <summary>Where the book slips</summary>
          {errata.map((erratum) => (
            <p key={erratum}>{erratum}</p>
          ))}
        </details>
      )}
      <ReadingContext.Provider value={readingOf(result.sheet)}>
        <Headline />
      </ReadingContext.Provider>
      <Button label="Use" of={title} onClick={adopt} />
    </li>
  );
}
