import type { RuleSet } from '../../../contracts/rule.ts';

export const rules: RuleSet = {
  rules: [
    {
      names: ['grpc', 'NewStub'],
      fragments: ['.grpc.pb', 'grpcpp/', 'grpc++/'],
      load: () => import('./grpc.ts'),
    },
  ],
};
