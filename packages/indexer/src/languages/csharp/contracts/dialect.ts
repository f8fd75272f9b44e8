import type { Dialect } from '../../../contracts/index.ts';
import { Intrinsic } from '../vocabulary.ts';

export const dialect: Dialect = {
  plainForm({ name, operands }) {
    const value = operands[name === Intrinsic.Attribute ? 1 : 0];
    return value && { kind: 'same', value };
  },
};
