import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { afterEach, expect, test } from 'vitest';
import { Calendar } from '../../src/ui/calendar';

afterEach(cleanup);

function June({ locale = 'en-US' }) {
  const [month, setMonth] = useState('2027-06');
  const [selected, setSelected] = useState('2027-06-09');
  return (
    <Calendar
      {...{ month, selected, locale }}
      firstDay="2027-06-03"
      lastDay="2027-07-20"
      openDays={new Set(['2027-06-09', '2027-06-10'])}
      words={{ previousMonth: 'Previous month', nextMonth: 'Next month', noTimes: 'no times' }}
      onSelect={setSelected}
      onMonth={setMonth}
    />
  );
}

const day = (name) => screen.getByRole('button', { name });
const focused = () => document.activeElement.getAttribute('aria-label');

test.each([
  ['{ArrowRight}', 'Thursday, June 10, 2027'],
  ['{ArrowDown}', 'Wednesday, June 16, 2027, no times'],
  ['{Home}', 'Sunday, June 6, 2027, no times'],
  ['{PageDown}', 'Friday, July 9, 2027, no times'],
  ['{PageDown}{PageDown}', 'Tuesday, July 20, 2027, no times'],
  ['{ArrowUp}', 'Thursday, June 3, 2027, no times'],
])('from June 9, %s moves to %s', async (keys, name) => {
  render(<June />);
  day(/June 9,/).focus();
  await userEvent.keyboard(keys);
  expect(focused()).toBe(name);
});

test('a day before the first, and a month beyond the last, cannot be reached', async () => {
  render(<June />);
  await userEvent.click(day(/June 2,/));
  expect(day(/June 9,/).getAttribute('part')).toBe('day selected');
  await userEvent.dblClick(day('Next month'));
  expect(screen.getByRole('heading').textContent).toBe('July 2027');
});

test('the week starts on Monday in French', () => {
  render(<June locale="fr-FR" />);
  expect(screen.getAllByRole('columnheader')[0].getAttribute('abbr')).toBe('lundi');
});
