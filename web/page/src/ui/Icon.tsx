import { iconFile } from '../theme'

/** Icon is one of the board's, in the colour of the text. */
export function Icon({ name }: { name: string }) {
  return <span class="icon" aria-hidden="true" style={{ maskImage: `url(${iconFile(name)})` }} />
}

const strokes = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  ruler: 'M3 16L16 3l5 5L8 21zM8 11l2 2M12 7l2 2',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
}

export function Glyph({ name }: { name: keyof typeof strokes }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  )
}

export function IconButton(props: { glyph: keyof typeof strokes; label: string; onClick: () => void; pressed?: boolean; disabled?: boolean }) {
  return (
    <button class="round" aria-label={props.label} title={props.label} aria-pressed={props.pressed} disabled={props.disabled} onClick={props.onClick}>
      <Glyph name={props.glyph} />
    </button>
  )
}

export function BackLink() {
  return (
    <a class="round" href="#/" aria-label="Your games" title="Your games">
      <Glyph name="back" />
    </a>
  )
}
