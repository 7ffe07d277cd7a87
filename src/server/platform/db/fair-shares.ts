const PATIENCE_MILLISECONDS = 10_000;

/**
 * Deals out a fixed number of places. A holder gets another only while it has fewer than are free, so one that
 * hangs takes half at most, the next half of the rest, and some are left for the others.
 */
export function createFairShares(total: number) {
  const waiting = new Set<() => void>();
  let free = total;

  /** A new holder's way to take a place. What that resolves with gives the place back. */
  return function newHolder(): () => Promise<() => void> {
    let held = 0;

    function giveBack() {
      held -= 1;
      free += 1;
      for (const tryAgain of waiting) tryAgain();
    }

    return () =>
      new Promise((resolve, reject) => {
        let timer: NodeJS.Timeout | undefined;
        function take() {
          if (held >= free) return false;
          held += 1;
          free -= 1;
          waiting.delete(take);
          clearTimeout(timer);
          resolve(giveBack);
          return true;
        }
        if (take()) return;
        waiting.add(take);
        timer = setTimeout(() => {
          waiting.delete(take);
          reject(new Error('No database connection came free before the timeout.'));
        }, PATIENCE_MILLISECONDS);
      });
  };
}
