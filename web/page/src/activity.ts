import { DiscordSDK } from '@discord/embedded-app-sdk'
import type { SignIn } from './wire'

/** Authorise gets a code from Discord. The server asks Discord whose it is, and believes nothing that the page says. */
export async function authorise(client: string): Promise<SignIn> {
  const sdk = new DiscordSDK(client, { disableConsoleLogOverride: true })
  await sdk.ready()
  const { code } = await sdk.commands.authorize({ client_id: client, response_type: 'code', state: '', prompt: 'none', scope: ['identify'] })
  return { code, instance: sdk.instanceId }
}
