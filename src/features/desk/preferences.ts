import * as v from 'valibot';
import { createStore } from 'zustand';
import { languages } from '../../domain/language';
import { readStored, writeStored } from '../../runtime/storage';

const KEY = ':desk';

const shape = v.partial(
  v.object({
    code: v.string(),
    color: v.pipe(v.string(), v.hexColor()),
    language: v.picklist(languages),
    view: v.picklist(['day', 'week']),
    asList: v.boolean(),
    /** What the calendar's columns are of: `provider:` or `room:`, then the id of one, or nothing for all. */
    shown: v.string(),
    placeId: v.string(),
  }),
);

const linked = new URLSearchParams(location.search).get('business');

/** The business, language and view of the calendar last used on this device. A link in a mail names its own business. */
export const preferences = createStore<v.InferOutput<typeof shape>>(() => ({
  ...readStored('localStorage', KEY, shape),
  ...(linked && { code: linked }),
}));

preferences.subscribe((state) => writeStored('localStorage', KEY, state));
