import { GortexError } from '@gortex/core-graph';
import { maxFileBytes } from '@gortex/indexer/editing';
import type { Replacement } from '@gortex/mcp';
import type { Draft } from './draft.ts';
import { findText } from './line-endings.ts';

export function replaceText(draft: Draft, { oldString, newString, all }: Replacement): void {
  if (oldString === '') {
    throw new GortexError(
      'usage',
      'old_string is empty; give the text to replace, or use write_file',
    );
  }
  const found = findText(draft.view, oldString);
  if (found.length === 0) {
    throw new GortexError(
      'not_found',
      `old_string is not in ${draft.label}; read the file again, and copy the text without line numbers`,
    );
  }
  if (found.length > 1 && !all) {
    throw new GortexError(
      'conflict',
      `old_string is in ${draft.label} ${found.length} times; add the lines around it, or set replace_all`,
    );
  }
  if (found.length * newString.length > maxFileBytes) {
    throw new GortexError(
      'limit',
      `${found.length} replacements are too much text for ${draft.label}; make fewer`,
    );
  }
  let free = 0;
  const apart = found.filter(({ start, end }) => start >= free && (free = end));
  draft.apply(apart.map((span) => ({ ...span, text: newString })));
}
