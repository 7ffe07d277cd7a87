import * as v from 'valibot';

/** Every reply. The HTTP status equals `statusCode`; `message` is a dotted code that the widget translates. */
export const envelope = v.object({
  status: v.string(),
  statusCode: v.number(),
  message: v.string(),
  data: v.optional(v.unknown()),
});

export type Envelope = v.InferOutput<typeof envelope>;

/** The `data` of a refusal: the fields at fault, as dotted paths of wire names, each with its own code. */
export const refusal = v.object({ fields: v.array(v.object({ field: v.string(), message: v.string() })) });

export type FieldFault = v.InferOutput<typeof refusal>['fields'][number];
