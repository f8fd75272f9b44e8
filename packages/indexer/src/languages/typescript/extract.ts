import type { FactsBuilder } from '../../facts/facts-builder.ts';
import type { SourceText } from '../language.ts';
import { extractComponent } from './components/component.ts';
import { Context } from './lowering/context.ts';
import { lowerProgram } from './lowering/program.ts';
import { parseSource, type Dialect } from './syntax/parse.ts';

export function extract({ path, text }: SourceText, facts: FactsBuilder): void {
  if (/\.(?:vue|svelte)$/i.test(path)) return extractComponent({ path, text }, facts);
  const dialect = dialectOf(path);
  const parsed = parseSource(text, dialect);
  const mayBeScript = !/\.[cm][jt]s$/i.test(path);
  lowerProgram(new Context(facts, text, parsed, dialect), parsed, mayBeScript);
}

export function dialectOf(path: string): Dialect {
  if (/\.d\.[cm]?ts$/i.test(path)) return 'dts';
  if (/\.[cm]?ts$/i.test(path)) return 'ts';
  return /\.tsx$/i.test(path) ? 'tsx' : 'jsx';
}
