import { expect, test } from 'vitest';
import { formatTime } from '../../src/domain/format-time';

const inNewYork = (time, language) =>
  formatTime(Date.parse(time), 'America/New_York', language, 'zonedTime').replace(/\s/g, ' ');

test('the two one o’clocks of the night when clocks go back are told apart', () => {
  expect(['2027-11-07T05:00Z', '2027-11-07T06:00Z'].map((time) => inNewYork(time, 'en'))).toEqual([
    '1:00 AM EDT',
    '1:00 AM EST',
  ]);
});

test('every language names the zone as people in the United States do', () => {
  expect(['es', 'fr', 'pt'].map((language) => inNewYork('2027-11-09T20:00Z', language))).toEqual([
    '3:00 p.m. EST',
    '15:00 EST',
    '15:00 EST',
  ]);
});
