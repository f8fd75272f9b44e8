import type { RuleSet } from '../../../contracts/rule.ts';
import { frameworks } from './frameworks.ts';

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
    ...frameworks,
  ],
};
