import { Icon, type Tone } from './icon.tsx';

export interface Standing {
  readonly tone: Tone;
  readonly label: string;
}

export function Status({ tone, label }: Standing) {
  return (
    <span class={`status ${tone}`}>
      <Icon name={tone} />
      {label}
    </span>
  );
}
