import { posix } from 'node:path'
import type { Variables } from '../../model/json.js'
import type { Inputs } from '../steps/inputs.js'

/** A version of a tool that the sandbox has. */
export interface Installation {
  readonly version: string
  /** Its folder in the tool cache. It is undefined for the version on PATH. */
  readonly folder?: string
}

/** What a set-up action exports, besides adding the tool's own folder to PATH. */
export interface Activation {
  readonly env?: Variables
  /** Folders to add to PATH, relative to the home folder. */
  readonly path?: readonly string[]
  /** Maps command names that steps expect to the command lines that provide them. */
  readonly aliases?: Variables
  /** Files by their path in the home folder. */
  readonly homeFiles?: Variables
  readonly outputs?: Variables
}

/** Describes a tool's set-up action, such as actions/setup-node. */
export interface Toolchain {
  readonly versionInput: string
  /** The input that names a version file, and the file that is read by default. */
  readonly versionFile?: { readonly input?: string; readonly otherwise?: string }
  /** The action's own ref is the version, as in `@stable`. */
  readonly versionInRef?: boolean
  /** Inputs that make the action do more than install the tool. */
  readonly extras: readonly string[]
  /** The part of the version in which a difference may change a result. */
  readonly significant: 'major' | 'minor'
  readonly cacheName?: (inputs: Inputs) => string | undefined
  readonly activation?: (installation: Installation, inputs: Inputs) => Activation
}

const JAVA_DISTRIBUTIONS = new Map([
  ['temurin', 'Temurin-Hotspot'],
  ['zulu', 'Zulu'],
  ['corretto', 'Corretto'],
  ['microsoft', 'Microsoft'],
])

/** The known toolchains, by the tool's name in `JobPlan.toolVersions`. */
export const TOOLCHAINS: ReadonlyMap<string, Toolchain> = new Map(
  Object.entries<Toolchain>({
    node: {
      versionInput: 'node-version',
      versionFile: { input: 'node-version-file' },
      extras: ['registry-url'],
      significant: 'major',
      cacheName: () => 'node',
      activation: ({ version }) => ({ outputs: { 'node-version': `v${version}` } }),
    },
    python: {
      versionInput: 'python-version',
      versionFile: { input: 'python-version-file', otherwise: '.python-version' },
      extras: ['freethreaded', 'pip-install', 'pip-version'],
      significant: 'minor',
      cacheName: () => 'Python',
      activation: activatePython,
    },
    go: {
      versionInput: 'go-version',
      versionFile: { input: 'go-version-file' },
      extras: [],
      significant: 'minor',
      cacheName: () => 'go',
      activation: ({ version }) => ({ path: ['go/bin'], outputs: { 'go-version': version } }),
    },
    java: {
      versionInput: 'java-version',
      versionFile: { input: 'java-version-file' },
      extras: [],
      significant: 'major',
      cacheName: (inputs) => {
        const distribution = JAVA_DISTRIBUTIONS.get(inputs.text('distribution'))
        return distribution && `Java_${distribution}_${inputs.text('java-package') || 'jdk'}`
      },
      activation: activateJava,
    },
    dotnet: {
      versionInput: 'dotnet-version',
      versionFile: { input: 'global-json-file', otherwise: 'global.json' },
      extras: ['source-url', 'workloads'],
      significant: 'major',
      activation: ({ version }) => ({ outputs: { 'dotnet-version': version } }),
    },
    ruby: {
      versionInput: 'ruby-version',
      versionFile: { otherwise: '.ruby-version' },
      extras: ['bundler', 'bundler-cache', 'rubygems'],
      significant: 'minor',
      cacheName: () => 'Ruby',
    },
    rust: {
      versionInput: 'toolchain',
      versionInRef: true,
      extras: ['components', 'target', 'targets'],
      significant: 'minor',
      activation: () => ({ env: { CARGO_INCREMENTAL: '0' } }),
    },
  }),
)

function activateJava({ version, folder }: Installation, inputs: Inputs): Activation {
  if (folder === undefined) return { outputs: { version } }
  const element = (name: string, value: string): string => `<${name}>${value.replace(/[<&]/g, '')}</${name}>`
  const provides =
    element('version', inputs.text('java-version') || version) + element('vendor', inputs.text('distribution'))
  const toolchain = `<type>jdk</type><provides>${provides}</provides><configuration>${element('jdkHome', folder)}</configuration>`
  return {
    env: { JAVA_HOME: folder },
    homeFiles: { '.m2/toolchains.xml': `<toolchains><toolchain>${toolchain}</toolchain></toolchains>\n` },
    outputs: { version, path: folder },
  }
}

function activatePython({ version, folder }: Installation): Activation {
  if (folder === undefined) {
    // A distribution's Python has no `python` command, and its pip refuses to install outside a virtual environment.
    return {
      env: { PIP_BREAK_SYSTEM_PACKAGES: '1' },
      path: ['.local/bin'],
      aliases: { python: 'python3', pip: 'python3 -m pip' },
      outputs: { 'python-version': version, 'python-path': 'python3' },
    }
  }
  const roots = ['pythonLocation', 'Python_ROOT_DIR', 'Python2_ROOT_DIR', 'Python3_ROOT_DIR']
  return {
    env: {
      ...Object.fromEntries(roots.map((name) => [name, folder])),
      PKG_CONFIG_PATH: posix.join(folder, 'lib/pkgconfig'),
      LD_LIBRARY_PATH: posix.join(folder, 'lib'),
    },
    outputs: { 'python-version': version, 'python-path': posix.join(folder, 'bin/python') },
  }
}
