interface Props {
  label: string;
  options: [id: string, label: string][];
  chosen: string | undefined;
  onChoose: (id: string) => void;
}

/** A row of buttons, one of which is pressed. */
export function Tabs({ label, options, chosen, onChoose }: Props) {
  return (
    <div class="chips" role="group" aria-label={label}>
      {options.map(([id, text]) => (
        <button key={id} type="button" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
          {text}
        </button>
      ))}
    </div>
  );
}
