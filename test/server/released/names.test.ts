// A program written to 0.1.0's API document or element manifest must find all that they promised.
import { expect, test } from 'vitest';
import { createManifest } from '../../../scripts/manifest.js';
import { openApiDocument } from '../../../src/server/entry/http/openapi';
import { readReleased } from '../../support/released';

/** Every field, type and listed value in a schema, as paths such as `data.bill.total:integer`. */
function namesIn(schema, path = ''): string[] {
  if (!schema) return [];
  const values = schema.enum ?? ('const' in schema ? [schema.const] : []);
  return [
    ...[schema.type ?? []].flat().map((type) => `${path}:${type}`),
    ...values.map((value) => `${path}=${value}`),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, each]) => [
      `${path}.${key}`,
      ...namesIn(each, `${path}.${key}`),
    ]),
    ...namesIn(schema.items, `${path}[]`),
    ...(schema.anyOf ?? schema.oneOf ?? schema.allOf ?? []).flatMap((each) => namesIn(each, path)),
  ];
}

/** The fields that cannot be left out, where their parents are given. */
function requiredIn(schema, path = ''): string[] {
  if (!schema) return [];
  return [
    ...(schema.required ?? []).map((key) => `${path}.${key}`),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, each]) => requiredIn(each, `${path}.${key}`)),
    ...requiredIn(schema.items, `${path}[]`),
    ...(schema.anyOf ?? schema.oneOf ?? []).flatMap((each) => requiredIn(each, path)),
  ];
}

const schemaOf = (part) => Object.values(part?.content ?? {})[0]?.schema;

function outlineOf({ paths, components }) {
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [`${method} ${path}`, operation]),
  );
  return {
    names: [
      ...operations.flatMap(([call, { requestBody, responses }]) => [
        call,
        ...namesIn(schemaOf(requestBody), `${call} takes `),
        ...namesIn(schemaOf(responses[200]), `${call} gives `),
      ]),
      ...namesIn(schemaOf(components.responses.Refusal), 'a refusal gives '),
    ],
    required: operations.flatMap(([call, { requestBody, parameters }]) => [
      ...parameters.map(({ name }) => `${call} takes .${name}`),
      ...requiredIn(schemaOf(requestBody), `${call} takes `),
    ]),
  };
}

const without = (names: string[], others: string[]) => {
  const known = new Set(others);
  return names.filter((name) => !known.has(name));
};

test('no call, field or value of the API has gone, and no call asks for more than it did', () => {
  const [then, now] = [readReleased('openapi.json.gz'), openApiDocument()].map(outlineOf);
  expect(then.names.length).toBeGreaterThan(5000);
  expect(without(then.names, now.names)).toEqual([]);

  const parentOf = (name) => name.replace(/(\[\])?\.[^.]+$/, '').replace(/ takes $/, '');
  const inOldInputs = now.required.filter((name) => then.names.includes(parentOf(name)));
  expect(without(inOldInputs, then.required)).toEqual([]);
});

test('no tag, attribute, member, event, slot, part or custom property has gone', () => {
  const kinds = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];
  const namesOf = ({ modules }) =>
    modules
      .flatMap(({ declarations }) => declarations)
      .filter(({ tagName }) => tagName)
      .flatMap((tag) =>
        kinds.flatMap((kind) => (tag[kind] ?? []).map(({ name }) => `${tag.tagName} ${kind} ${name}`)),
      );
  const then = namesOf(readReleased('custom-elements.json.gz'));
  expect(then).toContain('wellness-booking cssParts primary');
  expect(without(then, namesOf(createManifest()))).toEqual([]);
});
