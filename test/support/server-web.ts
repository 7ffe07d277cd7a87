import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { wholeText } from './whole-body';

/** A web server on a loopback port, which keeps its requests and answers each with `reply`. */
export async function startWebServer() {
  const peer = { url: '', requests: [], reply: { status: 200, headers: {}, body: '' } };
  const server = createServer(async (request, response) => {
    peer.requests.push({ path: request.url, headers: request.headers, body: await wholeText(request) });
    const {
      status = 200,
      headers,
      body,
    } = typeof peer.reply === 'function' ? peer.reply(request.url, request.headers) : peer.reply;
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  peer.url = `http://127.0.0.1:${server.address().port}`;
  return peer;
}

/** An iCalendar file, from events whose lines are separated by spaces. */
export const calendarOf = (...events: string[]) =>
  [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    ...events.map((event) => `BEGIN:VEVENT ${event} END:VEVENT`),
    'END:VCALENDAR',
    '',
  ]
    .join(' ')
    .replaceAll(' ', '\r\n');
