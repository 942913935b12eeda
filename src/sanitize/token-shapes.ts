import { matching } from './spans.js'

/** Each shape ends in one unbounded run at most, so a search backtracks very little. */
const SHAPES = {
  age: /AGE-SECRET-KEY-1[0-9A-Z]{50,}/,
  alibaba: /LTAI[0-9A-Za-z]{16,}/,
  atlassian: /AT[AC]TT3[\w=-]{30,}/,
  aws: /(?:AKIA|ASIA|ABIA|ACCA)[0-9A-Z]{16}(?![0-9A-Za-z])/,
  cratesIo: /cio(?=[a-z]{0,31}[A-Z0-9])[0-9A-Za-z]{32}(?![0-9A-Za-z])/,
  databricks: /dapi[0-9a-f]{32,}/,
  digitalOcean: /do[opr]_v1_[0-9a-f]{64}/,
  docker: /dckr_[op]at_[\w-]{20,}/,
  doppler: /dp\.(?:pt|st|sa|ct)\.[\w.-]{30,}/,
  gitlab: /gl(?:pat|dt|rt|ptt|cbt|oas|ft|soat|agent)-[\w.-]{19,}[\w-]/,
  google: /AIza[\w-]{35,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}/,
  grafana: /glsa_\w{30,}|glc_[\w+/=]{30,}/,
  groq: /gsk_[0-9A-Za-z]{40,}/,
  huggingFace: /hf_[0-9A-Za-z]{30,}/,
  jwt: /eyJ[\w-]{8,}(?:\.[\w-]+){0,4}/,
  linear: /lin_api_[0-9A-Za-z]{30,}/,
  mailchimp: /[0-9a-f]{32}-us\d{1,2}\b/,
  npm: /npm_[0-9A-Za-z]{30,}/,
  nuget: /oy2[0-9a-z]{43,}/,
  onePassword: /ops_eyJ[\w+/=-]{30,}/,
  openAiAndAnthropic: /sk-(?:(?:proj|svcacct|admin|ant|or)-[\w-]{20,}|[0-9A-Za-z]{32,})/,
  postman: /PMAK-[0-9a-f-]{50,}/,
  pulumi: /pul-[0-9a-f]{40}/,
  pypi: /pypi-Ag[\w-]{30,}/,
  rubyGems: /rubygems_[0-9a-f]{48}/,
  sendGrid: /SG\.[\w-]{16,32}\.[\w-]{30,}/,
  sentry: /sntry[su]_[\w+/=]{30,}/,
  shopify: /shp(?:at|ca|pa|ss)_[0-9A-Za-z]{32,}/,
  slack: /(?:xox[a-z]|xapp)-\d[\w-]{10,}/,
  sonar: /sq[apu]_[0-9a-f]{40}/,
  square: /sq0(?:atp|csp)-[\w-]{22,}/,
  stripe: /[rs]k_(?:live|test)_[0-9A-Za-z]{16,}|whsec_[0-9A-Za-z+/]{24,}/,
  supabase: /sbp_[0-9a-f]{40}|sb_secret_[\w-]{20,}/,
  tailscale: /tskey-[\w-]{20,}/,
  telegram: /(?:bot)?\d{8,10}:AA[\w-]{30,}/,
  twilio: /SK[0-9a-f]{32}(?![0-9a-f])/,
  vault: /hv[bsr]\.[\w-]{24,}/,
}

// An escape such as `\n` or `%3D` ends in a letter or digit, yet what follows it starts a word.
const WORD_START = /(?<=^|[^0-9A-Za-z]|\\[nrt]|%[0-9A-F]{2})/.source
const ANY_SHAPE = Object.values(SHAPES)
  .map((shape) => shape.source)
  .join('|')

/** The tokens that refail itself handles, so they are found even in the middle of a word. */
const GITHUB = /ghs_\d{1,20}_[\w.-]{30,}|gh[pousr]_[0-9A-Za-z]{20,}|github_pat_\w{22,}/g

const WEBHOOK =
  /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks|\.office\.com\/webhookb2)\/(?<secret>[\w/@-]{16,})/g

export const TOKEN_SHAPES = [new RegExp(`${WORD_START}(?:${ANY_SHAPE})`, 'g'), GITHUB, WEBHOOK].map((pattern) =>
  matching(pattern),
)
