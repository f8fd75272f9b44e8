const circle = 'M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 0 0 0-12.5Z';

/** Each tone has a shape of its own, so that colour is never the only sign. */
const paths = {
  good: `${circle}M5.4 8.2l1.8 1.8l3.4-3.7`,
  warn: 'M8 2.2L14.3 13.3H1.7ZM8 6.5v3M8 11.4v.01',
  bad: `${circle}M5.9 5.9l4.2 4.2M10.1 5.9l-4.2 4.2`,
  busy: `${circle}M8 4.75V8l2.2 1.4`,
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9ZM10.4 10.4l3.4 3.4',
  previous: 'M10 3.5L5.5 8l4.5 4.5',
  next: 'M6 3.5L10.5 8L6 12.5',
};

export type Tone = 'good' | 'warn' | 'bad' | 'busy';

export function Icon({ name }: { name: keyof typeof paths }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
