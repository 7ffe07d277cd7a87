// Firefox and WebKit, behind one small interface. Playwright drives only its own builds of them.
import { spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';
import { installDebianPackages } from '../../scripts/install-debian.js';
import { freePort } from './processes';

const WINDOW = { width: 1200, height: 1100 };

export interface Point {
  x: number;
  y: number;
}

/** Runs in the browser: an isolated element's frame, or the card's. */
const nextFrame = () =>
  (document.querySelector('wellness-booking')?.shadowRoot ?? document).querySelector('iframe');

export interface Driver {
  open(url: string): Promise<unknown>;
  /** Runs a function in the page, or `depth` frames down. */
  run(script: (argument) => unknown, argument?, depth?: number): Promise<unknown>;
  /** Presses the mouse at the first of these points of the window, and lets go at the last. */
  stroke(...points: Point[]): Promise<unknown>;
  /** With the keyboard, into whatever has the focus. */
  type(text: string): Promise<unknown>;
  photograph(path: string): Promise<unknown>;
}

/** Debian's Firefox, over WebDriver BiDi. */
export async function openFirefox(): Promise<Driver> {
  installDebianPackages(['firefox-esr']);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    defaultViewport: WINDOW,
    timeout: 120_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    async run(script, argument, depth = 0) {
      let frame = page.mainFrame();
      for (let down = 0; down < depth; down++)
        frame = await (await frame.evaluateHandle(nextFrame)).contentFrame();
      return frame.evaluate(script, argument);
    },
    async stroke(first, ...rest) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    photograph: (path) => page.screenshot({ path }),
  };
}

/** Debian's WebKitGTK, over classic WebDriver, on a display that nobody sees. */
export async function openWebKit(): Promise<Driver> {
  installDebianPackages(['webkit2gtk-driver', 'xvfb', 'xauth']);
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1200x24', 'WebKitWebDriver', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  onTestFinished(() => void process.kill(-driver.pid));

  async function send(path: string, body?: object) {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await expect.poll(() => send('/status'), { timeout: 60_000 }).toMatchObject({ ready: true });
  const { sessionId } = await send('/session', { capabilities: {} });
  const command = (path: string, body?: object) => send(`/session/${sessionId}/${path}`, body);
  const act = (type: string, actions: object[]) =>
    command('actions', { actions: [{ type, id: type, actions }] });
  const run = (script, argument = null) =>
    command('execute/sync', { script: `return (${script})(arguments[0])`, args: [argument] });
  await command('window/rect', WINDOW);

  return {
    open: (url) => command('url', { url }),
    async run(script, argument, depth = 0) {
      try {
        for (let down = 0; down < depth; down++) await command('frame', { id: await run(nextFrame) });
        return await run(script, argument);
      } finally {
        if (depth > 0) await command('frame', { id: null });
      }
    },
    stroke: (first, ...rest) =>
      act('pointer', [
        { type: 'pointerMove', ...first },
        { type: 'pointerDown', button: 0 },
        ...rest.map((point) => ({ type: 'pointerMove', ...point })),
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    photograph: async (path) => writeFile(path, await command('screenshot'), 'base64'),
  };
}
