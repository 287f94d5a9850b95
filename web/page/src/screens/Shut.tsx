import { wordsFor } from '../api'

/** Shut is all that is shown where there is no way in. */
export function Shut({ why, advice }: { why: string; advice?: string }) {
  return (
    <main class="page centred">
      <h1>Umpire</h1>
      <p role="alert">{why}</p>
      {advice && <p class="quiet">{advice}</p>}
      <button onClick={startAgain}>Go to the start</button>
    </main>
  )
}

function startAgain(): void {
  history.replaceState(null, '', '#/')
  location.reload()
}

export function Pending({ error }: { error: unknown }) {
  return error ? <Shut why={wordsFor(error)} /> : <main class="page centred quiet" aria-busy="true">Loading…</main>
}
