import type { Theme } from './wire'

/** The colours and icons of the PNG board, as the server gave them. */
export const theme: Theme = { colours: {}, shades: { red: [], blue: [] }, roles: {}, badges: {} }

export function adoptTheme(given: Theme): void {
  Object.assign(theme, given)
  for (const [name, colour] of Object.entries(given.colours)) document.documentElement.style.setProperty(`--${name}`, colour)
}

export const iconFile = (name: string): string => `icons/${name}.png`

export const badgeIcon = (name: string): string => theme.badges[name] ?? 'alert'

export function shade(side: string | undefined, unit = 1): string {
  if (side !== 'red' && side !== 'blue') return 'var(--ink)'
  const shades = theme.shades[side]
  return shades[((unit - 1) % 10) % shades.length] ?? side
}

export const stillness = matchMedia('(prefers-reduced-motion: reduce)')
