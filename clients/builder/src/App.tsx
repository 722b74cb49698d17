import { useEffect } from "preact/hooks";

import { DesignForm } from "./form/DesignForm";
import { Masthead } from "./frame/Masthead";
import { NoticeBar } from "./frame/NoticeBar";
import { useShortcuts } from "./frame/shortcuts";
import { Toolbar } from "./frame/Toolbar";
import { ViewSwitch } from "./frame/ViewSwitch";
import { gameOf } from "./games";
import { ReadingContext, readingOf } from "./sheet/reading";
import { Sheet } from "./sheet/Sheet";
import { useWorkshop } from "./state/workshop";
import { dialog } from "./ui/Dialog";

export function App() {
  const workshop = useWorkshop();
  const { ruleset, result, view } = workshop;
  const title = `${result?.design.name ?? "Robot"} · ${ruleset.title} · Robowright`;
  useEffect(() => void (document.title = title), [title]);
  useShortcuts(workshop);
  return (
    <ReadingContext.Provider value={readingOf(result?.sheet ?? {}, result?.explanation)}>
      <div class="app" data-view={view.value} style={{ "--game-hue": String(gameOf(ruleset).hue) }}>
        <header class="top">
          <Masthead />
          <Toolbar />
        </header>
        <main key={ruleset.path}>
          <DesignForm />
          <Sheet />
        </main>
        <ViewSwitch />
        <NoticeBar />
        {dialog.value}
      </div>
    </ReadingContext.Provider>
  );
}
