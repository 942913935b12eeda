export const id = 964;
export const ids = [964];
export const modules = {

/***/ 964:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkFlags: () => (/* binding */ checkFlags),
  hostContext: () => (/* binding */ hostContext),
  withHostRisk: () => (/* binding */ withHostRisk)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/model/error-codes.ts
var error_codes = __webpack_require__(88008);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/host/host-process.ts




const KILLED = 137;
const MAX_TIMER_MS = 2 ** 31 - 1;
const SETPRIV = '/usr/bin/setpriv';
/** If util-linux is installed, setpriv makes the kernel deny new privileges to sudo and other setuid programs. */
const NO_NEW_PRIVILEGES = (0,external_node_fs_.existsSync)(SETPRIV) ? [SETPRIV, '--no-new-privs'] : [];
/**
 * The first line kills the whole process group when descriptor 3 closes, which happens even if refail is killed. `cat`
 * gives the command a real pipe, which `/dev/stderr` needs. Background processes keep that pipe open, so a marker in
 * the output signals that the command has exited.
 */
const WRAPPER = `(read -r _ <&3; kill -KILL 0) >/dev/null &
marker=$1 folder=$2
shift 2
{ cd "$folder" && "$@"; printf '%s%03d' "$marker" $?; } 2>&1 3<&- | cat 3<&-`;
/** One command and its child processes, in their own process group. */
class HostProcess {
    /** Settles when the command itself has exited. */
    result;
    child;
    closed;
    marker = `\u001e${(0,external_node_crypto_.randomUUID)()}`;
    obstacles = [];
    constructor(command, outputBytes) {
        // A shell drops variables with names like `INPUT_NODE-VERSION`, so they are set after it.
        const variables = Object.entries(command.env).map(([name, value]) => `${name}=${value}`);
        const argv = [...NO_NEW_PRIVILEGES, '/usr/bin/env', '-i', '--', ...variables, ...command.argv];
        this.child = (0,external_node_child_process_.spawn)('/bin/sh', ['-c', WRAPPER, 'refail', this.marker, command.cwd, ...argv], {
            env: { PATH: '/usr/bin:/bin' },
            stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
            detached: true,
        });
        this.closed = new Promise((resolve) => this.child.on('close', resolve));
        const detail = `A command was stopped after ${Math.round(command.timeoutSeconds)} s.`;
        const timer = setTimeout(() => this.stopFor({ kind: 'time', detail, setting: 'timeout' }), Math.min(command.timeoutSeconds * 1000, MAX_TIMER_MS));
        this.result = this.exitCode(command, outputBytes)
            .then((exitCode) => ({ exitCode, obstacles: this.obstacles }))
            .finally(() => clearTimeout(timer));
    }
    async stop() {
        this.child.stdio[3]?.destroy();
        await this.closed;
    }
    stopFor(obstacle) {
        if (this.obstacles.length === 0)
            this.obstacles.push(obstacle);
        void this.stop();
    }
    exitCode({ onOutput }, outputBytes) {
        const ending = new RegExp(`${this.marker}(\\d{3})`);
        const stdout = this.child.stdout?.setEncoding('utf8');
        let held = '';
        let bytes = 0;
        return new Promise((resolve, reject) => {
            const finish = (rest, exitCode) => {
                stdout?.off('data', read).off('close', cutShort).resume();
                onOutput?.(rest);
                resolve(exitCode);
            };
            const cutShort = () => finish(held, KILLED);
            const read = (chunk) => {
                const text = held + chunk;
                const found = ending.exec(text);
                if (found) {
                    finish(text.slice(0, found.index), Number(found[1]));
                    return;
                }
                // The marker may have begun in this chunk.
                const whole = Math.max(0, text.length - this.marker.length - 3);
                held = text.slice(whole);
                onOutput?.(text.slice(0, whole));
                bytes += Buffer.byteLength(chunk);
                const detail = `A command was stopped after ${outputBytes} bytes of output.`;
                if (bytes > outputBytes)
                    this.stopFor({ kind: 'output', detail, setting: 'max-output' });
            };
            stdout?.on('data', read).on('close', cutShort);
            this.child.on('error', (cause) => reject(new errors/* RefailError */.oC('setup', `Could not run /bin/sh: ${cause.message}`)));
        });
    }
}

;// CONCATENATED MODULE: ./src/host/own-installs.ts




// Package managers install beside their interpreters, which are the user's. This file redirects a job's installs.
/** The environment is made without pip, which takes seconds to add, and which the machine's Python usually has. */
const PIP = `#!/bin/sh
python="\${0%/*}/python"
"$python" -c 'import pip' 2>/dev/null || "$python" -m ensurepip >/dev/null
exec "$python" -m pip "$@"
`;
/** `variables`, with global installs going below `folder`. */
function withOwnInstalls(variables, folder) {
    const programs = ['python', 'npm', 'gems', 'pipx'].map((name) => (0,external_node_path_.join)(folder, name, 'bin'));
    return {
        ...variables,
        PATH: [...programs, variables.PATH].filter(Boolean).join(external_node_path_.delimiter),
        // Any other pip on PATH then refuses to write into its own Python.
        PIP_REQUIRE_VIRTUALENV: 'true',
        NPM_CONFIG_PREFIX: (0,external_node_path_.join)(folder, 'npm'),
        GEM_HOME: (0,external_node_path_.join)(folder, 'gems'),
        PIPX_HOME: (0,external_node_path_.join)(folder, 'pipx'),
        PIPX_BIN_DIR: (0,external_node_path_.join)(folder, 'pipx', 'bin'),
    };
}
/** Makes a virtual environment that can read the machine's Python packages, and gives the files that it still needs. */
async function createOwnPython(folder, { PATH }, logger) {
    const home = (0,external_node_path_.join)(folder, 'python');
    try {
        await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('python3', ['-m', 'venv', '--system-site-packages', '--without-pip', home], {
            env: { PATH, HOME: process.env.HOME },
        });
    }
    catch (error) {
        logger.debug(`The replay has no virtual environment of its own: ${(0,errors/* messageOf */.bD)(error)}`);
        return [];
    }
    return ['pip', 'pip3'].map((name) => ({ path: (0,external_node_path_.join)(home, 'bin', name), content: PIP, executable: true }));
}

;// CONCATENATED MODULE: ./src/host/host-executor.ts











const INSTALLS = 'installs';
const ROOT_MARKER = 'asked';
const ROOT_COMMANDS = ['sudo', 'doas', 'pkexec', 'run0', 'su'];
/** The shim creates a marker file in its own folder, because a script may ignore its exit code. */
const ROOT_SHIM = `#!/bin/sh
: >"\${0%/*}/${ROOT_MARKER}"
echo "\${0##*/}: refail does not allow root with --no-sandbox" >&2
exit 1
`;
const ASKED_FOR_ROOT = { kind: 'root', detail: 'A step asked for root, which --no-sandbox refuses.' };
/**
 * Replays directly on this machine, for `--no-sandbox`. It guards against accidents, but is not a security boundary.
 */
function createHostExecutor(options) {
    return {
        capabilities: {},
        async open({ image, services, sourcesFolder }) {
            if (image ?? services[0]) {
                const what = image ? 'runs in a container' : 'has service containers';
                throw new errors/* RefailError */.oC('no-engine', `The job ${what}, which --no-sandbox does not support.`);
            }
            // The folder is created next to the sources, so that the cleanup after a crash removes both.
            const root = await (0,promises_.realpath)(await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_path_.dirname)(sourcesFolder), 'host-')));
            const sandbox = new HostSandbox(root, sourcesFolder, options);
            const { work, toolCache } = sandbox.paths;
            await Promise.all([work, toolCache, sandbox.temp].map((folder) => (0,promises_.mkdir)(folder, { recursive: true })));
            const pip = await createOwnPython((0,external_node_path_.join)(root, INSTALLS), options.variables, options.logger);
            await sandbox.writeFiles([...sandbox.rootShims, ...pip]);
            options.logger.debug(`Replaying without a sandbox in ${root}, with PATH ${sandbox.env.PATH}`);
            return sandbox;
        },
    };
}
/** A job's folders and processes on this machine. */
class HostSandbox {
    root;
    options;
    paths;
    temp;
    env;
    /** Shims for sudo and similar commands, which come first on PATH. */
    rootShims;
    notes = ['The replay ran on this machine with no sandbox.'];
    receipt = [
        { check: 'sandbox', observed: 'none' },
        { check: 'no-new-privileges', observed: NO_NEW_PRIVILEGES.length > 0 ? 'set' : 'not set' },
    ];
    processes = [];
    constructor(root, sources, options) {
        this.root = root;
        this.options = options;
        const { guestFolder: guest } = options;
        const variables = withOwnInstalls(options.variables, (0,external_node_path_.join)(root, INSTALLS));
        const home = (0,external_node_path_.join)(root, 'home');
        const bin = (0,external_node_path_.join)(root, 'bin');
        this.paths = {
            home,
            work: (0,external_node_path_.join)(home, 'work'),
            toolCache: (0,external_node_path_.join)(root, 'tools'),
            sources,
            guest,
            node: [process.execPath],
        };
        this.temp = (0,external_node_path_.join)(root, 'tmp');
        this.rootShims = ROOT_COMMANDS.map((name) => ({ path: (0,external_node_path_.join)(bin, name), content: ROOT_SHIM, executable: true }));
        // With another HOME, rustup would find no toolchain.
        const rustup = (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.rustup');
        this.env = {
            ...((0,external_node_fs_.existsSync)(rustup) && { RUSTUP_HOME: rustup }),
            ...variables,
            PATH: [bin, variables.PATH].filter(Boolean).join(':'),
            HOME: home,
            TMPDIR: this.temp,
        };
    }
    async run(command) {
        const { signal, outputBytes } = this.options;
        signal.throwIfAborted();
        const running = new HostProcess(command, outputBytes);
        this.processes.push(running);
        const listener = (0,external_node_events_.addAbortListener)(signal, () => void running.stop());
        const result = await running.result.finally(() => listener[Symbol.dispose]());
        signal.throwIfAborted();
        const marker = (0,external_node_path_.join)(this.root, 'bin', ROOT_MARKER);
        if (!(0,external_node_fs_.existsSync)(marker))
            return result;
        await (0,promises_.rm)(marker, { force: true });
        return { ...result, obstacles: [...result.obstacles, ASKED_FOR_ROOT] };
    }
    async writeFiles(files) {
        for (const { path, content, executable } of files) {
            try {
                await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
                await (0,promises_.writeFile)(path, content, { mode: executable ? 0o755 : 0o644 });
            }
            catch (error) {
                throw new errors/* RefailError */.oC('setup', `Could not write ${path}: ${(0,errors/* messageOf */.bD)(error)}`, { cause: error });
            }
        }
    }
    async readFiles(paths, maxBytes) {
        const files = new Map();
        for (const path of paths) {
            const stats = await (0,promises_.lstat)(path).catch((error) => {
                if (!(0,error_codes/* hasErrorCode */.U)(error, 'ENOENT'))
                    this.options.logger.debug(`${path} could not be read: ${(0,errors/* messageOf */.bD)(error)}`);
                return undefined;
            });
            if (stats?.isFile())
                files.set(path, stats.size > maxBytes ? 'too-large' : await (0,promises_.readFile)(path));
        }
        return files;
    }
    deniedHosts() {
        return [];
    }
    snapshot() {
        return Promise.resolve(undefined);
    }
    async close() {
        await Promise.all(this.processes.splice(0).map((each) => each.stop()));
        // Some tools create read-only folders, such as Go's module cache, which `rm` cannot empty.
        await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('chmod', ['-R', 'u+rwX', this.root]).catch((error) => {
            this.options.logger.debug(`The replay's folder could not be made writable for removal: ${(0,errors/* messageOf */.bD)(error)}`);
        });
        await (0,promises_.rm)(this.root, { recursive: true, force: true, maxRetries: 3 });
    }
}

// EXTERNAL MODULE: ./src/sandbox/rootfs/machine-variables.ts
var machine_variables = __webpack_require__(6218);
;// CONCATENATED MODULE: ./src/cli/no-sandbox.ts



/** Settings that only a sandbox can enforce. */
const NEED_THE_SANDBOX = [
    'offline',
    'allow-hosts',
    'credentials',
    'image',
    'memory',
    'cpus',
    'processes',
    'disk',
    'fix-command',
    'allow-root',
];
/** Other experiments run commits or variations that the user has not reviewed. */
const EXPERIMENTS_WITHIN_THE_PLAN = ['repeat', 'changes'];
function checkFlags({ setting }) {
    if (process.platform === 'win32') {
        throw new errors/* RefailError */.oC('input', "--no-sandbox runs a Linux job's scripts, which Windows cannot. Use WSL.");
    }
    const given = NEED_THE_SANDBOX.filter((name) => setting(name)).map((name) => `--${name}`);
    if (given.length > 0)
        throw new errors/* RefailError */.oC('input', `--no-sandbox cannot honour ${given.join(', ')}.`);
}
/** Adds the lack of a sandbox to each plan as a risk, so that nothing runs until the plan is shown and confirmed. */
function withHostRisk(triage) {
    const failures = triage.failures.map(({ plan, ...failure }) => ({
        ...failure,
        plan: plan && { ...plan, risks: [noSandbox(plan, triage.run), ...plan.risks] },
    }));
    return { ...triage, failures };
}
/** The context with an executor that runs steps on this machine. */
function hostContext(context, invocation) {
    const { settings, signal } = context;
    const { env } = invocation;
    // The programs of the user's active virtual environment would install into it.
    const activeEnvironment = env.VIRTUAL_ENV && `${env.VIRTUAL_ENV}/bin`;
    const executor = createHostExecutor({
        variables: (0,machine_variables/* machineVariables */.l)(env, (path) => (path.startsWith('/') && path !== activeEnvironment ? path : undefined)),
        guestFolder: invocation.guestFolder,
        outputBytes: settings['max-output'],
        logger: context.logger,
        signal,
    });
    const experiments = settings.experiments.filter((name) => EXPERIMENTS_WITHIN_THE_PLAN.includes(name));
    return { ...context, executor, settings: { ...settings, experiments } };
}
function noSandbox({ workflowPath, steps }, { fromFork }) {
    const whose = fromFork ? "A fork's code" : "The job's code";
    return {
        kind: 'elevation',
        message: `${whose} runs on this machine as you, and can reach your files, your keys and your network.`,
        code: '--no-sandbox',
        path: workflowPath,
        line: steps[0]?.step.line ?? 1,
        needsConfirmation: true,
    };
}


/***/ }),

