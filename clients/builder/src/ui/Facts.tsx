/** A few figures in large type, by their labels. */
export function Facts({ facts }: { facts: Record<string, string> }) {
  return (
    <dl class="headline">
      {Object.entries(facts).map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
