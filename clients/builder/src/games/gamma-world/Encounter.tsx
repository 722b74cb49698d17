import type { Schemas } from "robowright-client";

import { useReading } from "../../sheet/reading";
import { Scores } from "../Scores";
import { Stature } from "../Stature";

/** What the party sees, and the six scores. */
export function Encounter() {
  const sheet = useReading().at("") as Schemas["GammaWorldV1Sheet"];
  return (
    <>
      <section class="portrait">
        <Stature meters={sheet.height_m} />
        <p class="read-aloud">{sheet.description}</p>
      </section>
      <Scores pointers={Object.keys(sheet.scores).map((name) => `/scores/${name}`)} />
    </>
  );
}
