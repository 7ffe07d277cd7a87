import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { afterEach, expect, test } from 'vitest';
import { Calendar, pageOf } from '../../src/ui/calendar';

afterEach(cleanup);

function June({ locale = 'en-US' }) {
  const [shown, setShown] = useState('2027-06-09');
  const [selected, setSelected] = useState('2027-06-09');
  return (
    <Calendar
      {...{ selected, locale }}
      page={pageOf(shown, '2027-06-03', locale)}
      firstDay="2027-06-03"
      lastDay="2027-07-20"
      openDays={new Set(['2027-06-09', '2027-06-10'])}
      words={{ earlier: 'Earlier dates', later: 'Later dates', noTimes: 'no times' }}
      onSelect={setSelected}
      onTurn={setShown}
    />
  );
}

const day = (name) => screen.getByRole('button', { name });
const focused = () => document.activeElement.getAttribute('aria-label');

test.each([
  ['{ArrowRight}', 'Thursday, June 10, 2027'],
  ['{ArrowDown}', 'Wednesday, June 16, 2027, no times'],
  ['{Home}', 'Sunday, June 6, 2027, no times'],
  ['{PageDown}', 'Wednesday, July 7, 2027, no times'],
  ['{PageDown}{PageDown}', 'Tuesday, July 20, 2027, no times'],
  ['{ArrowUp}', 'Thursday, June 3, 2027, no times'],
])('from June 9, %s moves to %s', async (keys, name) => {
  render(<June />);
  day(/June 9,/).focus();
  await userEvent.keyboard(keys);
  expect(focused()).toBe(name);
});

test('a day before the first, and a page beyond the last, cannot be reached', async () => {
  render(<June />);
  await userEvent.click(screen.getByLabelText(/June 2,/));
  expect(day(/June 9,/).getAttribute('part')).toBe('day selected');
  await userEvent.dblClick(day('Later dates'));
  expect(screen.getByRole('heading').textContent).toMatch(/^Jun\s–\sJul 2027$/);
});

test.each([
  ['en-US', '2026-12-27', '2027-01-23'],
  ['fr-FR', '2026-12-28', '2027-01-24'],
])('in %s, December 31 is in a first week that starts on %s, and January follows', (locale, first, last) => {
  const page = pageOf('2026-12-31', '2026-12-31', locale);
  expect([page[0], page.at(-1)]).toEqual([first, last]);
});
