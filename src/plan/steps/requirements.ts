import type { ShellCommand } from '../../model/shell.js'
import type { UsesStep } from '../../model/workflow.js'
import { hasOption, isElevated, operandsOf } from '../../shell/command.js'
import { truncate } from '../../text/clip.js'
import { actionName } from '../actions/roles.js'

/** Something that a step needs and the sandbox does not give. */
export interface Requirement {
  readonly kind: 'container-action' | 'docker-daemon' | 'virtual-machine' | 'root'
  /** The command or action that has the requirement. */
  readonly by: string
  /** Set if root within a sandbox is not enough: it changes the kernel, makes cgroups, or calls systemd. */
  readonly needsMachine?: true
}

const REQUIREMENT_NAMES: Readonly<Record<Requirement['kind'], string>> = {
  'container-action': 'a Docker daemon to run its own image',
  'docker-daemon': 'a Docker daemon',
  'virtual-machine': 'a virtual machine',
  root: 'root',
}

export function nameOf({ kind, needsMachine }: Requirement): string {
  return `${REQUIREMENT_NAMES[kind]}${needsMachine ? ' with control of the machine' : ''}`
}

/** These start clusters or systemd services, or register emulators with the kernel. */
const MACHINE_ACTIONS =
  /^ankane\/|^codspeedhq\/|[/-](?:qemu|run-on-arch|kind|minikube|k3[sd]|podman|buildah|nix)(?:-|$)|\/nix-|\/setup-docker-action$/
const MACHINE_PROGRAMS = new Set(
  `buildah insmod k3d kind losetup minikube mkswap modprobe nerdctl podman service snap swapoff swapon sysctl systemctl
  timedatectl udevadm ufw`.split(/\s+/),
)

const SHOWN_CHARACTERS = 60

/** Actions whose requirement does not show in their `action.yml`, or that are too common to depend on reading it. */
const KNOWN_ACTIONS: readonly (readonly [Requirement['kind'], RegExp])[] = [
  ['virtual-machine', /^(?:vmactions|cross-platform-actions)\/|\/android-emulator-runner$/],
  ['docker-daemon', /^docker\/(?!metadata-action)|^(?:supercharge|devcontainers|super-linter|hadolint)\//],
  ['docker-daemon', /[/-](?:docker|buildx|podman|buildah|kind|minikube|k3[sd]|localstack|cibuildwheel)(?:-|$)/],
  ['docker-daemon', /\/(?:run-on-arch|cargo-deny|zizmor|couchdb|tidb|mysql|mariadb)-action$|\/(?:super|mega)-?linter/],
  ['root', /^(?:ankane|egor-tensin)\/setup-|\/(?:setup-php|cuda-toolkit|setup-cross-toolchain-action|setup-alpine)$/],
  ['root', /^codspeedhq\/action$|\/(?:install-nix|nix-installer|nix-quick-install)-action$/],
]

export function actionRequirement({ action, uses }: UsesStep): Requirement | undefined {
  if (action.kind === 'docker') return { kind: 'container-action', by: uses }
  const kind = KNOWN_ACTIONS.find(([, names]) => names.test(actionName(action)))?.[0]
  return kind && { kind, by: uses, ...(MACHINE_ACTIONS.test(actionName(action)) && { needsMachine: true }) }
}

/** A script's most serious requirement. `asRoot` says that the original ran as root, as in most job containers. */
export function scriptRequirement(commands: readonly ShellCommand[], asRoot = false): Requirement | undefined {
  const find = (kind: Requirement['kind'], test: (command: ShellCommand) => boolean): Requirement | undefined => {
    const found = commands.filter(test)
    const [command] = [...found.filter(needsMachine), ...found]
    return command && { kind, by: describeCommand(command), ...(needsMachine(command) && { needsMachine: true }) }
  }
  return (
    find('docker-daemon', needsDaemon) ??
    find('virtual-machine', ({ program }) => /^(?:vagrant|qemu-system-.*|virsh|multipass|limactl)$/.test(program)) ??
    find('root', (command) => (asRoot || isElevated(command)) && needsRoot(command))
  )
}

function describeCommand({ wrappers, program, args, writes }: ShellCommand): string {
  const words = [...wrappers, program, ...args, ...writes.filter(isSystemPath).map((path) => `> ${path}`)]
  const text = words.join(' ').replace(/\s+/g, ' ').trim()
  return truncate(text, SHOWN_CHARACTERS)
}

function needsMachine(command: ShellCommand): boolean {
  const changed = [...command.writes, ...changedPaths(command)]
  return MACHINE_PROGRAMS.has(command.program) || changed.some((path) => /^\/(?:proc|sys)\//.test(path))
}

function needsDaemon(command: ShellCommand): boolean {
  const [verb] = operandsOf(command)
  if (/^(?:docker|docker-compose|podman|nerdctl|buildah)$/.test(command.program)) return verb !== undefined
  if (/^(?:kind|k3d|minikube)$/.test(command.program)) return /^(?:create|cluster|start|load)$/.test(verb ?? '')
  return command.program === 'cross' && /^(?:build|test|run|check)$/.test(verb ?? '')
}

const ADMINISTRATION = new Set(
  `add-apt-repository addgroup adduser apk apt-add-repository apt-key chroot dnf dpkg-reconfigure groupadd insmod ip
  ip6tables iptables locale-gen losetup microdnf mkswap modprobe mount pacman service setcap snap swapoff swapon
  systemctl timedatectl udevadm ufw umount update-alternatives update-ca-certificates update-locale useradd usermod
  yum zypper`.split(/\s+/),
)

const BEYOND_INSTALLING = /\.deb$|^(?:build-dep|remove|purge|reinstall|(?:dist-|full-)?upgrade)$/

/** Steps may write to `/usr/local` and the tool cache, and the sandbox installs apt packages for them. */
function needsRoot(command: ShellCommand): boolean {
  const { program, args, writes } = command
  if (ADMINISTRATION.has(program)) return true
  if (program === 'sysctl') return args.some((arg) => arg.includes('=')) || hasOption(command, /p/, '--system')
  if (program === 'dpkg') return hasOption(command, /[irP]/, '--install') || args.includes('--add-architecture')
  if (/^apt(?:-get)?$/.test(program)) return args.some((arg) => BEYOND_INSTALLING.test(arg))
  return [...writes, ...changedPaths(command)].some(isSystemPath)
}

function changedPaths(command: ShellCommand): readonly string[] {
  const operands = operandsOf(command)
  if (/^(?:tee|rm|mkdir|touch|chmod|chown)$/.test(command.program)) return operands
  if (/^(?:cp|mv|ln|install)$/.test(command.program)) return operands.slice(-1)
  if (command.program === 'sed') return hasOption(command, /i/, '--in-place') ? operands.slice(-1) : []
  return command.args.filter((_, index) => /^(?:-[oO]|--output)$/.test(command.args[index - 1] ?? ''))
}

function isSystemPath(path: string): boolean {
  return /^\/(?:etc|proc|sys|boot|s?bin|lib|var(?!\/tmp)|usr(?!\/local))\//.test(path)
}
