import { useState } from 'preact/hooks';
import { ResultList } from '../code/result-list.tsx';
import { Card } from '../controls/card.tsx';
import { Empty } from '../controls/empty.tsx';
import type { FleetQuery } from '../fleet/use-fleet.ts';
import { View } from '../frame/view.tsx';
import type { Params } from '../navigation/place.ts';
import { quantity } from '../text/figures.ts';
import { Awaited } from '../tools/awaited.tsx';
import { CoverageNote } from '../tools/coverage-note.tsx';
import { ShowMore } from '../tools/show-more.tsx';
import { useTool } from '../tools/use-query.ts';
import { SearchForm } from './search-form.tsx';

const firstRows = 25;

export function SearchView({ fleet, params }: { fleet: FleetQuery; params: Params }) {
  return (
    <View title="Search">
      <SearchForm params={params} repos={fleet.value?.repos.map(({ repo }) => repo) ?? []} />
      {params.q?.trim() ? (
        <Results key={JSON.stringify(params)} params={params} />
      ) : (
        <Empty title="Search every repo at once">
          Give a name, part of one, or what the code does, such as “where uploads are size-checked”.
        </Empty>
      )}
    </View>
  );
}

function Results({ params: { q: query, in: mode, repo, kind, language } }: { params: Params }) {
  const [limit, setLimit] = useState(firstRows);
  const own = mode ? { regex: mode === 'regex', ignore_case: mode === 'text' } : { kind, language };
  const found = useTool(mode ? 'search_text' : 'search_symbols', { query, repo, limit, ...own });
  return (
    <Awaited query={found}>
      {(answer) => (
        <Card
          title="Results"
          aside={
            <span class="muted small" role="status">
              {quantity(answer.total, mode ? 'line' : 'symbol')}
            </span>
          }
        >
          <CoverageNote coverage={answer.coverage} />
          {answer.results.length > 0 ? (
            <ResultList rows={answer.results} />
          ) : (
            <Empty
              title={
                answer.coverage.complete
                  ? 'Nothing matches'
                  : 'Nothing matches in what could be searched'
              }
            />
          )}
          <ShowMore of="results" answer={answer} limit={limit} onLimit={setLimit} />
        </Card>
      )}
    </Awaited>
  );
}
