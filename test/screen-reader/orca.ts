// Debian's Orca reading Firefox, on a display and a session bus of their own. Keys go through the X server.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';
import { installDebianPackages } from '../../scripts/install-debian.js';
import { runIn, scratchFolder, startIn } from '../support/processes';

/** Orca's own file of preferences. With no synthesizer it still logs each thing that it says. */
const PREFERENCES = `
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.speechServerFactory = None
orca.settings.speechFactoryModules = []
orca.settings.enableKeyEcho = False
orca.settings.enableSound = False
orca.settings.enableBraille = False
orca.settings.sayAllOnLoad = False
`;

async function startDesktop(home: string) {
  const own = { HOME: home, XDG_RUNTIME_DIR: home, GSETTINGS_BACKEND: 'memory', LANG: 'C.UTF-8' };
  const xvfb = ['Xvfb', '-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1000x24'];
  const [, display] = await startIn(home, xvfb, /^(\d+)\n/m);
  const screen = { ...own, DISPLAY: `:${display}`, WAYLAND_DISPLAY: '', GNOME_ACCESSIBILITY: '1' };
  const dbus = ['dbus-daemon', '--session', '--print-address', `--address=unix:path=${home}/bus`];
  const [, bus] = await startIn(home, dbus, /^(unix:\S+)\n/m, screen);
  return { ...screen, DBUS_SESSION_BUS_ADDRESS: bus };
}

export async function openWithOrca(url: string) {
  installDebianPackages(['orca', 'firefox-esr', 'xvfb', 'xdotool', 'dbus-daemon']);
  const home = await scratchFolder();
  const desktop = await startDesktop(home);
  const log = join(home, 'orca.log');
  await mkdir(join(home, 'orca'));
  await writeFile(join(home, 'orca/orca-customizations.py'), PREFERENCES);
  await writeFile(log, '');
  const orca = `orca --user-prefs orca --debug-file orca.log & tail -F orca.log | grep -m 1 'SPEECH OUTPUT' & wait`;
  await startIn(home, ['sh', '-c', orca], /SPEECH OUTPUT/, desktop);

  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    headless: false,
    defaultViewport: null,
    env: { ...process.env, ...desktop },
    // Under automation, Firefox otherwise only pretends that its window has the focus.
    extraPrefsFirefox: { 'focusmanager.testmode': false },
    timeout: 120_000,
  });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  const xdotool = (...args: string[]) => runIn(home, ['xdotool', ...args], desktop);
  // There is no window manager to do this.
  await xdotool(
    'search',
    '--sync',
    '--onlyvisible',
    '--class',
    'firefox',
    'windowfocus',
    'windowsize',
    '1280',
    '1000',
  );

  let read = 0;
  /** What Orca has said since it was last asked, once it has nothing left to do. */
  async function listen() {
    let [before, text] = ['', await readFile(log, 'utf8')];
    while (text !== before) {
      await pause(400);
      [before, text] = [text, await readFile(log, 'utf8')];
    }
    const lines = [...text.slice(read).matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{|None|$)/gm)];
    read = text.length;
    const said = lines.map(([, words]) => words.trim()).join(' ');
    if (said) console.log(`    ${said}`);
    return said;
  }

  let heard = '';
  async function act(label: string, ...command: string[]) {
    console.log(label);
    await xdotool(...command);
    heard = await listen();
  }
  const press = (key: string) => act(`[${key}]`, 'key', key);

  /** Waits until Orca has said this, since the last key. */
  async function hear(words: RegExp) {
    const more = async () => {
      if (!words.test(heard)) heard += ` ${await listen()}`;
      return heard;
    };
    await expect.poll(more, { timeout: 30_000 }).toMatch(words);
  }

  /** Presses a key until Orca says these words, as someone who cannot see the screen finds a control. */
  async function find(words: RegExp, key = 'Tab') {
    for (let presses = 0; presses < 40; presses++) {
      await press(key);
      if (!heard) heard = await listen();
      if (words.test(heard)) return;
    }
    throw new Error(`Orca never said ${words}.`);
  }

  await page.goto(url);
  await expect.poll(async () => !!(await page.$('>>> h2')), { timeout: 120_000 }).toBe(true);
  await listen();
  return {
    press,
    hear,
    find,
    type: (text: string) => act(`[types ${text.trim()}]`, 'type', '--delay', '100', text.replace('\n', '\r')),
    /** Finds a control, presses Enter on it, and waits for the answer. */
    async choose(control: RegExp, answer: RegExp, key?: string) {
      await find(control, key);
      await press('Return');
      await hear(answer);
      await listen();
    },
  };
}
