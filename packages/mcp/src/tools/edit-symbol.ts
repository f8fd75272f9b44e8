import { symbolForm } from '../editing/edit-arguments.ts';
import { defineEditTool } from '../editing/make-edits.ts';

export const editSymbol = defineEditTool(
  {
    name: 'edit_symbol',
    description: 'Replaces the whole declaration of a symbol.',
    idempotent: true,
  },
  symbolForm,
);
