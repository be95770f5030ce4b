// Outline icons on a 16 px grid, in the manner of the host's.

const PATHS = {
  check: 'M3.5 8.4l3 3 6-6.8',
  close: 'M3.5 3.5l9 9M12.5 3.5l-9 9',
  edit: 'M2.5 13.5l.7-3.2 7.4-7.4a1.3 1.3 0 0 1 1.8 0l.7.7a1.3 1.3 0 0 1 0 1.8l-7.4 7.4zM9.5 4l2.5 2.5',
  expand: 'M9.5 2.5h4v4M6.5 13.5h-4v-4M13.5 2.5L9.3 6.7M2.5 13.5l4.2-4.2',
  left: 'M10 3.5L5.5 8l4.5 4.5',
  minus: 'M3 8h10',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  play: 'M5 3.2v9.6L12.5 8z',
  plus: 'M8 3v10M3 8h10',
  refresh: 'M13.3 9.4A5.5 5.5 0 1 1 12.6 5M13 2.2v3.2H9.8',
  reset: 'M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM8 1.5v4M8 10.5v4M1.5 8h4M10.5 8h4',
  restore: 'M5.5 3L2.5 6l3 3M2.5 6h7.3a3.6 3.6 0 0 1 0 7.2H6.5',
  right: 'M6 3.5L10.5 8 6 12.5',
  search: 'M7.2 2.5a4.7 4.7 0 1 0 0 9.4 4.7 4.7 0 0 0 0-9.4zM10.7 10.7l3 3',
  shrink: 'M13.3 6.7h-4v-4M2.7 9.3h4v4M9.3 6.7l4.2-4.2M6.7 9.3l-4.2 4.2',
  trash:
    'M2.5 4.3h11M6 4.3V2.5h4v1.8M3.8 4.3l.5 8a1.3 1.3 0 0 0 1.3 1.2h4.8a1.3 1.3 0 0 0 1.3-1.2l.5-8M6.6 7v3.8M9.4 7v3.8',
  upload: 'M8 10.5v-8M4.8 5.5L8 2.3l3.2 3.2M2.5 10v2a1.5 1.5 0 0 0 1.5 1.5h8a1.5 1.5 0 0 0 1.5-1.5v-2',
}

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="mk-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
