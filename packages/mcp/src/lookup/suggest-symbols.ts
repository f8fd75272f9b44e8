import type { SearchSymbolsRequest } from '@gortex/core-graph';
import type { ToolCall } from '../definition/tool.ts';
import type { Row } from '../reports/list-report.ts';
import { symbolRow } from '../reports/symbol-rows.ts';
import { findNearby } from './scopes.ts';

const maxSuggestions = 3;
/** A row seldom takes more, so a small budget gets fewer suggestions. */
const rowBytes = 500;

/** What a query without a match may have meant. These are never given as results. */
export async function suggestSymbols(
  call: ToolCall,
  request: Pick<SearchSymbolsRequest, 'query' | 'kinds' | 'language'>,
): Promise<Row[]> {
  const limit = Math.min(maxSuggestions, Math.floor(call.budgetBytes / rowBytes));
  const { page } = await findNearby(call, (scope) =>
    call.reader.searchSymbols(
      { ...request, scope, limit, after: '', approximate: true },
      call.context,
    ),
  );
  return page.rows.map(symbolRow);
}
