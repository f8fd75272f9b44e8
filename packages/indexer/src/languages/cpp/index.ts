import { declarations } from '../c/declarations.ts';
import { expressions } from '../c/expressions.ts';
import { familyExtractor } from '../c/extractor.ts';
import { language as c } from '../c/index.ts';
import { preprocessor } from '../c/preprocessor.ts';
import { types } from '../c/types.ts';
import type { Language } from '../language.ts';
import { rules } from './rules.ts';

const extract = familyExtractor('cpp', preprocessor, types, declarations, expressions, rules);

/** What no C header has outside its comments. */
const cppSyntax =
  /^[ \t]*(?:(?:class|namespace|using)\s+\w|template\s*<|(?:public|private|protected):|virtual |#\s*include\s*<\w+>|[^*/\n]*\w::\w|[^*/\n]*\w& \w+[,)])/m;

export const language: Language = {
  ...c,
  extract: (source, facts) =>
    /\.h$/i.test(source.path) && !cppSyntax.test(source.text)
      ? c.extract(source, facts)
      : extract(source, facts),
  implicitThis: true,
  overloads: true,
};
