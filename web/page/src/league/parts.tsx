import type { ComponentChildren } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { get, wordsFor } from '../api'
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

/** Notes keeps each one's direction of writing to itself. */
export function Notes({ notes }: { notes: string[] }) {
  return <small>{notes.filter(Boolean).flatMap((note, i) => [i > 0 && ' · ', <bdi key={i}>{note}</bdi>])}</small>
}

/** Fetched loads a part of a league, and again whenever the league's revision changes. */
export function Fetched<T>({ path, revision, children }: { path: string; revision: string; children: (value: T) => ComponentChildren }) {
  const [{ value, error }, setResult] = useState<{ value?: T; error?: unknown }>({})
  const [tries, setTries] = useState(0)
  useEffect(() => {
    const leaving = new AbortController()
    get<T>(path, leaving.signal).then(got => setResult({ value: got }), (failure: unknown) => leaving.signal.aborted || setResult({ error: failure }))
    return () => leaving.abort()
  }, [path, revision, tries])
  if (error) return <p class="note refusal" role="alert">{wordsFor(error)} <button class="link" onClick={() => setTries(tries + 1)}>Try again</button></p>
  return value ? <>{children(value)}</> : <p class="quiet" aria-busy="true">Loading…</p>
}
