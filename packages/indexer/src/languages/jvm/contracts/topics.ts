import {
  allArguments,
  argument,
  earlier,
  elementsOf,
  firstOf,
  keyword,
  queueName,
  routed,
  topicRule,
  type Part,
} from '../../../contracts/shapes/index.ts';

export const kafka = topicRule({
  framework: 'kafka',
  from: 'org.apache.kafka',
  publishes: { 'ProducerRecord to': argument(0) },
  subscribes: { 'subscribe stream table': argument(0) },
});

export const springKafka = topicRule({
  framework: 'spring-kafka',
  from: 'org.springframework.kafka',
  // A single argument is a record, which names its topic itself.
  publishes: { send: (call) => call.argument(1) && call.argument(0) },
  listeners: { KafkaListener: keyword('topics') },
});

export const nats = topicRule({
  framework: 'nats',
  from: 'io.nats',
  publishes: { 'publish publishAsync request': argument(0) },
  subscribes: { subscribe: argument(0) },
});

export const rabbit = topicRule({
  framework: 'rabbitmq',
  from: 'com.rabbitmq.client',
  publishes: { basicPublish: routed(argument(0), argument(1)) },
  subscribes: { 'basicConsume basicGet': queueName(argument(0)) },
  bindings: {
    queueBind: { queue: queueName(argument(0)), topic: routed(argument(1), argument(2)) },
  },
});

/** `(key, message)` or `(exchange, key, message, …)`. */
const sentTo: Part = (call) =>
  call.argument(2) ? routed(argument(0), argument(1))(call) : call.argument(1) && call.argument(0);

/** `bindings = @QueueBinding(exchange = @Exchange("a"), key = "b")` */
const boundInPlace: Part = (listener) =>
  elementsOf(listener.keyword('bindings')).flatMap(
    (binding) =>
      binding.keyword('key') ?? binding.keyword('exchange')?.argument(0, 'value', 'name') ?? [],
  );

export const springRabbit = topicRule({
  framework: 'spring-amqp',
  from: 'org.springframework.amqp',
  publishes: { 'convertAndSend convertSendAndReceive send': sentTo },
  listeners: { RabbitListener: firstOf(keyword('queues'), boundInPlace) },
  bindings: { with: { queue: queueName(earlier('bind', argument(0))), topic: argument(0) } },
});

/** `new ChannelTopic("a")` and `ChannelTopic.of("a")` stand for their names. */
const listenedTo: Part = (call) =>
  elementsOf(call.argument(1)).map((topic) => (topic.isCall && topic.argument(0)) || topic);

export const springRedis = topicRule({
  framework: 'spring-redis',
  from: 'org.springframework.data.redis',
  publishes: { convertAndSend: argument(0) },
  subscribes: { addMessageListener: listenedTo },
});

export const jedis = topicRule({
  framework: 'jedis',
  from: 'redis.clients.jedis',
  publishes: { publish: argument(0) },
  subscribes: { 'subscribe psubscribe': (call) => call.arguments.slice(1) },
});

export const lettuce = topicRule({
  framework: 'lettuce',
  from: 'io.lettuce',
  publishes: { publish: argument(0) },
  subscribes: { 'subscribe psubscribe': allArguments },
});
