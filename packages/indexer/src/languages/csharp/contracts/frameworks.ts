import { ruleIn } from '../../../contracts/rule-in.ts';
import type { RuleEntry } from '../../../contracts/rule.ts';

const http = () => import('./http.ts');
const topics = () => import('./topics.ts');

export const frameworks: readonly RuleEntry[] = [
  {
    names: ['Route', 'HttpGet', 'HttpPost', 'HttpPut', 'HttpDelete'],
    load: () => import('./controllers.ts'),
  },
  {
    names: ['WebApplication', 'IEndpointRouteBuilder', 'RouteGroupBuilder', 'UseEndpoints'],
    load: ruleIn(http, 'minimalApi'),
  },
  {
    names: ['HttpClient', 'IHttpClientFactory', 'HttpRequestMessage'],
    load: ruleIn(http, 'httpClient'),
  },
  {
    packages: ['dotnet:Confluent.Kafka', 'dotnet:Aspire.Confluent.Kafka'],
    load: ruleIn(topics, 'kafka'),
  },
  { packages: ['dotnet:NATS'], load: ruleIn(topics, 'nats') },
  { packages: ['dotnet:RabbitMQ', 'dotnet:Aspire.RabbitMQ'], load: ruleIn(topics, 'rabbit') },
  { packages: ['dotnet:StackExchange.Redis'], load: ruleIn(topics, 'redis') },
];
