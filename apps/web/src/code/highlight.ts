import bash from 'refractor/bash';
import c from 'refractor/c';
import { refractor } from 'refractor/core';
import cpp from 'refractor/cpp';
import csharp from 'refractor/csharp';
import go from 'refractor/go';
import java from 'refractor/java';
import kotlin from 'refractor/kotlin';
import php from 'refractor/php';
import protobuf from 'refractor/protobuf';
import python from 'refractor/python';
import ruby from 'refractor/ruby';
import rust from 'refractor/rust';
import scala from 'refractor/scala';
import swift from 'refractor/swift';
import typescript from 'refractor/typescript';

/** A run of one colour. Its kind is the grammar's name for it, such as `keyword`, or empty. */
export interface Token {
  readonly text: string;
  readonly kind: string;
}

type Node = ReturnType<typeof refractor.highlight>['children'][number];

const grammars = [
  bash,
  c,
  cpp,
  csharp,
  go,
  java,
  kotlin,
  php,
  protobuf,
  python,
  ruby,
  rust,
  scala,
  swift,
  typescript,
];
for (const grammar of grammars) refractor.register(grammar);

/** Grammars are regular expressions, which minified or generated code could keep busy for long. */
const longLine = /^[^\n]{1000}/m;

/** Source as lines of tokens. It only ever divides the text, and makes no markup. */
export function highlight(source: string, language: string): Token[][] {
  const tokens =
    refractor.registered(language) && !longLine.test(source)
      ? refractor.highlight(source, language).children.flatMap((node) => tokensOf(node, ''))
      : [{ text: source, kind: '' }];
  const lines: Token[][] = [[]];
  for (const { text, kind } of tokens) {
    for (const [index, part] of text.split('\n').entries()) {
      if (index > 0) lines.push([]);
      if (part) lines.at(-1)?.push({ text: part, kind });
    }
  }
  return lines;
}

function tokensOf(node: Node, kind: string): Token[] {
  if (node.type === 'text') return [{ text: node.value, kind }];
  if (node.type !== 'element') return [];
  const own = [node.properties.className].flat().slice(1).join(' ');
  return node.children.flatMap((child) => tokensOf(child, own));
}
