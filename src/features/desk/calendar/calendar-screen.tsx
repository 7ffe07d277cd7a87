import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { useStore } from 'zustand';
import { hairline, styled } from '../../../../styles/stitches';
import { Loaded, QueryFailure } from '../../../blocks/query/loaded';
import type { Calendar } from '../../../contract/desk/calendar';
import { listInTheWay } from '../../../contract/desk/calendar';
import { deskPaths } from '../../../contract/desk/paths';
import { VIRTUAL } from '../../../domain/catalog/virtual-care';
import { formatZone } from '../../../domain/format-time';
import { isCalendarDate } from '../../../domain/forms/calendar-date';
import { may } from '../../../domain/permissions';
import { HOUR } from '../../../domain/time';
import { useLanguage } from '../../../runtime/text';
import { useGoBack } from '../../../runtime/use-go-back';
import { useQuery } from '../../../runtime/use-query';
import { Button } from '../../../ui/button';
import { EmptyState } from '../../../ui/empty-state';
import { calendarIcon } from '../../../ui/more-icons';
import { Notice } from '../../../ui/notice';
import { BookingRows } from '../booking-row';
import { useClinicTime, useDesk } from '../context';
import { preferences } from '../preferences';
import { useText } from '../text';
import { besideSideBar, useIsPhone } from '../window-sizes';
import { Agenda } from './agenda';
import { BookPanel } from './book-panel';
import { columnsOf, isVisit, subjectsOf } from './columns';
import { InTheWayList } from './in-the-way';
import { Legend } from './legend';
import { NewsProvider } from './news';
import { Panel, PanelBody } from './panel';
import type { Slot } from './slot';
import { useCalendarText } from './text';
import { TimeGrid } from './time-grid';
import { Toolbar } from './toolbar';
import { useCalendar, useFilter } from './use-calendar';
import { blockOf } from './use-move';
import { VisitPanel } from './visit-panel';

const Page = styled('div', {
  display: 'flex',
  flexDirection: 'column',
  flex: 1,
  [besideSideBar]: { flex: 'none', height: '100dvh' },
  variants: { isCovered: { true: { '> :not(:has(> aside)), > * > :has(+ aside)': { display: 'none' } } } },
});

const Body = styled('div', { position: 'relative', display: 'flex', flex: 1, minHeight: 0 });

const List = styled(PanelBody, { minWidth: 0 });

const Remarks = styled('div', {
  flex: 'none',
  '> div': { paddingBlock: '$2', borderRadius: 0, borderBottom: hairline },
});

/** The day and the open visit are in the address, so that a reload and Back keep them. */
function useAddress() {
  const [search] = useSearchParams();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const asked = search.get('date') ?? '';
  const date = isCalendarDate(asked) ? asked : undefined;
  const visitId = search.get('visit') ?? undefined;
  return {
    date,
    visitId,
    setDate: (next: string) => navigate(deskPaths.calendar(next, visitId), { replace: true }),
    open: (id: string) => navigate(deskPaths.calendar(date, id), { replace: !!visitId }),
    close: () => visitId && goBack(deskPaths.calendar(date)),
  };
}

export function CalendarScreen() {
  const { view = 'day' } = useStore(preferences);
  const query = useCalendar(useAddress().date, view);
  return (
    <NewsProvider>
      <Loaded query={query} screen heights={[44, 640]}>
        {(calendar) => (
          <CalendarView calendar={calendar}>
            <QueryFailure query={query} />
          </CalendarView>
        )}
      </Loaded>
    </NewsProvider>
  );
}

function InTheWayPanel({ onClose }: { onClose(): void }) {
  return (
    <Panel title={useCalendarText()('away.title')} onClose={onClose}>
      <PanelBody>
        <Loaded query={useQuery(listInTheWay, {})} heights={[44, 120, 120]}>
          {(appointments) => <InTheWayList appointments={appointments} />}
        </Loaded>
      </PanelBody>
    </Panel>
  );
}

