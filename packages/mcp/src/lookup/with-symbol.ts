import {
  type Coverage,
  GortexError,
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

/** Enough matches to tell one symbol with its constructors from a name that is ambiguous. */
const probeLimit = 32;

/** With `anyRepo`, a symbol that the repos in scope use but do not define is found too. */
export async function lookUpSymbol(call: ToolCall, id: string, anyRepo = false) {
  const name = id.trim();
  const scope = await askedScope(call);
  async function lookUp(paging: ToolCall['page']): Promise<SymbolPage> {
    const find = (within: Scope) =>
      resolveSymbol(call.reader, { ...paging, name, scope: within }, call.context);
    const { page } = await findNearby(call, find);
    const narrowed = scope.repos.length > 0 || scope.workspace !== '';
    return page.total === 0 && anyRepo && narrowed
      ? find({ ...scope, repos: [], workspace: '' })
      : page;
  }

  const matches = await lookUp({ limit: probeLimit, after: '' });
  return { scope, matches, symbols: withoutOwnConstructors(matches.rows), lookUp };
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
  { id, anyRepo = false }: { readonly id: string; readonly anyRepo?: boolean },
  answer: (subject: Subject) => Promise<Report>,
): Promise<Report> {
  const name = id.trim();
  const { scope, matches, symbols, lookUp } = await lookUpSymbol(call, name, anyRepo);
  const [symbol, ...others] = symbols;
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

/** Where constructors carry the name of their class, that name means the class. */
function withoutOwnConstructors(symbols: readonly SymbolRecord[]): SymbolRecord[] {
  const isConstructorOf = (member: SymbolRecord, owner: SymbolRecord) =>
    member.kind === 'constructor' &&
    member.repoId === owner.repoId &&
    member.path === owner.path &&
    member.qualifiedName.startsWith(`${owner.qualifiedName}.`);
  return symbols.filter((symbol) => !symbols.some((owner) => isConstructorOf(symbol, owner)));
}
