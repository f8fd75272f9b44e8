import { deleteForm } from '../editing/edit-arguments.ts';
import { defineEditTool } from '../editing/make-edits.ts';

export const safeDeleteSymbol = defineEditTool(
  {
    name: 'safe_delete_symbol',
    description: 'Deletes a symbol, unless anything may use it.',
    idempotent: false,
  },
  deleteForm,
);
