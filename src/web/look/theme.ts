import { readStored, useDraft } from '../ui/use-draft.ts';

type Theme = 'light' | 'dark';

const KEY = 'theme';
const systemDark = matchMedia('(prefers-color-scheme: dark)');
const chosenTheme = () => readStored<Theme>(KEY) ?? (systemDark.matches ? 'dark' : 'light');

function applyTheme() {
  document.documentElement.dataset.theme = chosenTheme();
}

/** Follows the device's theme until the reader picks one. */
export function followTheme() {
  applyTheme();
  systemDark.addEventListener('change', applyTheme);
}

export function useThemeSwitch() {
  const [, store] = useDraft<Theme | null>(KEY, null);
  const other: Theme = chosenTheme() === 'dark' ? 'light' : 'dark';
  return {
    label: other === 'dark' ? 'Dark theme' : 'Light theme',
    icon: other === 'dark' ? ('moon' as const) : ('sun' as const),
    onClick() {
      store(other);
      applyTheme();
    },
  };
}
