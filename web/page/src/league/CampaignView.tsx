import { useEffect, useMemo } from 'preact/hooks'
import { Icon } from '../ui/Icon'
import type { CampaignMap } from '../wire'
import { Fetched, Named, Notes, Section } from './parts'

export function CampaignView({ path, revision }: { path: string; revision: string }) {
  return (
    <Fetched<CampaignMap> path={`${path}/map`} revision={revision}>
      {({ png, alt, territories }) => (
        <>
          <Picture png={png} alt={alt} />
          <Section title="Territories" items={territories}>
            {({ name, holder, scenario, attacker }, i) => (
              <>
                <Named player={{ name: `${i + 1}. ${name}` }}>
                  <Notes notes={[scenario]} />
                  {attacker && <small class="attacked"><Icon name="sword-cross" /> Attacked by <bdi>{attacker}</bdi></small>}
                </Named>
                <span class="holder">{holder.name ? <Named player={holder} /> : 'Nobody'}</span>
              </>
            )}
          </Section>
        </>
      )}
    </Fetched>
  )
}

/** The picture comes inside the JSON, since an image's own request could not say who is asking. */
function Picture({ png, alt }: { png: string; alt: string }) {
  const address = useMemo(() => URL.createObjectURL(new Blob([Uint8Array.from(atob(png), byte => byte.charCodeAt(0))], { type: 'image/png' })), [png])
  useEffect(() => () => URL.revokeObjectURL(address), [address])
  return <img class="campaign" src={address} alt={alt} />
}
