import { Centered, Emblem } from '../../ui/alert-screen';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Text } from '../../ui/layout';
import { Title, useScreenHeading } from '../../ui/screen';
import { useText } from './text';

interface OutsideScreenProps {
  readonly icon: string;
  readonly title: string;
  readonly text: string;
  readonly onRejoin?: (() => void) | undefined;
  onLeave(): void;
}

/** For someone who is not in the room: before it opens, or once their call is over. */
export function OutsideScreen({ icon, title, text, onRejoin, onLeave }: OutsideScreenProps) {
  const t = useText();
  return (
    <Centered>
      <Emblem>
        <Icon path={icon} size={24} />
      </Emblem>
      <Title ref={useScreenHeading()} tabIndex={-1}>
        {title}
      </Title>
      <Text tone="muted" css={{ marginBottom: '$2' }}>
        {text}
      </Text>
      {onRejoin && (
        <Button look="primary" onClick={onRejoin}>
          {t('rejoin')}
        </Button>
      )}
      <Button look={onRejoin ? 'quiet' : 'primary'} onClick={onLeave}>
        {t('toConsultation')}
      </Button>
    </Centered>
  );
}
