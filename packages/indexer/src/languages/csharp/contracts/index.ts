import type { RuleSet } from '../../../contracts/rule.ts';

export const rules: RuleSet = {
  dialect: () => import('./dialect.ts'),
  rules: [
    {
      names: [
        'Grpc',
        'Grpc.Core',
        'Grpc.Net.Client',
        'ServerCallContext',
        'GrpcChannel',
        'AddGrpcClient',
      ],
      load: () => import('./grpc.ts'),
    },
  ],
};
