import { inMenuOrder } from "../games";
import { keyOf } from "../model/library";
import { switchTheme } from "../state/theme";
import { useWorkshop } from "../state/workshop";
import { Button } from "../ui/Button";

export function Masthead() {
  const { library, links, ruleset, view } = useWorkshop();
  const skip = () => {
    view.value = "sheet";
    requestAnimationFrame(() => document.getElementById("sheet")?.focus());
  };
  const hasSiblings = (id: string) => library.summaries.filter((each) => each.id === id).length > 1;
  return (
    <div class="masthead">
      <button type="button" class="skip" onClick={skip}>
        Skip to the sheet
      </button>
      <h1>
        <img src="builder/icon.svg" alt="" width={28} height={28} /> Robowright
      </h1>
      <nav aria-label="Rulesets">
        {inMenuOrder(library.summaries).map((summary) => (
          <a
            key={summary.path}
            href={links.value[keyOf(summary)] ?? `#${keyOf(summary)}`}
            title={summary.description}
            aria-current={summary.path === ruleset.path ? "page" : undefined}
          >
            {summary.title} {hasSiblings(summary.id) && summary.version}
          </a>
        ))}
      </nav>
      <a class="api" href="docs">
        API
      </a>
      <Button label="Switch light and dark" icon="theme" look="bare" onClick={switchTheme} />
    </div>
  );
}
