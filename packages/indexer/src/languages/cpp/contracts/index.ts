import type { RuleSet } from '../../../contracts/rule.ts';

export const rules: RuleSet = {
  rules: [{ names: ['grpc', 'NewStub'], load: () => import('./grpc.ts') }],
};
