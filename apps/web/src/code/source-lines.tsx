import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Scroller } from '../controls/scroller.tsx';
import { Text } from '../text/text.tsx';
import type { Source } from '../tools/answers.ts';
import { highlight } from './highlight.ts';

/** Numbered source. The line that is `marked` is scrolled into view. */
export function SourceLines({ of, marked }: { of: Source; marked?: number | undefined }) {
  const { source = '', language, source_line: firstLine } = of;
  const lines = useMemo(() => highlight(source, language), [source, language]);
  const code = useRef<HTMLElement>(null);
  useEffect(() => {
    code.current?.querySelector('.marked')?.scrollIntoView({ block: 'center', inline: 'start' });
  }, [marked, source]);
  return (
    <Scroller label="Lines of source">
      <pre class="source">
        <code ref={code}>
          {lines.map((tokens, index) => (
            <span
              class={firstLine + index === marked ? 'line marked' : 'line'}
              data-line={firstLine + index}
            >
              {tokens.map(({ text, kind }) => (
                <span data-token={kind}>
                  <Text>{text}</Text>
                </span>
              ))}
              {'\n'}
            </span>
          ))}
        </code>
      </pre>
    </Scroller>
  );
}
