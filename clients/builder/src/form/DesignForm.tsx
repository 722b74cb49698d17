import { gameOf } from "../games";
import { type Field, grouped } from "../model/field";
import { isWithin } from "../model/json";
import { useWorkshop, type Workshop } from "../state/workshop";
import { type Editing, EditingContext, faultsOf, findingsOf, housed, type Note } from "./editing";
import { Fields } from "./Fields";
import { Notes } from "./Notes";

/** A refused design has faults but no result, so the last result's findings no longer hold. */
export function notesOf({ build, result, ruleset, design }: Workshop): Note[] {
  const notes = build.error.value ? faultsOf(build.error.value) : findingsOf(result);
  return housed(notes, ruleset.design, design);
}

export function DesignForm() {
  const workshop = useWorkshop();
  const { ruleset, design } = workshop;
  const { Gauges } = gameOf(ruleset);
  const editing: Editing = {
    scope: "design",
    value: design,
    implied: workshop.result?.sheet,
    notes: notesOf(workshop),
    change: (pointer, value) => workshop.change(pointer, value),
  };
  const ungrouped = ruleset.design.fields.filter((field) => !field.group);
  const sections = grouped(ruleset.design.fields, "").filter(([heading]) => heading);
  const isAtFault = (fields: Field[]) =>
    editing.notes.some(
      ({ kind, pointer }) =>
        kind === "violation" && fields.some(({ name }) => isWithin(pointer, `/${name}`)),
    );

  return (
    <EditingContext.Provider value={editing}>
      <section class="design" id="design" aria-label="Design" tabIndex={-1}>
        <div class="design-top">
          <nav class="chips" aria-label="Parts of the design">
            {sections.map(([heading, fields], index) => (
              <button key={heading} type="button" onClick={() => goTo(index)}>
                {heading}
                {isAtFault(fields) && <span class="dot" role="img" aria-label="breaks a rule" />}
              </button>
            ))}
          </nav>
          {Gauges && <Gauges />}
        </div>
        <div class="card identity">
          <Fields fields={ungrouped} pointer="" />
          <Notes pointer="" />
        </div>
        {sections.map(([heading, fields], index) => (
          <details key={heading} class="card" id={`section-${index}`} open={!fields.every(isHouse)}>
            <summary>
              <h2>{heading}</h2>
            </summary>
            <Fields fields={fields} pointer="" />
          </details>
        ))}
      </section>
    </EditingContext.Provider>
  );
}

const isHouse = (field: Field) => field.name.startsWith("house_");

function goTo(index: number): void {
  const section = document.getElementById(`section-${index}`);
  section?.setAttribute("open", "");
  section?.querySelector("summary")?.focus({ preventScroll: true });
  section?.scrollIntoView();
}
