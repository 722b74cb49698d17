import { Headline } from "../sheet/Headline";
import { Verdict } from "../sheet/Verdict";
import { useWorkshop } from "../state/workshop";
import { Button } from "../ui/Button";

/** On a narrow screen: the main figures while the form is in view, and the way between the two. */
export function ViewSwitch() {
  const { view } = useWorkshop();
  const isDesigning = view.value === "design";
  const flip = () => {
    view.value = isDesigning ? "sheet" : "design";
    scrollTo(0, 0);
  };
  return (
    <aside class="view-switch" aria-label="Summary">
      {isDesigning && <Headline />}
      <Verdict />
      <Button label={isDesigning ? "View sheet" : "Edit design"} look="primary" onClick={flip} />
    </aside>
  );
}