/***/ 28131:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FT: () => (/* binding */ NOBODY_UID),
/* harmony export */   Hx: () => (/* binding */ CACHE_PORT),
/* harmony export */   K8: () => (/* binding */ ROOT_UID),
/* harmony export */   KW: () => (/* binding */ PAUSE_UID),
/* harmony export */   R7: () => (/* binding */ PATHS),
/* harmony export */   Rg: () => (/* binding */ PROXY_URL),
/* harmony export */   TI: () => (/* binding */ HOST_NAME),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   kf: () => (/* binding */ NAME_SERVER),
/* harmony export */   mn: () => (/* binding */ stepsUid),
/* harmony export */   my: () => (/* binding */ LAYOUTS),
/* harmony export */   pM: () => (/* binding */ ROOT_NAME_SERVER),
/* harmony export */   pR: () => (/* binding */ MAPPED_IDS),
/* harmony export */   sg: () => (/* binding */ SYSTEM_PATH),
/* harmony export */   z5: () => (/* binding */ SUPPORT_ROOT),
/* harmony export */   zk: () => (/* binding */ PROXY_PORT)
/* harmony export */ });
/** The mount point of the read-only support files. The programs in `src/guest` hard-code these paths too. */
const SUPPORT_ROOT = '/refail';
const PATHS = {
    guest: `${SUPPORT_ROOT}/guest`,
    shims: `${SUPPORT_ROOT}/guest/bin`,
    runtime: `${SUPPORT_ROOT}/runtime`,
    /**
     * The target of the `runtime` link. It is outside `/refail` because newer engines refuse archive operations on a
     * container that has a file mounted inside a read-only mount.
     */
    mountedRuntime: '/refail-runtime',
    sources: `${SUPPORT_ROOT}/sources`,
    proxyFiles: `${SUPPORT_ROOT}/proxy`,
    proxySocket: `${SUPPORT_ROOT}/proxy.sock`,
    dockerSocket: `${SUPPORT_ROOT}/docker.sock`,
    relay: `${SUPPORT_ROOT}/relay`,
    scratch: `${SUPPORT_ROOT}/run`,
    /**
     * Only the pause container mounts the store. It is outside `/refail`, as the engine cannot unpack below a read-only
     * mount.
     */
    store: '/store',
};
const HOST_NAME = 'refail';
/** These ports are above the ephemeral range, and a project's own servers are unlikely to use them. */
const PROXY_PORT = 61128;
const CACHE_PORT = 61129;
const PROXY_URL = `http://127.0.0.1:${PROXY_PORT}`;
/** Where a runner has its name server, and the first two bytes of the addresses that refail's gives to names. */
const NAME_SERVER = { address: '127.0.0.53', prefix: '127.42' };
/** The same for a root sandbox, from a range that is never routed. `guest/root/network.ip` makes it local. */
const ROOT_NAME_SERVER = { address: '198.18.255.53', prefix: '198.18' };
const SYSTEM_PATH = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin';
const ROOT_UID = 0;
/**
 * No step or service may have this uid, so none can signal or trace the pause container, which enforces the deadline.
 */
