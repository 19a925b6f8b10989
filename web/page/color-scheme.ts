const KEY = "asmlens.theme";

const systemIsDark = () => matchMedia("(prefers-color-scheme: dark)").matches;

export function isDark(): boolean {
  const chosen = localStorage.getItem(KEY);
  return chosen === null ? systemIsDark() : chosen === "dark";
}

export function applyColorScheme(): void {
  document.documentElement.style.colorScheme = localStorage.getItem(KEY) ?? "";
}

/** A choice that agrees with the system's goes back to following it. */
export function toggleDark(): void {
  const dark = !isDark();
  if (dark === systemIsDark()) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, dark ? "dark" : "light");
  applyColorScheme();
}
