import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';
import type { Call } from '../../../contract/call';
import { refusal } from '../../../contract/envelope';
import { errorStatuses } from '../../../contract/error-codes';
import { openWidget } from '../../../contract/widget';
import { instant, type WireShape } from '../../../contract/wire';
import { endpoints } from './endpoints';
import { pathInputOf } from './input';

function onTheWire(shape: WireShape, described: JsonSchema): JsonSchema | undefined {
  if (shape === instant) return { type: 'string', format: 'date-time' };
  if (shape.type === 'file') return { type: 'string', format: 'binary' };
  const { wireNames } = shape;
  if (!wireNames) return undefined;
  const wireName = (key: string) => wireNames[key] ?? key;
  const properties = Object.entries(described.properties ?? {}).map(([key, each]) => [wireName(key), each]);
  return {
    ...described,
    properties: Object.fromEntries(properties),
    required: (described.required ?? []).map(wireName),
  };
}

function describe(schema: v.GenericSchema): JsonSchema {
  const { $schema: _, ...described } = toJsonSchema(schema, {
    target: 'draft-2020-12',
    // Trimming and the like have no JSON Schema.
    errorMode: 'ignore',
    overrideSchema: ({ valibotSchema, jsonSchema }) => onTheWire(valibotSchema, jsonSchema),
  });
  return described;
}

const json = (schema: object) => ({ 'application/json': { schema } });

const envelopeOf = (message: object, data: object) => ({
  type: 'object',
  properties: { status: { type: 'string' }, statusCode: { type: 'integer' }, message, data },
  required: ['status', 'statusCode', 'message', 'data'],
});

const parameter = (place: string, name: string) => ({
  name,
  in: place,
  required: true,
  schema: { type: 'string' },
});

function securityOf({ access }: Call) {
  if (access === 'client') return [{ token: [], client: [] }];
  if (access === 'public' || access === 'guest' || access === 'staffGuest') return [];
  return [{ deskToken: access === 'staff' ? [] : [access] }];
}

function operationOf(call: Call) {
  const namesBusiness = call !== openWidget && call.access !== 'staffGuest' && call.access !== 'staff';
  const pathInput = pathInputOf(call);
  const bodyType = call.multipart ? 'multipart/form-data' : 'application/json';
  return {
    operationId: call.name.replace('/', '_'),
    parameters: [
      ...(pathInput ? [parameter('path', pathInput)] : []),
      ...(namesBusiness ? [parameter('header', 'X-White-Label')] : []),
      ...(call.idempotent ? [parameter('header', 'Idempotency-Key')] : []),
    ],
    security: securityOf(call),
    ...(call.method === 'POST' && {
      requestBody: { required: true, content: { [bodyType]: { schema: describe(call.input) } } },
    }),
    responses: {
      200: { description: 'Success', content: json(envelopeOf({ const: 'ok' }, describe(call.output))) },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

export function openApiDocument(publicUrl = '') {
  const paths = endpoints.map(({ call }) => {
    const pathInput = pathInputOf(call);
    return [
      `/${call.name}${pathInput ? `/{${pathInput}}` : ''}`,
      { [call.method.toLowerCase()]: operationOf(call) },
    ];
  });
  const refused = envelopeOf(
    { enum: Object.keys(errorStatuses) },
    { anyOf: [describe(refusal), { type: 'null' }] },
  );

  return {
    openapi: '3.1.0',
    info: { title: 'wellness-widget', version: '1', description: 'Money is in integer cents.' },
    servers: [{ url: `${publicUrl}/api/v1` }],
    paths: Object.fromEntries(paths),
    components: {
      responses: { Refusal: { description: 'A refusal, whose message is a code', content: json(refused) } },
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        deskToken: { type: 'http', scheme: 'bearer' },
        client: { type: 'apiKey', in: 'header', name: 'X-User-Detail-Id' },
      },
    },
  };
}
