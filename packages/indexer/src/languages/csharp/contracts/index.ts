import type { RuleSet } from '../../../contracts/rule.ts';
import { frameworks } from './frameworks.ts';

export const rules: RuleSet = {
  dialect: () => import('./dialect.ts'),
  rules: [
    { fragments: ['Grpc', 'ServerCallContext'], load: () => import('./grpc.ts') },
    ...frameworks,
  ],
};
