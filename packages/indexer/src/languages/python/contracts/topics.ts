import {
  allArguments,
  argument,
  earlier,
  earlierCall,
  firstOf,
  queueName,
  result,
  routed,
  topicRule,
  type Part,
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

const exchangeName = earlier('declare_exchange get_exchange', argument(0, 'name'));
const boundExchange: Part = (call) =>
  earlierCall(call.argument(0, 'exchange'), 'declare_exchange get_exchange')?.argument(0, 'name') ??
  call.argument(0, 'exchange');
const ownQueue = earlier('declare_queue get_queue', firstOf(argument(0, 'name'), result));

/** Here exchanges and queues are objects, and the calls are made on them. */
export const aioPika = topicRule({
  framework: 'aio-pika',
  from: 'aio_pika',
  publishes: { publish: routed(exchangeName, argument(1, 'routing_key')) },
  subscribes: { 'consume iterator': ownQueue },
  bindings: {
    bind: { queue: ownQueue, topic: routed(boundExchange, argument(1, 'routing_key')) },
  },
});

export const redis = topicRule({
  framework: 'redis',
  from: ['redis', 'aioredis'],
  publishes: { publish: argument(0, 'channel') },
  subscribes: { 'subscribe psubscribe': allArguments },
});
