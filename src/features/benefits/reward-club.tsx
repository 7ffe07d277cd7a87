import { useTask } from '../../blocks/submit/use-task';
import { type Benefits, getBenefits, joinRewardClub } from '../../contract/benefits';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useScope } from '../../runtime/scope';
import { refresh } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { IconLine } from '../../ui/icon-line';
import { Hint, Stack, Text } from '../../ui/layout';
import { checkIcon } from '../../ui/more-icons';
import { Section } from '../../ui/section';
import { useText } from './text';

interface RewardClubProps {
  readonly club: NonNullable<Benefits['rewardClub']>;
  readonly onSignIn: (() => void) | undefined;
}

export function RewardClub({ club, onSignIn }: RewardClubProps) {
  const t = useText();
  const format = useFormat();
  const send = useSend();
  const { toast } = useScope();
  const { busy, run } = useTask();
  const { percent, freeIvs, freeIvsLeft, periodDays, serviceIds } = club;
  const name = format.text(club.name);
  const services = useWidget()
    .services.filter(({ id }) => serviceIds.includes(id))
    .map((service) => format.text(service.name))
    .join(', ');

  const join = () =>
    run(async () => {
      await send(joinRewardClub, {});
      await refresh(getBenefits);
      toast(t('club.joined'));
    });

  return (
    <Section title={name} action={freeIvsLeft !== null && <Badge tone="accent">{t('club.member')}</Badge>}>
      <Hint>{format.text(club.description)}</Hint>
      <Stack gap={1}>
        {percent > 0 && <IconLine icon={checkIcon}>{t('club.percent', { percent })}</IconLine>}
        {freeIvs > 0 && (
          <IconLine icon={checkIcon}>
            {t('club.freeIvs', { count: freeIvs, days: periodDays, services })}
          </IconLine>
        )}
      </Stack>
      {freeIvsLeft === null ? (
        <Button
          css={{ alignSelf: 'flex-start' }}
          aria-label={t('join.label', { name })}
          busy={busy}
          onClick={onSignIn ?? join}
        >
          {t('join.action')}
        </Button>
      ) : (
        freeIvs > 0 && (
          <Text size="small" strong>
            {t('club.left', { count: freeIvsLeft })}
          </Text>
        )
      )}
    </Section>
  );
}
