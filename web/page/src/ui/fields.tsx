import type { ComponentChildren } from 'preact'
import { IconButton } from './Icon'

export type Item<T> = readonly [value: T, label: string]

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="field" role="group" aria-label={label}>
      <span class="label">{label}</span>
      <div class="wrap">{children}</div>
    </div>
  )
}

export function Pick<T>(props: { label: string; items: Item<T>[]; value: T; onPick: (value: T) => void }) {
  return (
    <Field label={props.label}>
      {props.items.map(([value, label]) => (
        <button key={label} aria-pressed={value === props.value} onClick={() => props.onPick(value)}>
          {label}
        </button>
      ))}
    </Field>
  )
}

/** PickSeveral keeps the order in which they were picked, and shows it. */
export function PickSeveral<T>(props: { label: string; items: Item<T>[]; values: T[]; onPick: (values: T[]) => void; children?: ComponentChildren }) {
  const { values } = props
  return (
    <Field label={props.label}>
      {props.items.map(([value, label]) => (
        <button key={value} aria-pressed={values.includes(value)} onClick={() => props.onPick(values.includes(value) ? values.filter(v => v !== value) : [...values, value])}>
          {values.length > 1 && values.includes(value) && <small>{values.indexOf(value) + 1}.</small>}
          {label}
        </button>
      ))}
      {props.children}
    </Field>
  )
}

export function Stepper(props: { label: string; value: number; least?: number; shown?: string; onStep: (value: number) => void }) {
  return (
    <Field label={props.label}>
      <IconButton glyph="minus" label="Less" disabled={props.value <= (props.least ?? 0)} onClick={() => props.onStep(props.value - 1)} />
      <output>{props.shown ?? props.value}</output>
      <IconButton glyph="plus" label="More" onClick={() => props.onStep(props.value + 1)} />
    </Field>
  )
}
