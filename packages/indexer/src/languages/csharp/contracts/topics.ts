import {
  argument,
  queueName,
  routed,
  sourcesOf,
  topicRule,
  type Part,
} from '../../../contracts/shapes/index.ts';

// A type of another package may be in any namespace that its file uses, so these go by type names.

export const kafka = topicRule({
  framework: 'confluent-kafka',
  from: /\.(IProducer|IConsumer|ProducerBuilder|ConsumerBuilder)\./,
  publishes: { 'Produce ProduceAsync': argument(0, 'topic') },
  subscribes: { Subscribe: argument(0, 'topic', 'topics') },
});

export const nats = topicRule({
  framework: 'nats',
  from: /^NATS\..*\.(I?Nats\w+|IConnection|ConnectionFactory|IJetStream)\./,
  publishes: { 'Publish PublishAsync Request RequestAsync': argument(0, 'subject') },
  subscribes: { 'SubscribeAsync SubscribeSync SubscribeCoreAsync': argument(0, 'subject') },
});

const queue = queueName(argument(0, 'queue'));

export const rabbit = topicRule({
  framework: 'rabbitmq',
  from: /\.(IModel|IChannel|IConnection|ConnectionFactory)\./,
  publishes: {
    'BasicPublish BasicPublishAsync': routed(argument(0, 'exchange'), argument(1, 'routingKey')),
  },
  subscribes: { 'BasicConsume BasicConsumeAsync': queue },
  bindings: {
    'QueueBind QueueBindAsync': {
      queue,
      topic: routed(argument(1, 'exchange'), argument(2, 'routingKey')),
    },
  },
});

/** A string, `RedisChannel.Literal("a")` or `new RedisChannel("a", mode)`. */
const channel: Part = (call) =>
  sourcesOf(call.argument(0, 'channel')).map(
    (source) =>
      (/^(Literal|Pattern|RedisChannel)$/.test(source.name) && source.argument(0)) || source,
  );

export const redis = topicRule({
  framework: 'redis',
  from: /\.(ISubscriber|GetSubscriber|IDatabase|GetDatabase)\.\w+$/,
  publishes: { 'Publish PublishAsync': channel },
  subscribes: { 'Subscribe SubscribeAsync': channel },
});
