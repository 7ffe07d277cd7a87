// What a client and staff do on a program's pages.
import { virtualPaths } from '../../src/contract/virtual-paths';
import { logIn } from './booking-steps';
import { fillIn, typeSignature } from './form-steps';
import { press } from './screen';
import { openTab } from './site';

export async function openAsClient(server, path: string, width = 1200) {
  const page = await openTab(server, { width });
  await page.goto(`${server.url}${path}?code=demo`);
  await logIn(page);
  return page;
}

export const openProgram = ({ server }, { id }, width?) =>
  openAsClient(server, virtualPaths.program('demo', id), width);

export const nextIs = (page, step: string) => page.getByRole('group', { name: step, exact: true }).waitFor();

/** Reads the page again, after somebody else has moved the program on. */
export async function reloadTo(page, step: string) {
  await page.reload();
  await nextIs(page, step);
}

export async function signForm(page, server, formId: string) {
  await fillIn(page, server, formId);
  await typeSignature(page);
  await press(page, 'Sign and save');
}

/** Opens a dialog, fills it in, and leaves it by a button with other words. */
export async function answer(page, label: string, action: string, fill: (dialog) => unknown) {
  await press(page, label);
  const dialog = page.getByRole('dialog');
  await fill(dialog);
  await press(dialog, action);
  await dialog.waitFor({ state: 'detached' });
}
