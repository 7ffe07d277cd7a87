import { Suspense, useState } from 'react';
import type { OutputOf } from '../../contract/call';
import { getTextChoice, stopTexts } from '../../contract/texts';
import { useLanguage } from '../../runtime/text';
import { refresh, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { Hint, Row } from '../../ui/layout';
import { Section } from '../../ui/section';
import { useTask } from '../submit/use-task';
import { ConsentDialog } from './consent-dialog';
import { useText } from './text';

type Choice = OutputOf<typeof getTextChoice>;

/** Turns texts on and off. As an `offer`, it does not show to a client who has them already. */
export function TextChoice({ offer = false }: { readonly offer?: boolean }) {
  const { data } = useQuery(getTextChoice, { language: useLanguage() }, { keepPreviousData: true });
  if (!data || data.standing === 'unavailable') return null;
  return (
    <Suspense>
      <Standing choice={data} offer={offer} />
    </Suspense>
  );
}

function Standing({ choice, offer }: { readonly choice: Choice; readonly offer: boolean }) {
  const t = useText();
  const send = useSend();
  const { busy, run } = useTask();
  const [isAsking, setAsking] = useState(false);
  const { standing, phone, awaited } = choice;
  const hasAgreed = standing === 'on' || standing === 'stopped';
  const [hadAgreed] = useState(hasAgreed);
  if (standing === 'unavailable' || (offer && hadAgreed && hasAgreed)) return null;

  const stop = () =>
    run(async () => {
      await send(stopTexts, {});
      await refresh(getTextChoice);
    });

  return (
    <Section title={t('title')}>
      <Hint role="status">{t(`standing.${standing}`, { phone })}</Hint>
      <Row>
        <Button busy={busy} onClick={hasAgreed ? stop : () => setAsking(true)}>
          {t(hasAgreed ? 'turnOff' : awaited ? 'enterCode' : 'turnOn')}
        </Button>
      </Row>
      {isAsking && <ConsentDialog {...choice} onClose={() => setAsking(false)} />}
    </Section>
  );
}
