import { get } from '../api'
import { stillness } from '../theme'
import { complain } from '../ui/toast'
import type { Frame, State } from '../wire'

/** No more than this many entries are played back, or listed as news. */
const mostNews = 20
const batch = 20

function timeFor({ events }: Frame): number {
  if (events.some(event => event.rolls && event.kind !== 'note')) return 2000
  return events.some(event => event.marks) ? 900 : 450
}

/** Playback shows a game's past: what has just happened, or any moment that the slider picks. */
export class Playback {
  /** Shown takes the place of the game as it stands. */
  shown?: Frame
  reviewing = false
  /** Position is the slider's, which shown follows once it is fetched. */
  position = 0
  playing = false
  /** News is what has happened since the viewer last acted, and that order itself. */
  news: Frame[] = []

  private head = 0
  /** Run is raised to stop whatever is playing. */
  private run = 0
  private readonly frames = new Map<number, Frame>()

  constructor(private readonly path: string, private readonly redraw: () => void) {}

  /** Hear takes a new state, and plays what led to it unless the viewer is looking elsewhere. */
  hear(before: State | undefined, now: State, watching: boolean): void {
    if (!now.table || (before?.table && before.head === now.head)) return
    this.head = now.head
    const from = Math.max(now.seat ? now.last_acted : now.head - 3, now.head - mostNews, 0)
    const loaded = this.load(from, now.head).then(frames => {
      if (this.head === now.head) this.news = frames
      this.redraw()
    }, complain)
    if (!watching || this.reviewing || this.playing || stillness.matches) return
    if (before?.table && now.head - before.head <= mostNews) {
      this.shown = { number: before.head, side: '', events: [], view: before.table.view }
      void this.play(before.head + 1, loaded)
    } else if (now.seat && now.stage === 'playing' && from < now.head) {
      void this.play(from, loaded, true)
    }
  }

  private async load(from: number, to: number): Promise<Frame[]> {
    const frames = await get<Frame[]>(`${this.path}/frames?from=${from}&to=${to}`)
    for (const frame of frames) this.frames.set(frame.number, frame)
    return frames
  }

  private async frame(number: number): Promise<Frame | undefined> {
    const from = number - (number % batch)
    if (!this.frames.has(number)) await this.load(from, Math.min(from + batch - 1, this.head)).catch(complain)
    return this.frames.get(number)
  }

  /** A quiet first frame only sets the scene. */
  private async play(from: number, loaded?: Promise<void>, quietFirst = false): Promise<void> {
    const run = ++this.run
    this.playing = true
    await loaded
    for (let number = from; number <= this.head; number++) {
      const frame = await this.frame(number)
      if (run !== this.run) return
      if (!frame) break
      this.shown = quietFirst && number === from ? { ...frame, events: [] } : frame
      this.position = number
      this.redraw()
      const time = timeFor(this.shown)
      await new Promise(wake => setTimeout(wake, time))
      if (run !== this.run) return
    }
    this.stop()
  }

  stop = (): void => {
    this.run++
    this.playing = false
    if (!this.reviewing) this.shown = undefined
    this.redraw()
  }

  resume = (): void => void this.play(this.position < this.head ? this.position + 1 : 0)

  async seek(number: number): Promise<void> {
    this.reviewing = true
    this.position = number
    this.stop()
    const frame = await this.frame(number)
    if (this.reviewing && this.position === number && frame) this.shown = frame
    this.redraw()
  }

  /** Present shows a table that the game never had, such as a better order's. */
  present(frame: Frame): void {
    ;[this.reviewing, this.position, this.shown] = [true, frame.number, frame]
    this.stop()
  }

  leave = (): void => {
    this.reviewing = false
    this.stop()
  }
}
