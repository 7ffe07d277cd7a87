import { html } from 'hono/html';
import { formatTime } from '../../../domain/format-time';
import { textNumberOf } from '../../clinic/clients/text-consents';
import { receiveReply } from '../../office/messages/replies';
import type { Context } from '../../platform/context/context';
import { newId } from '../../platform/ids';

const LONGEST_REPLY = 160;

/** Those with no Twilio account, whose texts go nowhere else. */
const pretending = async ({ catalogs }: Context) =>
  (await catalogs.current()).businesses.filter(({ texts }) => texts && !texts.twilio);

/** The latest texts, each as a card from which the client's phone can reply. */
export async function textCards(context: Context, most: number) {
  const rows = await context.db
    .selectFrom('messages')
    .selectAll()
    .where('businessId', 'in', ['', ...(await pretending(context)).map(({ code }) => code)])
    .where('kind', 'in', ['text', 'code'])
    .where('state', 'in', ['waiting', 'sent', 'delivered'])
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .limit(most)
    .execute();

  return rows.map(({ businessId, phone, content, state, at }) => {
    const { to, body = '' } = context.sealer.open(content);
    const words = body
      .split(/(https?:\/\/\S+)/)
      .map((part, index) => (index % 2 ? html`<a href="${part}" target="_blank">${part}</a>` : part));
    const when = formatTime(at, undefined, 'en', 'moment');
    const card = html`<article class="card"><div>
<p class="quiet small">Text to ${to} · ${state === 'waiting' && at > context.now() && 'Quiet hours hold it until '}${when}</p>
<p class="bubble">${words}</p>
<form class="reply" method="post">
<input type="hidden" name="business" value="${businessId}"><input type="hidden" name="phone" value="${phone}">
<input name="body" aria-label="Reply from ${to}" placeholder="C, HELP, STOP…" maxlength="${LONGEST_REPLY}" autocomplete="off" required><button>Reply</button>
</form></div></article>`;
    return { at: Math.min(at, context.now()), card };
  });
}

/** Plays the part of the client's phone. */
export async function replyFromOutbox(context: Context, form: URLSearchParams): Promise<void> {
  const business = (await pretending(context)).find(({ code }) => code === form.get('business'));
  const phone = textNumberOf(form.get('phone') ?? '');
  const body = form.get('body')?.slice(0, LONGEST_REPLY);
  if (business && phone && body) await receiveReply(context, [business], { id: newId(), phone, body });
}
