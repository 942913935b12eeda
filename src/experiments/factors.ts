import type { Variation } from './experiment.js'

/** Zones on both sides of UTC, so that at any hour one of them has another date. */
const TIME_ZONES = ['America/Los_Angeles', 'Pacific/Kiritimati']

/** The ways in which the runner may have differed from the replay. */
export function factorsFor({ cpus, canSnapshot }: { cpus: number; canSnapshot: boolean }): Variation[] {
  return [
    // Only a copy of the sandbox can be given other limits than the steps before had.
    ...(cpus > 1 && canSnapshot ? [{ label: 'one CPU', cpus: 1 }] : []),
    ...TIME_ZONES.map((zone) => ({ label: `TZ=${zone}`, env: { TZ: zone } })),
    // C needs no locale data. Runtimes that bring their own, such as Node.js and Java, follow the other.
    ...['C', 'de_DE.UTF-8'].map((locale) => ({ label: `LC_ALL=${locale}`, env: { LC_ALL: locale, LANG: locale } })),
  ]
}
