/** A suite's own seed, unless TEST_SEED gives every suite another. */
export const seedOr = (usual: number) => Number(process.env.TEST_SEED || usual);
