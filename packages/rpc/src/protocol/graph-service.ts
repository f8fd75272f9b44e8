import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { ReaderMethod } from '@gortex/core-graph';
import {
  loadSync,
  type MethodDefinition,
  type PackageDefinition,
  type ServiceDefinition,
} from '@grpc/proto-loader';

export const serviceName = 'gortex.v1.GraphService';

// "#proto" is mapped by this package for the sources, and by the root package for the bundle.
const graphFile = createRequire(import.meta.url).resolve('#proto/gortex/v1/graph.proto');
const includeDirs = [resolve(graphFile, '../../..')];

export const graphService = loadSync(graphFile, { includeDirs, defaults: true })[
  serviceName
] as ServiceDefinition;

/** What a listener serves, with field names as the .proto files spell them. */
export function describeServices(): PackageDefinition {
  return loadSync([graphFile, 'grpc/health/v1/health.proto'], { includeDirs, keepCase: true });
}

export function methodDefinition(method: ReaderMethod): MethodDefinition<object, object> {
  const definition = graphService[method.charAt(0).toUpperCase() + method.slice(1)];
  if (!definition) throw new Error(`${serviceName} has no method for ${method}`);
  return definition;
}
