/** Runs work one piece at a time. A party has one piece in the line at most, so its many keep nobody else long. */
export function createTurns() {
  const lastOf = new Map<string, Promise<unknown>>();
  let last: Promise<unknown> = Promise.resolve();

  function joinLine<Result>(work: () => Promise<Result>) {
    const result = last.then(work);
    last = result.catch(() => {});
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
