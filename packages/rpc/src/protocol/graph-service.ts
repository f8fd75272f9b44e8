import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { ReaderMethod } from '@gortex/core-graph';
import { loadSync, type MethodDefinition, type ServiceDefinition } from '@grpc/proto-loader';

export const serviceName = 'gortex.v1.GraphService';

// "#proto" is mapped by this package for the sources, and by the root package for the bundle.
const entryFile = createRequire(import.meta.url).resolve('#proto/gortex/v1/graph.proto');

export const packageDefinition = loadSync(entryFile, {
  includeDirs: [resolve(entryFile, '../../..')],
  defaults: true,
});

export const graphService = packageDefinition[serviceName] as ServiceDefinition;

export function methodDefinition(method: ReaderMethod): MethodDefinition<object, object> {
  const definition = graphService[method.charAt(0).toUpperCase() + method.slice(1)];
  if (!definition) throw new Error(`${serviceName} has no method for ${method}`);
  return definition;
}
