import type { ComponentChildren } from 'preact';

/** Holds what may be wider than the window. It takes the focus, so that arrow keys scroll it. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="scroller" role="group" aria-label={label} tabindex={0}>
      {children}
    </div>
  );
}
