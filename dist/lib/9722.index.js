export const id = 9722;
export const ids = [9722];
export const modules = {

/***/ 59722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkFlags: () => (/* binding */ checkFlags),
  investigateOnHost: () => (/* binding */ investigateOnHost)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/host/host-process.ts




const KILLED = 137;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const SETPRIV = '/usr/bin/setpriv';
/** Where util-linux is at hand, the kernel itself keeps sudo and its like from gaining anything. */
const NO_NEW_PRIVILEGES = (0,external_node_fs_.existsSync)(SETPRIV) ? [SETPRIV, '--no-new-privs'] : [];
/**
 * The first line ends the whole process group once descriptor 3 closes, which it does even if refail is killed.
 * `cat` gives the command a real pipe, which `/dev/stderr` needs. What the command leaves running keeps that pipe open,
 * so its end is marked in the output instead.
 */
const WRAPPER = `(read -r _ <&3; kill -KILL 0) >/dev/null &
marker=$1 folder=$2
shift 2
{ cd "$folder" && "$@"; printf '%s%03d' "$marker" $?; } 2>&1 3<&- | cat 3<&-`;
/** One command in a process group of its own, with all that it starts. */
class HostProcess {
    /** Settles when the command itself has exited. */
    result;
    child;
    gone;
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
        this.gone = new Promise((resolve) => this.child.on('close', resolve));
        const detail = `A command was stopped after ${Math.round(command.timeoutSeconds)} s.`;
        const timer = setTimeout(() => this.hit({ kind: 'time', detail, setting: 'timeout' }), Math.min(command.timeoutSeconds * 1000, LONGEST_TIMER_MS));
        this.result = this.exitCode(command, outputBytes)
            .then((exitCode) => ({ exitCode, obstacles: this.obstacles }))
            .finally(() => clearTimeout(timer));
    }
    async stop() {
        this.child.stdio[3]?.destroy();
        await this.gone;
    }
    hit(obstacle) {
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
                    this.hit({ kind: 'output', detail, setting: 'max-output' });
            };
            stdout?.on('data', read).on('close', cutShort);
            this.child.on('error', (cause) => reject(new errors/* RefailError */.oC('setup', `Could not run /bin/sh: ${cause.message}`)));
        });
    }
}

;// CONCATENATED MODULE: ./src/host/host-session.ts









