import { post, randomNumber } from '../api'
import { Draft } from '../order/draft'
import { complain, toast } from '../ui/toast'
import type { Hint, Move, Order, State, Table, Where } from '../wire'
import { Live } from './live'
import { Playback } from './playback'
import { Reviewer } from './review'

/** GameModel joins the parts of a game's screen, and knows which table is in hand. */
export class GameModel {
  readonly live: Live
  readonly playback: Playback
  readonly reviewer: Reviewer
  readonly draft: Draft
  hinting = false
  where: Where = {}
  /** Other is the table that where names, if that is not the game's own. */
  private other?: Table
  private switching = false

  constructor(number: number, readonly redraw: () => void) {
    this.live = new Live(number, this.heard, redraw)
    this.playback = new Playback(this.live.path, redraw)
    this.reviewer = new Reviewer(this.live.path, this.playback, redraw)
    this.draft = new Draft(this)
  }

  get table(): Table | undefined {
    return this.other ?? this.live.state?.table
  }

  get busy(): boolean {
    return this.live.sending || this.switching
  }

  ask = <Out>(question: string, about: object): Promise<Out> => post(`${this.live.path}/${question}`, { ...this.where, ...about })

  private heard = (before: State | undefined, now: State): void => {
    const movedOn = before?.head !== now.head
    if (this.where.ahead && (now.stage !== 'playing' || (movedOn && now.to_act === now.seat && before?.to_act !== now.seat))) this.settle({}, undefined)
    else if (this.where.ahead) void this.go(this.where, true)
    else if (movedOn && !this.where.sandbox) {
      if (this.draft.order && !this.live.sending) toast('The game has moved on. The board has caught up.')
      this.draft.clear()
    }
    this.playback.hear(before, now, !this.other)
  }

  private settle(where: Where, table: Table | undefined, keepDraft = false): void {
    ;[this.where, this.other] = [where, table]
    if (keepDraft) this.draft.refresh()
    else this.draft.clear()
  }

  async go(where: Where, keepDraft = false): Promise<void> {
    this.switching = true
    const from = this.where
    try {
      const table = where.ahead || where.sandbox ? await post<Table>(`${this.live.path}/table`, where) : undefined
      if (this.where === from) this.settle(where, table, keepDraft)
      this.reviewer.leave()
    } catch (error) {
      complain(error)
    }
    this.switching = false
    this.redraw()
  }

  openSandbox = (from: number): Promise<void> => this.go({ sandbox: { from, seed: randomNumber(), moves: [] } })

  private withMoves(change: (moves: Move[]) => Move[], keepDraft = false): Promise<void> {
    const box = this.where.sandbox
    return box ? this.go({ sandbox: { ...box, moves: change(box.moves) } }, keepDraft) : Promise.resolve()
  }

  takeBack = (): Promise<void> => this.withMoves(moves => moves.slice(0, -1))

  /** Give plays an order, queues it or tries it, as the table has it. */
  async give(order: Order, keepDraft = false): Promise<void> {
    if (this.busy) return
    const side = this.table?.view.viewer ?? ''
    if (this.where.sandbox) return this.withMoves(moves => [...moves, { side, order }], keepDraft)
    if (!(await this.live.change({ deed: this.where.ahead ? 'queue' : 'play', order }))) return
    if (keepDraft) this.draft.refresh()
    else this.draft.clear()
  }

  /** Hint takes up the order that the computer would give, unless the player has moved on meanwhile. */
  hint = async (): Promise<void> => {
    const { state } = this.live
    this.hinting = true
    this.redraw()
    const hint = await post<Hint>(`${this.live.path}/hint`, {}).catch(complain)
    this.hinting = false
    if (hint && state?.head === this.live.state?.head && !this.other && !this.draft.order) this.draft.suggest(hint)
    this.redraw()
  }

  confirm = (): void => {
    const order = this.draft.confirmable
    if (order) void this.give(order)
  }
}
