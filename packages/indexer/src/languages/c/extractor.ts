import type { SyntaxNode } from '../../syntax/syntax-node.ts';
import type { Language } from '../language.ts';
import { tableExtractor } from '../light/extractor.ts';
import type { RuleTable } from '../light/walker.ts';

/** Macros that stand where the grammar allows no name. The first group of each pattern is kept. */
const decorations = [
  // class API Name {
  /\b((?:class|struct)[ \t]+)[A-Z][A-Z\d_]{2,}(?:\([^()\n]*\))?(?=[ \t]+(?!final\b)\w+\s*(?:final\b|\{|:[^:]))/g,
  // API int f();
  /^([ \t]*(?:static |extern )?)[A-Z][A-Z\d_]*(?:API|EXPORT|EXTERN|INLINE|PUBLIC)(?=[ \t]+\w+[ \t*&:<]+[\w*&:])/gm,
  // void f() LOCKS(mutex);  int n GUARDED_BY(mutex);
  /((?:\)|\) const|\) override|[a-z\d_]_)\s+)[A-Z][A-Z\d_]*(?:GUARDED_BY|LOCKS?_\w+|_FUNCTION|NOEXCEPT|REQUIRES|EXCLUDES)(?:\([^()\n]*\))?(?=\s*[;{=])/g,
  // A line that opens or closes a scope.
  /^([ \t]*)(?:\w*(?:BEGIN|END)_(?:DECLS|NAMESPACE)\w*|\w*NAMESPACE_(?:BEGIN|END)|Q_OBJECT)(?=[ \t\r]*$)/gm,
  // Attributes of the Linux kernel.
  /([ \t*])__(?:init|exit|initdata|initconst|user|iomem|rcu|percpu|force|weak|cold|packed|must_check|maybe_unused|always_inline|read_mostly)\b/g,
];

/** Replaces them with spaces, so that offsets stay as they are. */
function blankDecorations(text: string): string {
  return decorations.reduce(
    (source, pattern) =>
      source.replace(pattern, (match, kept: string) => kept.padEnd(match.length)),
    text,
  );
}

/** Macros confuse the grammar a little in most files. That is worth telling only when much is lost. */
function largeError(root: SyntaxNode): number | undefined {
  if (root.type === 'ERROR') return root.start;
  const large = (root.end - root.start) / 4;
  for (const node of root.children) {
    if (node.end - node.start < large) continue;
    if (node.type === 'ERROR') return node.start;
    if (/^(preproc_if|namespace_|linkage_|declaration_list)/.test(node.type))
      return largeError(node);
  }
  return undefined;
}

export function familyExtractor(
  grammar: string,
  ...tables: readonly RuleTable[]
): Language['extract'] {
  const extract = tableExtractor(grammar, tables, largeError);
  return ({ path, text }, facts) => extract({ path, text: blankDecorations(text) }, facts);
}
