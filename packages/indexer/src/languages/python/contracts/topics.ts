import {
  allArguments,
  argument,
  queueName,
  routed,
  topicRule,
} from '../../../contracts/shapes/index.ts';

export const kafka = topicRule({
  framework: 'kafka',
  from: ['kafka', 'aiokafka', 'confluent_kafka'],
  publishes: { 'send send_and_wait produce': argument(0, 'topic') },
  subscribes: {
    'KafkaConsumer AIOKafkaConsumer': allArguments,
    subscribe: argument(0, 'topics'),
  },
});

export const nats = topicRule({
  framework: 'nats',
  from: 'nats',
  publishes: { 'publish request': argument(0, 'subject') },
  subscribes: { 'subscribe pull_subscribe': argument(0, 'subject') },
});

const queue = queueName(argument(0, 'queue'));

export const pika = topicRule({
  framework: 'pika',
  from: 'pika',
  publishes: { basic_publish: routed(argument(0, 'exchange'), argument(1, 'routing_key')) },
  subscribes: { 'basic_consume basic_get consume': queue },
  bindings: {
    queue_bind: { queue, topic: routed(argument(1, 'exchange'), argument(2, 'routing_key')) },
  },
});

export const redis = topicRule({
  framework: 'redis',
  from: ['redis', 'aioredis'],
  publishes: { publish: argument(0, 'channel') },
  subscribes: { 'subscribe psubscribe': allArguments },
});
