import type { ComponentChildren } from 'preact';
import { Icon } from './icon.tsx';

interface Props {
  readonly tone: 'warn' | 'bad';
  readonly action?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A problem, which a screen reader announces as it appears. */
export function Notice({ tone, action, children }: Props) {
  return (
    <div class={`notice ${tone}`} role="alert">
      <Icon name={tone} />
      <p>{children}</p>
      {action}
    </div>
  );
}
