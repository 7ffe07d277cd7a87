import * as v from 'valibot';

/** A download. It comes in the envelope, because a plain link cannot carry the sign-in. */
export const file = v.object({ fileName: v.string(), contentType: v.string(), base64: v.string() });
