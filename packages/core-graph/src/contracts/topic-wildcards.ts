/** NATS and RabbitMQ end a subscription with these to take all that follows. */
const anyWords = ['>', '#'];
const anyWord = '*';

/** The published topics that a subscription with wildcards receives. One without has none. */
export function topicsFitting(subscription: string, published: Iterable<string>): string[] {
  const wanted = wordsOf(subscription);
  const isOpen = anyWords.includes(wanted.at(-1)!);
  if (!isOpen && !wanted.includes(anyWord)) return [];
  const start = isOpen ? wanted.slice(0, -1) : wanted;
  return [...published].filter((topic) => {
    const words = wordsOf(topic);
    return (
      (isOpen ? words.length > start.length : words.length === start.length) &&
      start.every((word, index) => word === anyWord || word === words[index])
    );
  });
}

function wordsOf(id: string): string[] {
  return id.split(/[.:]/);
}
