import { declaredRpcs, isPlumbing } from '../../../contracts/grpc/proto-files.ts';
import type { Rule } from '../../../contracts/index.ts';

export const rule: Rule = {
  framework: 'grpc',
  scan: ({ files }) =>
    files
      .flatMap(declaredRpcs)
      .filter(({ id }) => !isPlumbing(id))
      .map(({ id, rpc }) => ({ role: 'declaration', ids: [id], handler: rpc })),
};
