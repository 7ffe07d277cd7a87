import { once } from 'node:events';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { wholeBody } from './whole-body';

const login = { username: 'desk@example.com', password: 'p#ss/word' };

/** A real SMTP server on a loopback port, which wants a login and offers no TLS unless told to. */
export async function startSmtpServer(options = {}) {
  const mails = [];
  /** Tests set these. `refuse` is an SMTP code for every recipient. */
  const trouble = { refuse: 0, failAfterData: false };
  const failure = (responseCode, message) => Object.assign(new Error(message), { responseCode });
  let server: SMTPServer | undefined;

  async function listen(port: number) {
    server = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 100,
      onAuth: ({ username, password }, _, done) =>
        username === login.username && password === login.password
          ? done(null, { user: username })
          : done(failure(535, 'Wrong password')),
      onRcptTo: ({ address }, _, done) =>
        done(trouble.refuse ? failure(trouble.refuse, `<${address}> must wait`) : null),
      async onData(stream, { envelope }, done) {
        const mail = await PostalMime.parse(await wholeBody(stream), { attachmentEncoding: 'utf8' });
        mails.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
        done(trouble.failAfterData ? failure(451, 'Lost in the queue') : null);
      },
      ...options,
    });
    // A client that rejects the certificate hangs up, which the server reports as its own error.
    server.on('error', () => {});
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return server.server.address().port;
  }

  async function stop() {
    await new Promise((resolve) => (server ? server.close(resolve) : resolve(null)));
    server = undefined;
  }

  const port = await listen(0);
  onTestFinished(stop);
  const credentials = `${encodeURIComponent(login.username)}:${encodeURIComponent(login.password)}`;
  return { url: `smtp://${credentials}@127.0.0.1:${port}`, mails, trouble, stop, resume: () => listen(port) };
}
