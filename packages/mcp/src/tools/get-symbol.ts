import { combineCoverage, symbolId } from '@gortex/core-graph';
import { idParameter } from '../definition/parameters.ts';
import { defineTool } from '../definition/tool.ts';
import { withSymbol } from '../lookup/with-symbol.ts';
import { listReport } from '../reports/list-report.ts';
import { clip } from '../reports/phrases.ts';
import { pageOfLines, sourceReport } from '../reports/source-report.ts';
import { symbolFields, symbolRow } from '../reports/symbol-rows.ts';

export const getSymbol = defineTool({
  name: 'get_symbol',
  verb: 'show',
  description: 'The source of one symbol, with line numbers.',
  parameters: { id: idParameter },
  examples: ['Cart.total', 'shop/src/cart.ts::Cart.total'],
  defaultLimit: 2000,

  run: ({ id }, call) =>
    withSymbol(call, { id }, async ({ symbol, scope, coverage: lookUpCoverage }) => {
      const { repoId, path, kind, startLine, endLine } = symbol;
      const ranges = [{ repoId, path, ...pageOfLines(call, startLine, endLine) }];
      const answer = await call.reader.readSource(
        { scope: { ...scope, repos: [], workspace: '' }, ranges },
        call.context,
      );
      const coverage = combineCoverage([lookUpCoverage, answer.coverage]);
      const [excerpt] = answer.excerpts;
      // The indexed line numbers of a changed file could be those of another function.
      if (!excerpt || excerpt.stale) {
        const title = excerpt
          ? 'The file has changed, so the source is left out; read_file gives its present text'
          : 'The source could not be read';
        const rows = [symbolRow(symbol)];
        return listReport({ title, rows, total: 1, more: false, coverage, byFile: false });
      }
      const { hash } = excerpt;
      const title = `${symbolId(symbol)} (${kind}, lines ${startLine}-${endLine}, hash ${hash})`;
      const notes = call.page.after === '' ? await call.notebook?.about(symbol) : undefined;
      const fields = { ...symbolFields(symbol), doc: clip(symbol.doc, 400), hash };
      const lastLine = Math.min(endLine, excerpt.lineCount);
      return sourceReport({ excerpt, endLine: lastLine, title, fields, coverage, notes }, call);
    }),
});
