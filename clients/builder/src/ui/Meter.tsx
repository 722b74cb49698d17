import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  /** How full it is; above 1 is overfull. */
  share: number;
  children: ComponentChildren;
}

export function Meter({ label, share, children }: Props) {
  return (
    <div class={share > 1 ? "meter over" : "meter"}>
      <span class="meter-label">{label}</span>
      <span class="meter-reading">{children}</span>
      <span class="track" aria-hidden="true">
        <span style={{ width: `${100 * Math.min(Math.max(share, 0), 1)}%` }} />
      </span>
    </div>
  );
}

export const shareOf = (used: number, room: number) =>
  room > 0 ? used / room : used > room ? 2 : 0;
