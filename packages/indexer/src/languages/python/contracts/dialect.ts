import type { Dialect } from '../../../contracts/index.ts';

export const dialect: Dialect = {
  plainForm: ({ operands: [value] }) => value && { kind: 'same', value },
};
