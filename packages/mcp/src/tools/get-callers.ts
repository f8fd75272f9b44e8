import { getCallers as find, type SymbolRecord } from '@gortex/core-graph';
import { depthParameter, idParameter } from '../definition/parameters.ts';
import { defineTool } from '../definition/tool.ts';
import { enclosing, type SiteListing, siteReport } from '../reports/site-report.ts';

/** The methods of the standard traits behind `?`, `.into()`, formatting, loops and operators. */
const rustProtocols = /^(?:(?:try_)?from|from_str|fmt|drop|next|poll|eq|(?:deref|index)(?:_mut)?)$/;

const listing: SiteListing = {
  find,
  noun: 'caller',
  relation: 'of',
  label: (edge) => `${enclosing(edge)}${edge.depth > 1 ? ` -> ${edge.target.qualifiedName}` : ''}`,
  notes: (symbol) =>
    isCalledBySyntax(symbol)
      ? [
          `Syntax such as an operator or a loop calls ${symbol.name} without naming it; those uses may not be listed.`,
        ]
      : [],
};

function isCalledBySyntax({ language, kind, name, signature }: SymbolRecord): boolean {
  if (language === 'python') return /^__(?!init__)\w+__$/.test(name);
  if (language === 'rust') return kind === 'method' && rustProtocols.test(name);
  return /^[^(]*\boperator\b/.test(signature) && name !== 'operator';
}

export const getCallers = defineTool({
  name: 'get_callers',
  verb: 'callers',
  description:
    'Resolved calls of a symbol, across repos. Calls via an interface are marked dispatch.',
  parameters: { id: idParameter, depth: depthParameter },
  examples: ['Client.send', 'shop/src/cart.ts::total --depth 2'],
  defaultLimit: 50,
  run: (args, call) => siteReport(listing, args, call),
});
