import { writeForm } from '../editing/edit-arguments.ts';
import { defineEditTool } from '../editing/make-edits.ts';

export const writeFile = defineEditTool(
  {
    name: 'write_file',
    description: 'Creates a file, or replaces all its text.',
    idempotent: true,
  },
  writeForm,
);
