import { useState } from 'preact/hooks'
import { get } from '../api'
import { Dialog } from '../ui/Dialog'
import { complain } from '../ui/toast'
import type { Rule } from '../wire'

export function RuleButton({ rules, slug }: { rules: string; slug: string }) {
  const [rule, setRule] = useState<Rule>()
  return (
    <>
      <button class="link" onClick={() => get<Rule>(`rules/${rules}/${encodeURIComponent(slug)}`).then(setRule, complain)}>Read the rule</button>
      {rule && (
        <Dialog title={rule.title} onClose={() => setRule(undefined)}>
          <p class="prose">{rule.text}</p>
        </Dialog>
      )}
    </>
  )
}
