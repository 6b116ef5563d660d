/** The part of JSON Schema that guides the reader of documents and the page's forms. */
export interface Shape {
  readonly type?: string;
  readonly title?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  readonly propertyNames?: Shape;
  readonly additionalProperties?: Shape | boolean;
  readonly items?: Shape;
  readonly anyOf?: readonly Shape[];
  readonly enum?: readonly (string | number)[];
  readonly const?: string | number;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
}

/** The alternatives of a union, or the shape itself. */
export function optionsOf(shape: Shape): readonly Shape[] {
  return shape.anyOf?.flatMap(optionsOf) ?? [shape];
}

/** The fixed words and numbers that a shape allows. */
export function choicesOf(shape: Shape): (string | number)[] {
  return optionsOf(shape).flatMap((option) => option.enum ?? option.const ?? []);
}
