const slash = 'M4 3.5l16 17';

export const microphoneIcon = 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21';
export const mutedIcon = `${microphoneIcon}${slash}`;
export const cameraIcon =
  'M5 6.5h8.5a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M15.5 10.5L21 8v8l-5.5-2.5';
export const cameraOffIcon = `${cameraIcon}M2.5 3.5l16 17`;
export const pauseIcon = 'M9 6v12M15 6v12';
export const resumeIcon = 'M8 5.5v13L18.5 12z';
export const hangUpIcon = 'M2.5 12c5-5 14-5 19 0l-1.5 3.5l-4.5-1.2v-2.8a12 12 0 0 0-7 0v2.8L4 15.5z';
export const leaveIcon = 'M10 4H5v16h5M10 12h10M16 8l4 4l-4 4';
export const settingsIcon = 'M4 8h9M17 8h3M4 16h3M11 16h9M15 5.5v5M9 13.5v5';
