import { plain } from "../model/words";
import { Icon } from "../ui/Icon";
import { idOf, type Note, useEditing } from "./editing";

export const notesId = (fieldId: string) => `${fieldId}:notes`;

/** The violations and warnings that point at a field. */
export function Notes({ pointer }: { pointer: string }) {
  const { scope, notes } = useEditing();
  const own = notes.filter((note) => note.pointer === pointer);
  return own.length ? (
    <div class="notes" id={notesId(idOf(scope, pointer))}>
      {own.map((note, index) => (
        <NoteText key={index} note={note} />
      ))}
    </div>
  ) : null;
}

export function NoteText({ note }: { note: Note }) {
  return (
    <p class={`note ${note.kind}`}>
      <Icon name="warning" />
      <span>
        <strong>{note.message}</strong> {plain(note.hint ?? "")}{" "}
        {note.rule && <cite>{note.rule}</cite>}
      </span>
    </p>
  );
}
