import type { Dialect } from '../../../contracts/index.ts';

export const dialect: Dialect = {
  plainForm: ({ name, operands }) =>
    name === '+' ? { kind: 'joined', parts: operands } : undefined,
};
