import type { ComponentChildren } from 'preact';
import { Notice } from '../controls/notice.tsx';
import { Text } from '../text/text.tsx';
import type { Query } from './use-query.ts';

interface Props<Value> {
  readonly query: Query<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

/** What a query has to show: that it is loading, why it failed, and its latest value. */
export function Awaited<Value>({ query, children }: Props<Value>) {
  const { value, failure, refresh } = query;
  return (
    <>
      {failure?.kind === 'rate' && (
        <Notice tone="warn">{failure.message} The page will ask again in a moment.</Notice>
      )}
      {failure && failure.kind !== 'rate' && (
        <Notice tone="bad" action={<button onClick={refresh}>Try again</button>}>
          <Text>{failure.message}</Text>
          {value !== undefined && ' What follows is from its last answer.'}
        </Notice>
      )}
      {value !== undefined && children(value)}
      {value === undefined && !failure && (
        <p class="loading" role="status">
          Loading…
        </p>
      )}
    </>
  );
}
