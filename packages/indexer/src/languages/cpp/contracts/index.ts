import type { RuleSet } from '../../../contracts/rule.ts';

export const rules: RuleSet = {
  rules: [{ fragments: ['grpc', 'NewStub'], load: () => import('./grpc.ts') }],
};
