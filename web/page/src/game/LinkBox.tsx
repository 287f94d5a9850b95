import { useEffect, useRef, useState } from 'preact/hooks'
import { post, wordsFor } from '../api'
import type { Link } from '../wire'

/** LinkBox makes a link, and offers it for copying. */
export function LinkBox({ path, bearer }: { path: string; bearer: string }) {
  const [link, setLink] = useState<Link>()
  const [note, setNote] = useState('')
  const field = useRef<HTMLInputElement>(null)
  useEffect(() => void post<Link>(`${path}/link`, { for: bearer }).then(setLink, error => setNote(wordsFor(error))), [])
  const copy = async () => {
    field.current?.select()
    // The clipboard is closed to a page that is not served over TLS or from this computer.
    if (isSecureContext) await navigator.clipboard.writeText(link?.url ?? '')
    setNote(isSecureContext ? 'Copied.' : 'Selected: copy it now.')
  }
  return (
    <>
      {link && (
        <>
          <div class="row">
            <input ref={field} class="grow" readOnly value={link.url} aria-label="Link" />
            <button class="primary" onClick={copy}>Copy</button>
          </div>
          <small class="quiet">It works once, within {link.minutes} minutes.</small>
          {link.local && <p class="note">It opens only on this computer. To play across your network, start Umpire with <code>umpire web --listen :8080</code>.</p>}
        </>
      )}
      <p role="status">{note}</p>
    </>
  )
}
