import { expect, test } from 'vitest';
import { sessionNumbers } from '../../src/domain/programs/sessions';

test('a session that is cancelled, or only requested, uses no number up', () => {
  expect(sessionNumbers(['completed', 'cancelled', 'completed', 'requested', 'upcoming'])).toEqual([
    1, 2, 2, 3, 3,
  ]);
});

test('a session that was missed uses one up', () => {
  expect(sessionNumbers(['incomplete', 'upcoming'])).toEqual([1, 2]);
});