const PAUSE_UID = 65533;
const NOBODY_UID = 65534;
/** The machine's ids that stand for a root sandbox's. They lie above those that useradd and systemd give out. */
const MAPPED_IDS = { firstId: 2_000_000_000, idCount: 65_536 };
const HOSTED_RUNNER_UID = 1001;
function stepsUid() {
    const uid = process.getuid?.() ?? ROOT_UID;
    return uid === ROOT_UID || uid === PAUSE_UID ? HOSTED_RUNNER_UID : uid;
}
const LAYOUTS = {
    host: {
        home: '/home/runner',
        work: '/home/runner/work',
        toolCache: '/opt/hostedtoolcache',
        volumes: ['/home/runner'],
    },
    container: { home: '/github/home', work: '/__w', toolCache: '/__t', volumes: ['/github', '/__w'] },
};
function isWithin(folder, path) {
    return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
}


/***/ }),

/***/ 6218:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ runnerVariables),
/* harmony export */   l: () => (/* binding */ machineVariables)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28131);

const PLAIN_VARIABLES = new RegExp(`^(${[
    'ImageOS|ImageVersion|ACCEPT_EULA|DEBIAN_FRONTEND|DOTNET_(NOLOGO|MULTILEVEL_LOOKUP|SKIP_FIRST_TIME_EXPERIENCE)',
    'USE_BAZEL_FALLBACK_VERSION|VCPKG_FORCE_SYSTEM_BINARIES|HOMEBREW_(NO_AUTO_UPDATE|CLEANUP_PERIODIC_FULL_DAYS)',
    'BOOTSTRAP_HASKELL_NONINTERACTIVE|POWERSHELL_DISTRIBUTION_CHANNEL',
].join('|')})$`);
const PATH_VARIABLES = new RegExp(`^(${[
    '(JAVA_HOME|GOROOT)(_\\w+)?|ANDROID_(HOME|SDK_ROOT|NDK\\w*)|(ANT|GRADLE|LEIN|PIPX|RUSTUP|VOLTA)_HOME',
    '(DOTNET|PYENV|RBENV|VCPKG_INSTALLATION)_ROOT|(CHROME|EDGE|GECKO)WEBDRIVER|CHROME_BIN|CONDA|NVM_DIR',
    'GHCUP_INSTALL_BASE_PREFIX|PIPX_BIN_DIR|SELENIUM_JAR_PATH|SWIFT_PATH',
].join('|')})$`);
/**
 * Selects PATH and the toolchains' variables. `inSandbox` maps a host path to its path in the sandbox, if it has one.
 */
function machineVariables(env, inSandbox) {
    const allowed = Object.entries(env).flatMap(([name, value = '']) => {
        const forwarded = PLAIN_VARIABLES.test(name) ? value : PATH_VARIABLES.test(name) ? inSandbox(value) : undefined;
        return forwarded === undefined ? [] : [[name, forwarded]];
    });
    const folders = (env.PATH ?? _paths_js__WEBPACK_IMPORTED_MODULE_0__/* .SYSTEM_PATH */ .sg).split(':').flatMap((folder) => inSandbox(folder) ?? []);
    return { ...Object.fromEntries(allowed), PATH: [...new Set(folders)].join(':') };
}
/** What a hosted runner's user has. A machine that is itself a runner keeps its locale. */
function runnerVariables(env, { home, toolCache }) {
    return {
        USER: 'runner',
        LOGNAME: 'runner',
        SHELL: '/bin/bash',
        LANG: (env.GITHUB_ACTIONS === 'true' ? env.LANG : undefined) ?? 'C.UTF-8',
        XDG_CONFIG_HOME: `${home}/.config`,
        AGENT_TOOLSDIRECTORY: toolCache,
    };
}


/***/ })

};
