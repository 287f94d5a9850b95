import { useEffect, useState } from 'preact/hooks'
import { get, passing } from '../api'

const refreshEvery = 15_000

/** UseFetched gives what a path holds, and keeps it fresh while the tab is in sight. */
export function useFetched<T>(path: string): { value?: T; error?: unknown } {
  const [result, setResult] = useState<{ value?: T; error?: unknown }>({})
  useEffect(() => {
    const failed = (error: unknown) => setResult(last => (last.value && passing(error) ? last : { error }))
    const load = () => void get<T>(path).then(value => setResult({ value }), failed)
    const refresh = () => document.hidden || load()
    const timer = setInterval(refresh, refreshEvery)
    document.addEventListener('visibilitychange', refresh)
    load()
    return () => {
      clearInterval(timer)
      document.removeEventListener('visibilitychange', refresh)
    }
  }, [path])
  return result
}
