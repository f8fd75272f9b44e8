import {
  allArguments,
  argument,
  comesFrom,
  keyword,
  option,
  propertyOf,
  queueName,
  routed,
  topicRule,
} from '../../../contracts/shapes/index.ts';

/** These libraries name the topic in a literal, which is where the row is. */
const topicField = keyword('Topic', 'GroupTopics');

export const kafkaGo = topicRule({
  framework: 'kafka-go',
  from: 'github.com/segmentio/kafka-go',
  publishes: { 'Writer WriterConfig Message': topicField },
  subscribes: { ReaderConfig: topicField },
});

export const sarama = topicRule({
  framework: 'sarama',
  from: ['github.com/IBM/sarama', 'github.com/Shopify/sarama'],
  publishes: { ProducerMessage: topicField },
  subscribes: { ConsumePartition: argument(0), Consume: argument(1) },
});

export const confluent = topicRule({
  framework: 'confluent-kafka',
  from: 'github.com/confluentinc/confluent-kafka-go',
  publishes: { Message: (call) => propertyOf(call.keyword('TopicPartition'), 'Topic') },
  subscribes: { 'Subscribe SubscribeTopics': argument(0) },
});

export const franz = topicRule({
  framework: 'franz-go',
  from: 'github.com/twmb/franz-go',
  publishes: { Record: topicField, DefaultProduceTopic: argument(0) },
  subscribes: { ConsumeTopics: allArguments },
});

export const nats = topicRule({
  framework: 'nats',
  from: 'github.com/nats-io',
  publishes: {
    // JetStream takes a context first.
    'Publish PublishAsync': (call) =>
      call.argument(comesFrom(call.callee, /\/jetstream\..*\.Publish$/) ? 1 : 0),
    'Request PublishRequest': argument(0),
    RequestWithContext: argument(1),
    'PublishMsg RequestMsg': option(0, 'Subject'),
  },
  subscribes: {
    'Subscribe SubscribeSync QueueSubscribe QueueSubscribeSync ChanSubscribe PullSubscribe':
      argument(0),
    ConsumerConfig: keyword('FilterSubject', 'FilterSubjects'),
  },
});

export const amqp = topicRule({
  framework: 'amqp',
  from: ['github.com/rabbitmq/amqp091-go', 'github.com/streadway/amqp'],
  publishes: {
    Publish: routed(argument(0), argument(1)),
    PublishWithContext: routed(argument(1), argument(2)),
  },
  subscribes: { Consume: queueName(argument(0)), ConsumeWithContext: queueName(argument(1)) },
  bindings: {
    QueueBind: { queue: queueName(argument(0)), topic: routed(argument(2), argument(1)) },
  },
});

export const redis = topicRule({
  framework: 'go-redis',
  from: ['github.com/redis/go-redis', 'github.com/go-redis/redis'],
  // Since version 8 a context comes first.
  publishes: { Publish: argument(-2) },
  subscribes: {
    'Subscribe PSubscribe': (call) =>
      call.arguments.slice(comesFrom(call.callee, /\/v([89]|\d\d)\./) ? 1 : 0),
  },
});
