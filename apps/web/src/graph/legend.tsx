import type { WireStyle } from './fan.tsx';

/** What each style of wire means in one graph. */
export function Legend(meanings: Partial<Record<WireStyle, string>>) {
  return (
    <ul class="legend" aria-label="Legend">
      {Object.entries(meanings).map(([wire, meaning]) => (
        <li key={wire}>
          <svg viewBox="0 0 24 8" aria-hidden="true">
            <path class={`wire ${wire}`} d="M0 4H24" />
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
