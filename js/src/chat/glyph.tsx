// Outline icons on a 16 px grid, in the manner of the host's.
const PATHS = {
  memory: 'M4 2.5h8a.5.5 0 0 1 .5.5v10.5L8 10.6l-4.5 2.9V3a.5.5 0 0 1 .5-.5z',
  bell: 'M3 11.5h10c-.9-.9-1.3-2-1.3-4.5a3.7 3.7 0 0 0-7.4 0c0 2.5-.4 3.6-1.3 4.5zM6.8 13.5h2.4',
  open: 'M4.5 6.5L8 10l3.5-3.5',
}

export function Glyph({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg className={`mkc-glyph mkc-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
