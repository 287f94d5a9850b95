import { type Person, heldBy } from './keyring'
import type { Problem } from './wire'

/** Refused is the server's own no. Any other failure leaves it unknown whether a request arrived. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.why)
  }
}

let current: Person = ''

/** Acting is whose screen is open, and so whom a request is from unless it says otherwise. */
export const acting = (): Person => current

export function actAs(person: Person): void {
  current = person
}

/** Go writes an empty list as null. */
const lists = (_key: string, value: unknown): unknown => value ?? []

async function send<Out>(path: string, init: RequestInit, person: Person): Promise<Out> {
  const response = await fetch(`api/${path}`, { ...init, headers: { Authorization: `Bearer ${heldBy(person)?.token ?? ''}`, 'Content-Type': 'application/json' } })
  if (response.headers.get('Content-Type') !== 'application/json') throw new Error(`status ${response.status}`)
  const body: unknown = JSON.parse(await response.text(), lists)
  if (!response.ok) throw new Refused(body as Problem)
  return body as Out
}

export const get = <Out>(path: string, signal?: AbortSignal, person = current): Promise<Out> => send(path, { signal }, person)

export const post = <Out>(path: string, body: object, person = current): Promise<Out> =>
  send(path, { method: 'POST', body: JSON.stringify(body), signal: AbortSignal.timeout(20_000) }, person)

export const codeOf = (error: unknown): string => (error instanceof Refused ? error.problem.code : '')

/** Passing says that the same request may do better later. */
export const passing = (error: unknown): boolean => ['', 'too-fast'].includes(codeOf(error))

export const wordsFor = (error: unknown): string => (error instanceof Refused ? error.message : 'Umpire cannot be reached just now.')

export const sleep = (ms: number): Promise<void> => new Promise(wake => setTimeout(wake, ms))

export const backOff = (failures: number): Promise<void> => sleep(Math.min(250 * 2 ** failures, 5000))

export const randomNumber = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0

export const retryKey = (): string => [randomNumber(), randomNumber(), randomNumber()].map(n => n.toString(36)).join('')
