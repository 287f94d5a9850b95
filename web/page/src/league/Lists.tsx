import { useState } from 'preact/hooks'
import { Sheet } from '../order/UnitPanel'
import { Dialog } from '../ui/Dialog'
import { Glyph, Icon } from '../ui/Icon'
import type { Card, List } from '../wire'
import { Fetched, Notes } from './parts'

const states: Record<string, string> = { submitted: 'To approve', approved: 'Approved', rejected: 'Rejected' }

export function Lists({ path, revision }: { path: string; revision: string }) {
  const [opened, setOpened] = useState<List>()
  return (
    <section class="list">
      <Fetched<List[]> path={`${path}/lists`} revision={revision}>
        {all => (all.length === 0 ? <p>Nobody has joined yet.</p> : all.map(list => <Entered key={list.number} list={list} onOpen={() => setOpened(list)} />))}
      </Fetched>
      {opened && (
        <Dialog title={opened.force ?? ''} onClose={() => setOpened(undefined)}>
          <Fetched<Card[]> path={`${path}/lists/${opened.number}`} revision={revision}>
            {cards => cards.map((card, i) => <section key={i} class="stack listed"><h2><bdi>{card.sheet?.name ?? card.title}</bdi></h2><Sheet card={{ ...card, lines: card.sheet ? [] : card.lines }} /></section>)}
          </Fetched>
        </Dialog>
      )}
    </section>
  )
}

function Entered({ list: { player, hidden, force, faction, cost, state }, onOpen }: { list: List; onOpen: () => void }) {
  const Tag = force ? 'button' : 'div'
  return (
    <Tag class={player.you ? 'card you' : 'card'} onClick={force ? onOpen : undefined}>
      <span class="grow">
        <b><bdi>{player.name}</bdi></b>
        {hidden ? <small><Icon name="lock" /> Hidden until lists are due</small> : <Notes notes={[force ?? 'No list entered', faction ?? '', cost ?? '']} />}
      </span>
      {state && <span class="pill">{states[state]}</span>}
      {force && <Glyph name="next" />}
    </Tag>
  )
}
