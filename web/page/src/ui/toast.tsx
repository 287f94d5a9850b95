import { useEffect, useState } from 'preact/hooks'
import { wordsFor } from '../api'

const shownFor = 5000

let show = (_words: string): void => {}

export const toast = (words: string): void => show(words)

export const complain = (error: unknown): void => show(wordsFor(error))

export function Toasts() {
  const [latest, setLatest] = useState<{ words: string }>()
  show = words => setLatest({ words })
  useEffect(() => {
    const timer = setTimeout(() => setLatest(undefined), shownFor)
    return () => clearTimeout(timer)
  }, [latest])
  return (
    <div class="toasts" role="alert">
      {latest && <p>{latest.words}</p>}
    </div>
  )
}
