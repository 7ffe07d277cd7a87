// Debian's Orca reading Firefox, on a display and a session bus of their own. Keys go through the X server.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';
import { installDebianPackages } from '../../scripts/install-debian.js';
import { runIn, scratchFolder, startIn } from './processes';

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

const PATIENCE = 120_000;

const speechIn = (log: string) =>
  [...log.matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\[?\{|None|$)/gm)]
    .map(([, words]) => words.trim())
    .join(' ');

/** Orca logs one mark as it takes up a key or an event, and another when it is done. */
const isBusy = (log: string) => log.lastIndexOf('vvvvv') > log.lastIndexOf('^^^^^');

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
  // Orca is our own child, so that it is gone before the next test's, which would refuse to start beside it.
  const orca = `tail --pid=$$ -F orca.log | grep -m 1 'SPEECH OUTPUT' & exec orca --user-prefs orca --debug-file orca.log`;
  await startIn(home, ['sh', '-c', orca], /SPEECH OUTPUT/, desktop);

  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    headless: false,
    defaultViewport: null,
    env: { ...process.env, ...desktop },
    // Under automation, Firefox otherwise only pretends that its window has the focus.
    extraPrefsFirefox: { 'focusmanager.testmode': false },
    timeout: PATIENCE,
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

  const transcript: string[] = [];
  onTestFinished(({ task }) => {
    if (process.env.LISTEN || task.result.state === 'fail') console.log(transcript.join('\n'));
  });
  // Where the log stood at the last key.
  let mark = 0;
  const logged = async () => (await readFile(log, 'utf8')).slice(mark);
  let heard = '';

  /** Waits until the log passes this test and Orca has nothing left to do, however slow the machine is. */
  async function listen(isAnswered: (text: string) => boolean, what: string) {
    const deadline = Date.now() + PATIENCE;
    let [before, text] = ['', await logged()];
    while (text !== before || isBusy(text) || !isAnswered(text)) {
      if (Date.now() > deadline) throw new Error(`Waited for ${what}, and Orca said "${speechIn(text)}".`);
      await pause(400);
      [before, text] = [text, await logged()];
    }
    const said = speechIn(text);
    if (said !== heard) transcript.push(`    ${said.slice(heard.length).trim()}`);
    heard = said;
    return text;
  }

  async function act(label: string, command: string[], isAnswered: (text: string) => boolean) {
    mark += (await listen(() => true, 'a pause')).length;
    heard = '';
    transcript.push(label);
    await xdotool(...command);
    await listen(isAnswered, `an answer to ${label}`);
  }

  const hear = (words: RegExp) => listen((text) => words.test(speechIn(text)), String(words));

  /** Presses a key, and waits until Orca has said these words. */
  async function press(key: string, answer: RegExp) {
    await act(`[${key}]`, ['key', key], (text) => answer.test(speechIn(text)));
  }

  /** Presses a key until Orca says these words, as someone who cannot see the screen finds a control. */
  async function find(words: RegExp, key = 'Tab') {
    // Down reads the next line, which may be in the same paragraph. Other keys move the focus, at times silently.
    const followed = key === 'Down' ? 'SPEECH OUTPUT' : 'Changing locusOfFocus';
    for (let presses = 0; presses < 40; presses++) {
      // A second key before Orca has followed the first would skip a control.
      await act(`[${key}]`, ['key', key], (text) => text.includes(followed));
      if (words.test(heard)) return;
    }
    throw new Error(`Orca never said ${words}.`);
  }

  async function type(words: string) {
    const hasAll = (text: string) => text.split('^^^^^ PROCESS ATSPI_KEY_RELEASED').length > words.length;
    await act(`[types ${words}]`, ['type', '--delay', '100', words], hasAll);
  }

  await page.goto(url, { timeout: PATIENCE });
  // `waitForSelector` misses what appears later in a shadow root.
  await expect.poll(async () => !!(await page.$('>>> h2')), { timeout: PATIENCE }).toBe(true);
  await hear(/Finished loading/);
  return {
    press,
    type,
    hear,
    find,
    /** Finds a field and types in it. Until Orca is in focus mode, letters would be its own commands. */
    async fill(field: RegExp, text: string) {
      await find(field);
      await type(text);
    },
    /** Finds a control, presses Enter on it, and waits for the answer. */
    async choose(control: RegExp, answer: RegExp, key?: string) {
      await find(control, key);
      await press('Return', answer);
    },
  };
}
