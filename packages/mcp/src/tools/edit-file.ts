import { replaceForm } from '../editing/edit-arguments.ts';
import { defineEditTool } from '../editing/make-edits.ts';

export const editFile = defineEditTool(
  {
    name: 'edit_file',
    description: 'Replaces text that stands once in a file.',
    idempotent: false,
  },
  replaceForm,
);
