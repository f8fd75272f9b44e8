import type { RuleSet } from '../../../contracts/rule.ts';
import { frameworks } from './frameworks.ts';

export const rules: RuleSet = {
  dialect: () => import('./dialect.ts'),
  rules: [
    {
      packages: ['java:io.grpc', 'java:net.devh.boot.grpc', 'java:org.springframework.grpc'],
      names: ['GrpcService', 'GrpcClient'],
      load: () => import('./grpc.ts'),
    },
    ...frameworks,
  ],
};
