import type { RuleSet } from '../../../contracts/rule.ts';
import { frameworks } from './frameworks.ts';

export const rules: RuleSet = {
  dialect: () => import('./dialect.ts'),
  rules: [
    { packages: ['py:grpc', 'py:grpclib'], names: ['grpc'], load: () => import('./grpc.ts') },
    ...frameworks,
  ],
};