const ELEVATORS = ['sudo', 'doas', 'pkexec', 'run0', 'su'];
/** Leaves a mark beside itself, as a script may ignore the failure. */
const REFUSAL = `#!/bin/sh
: >"\${0%/*}/asked"
echo "\${0##*/}: refail gives no root with --no-sandbox" >&2
exit 1
`;
const ASKED_FOR_ROOT = { kind: 'root', detail: 'A step asked for root, which --no-sandbox refuses.' };
/** A job's folders and processes on this machine. */
class HostSession {
    root;
    options;
    paths;
    temp;
    env;
    /** Stand-ins for sudo and its like, first on PATH. */
    refusals;
    notes = ['The replay ran on this machine with no sandbox.'];
    receipt = [
        { check: 'sandbox', observed: 'none' },
        { check: 'no-new-privileges', observed: NO_NEW_PRIVILEGES.length > 0 ? 'set' : 'not set' },
    ];
    processes = [];
    constructor(root, sources, options) {
        this.root = root;
        this.options = options;
        const { variables, guestFolder: guest } = options;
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
        this.refusals = ELEVATORS.map((name) => ({ path: (0,external_node_path_.join)(bin, name), content: REFUSAL, executable: true }));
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
        const mark = (0,external_node_path_.join)(this.root, 'bin', 'asked');
        if (!(0,external_node_fs_.existsSync)(mark))
            return result;
        await (0,promises_.rm)(mark, { force: true });
        return { ...result, obstacles: [...result.obstacles, ASKED_FOR_ROOT] };
    }
    async writeFiles(files) {
        for (const { path, content, executable } of files) {
            try {
                await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
                await (0,promises_.writeFile)(path, content, { mode: executable ? 0o755 : 0o644 });
            }
            catch (error) {
                throw new errors/* RefailError */.oC('setup', `Could not write ${path}: ${(0,errors/* messageOf */.bD)(error)}`);
            }
        }
    }
    async readFiles(paths, maxBytes) {
        const files = new Map();
        for (const path of paths) {
            const stats = await (0,promises_.lstat)(path).catch(() => undefined);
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
        // Go's module cache, for one, is made of read-only folders.
        await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('chmod', ['-R', 'u+rwX', this.root]).catch(() => undefined);
        await (0,promises_.rm)(this.root, { recursive: true, force: true, maxRetries: 3 });
    }
}

;// CONCATENATED MODULE: ./src/host/host-executor.ts




/** Replays on this machine itself, for `--no-sandbox`. It keeps accidents away, and is no boundary against an attack. */
function createHostExecutor(options) {
    return {
        async open({ image, services, sourcesFolder }) {
            if (image ?? services[0]) {
                const what = image ? 'runs in a container' : 'has service containers';
                throw new errors/* RefailError */.oC('no-engine', `The job ${what}, which --no-sandbox cannot give it.`);
            }
            // Beside the sources, so that whatever removes those after a crash removes this too.
            const root = await (0,promises_.realpath)(await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_path_.dirname)(sourcesFolder), 'host-')));
            const session = new HostSession(root, sourcesFolder, options);
            const { work, toolCache } = session.paths;
            await Promise.all([work, toolCache, session.temp].map((folder) => (0,promises_.mkdir)(folder, { recursive: true })));
            await session.writeFiles(session.refusals);
            return session;
        },
    };
}

// EXTERNAL MODULE: ./src/pipeline/investigate.ts
var investigate = __webpack_require__(22841);
// EXTERNAL MODULE: ./src/sandbox/machine-variables.ts
var machine_variables = __webpack_require__(6458);
;// CONCATENATED MODULE: ./src/cli/no-sandbox.ts




/** Promises that only a sandbox can keep. */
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
];
/** The others run commits or variations that nobody was shown. */
const EXPERIMENTS_WITHIN_THE_PLAN = ['repeat', 'changes'];
function checkFlags({ setting }) {
    if (process.platform === 'win32') {
        throw new errors/* RefailError */.oC('input', "--no-sandbox runs a Linux job's scripts, which Windows cannot. Use WSL.");
    }
    const given = NEED_THE_SANDBOX.filter((name) => setting(name)).map((name) => `--${name}`);
    if (given.length > 0)
        throw new errors/* RefailError */.oC('input', `--no-sandbox cannot honour ${given.join(', ')}.`);
}
/** Having no sandbox is added to each plan as a risk, so nothing runs until the plan has been shown and confirmed. */
function investigateOnHost(found, context, invocation) {
    const { settings, signal } = context;
    const cases = found.cases.map(({ plan, ...failure }) => ({
        ...failure,
        plan: plan && { ...plan, risks: [noSandbox(plan, found.run), ...plan.risks] },
    }));
    const executor = createHostExecutor({
        variables: (0,machine_variables/* machineVariables */.l)(invocation.env, (path) => (path.startsWith('/') ? path : undefined)),
        guestFolder: invocation.guestFolder,
        outputBytes: settings['max-output'],
        signal,
    });
    const experiments = settings.experiments.filter((name) => EXPERIMENTS_WITHIN_THE_PLAN.includes(name));
    return (0,investigate.investigate)({ ...found, cases }, { ...context, executor, settings: { ...settings, experiments } });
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

/***/ 6458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ machineVariables)
/* harmony export */ });
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4455);

