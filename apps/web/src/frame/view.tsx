import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Text, visibleText } from '../text/text.tsx';

interface Props {
  readonly title: string;
  /** Stands beside the title. */
  readonly tag?: ComponentChildren;
  readonly subtitle?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function focusTitle(): void {
  document.querySelector('h1')?.focus({ preventScroll: true });
}

/** Does for a view what a browser does for a new page: names it, and starts at its top. */
export function View({ title, tag, subtitle, children }: Props) {
  useLayoutEffect(() => {
    document.title = `${visibleText(title)} · gortex`;
    scrollTo(0, 0);
    focusTitle();
  }, [title]);
  return (
    <>
      <div class="view-head">
        <h1 tabindex={-1}>
          <Text>{title}</Text>
        </h1>
        {tag}
        {subtitle && <p class="muted">{subtitle}</p>}
      </div>
      {children}
    </>
  );
}
