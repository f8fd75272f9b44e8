import { GortexError } from '@gortex/core-graph';
import { checkArguments } from '../definition/check-arguments.ts';
import type { Edit } from '../definition/editing.ts';
import { defineWriteTool } from '../definition/write-tool.ts';
import { dryRun, replaceForm, symbolForm, writeForm } from '../editing/edit-arguments.ts';
import { makeEdits } from '../editing/make-edits.ts';

export const batchEdit = defineWriteTool({
  name: 'batch_edit',
  description:
    'Makes edits in order, all or none. Each is {path, old_string, new_string}, {path, content} or {id, new_source}, with an optional expected_hash.',
  parameters: {
    edits: { type: 'array', required: true, maximum: 1000, help: 'a list of edits' },
    ...dryRun,
  },
  destructive: true,
  idempotent: false,

  async write({ edits: items, dry_run: isDryRun }, call) {
    const edits: Edit[] = [];
    for (const [index, item] of items.entries()) {
      if (typeof item !== 'object' || item === null) {
        throw new GortexError('usage', `edit ${index + 1} must be a JSON object`);
      }
      const given = Object.entries(item).filter(([, value]) => value !== null);
      const has = (name: string) => given.some(([key]) => key === name);
      const form = has('id') ? symbolForm : has('content') ? writeForm : replaceForm;
      const args = checkArguments(`edit ${index + 1}`, form.parameters, Object.fromEntries(given));
      edits.push(await form.read(args, call));
    }
    return makeEdits(edits, isDryRun, call);
  },
});
