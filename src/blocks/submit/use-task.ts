import { useState } from 'react';
import { failureCode } from '../../client/api-error';
import { useErrorText } from '../../runtime/error-text';
import { useScope } from '../../runtime/scope';

/** Runs a small job that has no form to show its failure in, such as a download. A toast reports it. */
export function useTask() {
  const { toast } = useScope();
  const errorText = useErrorText();
  const [busy, setBusy] = useState(false);

  async function run(work: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    await work().catch((error) => toast(errorText(failureCode(error))));
    setBusy(false);
  }

  return { busy, run };
}
