/**
 * Domains whose APIs are another company's. Any other host may be the organisation's own, and so may
 * the hosts that clouds rent out, such as those under `amazonaws.com`.
 */
const domains = `
  adyen.com airtable.com algolia.net amplitude.com anthropic.com apple.com asana.com atlassian.com
  atlassian.net auth0.com bitbucket.org braintreegateway.com clerk.com cloudflare.com cloudinary.com
  coinbase.com contentful.com datadoghq.com digitalocean.com discord.com docker.com dropboxapi.com
  facebook.com github.com githubusercontent.com gitlab.com google.com googleapis.com httpbin.org
  hubapi.com huggingface.co instagram.com intercom.io linkedin.com mailchimp.com mailgun.net
  mapbox.com microsoft.com microsoftonline.com mixpanel.com myshopify.com notion.com npmjs.org
  okta.com openai.com openstreetmap.org openweathermap.org pagerduty.com paypal.com plaid.com
  postmarkapp.com pypi.org reddit.com reqres.in resend.com salesforce.com segment.io sendgrid.com
  sentry.io shopify.com slack.com spotify.com squareup.com stripe.com telegram.org trello.com
  twilio.com twitch.tv twitter.com typicode.com wikipedia.org x.com youtube.com zendesk.com zoom.us`;

const known = new Set(domains.trim().split(/\s+/));

/** The host of an address, if it is a well-known third party's. */
export function thirdPartyHost(url: string): string | undefined {
  const host = /^(?:https?:)?\/\/(?:[^/]*@)?([^/:?#]+)/i.exec(url)?.[1]?.toLowerCase();
  return host && known.has(host.split('.').slice(-2).join('.')) ? host : undefined;
}
