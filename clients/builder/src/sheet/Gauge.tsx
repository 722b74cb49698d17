import { Meter, shareOf } from "../ui/Meter";
import { Figure } from "./Figure";
import { useReading } from "./reading";

/** One figure of the sheet, against another that is its limit. */
export function Gauge({ label, used, room }: { label: string; used: string; room: string }) {
  const { at } = useReading();
  return (
    <Meter label={label} share={shareOf(Number(at(used) ?? 0), Number(at(room) ?? 0))}>
      <Figure pointer={used} unit="" /> / <Figure pointer={room} />
    </Meter>
  );
}