const PLAIN_VARIABLES = /^(ImageOS|ImageVersion|LANG|ACCEPT_EULA|DEBIAN_FRONTEND|DOTNET_(NOLOGO|MULTILEVEL_LOOKUP|SKIP_FIRST_TIME_EXPERIENCE))$/;
const PATH_VARIABLES = new RegExp(`^(${[
    '(JAVA_HOME|GOROOT)(_\\w+)?|ANDROID_(HOME|SDK_ROOT|NDK\\w*)|(ANT|GRADLE|LEIN|PIPX|RUSTUP|VOLTA)_HOME',
    '(DOTNET|PYENV|RBENV|VCPKG_INSTALLATION)_ROOT|(CHROME|EDGE|GECKO)WEBDRIVER|CHROME_BIN|CONDA|NVM_DIR',
    'GHCUP_INSTALL_BASE_PREFIX|PIPX_BIN_DIR|SELENIUM_JAR_PATH|SWIFT_PATH',
].join('|')})$`);
/** PATH and the toolchains' variables. `inSandbox` says where a path of this machine is to be found, if anywhere. */
function machineVariables(env, inSandbox) {
    const allowed = Object.entries(env).flatMap(([name, value = '']) => {
        const kept = PLAIN_VARIABLES.test(name) ? value : PATH_VARIABLES.test(name) ? inSandbox(value) : undefined;
        return kept === undefined ? [] : [[name, kept]];
    });
    const folders = (env.PATH ?? _places_js__WEBPACK_IMPORTED_MODULE_0__/* .SYSTEM_PATH */ .sg).split(':').flatMap((folder) => inSandbox(folder) ?? []);
    return { ...Object.fromEntries(allowed), PATH: [...new Set(folders)].join(':') };
}


/***/ }),

/***/ 4455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FT: () => (/* binding */ NOBODY_UID),
/* harmony export */   K8: () => (/* binding */ ROOT_UID),
/* harmony export */   Rg: () => (/* binding */ PROXY_URL),
/* harmony export */   TI: () => (/* binding */ HOST_NAME),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Yo: () => (/* binding */ HOLDER_UID),
/* harmony export */   ls: () => (/* binding */ PLACES),
/* harmony export */   mn: () => (/* binding */ stepsUid),
/* harmony export */   my: () => (/* binding */ LAYOUTS),
/* harmony export */   nK: () => (/* binding */ KIT),
/* harmony export */   sg: () => (/* binding */ SYSTEM_PATH),
/* harmony export */   zk: () => (/* binding */ PROXY_PORT)
/* harmony export */ });
/** refail's own read-only folder in every container. The programs of `src/guest` know these paths too. */
const KIT = '/refail';
const PLACES = {
    guest: `${KIT}/guest`,
    shims: `${KIT}/guest/bin`,
    runtime: `${KIT}/runtime`,
    /** Where `runtime` leads. Newer engines open no archive of a container that has a file mounted in a read-only mount. */
    mountedRuntime: '/refail-runtime',
    sources: `${KIT}/sources`,
    proxyFiles: `${KIT}/proxy`,
    proxySocket: `${KIT}/proxy.sock`,
    dockerSocket: `${KIT}/docker.sock`,
    porter: `${KIT}/porter`,
    scratch: `${KIT}/run`,
    /** In the holder alone. The engine unpacks nothing below a read-only mount. */
    store: '/store',
};
const HOST_NAME = 'refail';
/** Above the ephemeral range, and no port that a project's own servers are likely to want. */
const PROXY_PORT = 61128;
const PROXY_URL = `http://127.0.0.1:${PROXY_PORT}`;
const SYSTEM_PATH = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin';
const ROOT_UID = 0;
/** No step or service may have this uid, so none can signal or trace the process that keeps the deadline. */
const HOLDER_UID = 65533;
const NOBODY_UID = 65534;
const HOSTED_RUNNER_UID = 1001;
function stepsUid() {
    const uid = process.getuid?.() ?? ROOT_UID;
    return uid === ROOT_UID || uid === HOLDER_UID ? HOSTED_RUNNER_UID : uid;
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


/***/ })

};
