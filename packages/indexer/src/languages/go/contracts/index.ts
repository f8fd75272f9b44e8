import type { RuleSet } from '../../../contracts/rule.ts';

export const rules: RuleSet = {
  dialect: () => import('./dialect.ts'),
  rules: [
    {
      packages: ['go:google.golang.org/grpc'],
      names: ['google.golang.org/grpc'],
      load: () => import('./grpc.ts'),
    },
  ],
};
