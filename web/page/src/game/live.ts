import { acting, backOff, codeOf, get, passing, post, retryKey } from '../api'
import { inDiscord } from '../keyring'
import { complain } from '../ui/toast'
import type { Change, Changed, Scenery, State } from '../wire'

export type Deed = Omit<Change, 'key' | 'head' | 'queue'>

const inSight = (): Promise<unknown> =>
  document.hidden ? new Promise(wake => document.addEventListener('visibilitychange', wake, { once: true })) : Promise.resolve()

/** Live keeps up with one game, and sends changes to it. */
export class Live {
  state?: State
  scenery?: Scenery
  /** Failure is why the game can no longer be followed. */
  failure?: unknown
  offline = false
  sending = false
  /** Notices are for this viewer alone. */
  notices: string[] = []

  readonly path: string
  /** A change may still be on its way when another seat is opened, and must not be sent as that one. */
  private readonly person = acting()
  private readonly stopped = new AbortController()

  constructor(number: number, private readonly heard: (before: State | undefined, now: State) => void, private readonly redraw: () => void) {
    this.path = `games/${number}`
  }

  stop = (): void => this.stopped.abort()

  async follow(): Promise<void> {
    void this.resend()
    for (let failures = 0; !this.stopped.signal.aborted; ) {
      try {
        // The server answers within half a minute, so a longer silence is a dead connection.
        const signal = AbortSignal.any([this.stopped.signal, AbortSignal.timeout(35_000)])
        const state = await get<State>(`${this.path}?after=${(failures === 0 && this.state?.revision) || ''}`, signal)
        if (state.table) this.scenery ??= await get<Scenery>(`${this.path}/scenery`)
        ;[failures, this.offline] = [0, false]
        this.take(state)
        await inSight()
      } catch (error) {
        if (!passing(error) && codeOf(error) !== 'broken') {
          this.failure = error
          return this.redraw()
        }
        this.offline = true
        this.redraw()
        await backOff(failures++)
      }
    }
  }

  private take(state: State): void {
    const before = this.state
    if (before?.revision !== state.revision && state.head >= (before?.head ?? 0)) {
      this.state = state
      this.heard(before, state)
      if (state.seat && state.stage === 'playing' && state.head !== before?.head) post<string[]>(`${this.path}/notices`, {}, this.person).then(this.note, () => {})
    }
    this.redraw()
  }

  private note = (lines: string[]): void => {
    this.notices = [...this.notices, ...lines]
    this.redraw()
  }

  /** Change reports whether the deed was done. It is tied to the state that is on the screen. */
  async change(deed: Deed): Promise<boolean> {
    if (!this.state || this.sending) return false
    this.notices = []
    return this.send({ ...deed, key: retryKey(), head: this.state.head, queue: this.state.queue.revision })
  }

  /** A change is kept until it is answered, so that it outlives a reload. Its key has it done only once. */
  private get storage(): Storage | undefined {
    return inDiscord ? undefined : sessionStorage
  }

  private get storageKey(): string {
    return `${this.path}/${this.person}`
  }

  private async resend(): Promise<void> {
    const kept = this.storage?.getItem(this.storageKey)
    if (kept) await this.send(JSON.parse(kept) as Change)
  }

  private async send(change: Change): Promise<boolean> {
    this.storage?.setItem(this.storageKey, JSON.stringify(change))
    this.sending = true
    this.redraw()
    const answer = await this.insist(change)
    this.storage?.removeItem(this.storageKey)
    if (answer) this.take(answer.state)
    this.sending = false
    this.note(answer?.secrets ?? [])
    return answer !== undefined
  }

  private async insist(change: Change): Promise<Changed | undefined> {
    for (let failures = 0; ; failures++) {
      try {
        return await post<Changed>(this.path, change, this.person)
      } catch (error) {
        if (passing(error)) {
          await backOff(failures)
          continue
        }
        complain(error)
        await get<State>(this.path, undefined, this.person).then(state => this.take(state), () => {})
        return undefined
      }
    }
  }
}
