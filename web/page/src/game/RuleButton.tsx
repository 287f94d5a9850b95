import { useState } from 'preact/hooks'
import { get } from '../api'
import { Dialog } from '../ui/Dialog'
import { complain } from '../ui/toast'
import type { Rule } from '../wire'

const withCode = (text: string) => text.split('`').map((part, i) => (i % 2 ? <code key={i}>{part}</code> : part))

/** Prose shows each run of lines that start with a dash as a list. */
function Prose({ text }: { text: string }) {
  const blocks = text.split(/((?:^- .*\n?(?: +\S.*\n?)*)+)/m).map(block => block.trim()).filter(Boolean)
  return (
    <>
      {blocks.map((block, i) =>
        block.startsWith('- ') ? <ul key={i} class="points">{block.split(/^- /m).slice(1).map(item => <li key={item}>{withCode(item)}</li>)}</ul> : <p key={i} class="prose">{withCode(block)}</p>,
      )}
    </>
  )
}

export function RuleButton({ rules, slug }: { rules: string; slug: string }) {
  const [rule, setRule] = useState<Rule>()
  return (
    <>
      <button class="link" onClick={() => get<Rule>(`rules/${rules}/${encodeURIComponent(slug)}`).then(setRule, complain)}>Read the rule</button>
      {rule && (
        <Dialog title={rule.title} onClose={() => setRule(undefined)}>
          <Prose text={rule.text} />
        </Dialog>
      )}
    </>
  )
}
