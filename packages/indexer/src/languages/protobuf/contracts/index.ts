import type { RuleSet } from '../../../contracts/rule.ts';

export const rules: RuleSet = { rules: [{ paths: /./, load: () => import('./grpc.ts') }] };
