import { iconFile } from '../theme'
import type { Point } from '../wire'
import { xy } from './geometry'

/** Part is some words, or an icon. */
export type Part = string | { icon: string }

export const tagHeight = 20
const iconSize = 13
const padding = 5

const widthOf = (part: Part): number => (typeof part === 'string' ? part.length * 7.4 - (part.match(/[ .·"ilft]/g)?.length ?? 0) * 3.4 : iconSize) + 2

export const tagWidth = (parts: Part[]): number => Math.max(tagHeight, parts.reduce((sum, part) => sum + widthOf(part), 2 * padding - 2))

interface Props {
  at: Point
  px: number
  parts: Part[]
  /** Shift is in pixels, down and to the right. */
  shift?: Point
  fill?: string
  side?: string
  kind?: string
}

/** Tag is a label that stays one size on the screen. Red's are square and the rest round, for those who cannot tell the colours apart. */
export function Tag({ at, px, parts, shift = { x: 0, y: 0 }, fill, side, kind = '' }: Props) {
  const width = tagWidth(parts)
  let x = -parts.reduce((sum, part) => sum + widthOf(part), 0) / 2
  return (
    <g class={`tag ${kind}`} transform={`translate(${xy(at)}) scale(${px}) translate(${shift.x},${shift.y})`}>
      <rect x={-width / 2} y={-tagHeight / 2} width={width} height={tagHeight} rx={side === 'red' ? 3 : tagHeight / 2} style={fill ? { fill } : undefined} />
      {parts.map(part => {
        const middle = x + widthOf(part) / 2
        x += widthOf(part)
        return typeof part === 'string' ? <text x={middle} y={4.3}>{part}</text> : <image href={iconFile(part.icon)} x={middle - iconSize / 2} y={-iconSize / 2} width={iconSize} height={iconSize} />
      })}
    </g>
  )
}
