import { argument, queueName, routed, topicRule } from '../../../contracts/shapes/index.ts';

export const kafka = topicRule({
  framework: 'rdkafka',
  from: 'rdkafka',
  publishes: { to: argument(0) },
  subscribes: { subscribe: argument(0) },
});

export const nats = topicRule({
  framework: 'nats',
  from: ['async_nats', 'nats'],
  publishes: { 'publish publish_with_headers request': argument(0) },
  subscribes: { 'subscribe queue_subscribe': argument(0) },
});

export const lapin = topicRule({
  framework: 'lapin',
  from: 'lapin',
  publishes: { basic_publish: routed(argument(0), argument(1)) },
  subscribes: { basic_consume: queueName(argument(0)) },
  bindings: {
    queue_bind: { queue: queueName(argument(0)), topic: routed(argument(1), argument(2)) },
  },
});

export const redis = topicRule({
  framework: 'redis',
  from: 'redis',
  publishes: { publish: argument(0) },
  subscribes: { 'subscribe psubscribe': argument(0) },
});
