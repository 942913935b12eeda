import type { CredentialBinding } from '../model/credential-binding.js'
import { RefailError } from '../model/errors.js'
import type { Sanitizer } from '../model/safe.js'
import type { Settings } from '../model/settings.js'
import { secretsInEnvironment } from '../sanitize/environment.js'
import { createSanitizer } from '../sanitize/sanitizer.js'

/** Comes before all else, so that even a message about a bad setting has passed it. */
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
): { binding: CredentialBinding; secret: string }[] {
  return credentials.flatMap((binding) => {
    const secret = env[binding.variable]?.trim()
    if (secret === undefined)
      throw new RefailError('input', `credentials: the variable ${binding.variable} is not set.`)
    // GitHub leaves secrets empty for a fork's pull request.
    if (secret === '') return []
    sanitizer.hide(secret)
    return { binding, secret }
  })
}
