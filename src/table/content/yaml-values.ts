import { isAlias, isMap, isNode, isScalar, isSeq, type Node, type Scalar, type YAMLMap } from 'yaml';
import { fold } from '../../common/names.ts';
import { hint, MOST_MISTAKES, type Path, type Problem, quoted } from './mistakes.ts';
import { choicesOf, optionsOf, type Shape } from './shape.ts';
import { MOST_DEPTH, refuseTooLarge } from './yaml-tree.ts';

/** Aliases multiply what a short text holds, so values are counted as well as characters. */
const MOST_VALUES = 200_000;
const AFTER_A_COMMA = ' Inside { }, put a space after each colon, and quotes around text that has a comma.';
const TRUTHS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

/** "Defended by", "defended_by" and "defendedBy" are one word. */
const bare = (word: string) => fold(word).replace(/[ _-]/g, '');
const spelledLike = (typed: string, words: readonly string[]) =>
  words.includes(typed) ? typed : words.find((word) => bare(word) === bare(typed));

const words = (shape: Shape) => choicesOf(shape).filter((choice) => typeof choice === 'string');
const isBlank = (node: Scalar) => node.type === 'PLAIN' && /^(|~|null)$/.test(String(node.value ?? ''));

/** A slip cannot be for a key that the map has already. */
function notYetIn(map: YAMLMap, keys: readonly string[]): string[] {
  const given = new Set(map.items.map(({ key }) => bare(String(key))));
  return keys.filter((key) => !given.has(bare(key)));
}

/** The schema says what a scalar is, not YAML's guesses: a name may be 007, No or 1e3. */
function scalarValue(text: string, shape: Shape): unknown {
  const takes = (type: string) => optionsOf(shape).some((option) => option.type === type);
  const takesNumber = takes('number') || takes('integer') || choicesOf(shape).some((one) => typeof one === 'number');
  const digits = fold(text).replace(/^[−–]/, '-');
  // 1.000 is a thousand to some and one to others, so it stays text and is reported.
  if (takesNumber && /^[+-]?\d+(\.(?!\d{3}$)\d+)?$/.test(digits)) return Number(digits);
  if (takes('boolean') && TRUTHS.has(fold(text))) return TRUTHS.get(fold(text));
  return spelledLike(text, words(shape)) ?? text.normalize();
}

/** Turns YAML's tree into plain values spelled as a shape spells them, and remembers where each was written. */
export class ValueReader {
  readonly problems: Problem[] = [];
  readonly #offsets = new WeakMap<object, Map<PropertyKey, number>>();
  readonly #anchored: ReadonlyMap<Node, Node | undefined>;
  #values = 0;

  /** `anchored` gives the node that each alias stands for. */
  constructor(anchored: ReadonlyMap<Node, Node | undefined>) {
    this.#anchored = anchored;
  }

  read(node: unknown, shape: Shape, depth = 0): unknown {
    if (++this.#values > MOST_VALUES || depth > MOST_DEPTH) refuseTooLarge();
    if (isAlias(node)) return this.read(this.#anchored.get(node), shape, depth + 1);
    if (isScalar(node)) return isBlank(node) ? undefined : scalarValue(String(node.value), shape);
    if (isMap(node)) return this.#readMap(node, this.#shapeOfMap(node, shape), depth + 1);
    if (!isSeq(node)) return undefined;
    const itemShape = optionsOf(shape).find((option) => option.items)?.items ?? {};
    const items = node.items.filter(isNode).filter((item) => !(isScalar(item) && isBlank(item)));
    const list = items.map((item) => this.read(item, itemShape, depth + 1));
    this.#offsets.set(list, new Map(items.map((item, index) => [index, startOf(item)])));
    return list;
  }

  /** Where the value at `path` was written; for one that is missing, where its nearest container was. */
  offsetOf(root: unknown, path: Path): number | undefined {
    const [step, ...rest] = path;
    if (step === undefined || typeof root !== 'object' || root === null) return undefined;
    return this.offsetOf(Reflect.get(root, step), rest) ?? this.#offsets.get(root)?.get(step);
  }

  /** Of a union's objects, the first whose fixed words the map agrees with. */
  #shapeOfMap(map: YAMLMap, shape: Shape): Shape {
    const objects = optionsOf(shape).filter((option) => option.type === 'object');
    const agrees = ({ properties = {} }: Shape) =>
      map.items.every(({ key, value }) => {
        const field = spelledLike(String(key), Object.keys(properties));
        const fixed = field === undefined ? [] : words(properties[field] ?? {});
        return fixed.length === 0 || spelledLike(String(value), fixed) !== undefined;
      });
    return (objects.length > 1 ? objects.find(agrees) : undefined) ?? objects[0] ?? {};
  }

  #readMap(map: YAMLMap, shape: Shape, depth: number): object {
    const { properties, additionalProperties, propertyNames = {} } = shape;
    const known = properties ? Object.keys(properties) : words(propertyNames);
    const closed = properties ? !additionalProperties : known.length > 0;
    const otherShape = typeof additionalProperties === 'object' ? additionalProperties : {};
    const values: Record<string, unknown> = {};
    const offsets = new Map<PropertyKey, number>();
    const seen = new Set<string>();
    for (const pair of map.items) {
      const typed = isScalar(pair.key) ? String(pair.key.value).normalize() : '';
      const field = spelledLike(typed, known);
      const key = field ?? typed;
      if (field === undefined && (closed || key === '' || key === '__proto__')) {
        const advice = () => (map.flow && pair.value === null ? AFTER_A_COMMA : hint(typed, notYetIn(map, known)));
        this.#note(pair.key, () => `${quoted(typed)} is not known here.${advice()}`);
      } else if (seen.has(fold(key))) {
        this.#note(pair.key, () => `${quoted(typed)} is given twice. Keep one.`);
      } else {
        const value = this.read(pair.value, (field && properties?.[field]) || otherShape, depth);
        // A blank field takes its default, but a name without its value is for the schema to report.
        if (value !== undefined || !properties) values[key] = value;
        offsets.set(key, startOf(properties && isScalar(pair.value) && value !== undefined ? pair.value : pair.key));
      }
      seen.add(fold(key));
    }
    this.#offsets.set(values, offsets);
    return values;
  }

  #note(node: unknown, message: () => string): void {
    if (this.problems.length <= MOST_MISTAKES) this.problems.push({ offset: startOf(node), message: message() });
  }
}

export function startOf(node: unknown): number {
  return isNode(node) ? (node.range?.[0] ?? 0) : 0;
}
