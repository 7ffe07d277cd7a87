import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import { businessFile } from '../../../domain/catalog/business-file';
import type { Path } from '../../../domain/findings';

let made: JsonSchema | undefined;

/** For editors. Rules that JSON Schema cannot state are left to `wellness apply`. */
export function businessFileSchema(): JsonSchema {
  made ??= {
    title: 'wellness-widget business file',
    ...toJsonSchema(businessFile, { typeMode: 'input', errorMode: 'ignore' }),
  };
  return made;
}

function schemasAt(schema: unknown, path: Path): JsonSchema[] {
  if (typeof schema !== 'object' || !schema) return [];
  const { anyOf, oneOf, items, properties, additionalProperties } = schema as JsonSchema;
  const choices = anyOf ?? oneOf;
  if (choices) return choices.flatMap((choice) => schemasAt(choice, path));
  const [step, ...rest] = path;
  if (step === undefined) return [schema];
  return schemasAt(typeof step === 'number' ? items : (properties?.[step] ?? additionalProperties), rest);
}

/** The names of the settings that may be written at a place in the file. */
export const settingsAt = (path: Path): string[] =>
  schemasAt(businessFileSchema(), path).flatMap(({ properties }) => Object.keys(properties ?? {}));
