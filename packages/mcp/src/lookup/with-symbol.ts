import {
  anyRepo,
  type Coverage,
  GortexError,
  isNarrowed,
  pageOf,
  resolveSymbol,
  type Scope,
  type SymbolPage,
  type SymbolRecord,
} from '@gortex/core-graph';
import type { ToolCall } from '../definition/tool.ts';
import { listReport, unreachableReport } from '../reports/list-report.ts';
import type { Report } from '../reports/report.ts';
import { choiceRow } from '../reports/symbol-rows.ts';
import { askedScope, findNearby, lacksRepos } from './scopes.ts';

export interface Subject {
  readonly symbol: SymbolRecord;
  readonly scope: Scope;
  /** What the look-up missed. Elsewhere the name could have meant something else. */
  readonly coverage: Coverage;
}

/** Enough to list the candidates of most ambiguous names without asking again. */
const probeLimit = 32;

/** With `beyondScope`, a symbol that the repos in scope use but do not define is found too. */
export async function lookUpSymbol(call: ToolCall, id: string, beyondScope = false) {
  const name = id.trim();
  const scope = await askedScope(call);
  async function lookUp(paging: ToolCall['page']): Promise<SymbolPage> {
    const find = (within: Scope) =>
      resolveSymbol(call.reader, { ...paging, name, scope: within }, call.context);
    const { page } = await findNearby(call, find);
    return page.total === 0 && beyondScope && isNarrowed(scope) ? find(anyRepo(scope)) : page;
  }

  const matches = await lookUp({ limit: probeLimit, after: '' });
  return { scope, matches, lookUp };
}

export function noSuchSymbol(name: string): GortexError {
  return new GortexError(
    'not_found',
    `no symbol is called ${JSON.stringify(name)}; look for it with search_symbols (\`gortex search\`)`,
  );
}

/** Answers about the one symbol that `id` names, or lists the candidates if it names several. */
export async function withSymbol(
  call: ToolCall,
  { id, beyondScope = false }: { readonly id: string; readonly beyondScope?: boolean },
  answer: (subject: Subject) => Promise<Report>,
): Promise<Report> {
  const name = id.trim();
  const { scope, matches, lookUp } = await lookUpSymbol(call, name, beyondScope);
  const [symbol, ...others] = matches.rows;
  if (!symbol) {
    if (lacksRepos(matches)) return unreachableReport(name, matches.coverage);
    const unparsed = matches.coverage.gaps.find(({ reason }) => reason === 'unparsed');
    if (!unparsed) throw noSuchSymbol(name);
    const { code, message } = noSuchSymbol(name);
    throw new GortexError(code, `${message}, or with search_text. ${unparsed.detail}`);
  }
  if (others.length === 0 && !matches.more) {
    return answer({ symbol, scope, coverage: matches.coverage });
  }
  const isAtHand = call.page.after === '' && !matches.more;
  const candidates = isAtHand
    ? { ...matches, ...pageOf(matches.rows, call.page) }
    : await lookUp(call.page);
  return listReport({
    ...candidates,
    title: `${name} is ambiguous; repeat with the id of one of these ${candidates.total} candidates`,
    rows: candidates.rows.map(choiceRow),
    byFile: false,
    extra: { ambiguous: true },
  });
}
