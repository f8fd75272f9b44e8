import type { Dialect } from '../../../contracts/index.ts';
import { typeOf } from '../../../resolver/evaluate.ts';

export const dialect: Dialect = {
  plainForm({ name, operands: [value] }) {
    if (!value || name === 'members') return undefined;
    const module = name === 'require' ? typeOf(value.file, value.row) : undefined;
    const isAssigned = module?.kind === 'module' && module.module.declared('export=');
    return isAssigned
      ? { kind: 'member', receiver: value, name: 'export=' }
      : { kind: 'same', value };
  },
  parameterOrigin: (name) => (name === '$http' ? 'angular.$http' : undefined),
};
