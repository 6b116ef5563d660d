const PATHS = {
  back: 'M15 5l-7 7 7 7',
  bell: 'M4 18c2-2 2-5 2-8a6 6 0 0112 0c0 3 0 6 2 8zM10 21h4',
  book: 'M12 6c-2-1.5-5.5-2-9-1.5v14c3.5-.5 7 0 9 1.5 2-1.5 5.5-2 9-1.5v-14c-3.5-.5-7 0-9 1.5v14',
  check: 'M5 13l4.5 4.5L19 7',
  close: 'M6 6l12 12M18 6L6 18',
  compass: 'M12 3a9 9 0 100 18 9 9 0 000-18M16 8l-2.5 5.5L8 16l2.5-5.5z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  die: 'M12 2.5l8.5 4.75v9.5L12 21.5l-8.5-4.75v-9.5zM12 7.5l4.5 8h-9z',
  down: 'M6 9l6 6 6-6',
  expand: 'M4 10V4h6M20 14v6h-6M4 4l6 6M20 20l-6-6',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 018 0v3',
  minus: 'M6 12h12',
  moon: 'M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5',
  more: 'M5 11.3a.7.7 0 100 1.4.7.7 0 000-1.4M12 11.3a.7.7 0 100 1.4.7.7 0 000-1.4M19 11.3a.7.7 0 100 1.4.7.7 0 000-1.4',
  pen: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  person: 'M12 4a4 4 0 100 8 4 4 0 000-8M4 21c1-8 15-8 16 0',
  plus: 'M6 12h12M12 6v12',
  search: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20',
  sun: 'M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5',
  up: 'M6 15l6-6 6 6',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
