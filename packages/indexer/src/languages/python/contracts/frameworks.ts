import { ruleIn } from '../../../contracts/rule-in.ts';
import type { RuleEntry } from '../../../contracts/rule.ts';

const routers = () => import('./routers.ts');
const clients = () => import('./clients.ts');
const topics = () => import('./topics.ts');

export const frameworks: readonly RuleEntry[] = [
  { packages: ['py:flask', 'py:flask_restful', 'py:quart'], load: ruleIn(routers, 'flask') },
  { packages: ['py:fastapi'], load: ruleIn(routers, 'fastapi') },
  { packages: ['py:django', 'py:rest_framework'], load: () => import('./django.ts') },
  { packages: ['py:requests'], load: ruleIn(clients, 'requests') },
  { packages: ['py:httpx'], load: ruleIn(clients, 'httpx') },
  { packages: ['py:aiohttp'], load: ruleIn(clients, 'aiohttp') },
  { names: ['urlopen'], load: ruleIn(clients, 'urllib') },
  { packages: ['py:kafka', 'py:aiokafka', 'py:confluent_kafka'], load: ruleIn(topics, 'kafka') },
  { packages: ['py:nats'], load: ruleIn(topics, 'nats') },
  { packages: ['py:pika'], load: ruleIn(topics, 'pika') },
  { packages: ['py:aio_pika'], load: ruleIn(topics, 'aioPika') },
  { packages: ['py:redis', 'py:aioredis'], load: ruleIn(topics, 'redis') },
];
