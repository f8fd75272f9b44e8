import { createGrpcRule } from '../../../contracts/grpc/grpc-rule.ts';
import { comesFrom } from '../../../contracts/index.ts';

const service = String.raw`^(?:(?<path>.*)\.)?(?<service>\w+)`;

export const rule = createGrpcRule({
  client: new RegExp(
    String.raw`${service}\.(?:NewStub|Stub|StubInterface)(?:\.(?:get|\w*async))*$`,
  ),
  rpcNames: (name) =>
    /^(get|reset|release|\w*async)$/.test(name)
      ? []
      : [name, name.replace(/^(Prepare)?Async(?=[A-Z])/, '')],
  server: new RegExp(String.raw`${service}\.(?:Callback)?Service$`),
  isHandler: ({ parameters: [context], signature }) =>
    comesFrom(context?.subject, /ServerContext$/) && /\b(Status|\w+Reactor)\b/.test(signature),
});
