import { useEffect, useState } from 'react';
import { type FailureCode, failureCode } from '../../client/api-error';
import { receive } from '../../client/receive';
import { openWidget, type Widget } from '../../contract/widget';
import { emit, type Host } from '../../runtime/host';

const TIMEOUT = 20_000;

interface Opened {
  widget?: Widget | undefined;
  failure?: FailureCode | 'widget.noCode' | undefined;
}

interface Opening {
  pending: Promise<Opened>;
  outcome?: Opened;
}

const openings = new WeakMap<Promise<Response>, Opening>();

/** Reads the reply to an element's first call, once however often it is asked for. */
export function readOpening(reply: Promise<Response>): Opening {
  const opening: Opening = openings.get(reply) ?? {
    pending: receive(openWidget, reply)
      .then(
        (widget) => ({ widget }),
        (error) => ({ failure: failureCode(error) }),
      )
      .then((outcome) => Object.assign(opening, { outcome }).outcome),
  };
  openings.set(reply, opening);
  return opening;
}

/** The outcome of the element's first call. Both parts are missing while it is on its way. */
export function useOpenedWidget({ reply, element, code }: Host): Opened {
  const [late, setLate] = useState<Opened & { reply: Host['reply'] }>();
  const early: Opened | undefined = reply ? readOpening(reply).outcome : { failure: 'widget.noCode' };
  const { widget, failure } = (late?.reply === reply && late) || early || {};
  const isPending = !widget && !failure;

  useEffect(() => {
    if (!reply || !isPending) return;
    let current = true;
    const settle = (opened: Opened) => current && setLate({ ...opened, reply });
    const timer = setTimeout(settle, TIMEOUT, { failure: 'network.unreachable' });
    void readOpening(reply).pending.then(settle);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [reply, isPending]);

  useEffect(() => {
    if (failure?.startsWith('widget.'))
      console.error(
        `<${element.localName}>: code="${code}" is not valid. Use: a widget code from the business file.`,
      );
    if (failure) emit(element, 'wellness-error', { code: failure });
  }, [failure, element, code]);

  return { widget, failure };
}
