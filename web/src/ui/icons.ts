/** Line icons on a 24-unit grid. */
export const ICONS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  down: 'M5 9l7 7 7-7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4.5 4.5L19 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  menu: 'M4 7h16M4 12h16M4 17h16',
  home: 'M3 11l9-8 9 8M6 9v11h4v-6h4v6h4V9',
  settings:
    'M10 2.5h4l.6 2.9 1.8 1 2.8-.9 2 3.5-2.2 2v2l2.2 2-2 3.5-2.8-.9-1.8 1-.6 2.9h-4l-.6-2.9-1.8-1-2.8.9-2-3.5L5 13v-2L2.8 9l2-3.5 2.8.9 1.8-1ZM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  sheet: 'M6 3h12a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1M5 8h14M12 8v13',
  sort: 'M8 19V5L4 9m4-4l4 4M16 5v14l-4-4m4 4l4-4',
  flag: 'M6 21V4h12l-3 4 3 4H6',
  play: 'M8 5v14l11-7Z',
  pause: 'M8.5 5v14m7-14v14',
  again: 'M4 4v5h5M4.6 9A8 8 0 1 1 4 13',
  book: 'M12 6c-2-2-5-2-9-2v14c4 0 7 0 9 2 2-2 5-2 9-2V4c-4 0-7 0-9 2v14',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  warning: 'M12 3L2 20h20L12 3M12 10v4m0 3v.01',
  trophy: 'M7 4h10v5a5 5 0 0 1-10 0V4M7 6H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5M12 14v6m-4 0h8',
  chat: 'M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-7l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2',
  send: 'M12 20V5l-6 6m6-6l6 6',
  copy: 'M9 9h11v12H9V9M5 15H4V3h11v2',
  share: 'M12 15V3L8 7m4-4l4 4M8 11H5v10h14V11h-3',
  download: 'M12 3v12l-5-5m5 5l5-5M4 20h16',
  block: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M6 6l12 12',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-8 15-8 16 0',
};

export type IconName = keyof typeof ICONS;
