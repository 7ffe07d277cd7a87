import { useEffect } from 'react';
import * as v from 'valibot';
import { PREVIEW_PATH } from '../../contract/builder';
import { type CountedStep, countSteps } from '../../contract/sources';
import { previewTokenIn } from '../../contract/widget-codes';
import { useHost, useWidget } from '../../runtime/context';
import { keepSource } from '../../runtime/source';
import { readStored, writeStored } from '../../runtime/storage';
import type { Step } from './steps';

/** For a browser that refuses storage. */
const remembered = new Map<string, string[]>();

/** Has the server add this visitor to each step's total. The tab knows which it has sent, so the server need not. */
export function useCountSteps() {
  const { api, code, page } = useHost();
  const { business } = useWidget();

  return (reached: CountedStep[]) => {
    if (previewTokenIn(code) || page.address().pathname === PREVIEW_PATH) return;
    const key = `:steps:${api}:${business.id}`;
    const sent = remembered.get(key) ?? [];
    const counted = [
      ...new Set([...sent, ...(readStored('sessionStorage', key, v.array(v.string())) ?? [])]),
    ];
    const steps = reached.filter((step) => !counted.includes(step));
    if (steps.length === 0) return;
    remembered.set(key, [...counted, ...steps]);
    writeStored('sessionStorage', key, remembered.get(key));
    // Not through `send`, whose failures the host hears of.
    fetch(`${api}/api/v1/${countSteps.name}`, {
      method: 'POST',
      body: JSON.stringify({ steps, $headers: { 'X-White-Label': code } }),
      credentials: 'omit',
      keepalive: true,
    })
      .then((reply) => reply.text())
      .catch(() => {});
  };
}

/** It arrives after the first paint, by when a quick visitor is some steps on. So it is given all that they have reached. */
export function StepCount({ reached }: { readonly reached: Step[] | false }) {
  const { page, popup } = useHost();
  const { kinds } = useWidget();
  const count = useCountSteps();
  useEffect(() => {
    keepSource(page);
    if (reached && popup !== 'closed' && kinds.length > 0)
      count(['opened', ...reached.map(({ name }) => name)]);
  });
  return null;
}
