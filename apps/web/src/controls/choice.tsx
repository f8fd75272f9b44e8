import { visibleText } from '../text/text.tsx';

interface Props {
  readonly label: string;
  readonly value: string | undefined;
  /** Each is a value, or a value and its name. */
  readonly options: readonly (string | readonly [string, string])[];
  readonly onChoose: (value: string) => void;
}

export function Choice({ label, value = '', options, onChoose }: Props) {
  const named = new Map(options.map((each) => (typeof each === 'string' ? [each, each] : each)));
  // A shared link may name what this token cannot see, and the control must not hide that.
  if (!named.has(value)) named.set(value, value);
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      {[...named].map(([each, name]) => (
        <option key={each} value={each}>
          {visibleText(name)}
        </option>
      ))}
    </select>
  );
}
