import { type ReactNode, useState } from 'react';
import { styled } from '../../../../styles/stitches';
import { failureCode } from '../../../client/api-error';
import type { InputOf } from '../../../contract/call';
import { type TestResult, testCalendar } from '../../../contract/desk/connections';
import { useErrorText } from '../../../runtime/error-text';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { Row, Stack } from '../../../ui/layout';
import { checkIcon } from '../../../ui/more-icons';
import { Notice } from '../../../ui/notice';
import { useConnectionText } from './text';

const Answer = styled('div', { '> *': { marginTop: '$3' } });

interface State {
  busy?: boolean;
  tried?: string;
  works?: boolean;
  message?: string;
}

interface TestButtonProps<Input> {
  readonly of: 'gateway' | 'stripe' | 'texts' | 'webhook' | 'calendar';
  /** An answer is shown only for as long as this stays as it was tried. */
  readonly input: Input;
  test(input: Input): Promise<TestResult>;
  /** Other buttons in its row. */
  readonly children?: ReactNode;
}

export function TestButton<Input>({ of, input, test, children }: TestButtonProps<Input>) {
  const t = useConnectionText();
  const errorText = useErrorText();
  const [{ busy, tried, works, message }, setState] = useState<State>({});
  const typed = JSON.stringify(input);

  async function run() {
    if (busy) return;
    setState({ busy: true });
    try {
      const { outcome, status = 0, busyTimes = 0 } = await test(input);
      const message =
        outcome === 'works' ? t(`works.${of}`, { busyTimes }) : t(`fails.${outcome}`, { status });
      setState({ tried: typed, works: outcome === 'works', message });
    } catch (error) {
      setState({ tried: typed, message: errorText(failureCode(error)) });
    }
  }

  return (
    <Stack gap={0}>
      <Row gap={3} wraps>
        <Button busy={busy} onClick={run}>
          {t(`test.${of}`)}
        </Button>
        {children}
      </Row>
      <Answer role="status">
        {tried === typed && (
          <Notice {...(works ? { tone: 'accent', icon: checkIcon } : { tone: 'danger' })}>{message}</Notice>
        )}
      </Answer>
    </Stack>
  );
}

/** Tries the address that was typed or, with none, the calendar that the provider has. */
export function CalendarTest({
  children,
  ...input
}: InputOf<typeof testCalendar> & { readonly children?: ReactNode }) {
  const send = useSend();
  return (
    <TestButton of="calendar" input={input} test={(given) => send(testCalendar, given)}>
      {children}
    </TestButton>
  );
}
