import { render } from "preact";

import { App } from "./App";
import { inMenuOrder } from "./games";
import { keyOf, Library } from "./model/library";
import { readLink } from "./model/link";
import { messageOf } from "./model/words";
import { followAddress } from "./state/address";
import { complain } from "./state/notice";
import { restoreTheme } from "./state/theme";
import { type Draft, draftOf, Workshop, WorkshopContext } from "./state/workshop";

async function firstDraft(library: Library): Promise<Draft> {
  try {
    if (location.hash) return await draftOf(library, readLink(location.hash));
  } catch (error) {
    if (error instanceof TypeError) throw error; // The link is sound: keep it for a reload.
    complain(error);
  }
  return draftOf(library, { key: inMenuOrder(library.summaries).map(keyOf)[0] ?? "", design: {} });
}

const page = document.getElementById("page") as HTMLElement;
restoreTheme();
try {
  const library = await Library.open();
  const workshop = new Workshop(library, await firstDraft(library));
  followAddress(workshop);
  render(
    <WorkshopContext.Provider value={workshop}>
      <App />
    </WorkshopContext.Provider>,
    page,
  );
} catch (error) {
  render(
    <main class="false-start">
      <h1>Robowright could not start</h1>
      <p>{messageOf(error)}</p>
    </main>,
    page,
  );
}
