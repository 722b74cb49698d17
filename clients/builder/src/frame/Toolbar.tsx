import { useRef } from "preact/hooks";

import { useWorkshop } from "../state/workshop";
import { Examples } from "../tools/Examples";
import { Export } from "../tools/Export";
import { openFile, saveFile, shareLink } from "../tools/keeping";
import { toolFor } from "../tools/registry";
import { Rulings } from "../tools/Rulings";
import { Button } from "../ui/Button";
import { openDialog } from "../ui/Dialog";

export function Toolbar() {
  const workshop = useWorkshop();
  const { history, ruleset } = workshop;
  const chooser = useRef<HTMLInputElement>(null);
  const open = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (file) await openFile(workshop, file);
    input.value = ""; // So that the same file can be opened again.
  };
  return (
    <div class="toolbar">
      <div class="tools">
        <Button label="Examples" icon="grid" onClick={() => openDialog(<Examples />)} />
        {ruleset.tools.map((operation) => {
          const { label, icon, Panel } = toolFor(ruleset, operation);
          const show = () => openDialog(<Panel operation={operation} />);
          return <Button key={operation.name} label={label} icon={icon} onClick={show} />;
        })}
      </div>
      <div class="keeping">
        <Button
          label="Undo"
          icon="undo"
          look="bare"
          disabled={!history.canUndo.value}
          onClick={() => history.undo()}
        />
        <Button
          label="Redo"
          icon="redo"
          look="bare"
          disabled={!history.canRedo.value}
          onClick={() => history.redo()}
        />
        <Button label="Rulings" icon="book" look="tool" onClick={() => openDialog(<Rulings />)} />
        <Button label="Open" icon="open" look="tool" onClick={() => chooser.current?.click()} />
        <Button label="Save" icon="download" look="tool" onClick={() => saveFile(workshop)} />
        <Button label="Copy link" icon="link" look="tool" onClick={shareLink} />
        <Button
          label="Export"
          icon="export"
          look="primary"
          onClick={() => openDialog(<Export />)}
        />
        <input
          ref={chooser}
          type="file"
          accept=".json,.gcs"
          hidden
          onChange={(event) => open(event.currentTarget)}
        />
      </div>
    </div>
  );
}
