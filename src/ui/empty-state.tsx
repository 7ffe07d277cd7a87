import { Centered, Emblem } from './alert-screen';
import { Icon } from './icon';
import { Hint, Text } from './layout';

/** Stands in for a list with nothing in it. */
export function EmptyState({ icon, title, text }: { icon: string; title: string; text: string }) {
  return (
    <Centered role="status">
      <Emblem>
        <Icon path={icon} size={24} />
      </Emblem>
      <div>
        <Text strong>{title}</Text>
        <Hint>{text}</Hint>
      </div>
    </Centered>
  );
}
