import { useState } from 'preact/hooks';
import { Choice } from '../controls/choice.tsx';
import { keep, recall } from '../session/browser-storage.ts';

const storageKey = 'gortex-theme';
const themes = [
  ['', 'System'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

const { dataset } = document.documentElement;

export function applySavedTheme(): void {
  dataset.theme = recall('localStorage', storageKey);
}

export function ThemeChoice() {
  const [theme, setTheme] = useState(dataset.theme);
  function choose(chosen: string) {
    keep('localStorage', storageKey, chosen);
    dataset.theme = chosen;
    setTheme(chosen);
  }
  return <Choice label="Theme" value={theme} options={themes} onChoose={choose} />;
}
