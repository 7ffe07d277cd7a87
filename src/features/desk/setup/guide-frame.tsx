import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { forcedColors, styled } from '../../../../styles/stitches';
import type { SetupStep } from '../../../contract/desk/paths';
import { deskPaths, setupSteps } from '../../../contract/desk/paths';
import { Hint, Row, Unseen } from '../../../ui/layout';
import { gutter } from '../../../ui/screen';
import { useSetupText } from './text';

const Frame = styled('div', {
  display: 'flex',
  flexDirection: 'column',
  flex: 1,
  width: '100%',
  maxWidth: 680,
  marginInline: 'auto',
});

const Progress = styled('nav', {
  paddingTop: '$4',
  fontSize: '$small',
  ...gutter,
  ol: { display: 'flex', gap: '$1', margin: 0, padding: 0, listStyle: 'none' },
  li: { flex: 1 },
  'div > a': { paddingBlock: '$1' },
  'li > *': {
    position: 'relative',
    display: 'block',
    paddingBlock: 10,
    '&::before': { content: '""', display: 'block', height: 4, borderRadius: 2, background: '$border' },
  },
  'li[data-reached=true] > *::before': { background: '$link', [forcedColors]: { background: 'Highlight' } },
});

interface GuideFrameProps {
  readonly step: SetupStep;
  /** Until there is a business, there is no other step and no desk to go to. */
  readonly isFirst?: boolean;
  readonly children: ReactNode;
}

export function GuideFrame({ step, isFirst, children }: GuideFrameProps) {
  const t = useSetupText();
  const at = setupSteps.indexOf(step);
  return (
    <Frame>
      <Progress aria-label={t('steps')}>
        <Row spread>
          <Hint>{t('progress', { step: at + 1, total: setupSteps.length })}</Hint>
          {!isFirst && <Link href={deskPaths.day}>{t('later')}</Link>}
        </Row>
        <ol aria-hidden={isFirst}>
          {setupSteps.map((each, index) => (
            <li key={each} data-reached={index <= at}>
              {isFirst ? (
                <span />
              ) : (
                <Link
                  href={deskPaths.setup(each)}
                  title={t(`${each}.title`)}
                  aria-current={each === step ? 'step' : undefined}
                >
                  <Unseen>{t(`${each}.title`)}</Unseen>
                </Link>
              )}
            </li>
          ))}
        </ol>
      </Progress>
      {children}
    </Frame>
  );
}
