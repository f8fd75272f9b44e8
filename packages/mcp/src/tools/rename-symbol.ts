import { renameForm } from '../editing/edit-arguments.ts';
import { defineEditTool } from '../editing/make-edits.ts';

export const renameSymbol = defineEditTool(
  {
    name: 'rename_symbol',
    description: 'Renames a symbol with its uses, imports and overrides, and lists what it left.',
    idempotent: false,
  },
  renameForm,
);
