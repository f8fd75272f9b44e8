import type { Dialect } from '../../../contracts/index.ts';
import { Intrinsic } from '../../kotlin/lowering.ts';

export const dialect: Dialect = {
  plainForm({ name, operands }) {
    if (name === '+') return { kind: 'joined', parts: operands };
    const [value, , , receiver] = operands;
    if (!value || (name !== Intrinsic.Name && name !== Intrinsic.Reference)) return undefined;
    return receiver ? { kind: 'member', receiver, name: value.name } : { kind: 'same', value };
  },
};