function CalendarView({ calendar, children }: { readonly calendar: Calendar; readonly children: ReactNode }) {
  const t = useText();
  const words = useCalendarText();
  const time = useClinicTime();
  const language = useLanguage();
  const isPhone = useIsPhone();
  const { staff, business } = useDesk();
  const { date = calendar.today, visitId, ...address } = useAddress();
  const filter = useFilter(calendar);
  const asList = useStore(preferences).asList || isPhone;
  const [chosen, choose] = useState<Slot | 'inTheWay' | 'cancelled'>();
  const { days, now } = calendar;
  const columns = asList ? [] : columnsOf(calendar, filter, business.timeZone);
  const subjects = subjectsOf(calendar, filter);
  const visits = subjects.filter(isVisit);
  const cancelled = visits.filter(({ status }) => status === 'cancelled');
  const mayChange = may(staff, 'bookings.change');
  // Whoever cannot find cover is warned only of what is on show.
  const inTheWay = calendar.inTheWay.filter((id) => mayChange || subjects.some((each) => each.id === id));
  const slot = !visitId && typeof chosen === 'object' ? chosen : undefined;

  function show(next?: typeof chosen) {
    address.close();
    choose(next);
  }

  function open(id: string) {
    choose(undefined);
    address.open(id);
  }

  function close() {
    show();
    if (visitId) requestAnimationFrame(() => blockOf(visitId)?.focus());
  }

  function showDay(next: string) {
    preferences.setState({ view: 'day' });
    address.setDate(next);
  }

  function onBooked(on: string) {
    choose(undefined);
    if (!days.some((day) => day.date === on)) address.setDate(on);
  }

  function panelOnShow() {
    if (visitId) return <VisitPanel key={visitId} id={visitId} calendar={calendar} onClose={close} />;
    if (slot) return <BookPanel {...{ calendar, slot, onBooked }} onChange={choose} onClose={close} />;
    if (chosen === 'inTheWay') return <InTheWayPanel onClose={close} />;
    return (
      chosen && (
        <Panel title={t('day.cancelled')} onClose={close}>
          <PanelBody>
            <BookingRows bookings={cancelled} withDate={days.length > 1} />
          </PanelBody>
        </Panel>
      )
    );
  }

  const panel = panelOnShow();

  const closures = days.flatMap(({ start, isHoliday, closedPlaces }) =>
    (isHoliday ? [t('day.holiday')] : closedPlaces.map((name) => t('day.placeClosed', { name }))).map(
      (text) => (days.length > 1 ? `${time(start, 'shortDay')} · ${text}` : text),
    ),
  );
  const setTime = {
    date,
    time: '',
    providerId: filter.by === 'provider' ? filter.id : '',
    placeId: (filter.placeId !== VIRTUAL && filter.placeId) || undefined,
  };
  const bookSetTime = mayChange && date >= calendar.today && (
    <Button css={{ alignSelf: 'center' }} onClick={() => show(setTime)}>
      {words('book.setTime')}
    </Button>
  );

  return (
    <Page isCovered={isPhone && !!panel}>
      <Toolbar {...{ calendar, filter, date }} onDate={address.setDate} />
      <Remarks>
        {children}
        {closures.map((text) => (
          <Notice key={text}>{text}</Notice>
        ))}
        {inTheWay.length > 0 && (
          <Notice
            tone="danger"
            action={
              mayChange && (
                <Button look="link" onClick={() => show('inTheWay')}>
                  {words('away.review')}
                </Button>
              )
            }
          >
            {words('away.count', { count: inTheWay.length })}
          </Notice>
        )}
      </Remarks>
      <Body>
        {columns.length > 0 ? (
          <TimeGrid
            {...{ calendar, columns, slot }}
            openId={visitId}
            onOpen={open}
            onBook={show}
            onDay={showDay}
          />
        ) : (
          <List>
            {asList ? (
              <Agenda calendar={calendar} filter={filter} onOpen={open} />
            ) : (
              <EmptyState icon={calendarIcon} title={t('day.none.title')} text={t('day.none.text')} />
            )}
            {bookSetTime}
          </List>
        )}
        {panel}
      </Body>
      <Legend calendar={calendar} explains={columns.length > 0}>
        <p>
          {t('day.visits', { count: visits.length - cancelled.length })} ·{' '}
          {formatZone((days[0]?.start ?? now) + 12 * HOUR, business.timeZone, language)}
        </p>
        {cancelled.length > 0 && (
          <Button look="link" onClick={() => show('cancelled')}>
            {words('cancelled', { count: cancelled.length })}
          </Button>
        )}
      </Legend>
    </Page>
  );
}
