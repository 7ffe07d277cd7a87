/**
 * Runs work one piece at a time. A party has one piece in the line at most, so its many keep nobody else long. A
 * piece that outlasts `patience` goes on, but only its own party still waits for it.
 */
export function createTurns(patience: number, onOverrun: () => void) {
  const lastOf = new Map<string, Promise<unknown>>();
  let last: Promise<unknown> = Promise.resolve();

  function joinLine<Result>(work: () => Promise<Result>) {
    const turn = last;
    const result = turn.then(work);
    last = turn.then(async () => {
      let timer: NodeJS.Timeout | undefined;
      const overrun = new Promise((resolve) => {
        timer = setTimeout(resolve, patience);
      });
      await Promise.race([result.catch(() => {}), overrun.then(onOverrun)]);
      clearTimeout(timer);
    });
    return result;
  }

  return <Result>(party: string, work: () => Promise<Result>): Promise<Result> => {
    const result = (lastOf.get(party) ?? Promise.resolve()).then(() => joinLine(work));
    const done: Promise<unknown> = result
      .catch(() => {})
      .then(() => lastOf.get(party) === done && lastOf.delete(party));
    lastOf.set(party, done);
    return result;
  };
}
