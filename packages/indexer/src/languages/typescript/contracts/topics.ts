import {
  allArguments,
  argument,
  elementsOf,
  firstOf,
  option,
  propertyOf,
  queueName,
  routed,
  topicRule,
  via,
} from '../../../contracts/shapes/index.ts';

export const kafka = topicRule({
  framework: 'kafkajs',
  from: ['kafkajs', '@confluentinc/kafka-javascript'],
  publishes: {
    send: option(0, 'topic'),
    sendBatch: (call) => propertyOf(elementsOf(option(0, 'topicMessages')(call)), 'topic'),
  },
  subscribes: { subscribe: option(0, 'topic', 'topics') },
});

export const nats = topicRule({
  framework: 'nats',
  from: /^(nats|nats\.ws|node-nats-streaming|@nats-io\/[\w-]+)\./,
  publishes: { 'publish request': argument(0) },
  subscribes: { subscribe: argument(0) },
});

export const amqp = topicRule({
  framework: 'amqplib',
  from: ['amqplib', 'amqp-connection-manager'],
  publishes: { publish: routed(argument(0), argument(1)), sendToQueue: queueName(argument(0)) },
  subscribes: { consume: queueName(argument(0)) },
  bindings: {
    bindQueue: { queue: queueName(argument(0)), topic: routed(argument(1), argument(2)) },
  },
});

export const redis = topicRule({
  framework: 'redis',
  from: ['redis', 'ioredis', '@redis/client'],
  publishes: { 'publish sPublish spublish': argument(0) },
  subscribes: { 'subscribe sSubscribe ssubscribe pSubscribe psubscribe': allArguments },
});

/** Nest's own layer over Kafka, NATS, RabbitMQ and Redis. */
export const nest = topicRule({
  framework: 'nestjs',
  from: via('@nestjs/microservices', 'Client*'),
  publishes: { 'emit send': firstOf(option(0, 'cmd'), argument(0)) },
  listeners: { 'EventPattern MessagePattern': firstOf(option(0, 'cmd'), argument(0)) },
});
