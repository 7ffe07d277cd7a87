import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Mail, Mailer } from './mailer';
import { messageOf, type Sender } from './message';

export type OnMailSaved = (file: string, mail: Mail) => void;

const openComposer = async () =>
  (await import('nodemailer')).createTransport({ streamTransport: true, buffer: true, newline: 'windows' });

/** Saves each mail as a file that a mail program opens, and sends none. */
export function createMailFolder(folder: string, sender: Sender, onSaved?: OnMailSaved): Mailer {
  let composer: ReturnType<typeof openComposer> | undefined;
  return {
    async send(id, mail) {
      composer ??= openComposer();
      const { message } = await (await composer).sendMail(messageOf(id, mail, sender));
      const file = join(folder, `${id.replace(/\W+/g, '-')}.eml`);
      const save = () => writeFile(file, message, { mode: 0o600 });
      await save().catch(() => mkdir(folder, { recursive: true, mode: 0o700 }).then(save));
      onSaved?.(file, mail);
    },
  };
}
