import type { Step } from '../../model/workflow.js'
import { knownText, type PartialScope } from '../../workflow/partial-evaluation.js'
import { entryOf } from '../../workflow/values.js'
import { actionName } from './roles.js'

/** The PHP version that is preinstalled on each hosted image. */
const VERSIONS = new Map([
  ['ubuntu-22.04', '8.1'],
  ['ubuntu-24.04', '8.3'],
  ['ubuntu-26.04', '8.5'],
  ['ubuntu-latest', '8.5'],
])

const EXTENSIONS = new Set(
  `amqp apcu bcmath bz2 calendar ctype curl dom exif fileinfo gd gettext gmp iconv igbinary imagick intl json ldap libxml
  mbstring memcached mongodb mysql mysqli opcache openssl pcntl pdo pdo_mysql pdo_pgsql pdo_sqlite pgsql phar posix redis
  simplexml soap sockets sodium sqlite sqlite3 tokenizer xdebug xml xmlreader xmlwriter xsl yaml zip zlib`.split(/\s+/),
)

/**
 * setup-php needs root, but has nothing to install when the hosted image already has the version, the extensions and
 * the tools that it is asked for. Returns that version, or undefined if the step is not setup-php or asks for more.
 */
export function preinstalledPhp(step: Step, scope: PartialScope, image: string | undefined): string | undefined {
  if (step.kind !== 'uses' || actionName(step.action) !== 'shivammathur/setup-php') return undefined
  const input = (name: string): string | undefined => knownText(entryOf(step.with, name) ?? '', scope)
  const items = (name: string): string[] | undefined =>
    input(name)
      ?.toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean)
  const version = VERSIONS.get(image ?? '')
  const isThere =
    input('php-version') === version &&
    items('extensions')?.every((extension) => EXTENSIONS.has(extension)) &&
    items('tools')?.every((tool) => /^(?:composer(?::v?2)?|pecl|none)$/.test(tool))
  return isThere ? version : undefined
}
