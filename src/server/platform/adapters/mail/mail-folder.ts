import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { Mail, Mailer } from './mailer';
import { messageOf, type Sender } from './message';

export type OnMailSaved = (file: string, mail: Mail) => void;

/** Saves each mail as a file that a mail program opens, and sends none. */
export function createMailFolder(folder: string, sender: Sender, onSaved?: OnMailSaved): Mailer {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return {
    async send(id, mail) {
      const { message } = await composer.sendMail(messageOf(id, mail, sender));
      const file = join(folder, `${id.replace(/\W+/g, '-')}.eml`);
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(file, message, { mode: 0o600 });
      onSaved?.(file, mail);
    },
  };
}
