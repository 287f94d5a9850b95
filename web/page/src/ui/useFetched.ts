import { useEffect, useState } from 'preact/hooks'
import { passing } from '../api'

const refreshEvery = 15_000

/** UseFetched gives what its first loader gives, and keeps it fresh while the tab is in sight. What seldom changes is loaded again only on coming back to the tab. */
export function useFetched<T>(loader: () => Promise<T>, changesOften = true): { value?: T; error?: unknown } {
  const [result, setResult] = useState<{ value?: T; error?: unknown }>({})
  useEffect(() => {
    const failed = (error: unknown) => setResult(last => (last.value && passing(error) ? last : { error }))
    const load = () => void loader().then(value => setResult({ value }), failed)
    const refresh = () => document.hidden || load()
    const timer = changesOften ? setInterval(refresh, refreshEvery) : undefined
    document.addEventListener('visibilitychange', refresh)
    load()
    return () => {
      clearInterval(timer)
      document.removeEventListener('visibilitychange', refresh)
    }
  }, [])
  return result
}
