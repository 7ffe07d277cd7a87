import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { TextField } from '../../src/ui/field';
import { Screen } from '../../src/ui/screen';

afterEach(cleanup);

function PhoneForm() {
  const [problems, setProblems] = useState([]);
  const check = ({ phone }) =>
    setProblems(phone ? [] : [{ field: 'phone', label: 'Phone', message: 'Enter it.' }]);
  return (
    <Screen name="details" title="Details" action="Save" problems={problems} onSubmit={check}>
      <TextField name="phone" label="Phone" hint="With its area code." />
    </Screen>
  );
}

const save = () => userEvent.click(screen.getByRole('button', { name: 'Save' }));

test('each failed attempt focuses the summary, which leads to a field that repeats its words', async () => {
  render(<PhoneForm />);
  for (const _attempt of [1, 2]) {
    await save();
    expect(document.activeElement).toBe(screen.getByRole('alert'));
  }
  await userEvent.click(screen.getByRole('button', { name: 'Phone: Enter it.' }));
  expect(document.activeElement).toBe(
    screen.getByRole('textbox', { description: 'With its area code. Enter it.' }),
  );

  await userEvent.keyboard('512{Enter}');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('the summary follows the page, after what is about no field', async () => {
  const problems = ['zip', 'hours', '', 'name'].map((field) => ({
    field: field || undefined,
    message: field || 'whole',
  }));
  render(
    <Screen name="details" title="Details" action="Save" problems={problems}>
      <TextField name="name" label="Name" />
      <TextField name="hours.first" label="Hours" />
      <TextField name="zip" label="ZIP" />
    </Screen>,
  );
  await save();
  const listed = [...screen.getByRole('alert').querySelectorAll('p, button')];
  expect(listed.map((each) => each.textContent)).toEqual(['whole', 'name', 'hours', 'zip']);
});

test('a busy form is not submitted again', async () => {
  const onSubmit = vi.fn();
  render(
    <Screen name="details" title="Details" action="Save" busy onSubmit={onSubmit}>
      <TextField name="phone" label="Phone" />
    </Screen>,
  );
  await save();
  await userEvent.type(screen.getByRole('textbox'), '{Enter}');
  expect(onSubmit).not.toHaveBeenCalled();
});
