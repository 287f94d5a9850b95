import { acting, post, retryKey, sleep } from '../api'
import { addressOf } from '../session'
import { complain } from '../ui/toast'
import type { Decision, Heading, Review } from '../wire'
import type { Playback } from './playback'

/** Reviewer fetches a finished game's review, and ties it to the replay. */
export class Reviewer {
  open = false
  review?: Review
  /** Decision is the one being looked at. Without one the panel tells the entry on the table, or else sums up. */
  decision?: Decision
  summing = true

  /** One key serves for a screen, so that a double tap starts one game. */
  private readonly key = retryKey()

  constructor(private readonly path: string, private readonly playback: Playback, private readonly redraw: () => void) {}

  async start(head: number): Promise<void> {
    this.open = true
    this.sumUp(head)
    try {
      while (this.open && !this.review?.done) {
        if (this.review) await sleep(700)
        this.review = await post<Review>(`${this.path}/review`, {})
        this.redraw()
      }
    } catch (error) {
      complain(error)
      this.leave()
    }
  }

  leave = (): void => {
    this.open = false
    this.playback.leave()
  }

  sumUp(head: number): void {
    this.seek(head)
    this.summing = true
  }

  seek(number: number): void {
    ;[this.decision, this.summing] = [undefined, false]
    void this.playback.seek(number)
  }

  /** Study shows a decision: the better order, or else what was played. */
  study(decision: Decision, better: boolean): void {
    ;[this.decision, this.summing] = [decision, false]
    if (better) this.playback.present(decision.preview)
    else void this.playback.seek(decision.number)
  }

  async playOn(from: number): Promise<void> {
    const person = acting()
    await post<Heading>(`${this.path}/play-on`, { key: this.key, from }).then(game => (location.hash = addressOf('game', game.number, person)), complain)
  }
}
