/** A suite's own seed, unless TEST_SEED gives every suite another. */
export const seedOr = (usual: number) => Number(process.env.TEST_SEED || usual);

/** A suite's own seed is known to reach its rare cases. Another need not. */
export const isUsualSeed = !process.env.TEST_SEED;
