import { Status } from '../controls/status.tsx';
import { verdictOf } from '../fleet/health.ts';
import type { FleetQuery } from '../fleet/use-fleet.ts';
import { linkTo } from '../navigation/place.ts';
import { endSession } from '../session/session.ts';
import { Brand } from './brand.tsx';
import { ThemeChoice } from './theme.tsx';
import { focusTitle } from './view.tsx';

const sections = [
  ['', 'Fleet'],
  ['map', 'Map'],
  ['search', 'Search'],
] as const;

export function Header({ view, fleet }: { view: string; fleet: FleetQuery }) {
  const verdict = verdictOf(fleet);
  return (
    <header class="top">
      <button class="skip" onClick={focusTitle}>
        Skip to content
      </button>
      <Brand />
      <nav aria-label="Views">
        {sections.map(([name, label]) => (
          <a key={name} href={linkTo(name)} aria-current={name === view ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <div class="top-health" role="status" aria-label="Health of the fleet">
        {verdict && <Status {...verdict} />}
      </div>
      <div class="top-settings">
        <ThemeChoice />
        <button onClick={() => endSession({ hasExpired: false })}>Sign out</button>
      </div>
    </header>
  );
}
