import { written } from "../model/words";

const PERSON_M = 1.8;
const TALLEST = 100;
const PERSON =
  "M0-100a8 8 0 010 16 8 8 0 010-16zM-9-81H9q6 0 6 6v28h-5v-24H9V0H1v-44h-2V0h-8v-71h-1v24h-5v-28q0-6 6-6z";
const ROBOT =
  "M-13-100h26v18h-26zM-4-82h8v4h-8zM-20-78h40v40h-40zM-32-78h9v42h-9zM23-78h9v42h-9zM-17-35h13V0h-17v-7h4zM17-35H4V0h17v-7h-4z";

/** The robot's height beside a person's. */
export function Stature({ meters }: { meters: number }) {
  const scale = (height: number) => Math.max(height / Math.max(meters, PERSON_M), 0.02);
  return (
    <svg
      class="stature"
      viewBox={`0 ${-TALLEST - 4} 120 ${TALLEST + 6}`}
      role="img"
      aria-label={`${written(meters)} m tall, beside a person of ${PERSON_M} m`}
    >
      <path class="person" d={PERSON} transform={`translate(22) scale(${scale(PERSON_M)})`} />
      <g transform={`translate(80) scale(${scale(meters)})`}>
        <path class="robot" d={ROBOT} />
        <path class="visor" d="M-6-91H6" />
      </g>
      <path class="floor" d="M0 1h120" />
    </svg>
  );
}
