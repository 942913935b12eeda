import { RefailError } from '../model/errors.js'
import type { Sanitizer } from '../model/safe.js'
import { secretsInEnvironment } from '../sanitize/environment.js'
import { createSanitizer } from '../sanitize/sanitizer.js'
import type { CredentialBinding } from '../settings/credential-binding.js'
import type { Settings } from '../settings/settings.js'

/** Upper-case words between underscores, which is no token's shape. */
const PLAINLY_A_NAME = /^[A-Z]{1,12}\d{0,2}(?:_[A-Z]{1,12}\d{0,2}){1,6}$/

/** The sanitizer is made first, so that even a message about a bad setting passes through it. */
export function sanitizerFor(env: NodeJS.ProcessEnv): Sanitizer {
  // An input's name says nothing about its value: `token-repositories` is no secret.
  const variables = Object.entries(env).filter(([name]) => !name.startsWith('INPUT_'))
  return createSanitizer(secretsInEnvironment(Object.fromEntries(variables)))
}

export function hideGivenSecrets(sanitizer: Sanitizer, given: { token?: string; redact?: string }): void {
  const values = [given.token ?? '', ...(given.redact ?? '').split(/\r?\n/)].map((value) => value.trim())
  for (const value of values.filter(Boolean)) sanitizer.hide(value)
}

/** Each binding with its secret, which the sanitizer learns here whatever its variable is called. */
export function boundCredentials(
  { credentials }: Settings,
  env: NodeJS.ProcessEnv,
  sanitizer: Sanitizer,
  warn: (message: string) => void,
): { binding: CredentialBinding; secret: string }[] {
  return credentials.flatMap((binding) => {
    const secret = Object.hasOwn(env, binding.variable) ? env[binding.variable]?.trim() : undefined
    if (secret === undefined) throw notSet(binding)
    if (secret === '') {
      const cause = "GitHub leaves a secret empty when it does not exist, and for a fork's pull request."
      warn(`credentials: ${binding.variable} is empty, so ${binding.host} gets no credential. ${cause}`)
      return []
    }
    sanitizer.hide(secret)
    return { binding, secret }
  })
}

/** Someone will paste the secret itself where its variable's name belongs. */
function notSet({ variable, host }: CredentialBinding): RefailError {
  const problem = PLAINLY_A_NAME.test(variable)
    ? `the variable ${variable} is not set`
    : `the variable for ${host} is not set. A binding starts with a variable's name, and not with the secret`
  return new RefailError('input', `credentials: ${problem}.`)
}
