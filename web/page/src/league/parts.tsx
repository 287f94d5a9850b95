import type { ComponentChildren } from 'preact'
import { useEffect } from 'preact/hooks'
import { addressOf } from '../session'
import { BackLink } from '../ui/Icon'
import type { Player, Tally } from '../wire'

export function Page({ title, about, children }: { title: string; about?: string; children: ComponentChildren }) {
  useEffect(() => void (document.title = `${title} · Umpire`), [title])
  return (
    <main class="page league">
      <header class="row">
        <BackLink />
        <div class="grow">
          <h1><bdi>{title}</bdi></h1>
          <small class="quiet">{about}</small>
        </div>
      </header>
      {children}
    </main>
  )
}

export const pageOf = ({ id }: Player): string | undefined => id && addressOf('player', encodeURIComponent(id))

/** Named leads to a member's page. A guest has none. */
export function Named({ player, children }: { player: Player; children?: ComponentChildren }) {
  const Tag = player.id ? 'a' : 'span'
  return (
    <Tag class="named" href={pageOf(player)}>
      <bdi>{player.name}</bdi>
      {children}
    </Tag>
  )
}

/** Section is left out when it would be empty. */
export function Section<T>({ title, items, children }: { title: string; items: T[]; children: (item: T, i: number) => ComponentChildren }) {
  if (items.length === 0) return null
  return (
    <section class="list">
      <h2>{title}</h2>
      <ul class="rows">{items.map((item, i) => <li key={i}>{children(item, i)}</li>)}</ul>
    </section>
  )
}

export const record = ({ won, drawn, lost }: Tally): string => `${won}–${drawn}–${lost}`

export const day = (time: string): string => new Date(time).toLocaleDateString([], { day: 'numeric', month: 'short', year: 'numeric' })

export const dotted = (...parts: (string | number | false | undefined)[]): string => parts.filter(Boolean).join(' · ')
