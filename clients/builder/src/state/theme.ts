// The system's light or dark scheme, unless the user has picked the other.

const KEY = "robowright-theme";
const root = document.documentElement;

export function restoreTheme(): void {
  withStorage((storage) => (root.style.colorScheme = storage.getItem(KEY) ?? ""));
}

export function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = system === "dark" ? "light" : "dark";
  root.style.colorScheme = root.style.colorScheme === other ? "" : other;
  withStorage((storage) => storage.setItem(KEY, root.style.colorScheme));
}

function withStorage(use: (storage: Storage) => unknown): void {
  try {
    use(localStorage);
  } catch {
    // Where storage is blocked, the choice lasts for this visit.
  }
}
