import { useState } from 'preact/hooks';
import { Choice } from '../controls/choice.tsx';

const storageKey = 'gortex-theme';
const themes = [
  ['', 'System theme'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

export function applySavedTheme(): void {
  document.documentElement.dataset.theme = localStorage.getItem(storageKey) ?? '';
}

export function ThemeChoice() {
  const [theme, setTheme] = useState(document.documentElement.dataset.theme);
  function choose(chosen: string) {
    localStorage.setItem(storageKey, chosen);
    applySavedTheme();
    setTheme(chosen);
  }
  return <Choice label="Theme" value={theme} options={themes} onChoose={choose} />;
}
