import type { Dialect } from '../../../contracts/index.ts';
import { Intrinsic } from '../vocabulary.ts';

export const dialect: Dialect = {
  plainForm({ name, operands }) {
    const [first] = operands;
    switch (name as Intrinsic) {
      case Intrinsic.Await:
      case Intrinsic.Try:
      case Intrinsic.Dereference:
      case Intrinsic.Result:
      case Intrinsic.Macro:
        return first && { kind: 'same', value: first };
      case Intrinsic.Fill:
        return { kind: 'same', value: operands[1]! };
      case Intrinsic.Common:
        return { kind: 'any', values: operands };
      default:
        return undefined;
    }
  },
};
