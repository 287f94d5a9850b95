import { useEffect, useMemo } from 'preact/hooks'
import { iconFile, shade } from '../theme'
import type { Scenery, TerrainStyle, View } from '../wire'
import { bounds, inch, line, mean, xy } from './geometry'

const square = 3

/** Each motif fills a tile two inches square. */
const motifs: Record<string, (style: TerrainStyle) => preact.JSX.Element> = {
  trees: ({ mid, dark }) => <g fill={mid} stroke={dark} stroke-width={0.08}><circle cx={0.6} cy={0.6} r={0.55} /><circle cx={1.5} cy={1.5} r={0.42} /></g>,
  bushes: ({ mid }) => <g fill={mid}><circle cx={0.5} cy={0.5} r={0.26} /><circle cx={0.75} cy={0.6} r={0.2} /><circle cx={1.5} cy={1.5} r={0.26} /></g>,
  stones: ({ mid }) => <path fill={mid} d="M.3.4l.4-.2.3.3-.2.4-.4-.1zM1.2 1.3l.4-.1.2.3-.3.3-.3-.2z" />,
  rows: ({ mid }) => <path fill={mid} d="M0 .3h2v.3H0zM0 1.3h2v.3H0z" />,
  waves: ({ mid }) => <path fill="none" stroke={mid} stroke-width={0.12} d="M.2.6q.2-.3.4 0t.4 0M1 1.5q.2-.3.4 0t.4 0" />,
}

const patternOf = (style: TerrainStyle): string => `${style.motif}-${style.light.slice(1)}`

function usePicture(base64: string | undefined): string | undefined {
  const address = useMemo(() => base64 && URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), c => c.charCodeAt(0))])), [base64])
  useEffect(() => () => void (address && URL.revokeObjectURL(address)), [address])
  return address
}

export function Ground({ scenery, view }: { scenery: Scenery; view: View }) {
  const { map, looks } = scenery
  const [width, depth] = [map.width / inch, map.depth / inch]
  const picture = usePicture(map.picture)
  let grid = ''
  for (let x = square; x < width; x += square) grid += `M${x},0V${-depth}`
  for (let y = square; y < depth; y += square) grid += `M0,${-y}H${width}`
  const patterns = [...new Map(looks.map(style => [patternOf(style), style]))]
  return (
    <g aria-hidden="true">
      <defs>
        {patterns.map(([id, style]) => (
          <pattern key={id} id={id} width={2} height={2} patternUnits="userSpaceOnUse">
            <rect width={2} height={2} fill={style.motif ? style.light : style.mid} />
            {motifs[style.motif]?.(style)}
          </pattern>
        ))}
      </defs>
      <rect class="sand" y={-depth} width={width} height={depth} />
      {picture && <image href={picture} y={-depth} width={width} height={depth} preserveAspectRatio="none" />}
      {view.zones?.map(({ side, polygon }) => <path key={side} class={`zone ${side}`} d={`${line(polygon)}Z`} />)}
      <path class="grid" d={grid} />
      {map.terrain.map((piece, i) => {
        const [style, outline] = [looks[i], `${line(piece.polygon)}Z`]
        return style && (
          <g key={i}>
            {piece.blocks_sight && piece.name && <path class="shadow" d={outline} transform="translate(.3,.4)" />}
            <path class={piece.blocks_sight ? 'terrain tall' : 'terrain'} d={outline} fill={`url(#${patternOf(style)})`} stroke={piece.blocks_sight ? style.dark : style.mid} />
          </g>
        )
      })}
      {view.zones?.map(({ side, polygon }) => <path key={side} class="boundary" d={`${line(polygon)}Z`} stroke={shade(side)} />)}
      <rect class="dusk" y={-depth} width={width} height={depth} />
    </g>
  )
}

const columnName = (column: number): string => (column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))

const squares = (length: number): number[] => Array.from({ length: Math.ceil(length / inch / square) }, (_, i) => i)

/** TerrainLabels names the squares, and the pieces that are large enough on the screen to hold their names. */
export function TerrainLabels({ scenery: { map, looks }, px }: { scenery: Scenery; px: number }) {
  const size = 12
  return (
    <g class="terrain-labels" aria-hidden="true">
      {square / px > 13 && (
        <g class="squares">
          {squares(map.width).map(i => <text key={`x${i}`} transform={`translate(${(i + 0.5) * square},0) scale(${px})`} y={-3}>{columnName(i)}</text>)}
          {squares(map.depth).map(i => i > 0 && <text key={i} transform={`translate(0,${-(i + 0.5) * square}) scale(${px})`} x={7} y={3}>{i + 1}</text>)}
        </g>
      )}
      {map.terrain.map((piece, i) => {
        if (!piece.name) return null
        const { min, max } = bounds(piece.polygon)
        const room = Math.max(max.x - min.x, max.y - min.y) / inch / px
        const named = room > piece.name.length * 4.6
        const traits = looks[i]?.traits ?? []
        return room > 30 && 1 / px > 6 && (
          <g key={i} transform={`translate(${xy(mean(piece.polygon))}) scale(${px})`}>
            {named && <text y={-3}>{piece.name}</text>}
            <g class="traits" transform={`translate(${(-traits.length * size) / 2},${named ? 2 : -size / 2})`}>
              {traits.length > 0 && <rect x={-3} y={-1} width={traits.length * size + 6} height={size + 2} rx={7} />}
              {traits.map((icon, n) => <image key={icon} href={iconFile(icon)} x={n * size + 1} y={1} width={size - 2} height={size - 2} />)}
            </g>
          </g>
        )
      })}
    </g>
  )
}
