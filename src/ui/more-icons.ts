import { ring } from './icon';

// Icons that no first screen shows.
export const checkIcon = 'M5 12.5l4.5 4.5L19 7.5';
export const clockIcon = `${ring}M12 7.5V12l3 2`;
export const calendarIcon = 'M4 6h16v14H4zM4 10.5h16M8.5 3.5V7M15.5 3.5V7';
export const personIcon = 'M12 4a4 4 0 1 0 0 8a4 4 0 0 0 0-8M5 20c1-3.5 3.5-5 7-5s6 1.5 7 5';
export const peopleIcon =
  'M9 5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7M3 19c.7-3 3-4.5 6-4.5s5.3 1.5 6 4.5M15.5 5.3a3.5 3.5 0 0 1 0 6.4M18 15c1.5.7 2.6 2 3 4';
export const downIcon = 'M6 9.5l6 6l6-6';
export const upIcon = 'M6 14.5l6-6l6 6';
export const downloadIcon = 'M12 4v11M7.5 11l4.5 4.5l4.5-4.5M5 20h14';
export const locateIcon = 'M20 4L4 11l7 2l2 7z';
export const noteIcon = 'M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h4';
export const tagIcon = 'M4 4h8l8.5 8.5l-8 8L4 12zM8.5 8.5h.01';
export const cardIcon = 'M3 6h18v13H3zM3 10.5h18M7 15h3';
export const filterIcon = 'M4 7h16M7 12h10M10 17h4';
export const uploadIcon = 'M12 15V4M7.5 8.5L12 4l4.5 4.5M5 20h14';
export const pictureIcon = 'M4 5h16v14H4zM4 16l5-5l4 4l2.5-2.5L20 17M15.5 9h.01';
export const mailIcon = 'M3 6h18v13H3zM3 7l9 7l9-7';
export const searchIcon = 'M11 4a7 7 0 1 0 0 14a7 7 0 0 0 0-14M16 16l4.5 4.5';
export const videoIcon = 'M3 7h12v10H3zM15 11l6-3.5v9L15 13';
