import { RulingText } from "../sheet/Working";
import { useWorkshop } from "../state/workshop";
import { Dialog } from "../ui/Dialog";

export function Rulings() {
  const { ruleset } = useWorkshop();
  return (
    <Dialog title={`Rulings for ${ruleset.title}`} size="narrow">
      <div class="working" tabIndex={0}>
        <p>Where the text has a gap or contradicts itself, this is how it is read.</p>
        {ruleset.rulings.map((ruling) => (
          <RulingText key={ruling.id} ruling={ruling} />
        ))}
      </div>
    </Dialog>
  );
}
