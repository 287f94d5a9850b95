import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Bracket, Pairing } from '../wire'

/** BracketView starts at the round in play, and leaves out those before it that would spread it too thin. */
export function BracketView({ bracket: { rounds, third_place: third } }: { bracket: Bracket }) {
  const inPlay = rounds.findLastIndex(round => round.pairings.every(pairing => pairing.done)) + 1
  const first = Math.max(0, Math.min(inPlay, rounds.length - 3))
  const scroller = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => scroller.current?.scrollTo({ left: (scroller.current.scrollWidth * (inPlay - first - 0.3)) / (rounds.length - first) }), [inPlay])
  return (
    <>
      <div class="bracket" ref={scroller} tabIndex={0} role="group" aria-label="Bracket">
        {rounds.slice(first).map(({ title, pairings }) => (
          <section key={title} class="list">
            <h2>{title}</h2>
            <ol>{pairings.map((pairing, i) => <li key={i}><Box pairing={pairing} /></li>)}</ol>
          </section>
        ))}
      </div>
      {third && <section class="list"><h2>Third place</h2><Box pairing={third} /></section>}
      {first > 0 && <p class="quiet">Earlier rounds are under Rounds.</p>}
    </>
  )
}

function Box({ pairing: { slots, bye, done, decider } }: { pairing: Pairing }) {
  return (
    <div class="rows box">
      {slots.map(({ name, seed, score, won }, i) => (
        <div key={i} class={`row ${won ? 'won' : done || !name ? 'quiet' : ''}`}>
          <small>{seed}</small>
          <span class="grow" title={name}><bdi>{name ?? (bye ? 'Bye' : done ? 'Nobody' : 'To be decided')}</bdi></span>
          {won && <span role="img" aria-label="won">✓</span>}
          {score}
        </div>
      ))}
      <small class="quiet">{decider}</small>
    </div>
  )
}
