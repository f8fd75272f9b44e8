import { Op } from '../../facts/expression.ts';
import { consumes, provides, sourcesOf, textsOf, topicIds } from '../index.ts';
import type { Origin, Rule, Value } from '../index.ts';
import { isGiven, type Part } from './parts.ts';
import { boundTopics, type Binding } from './queues.ts';
import { matchersOf, type Table } from './table.ts';

/** A client of a message broker. Each row says where a call names its topics. */
export interface TopicTable {
  readonly framework: string;
  readonly from: Origin;
  readonly publishes?: Table<Part>;
  readonly subscribes?: Table<Part>;
  /** Annotations of the functions that take messages. */
  readonly listeners?: Table<Part>;
  /** Where subscribers name a queue, the calls that bind queues to topics. */
  readonly bindings?: Table<Binding>;
}

export function topicRule(table: TopicTable): Rule {
  const { framework, from, bindings } = table;
  const subscription = (topic: Part) => (call: Value) => {
    const named = topic(call);
    if (!isGiven(named)) return undefined;
    const names = bindings ? boundTopics(call, named, from, bindings) : textsOf(named);
    return consumes(topicIds(names), callbackOf(call));
  };
  const publication = (topic: Part) => (call: Value) => provides(topicIds(textsOf(topic(call))));
  return {
    framework,
    calls: [
      ...matchersOf(from, table.publishes, publication),
      ...matchersOf(from, table.subscribes, subscription),
    ],
    annotations: matchersOf(from, table.listeners, subscription),
  };
}

function callbackOf(call: Value): Value | undefined {
  return sourcesOf(call.probed(undefined).operands).find(({ op }) => op === Op.Signature);
}
