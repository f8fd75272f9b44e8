import { GortexError, languageNames, symbolKinds } from '@gortex/core-graph';
import { defineTool } from '../definition/tool.ts';
import { findNearby } from '../lookup/scopes.ts';
import { noMatchReport } from '../lookup/suggest-symbols.ts';
import { listReport } from '../reports/list-report.ts';
import { countOf } from '../reports/phrases.ts';
import { symbolRow } from '../reports/symbol-rows.ts';

export const searchSymbols = defineTool({
  name: 'search_symbols',
  verb: 'search',
  description: 'Find definitions by name, part of a name or plain language, best first.',
  parameters: {
    query: { type: 'string', required: true, help: 'a name, or what the code does' },
    kind: { type: 'string', choices: symbolKinds, help: 'only this kind of symbol' },
    language: { type: 'string', choices: languageNames, help: 'only this language' },
  },
  examples: [
    'parseConfig',
    '"where uploads are size-checked"',
    '"retry policy" --kind class --scope org',
  ],
  defaultLimit: 20,

  async run({ query, kind, language = '' }, call) {
    if (query.trim() === '')
      throw new GortexError('usage', 'the query is blank; give a name or some of its words');
    const request = {
      ...call.page,
      query,
      kinds: kind ? [kind] : [],
      language,
      approximate: false,
    };
    const { page, place } = await findNearby(call, (scope) =>
      call.reader.searchSymbols({ ...request, scope }, call.context),
    );
    if (page.total === 0) return noMatchReport(call, request, page.coverage);
    const title = `${countOf(page.total, 'symbol')} like ${JSON.stringify(query)}${place}`;
    return listReport({ ...page, title, rows: page.rows.map(symbolRow), byFile: false });
  },
});
