import { notesOf } from "../form/DesignForm";
import { idOf } from "../form/editing";
import { focusOn } from "../form/focus";
import { NoteText } from "../form/Notes";
import { useWorkshop } from "../state/workshop";
import { Button } from "../ui/Button";
import { Failure } from "../ui/Failure";

/** Everything that is wrong with the design, each with a way to its field. */
export function Findings() {
  const workshop = useWorkshop();
  const notes = notesOf(workshop);
  const error = workshop.build.error.value;
  const show = (pointer: string) => {
    workshop.view.value = "design";
    focusOn(idOf("design", pointer));
  };
  if (error && !notes.length) {
    return (
      <div class="finding">
        <Failure error={error} />
        <Button label="Try again" onClick={() => workshop.rebuild()} />
      </div>
    );
  }
  return (
    <>
      {notes.map((note, index) => (
        <div key={index} class="finding">
          <NoteText note={note} />
          <Button label="Show" of="the field" onClick={() => show(note.pointer)} />
        </div>
      ))}
    </>
  );
}
