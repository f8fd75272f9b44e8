import { type SymbolRecord, type SymbolSummary, symbolId } from '@gortex/core-graph';
import type { Row } from './list-report.ts';
import { snippet } from './phrases.ts';

/** The fields that every JSON result has. */
export function resultFields(symbol: SymbolSummary) {
  const { name, kind, repo, path, line, daemon } = symbol;
  return { id: symbolId(symbol), name, kind, repo, path, line, daemon };
}

export function symbolFields(symbol: SymbolRecord) {
  const { language, signature, startLine, endLine } = symbol;
  return { ...resultFields(symbol), language, signature, start_line: startLine, end_line: endLine };
}

export function symbolRow(symbol: SymbolRecord): Row {
  const signature = symbol.signature && `: ${snippet(symbol.signature)}`;
  return {
    file: symbol,
    sortKey: symbol.sortKey,
    text: `${symbolId(symbol)} (${symbol.kind}, line ${symbol.line})${signature}`,
    brief: {
      line: symbol.line,
      text: `${symbol.qualifiedName || symbol.name} (${symbol.kind})${signature}`,
    },
    json: symbolFields(symbol),
  };
}

/** A terminal shows its whole id too, for the user to repeat. */
export function choiceRow(symbol: SymbolRecord): Row {
  return {
    ...symbolRow(symbol),
    brief: { line: symbol.line, text: `${symbolId(symbol)} (${symbol.kind})` },
  };
}
