import { IconButton } from '../ui/Icon'
import { Story } from './Story'
import type { GameModel } from './model'

/** ReplayPanel tells the entry that is on the table, with the slider if the viewer asked for it. */
export function ReplayPanel({ model, head }: { model: GameModel; head: number }) {
  const { playback } = model
  const { shown, position } = playback
  const story = <div class="scroll stack">{shown && <Story key={shown.number} events={shown.events} side={shown.side} struck={shown.taken_back} full />}</div>
  if (!playback.reviewing) {
    return <>{story}<div class="bar"><button onClick={playback.stop}>Skip</button></div></>
  }
  return (
    <>
      <div class="row slider">
        <IconButton glyph={playback.playing ? 'pause' : 'play'} label={playback.playing ? 'Pause' : 'Play'} onClick={playback.playing ? playback.stop : playback.resume} />
        <IconButton glyph="back" label="Earlier" disabled={position === 0} onClick={() => playback.seek(position - 1)} />
        <input type="range" min={0} max={head} value={position} aria-label="Order" onInput={event => playback.seek(event.currentTarget.valueAsNumber)} />
        <IconButton glyph="next" label="Later" disabled={position === head} onClick={() => playback.seek(position + 1)} />
      </div>
      {story}
      <div class="bar">
        <button onClick={playback.leave}>Back to the game</button>
        <button class="primary other" disabled={shown?.view.over} onClick={() => model.openSandbox(position)}>Try moves here</button>
      </div>
    </>
  )
}
