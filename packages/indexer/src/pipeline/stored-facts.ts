import { stringSeparator, type PackedFacts } from '../facts/packed-facts.ts';

const maxNumberBytes = 5;

/**
 * Facts as the store caches them: the count of numbers, each number in as few bytes as it needs,
 * then the language and the strings. That is a third of their size in memory, for far less time than
 * deflate takes.
 */
export function encodeFacts({ language, numbers, strings }: PackedFacts): Uint8Array {
  const heading = language + stringSeparator;
  const bytes = Buffer.allocUnsafe(
    4 + maxNumberBytes * numbers.length + heading.length + Buffer.byteLength(strings),
  );
  let length = bytes.writeUInt32LE(numbers.length);
  for (let index = 0; index < numbers.length; index++) {
    // Adding one keeps -1, which stands for "none", in a single byte.
    let rest = numbers[index]! + 1;
    for (; rest >>> 7 !== 0; rest >>>= 7) bytes[length++] = rest | 0x80;
    bytes[length++] = rest;
  }
  length += bytes.write(heading, length);
  length += bytes.write(strings, length);
  // A view would take all of its buffer along when sent to another thread.
  return new Uint8Array(bytes.subarray(0, length));
}

export function decodeFacts(stored: Uint8Array, problem: string | undefined): PackedFacts {
  const bytes = Buffer.from(stored.buffer, stored.byteOffset, stored.length);
  const numbers = new Int32Array(bytes.readUInt32LE());
  let position = 4;
  for (let index = 0; index < numbers.length; index++) {
    let byte = bytes[position++]!;
    let value = byte & 0x7f;
    for (let shift = 7; byte >= 0x80; shift += 7) {
      byte = bytes[position++]!;
      value |= (byte & 0x7f) << shift;
    }
    numbers[index] = value - 1;
  }
  const end = bytes.indexOf(stringSeparator, position);
  const language = bytes.toString('utf8', position, end);
  return { language, numbers, strings: bytes.toString('utf8', end + 1), problem };
}
