export const id = 5775;
export const ids = [5775];
export const modules = {

/***/ 11494:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ isOwnCode)
/* harmony export */ });
function isOwnCode(trust) {
    return trust === 'trusted' || trust === 'trusted-no-credentials';
}


/***/ }),

/***/ 15775:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createDockerExecutor: () => (/* binding */ createDockerExecutor)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
// EXTERNAL MODULE: ./src/sandbox/pod.ts
var sandbox_pod = __webpack_require__(47408);
// EXTERNAL MODULE: ./src/sandbox/engine/archive.ts
var archive = __webpack_require__(10704);
;// CONCATENATED MODULE: ./src/sandbox/engine/abilities.ts




/**
 * Tries each ability, and gives the first that the engine lacks. Nothing is started: the engine mounts a container's
 * volumes to copy files into it. `local` is left out for a remote engine.
 */
async function findMissingAbility(scope, local) {
    const image = await scope.image(await (0,archive/* createArchive */.t)([{ path: 'empty' }]));
    const containerWith = (...mounts) => scope.container({
        image,
        argv: ['none'],
        user: { uid: paths/* PAUSE_UID */.KW },
        mounts,
        limits: sandbox_pod/* HELPER_LIMITS */.GP,
        namespaces: { hostNames: [] },
    });
    const volumeMount = (source, target) => ({ kind: 'volume', source, target, writable: true });
    const mountOverlays = async () => {
        const store = await scope.volume();
        const { Mountpoint } = await scope.docker.getVolume(store).inspect();
        const lowers = [`${Mountpoint}/lower`, ...(local?.lowers ?? [])];
        const layers = lowers.map((lower, at) => ({ target: `/${at}`, lowers: [lower], uid: paths/* ROOT_UID */.K8 }));
        const folders = await (0,archive/* createArchive */.t)([
            { path: 'lower' },
            ...layers.flatMap((layer, at) => (0,sandbox_pod/* layerEntries */.ci)(layer, `${at}`)),
        ]);
        await (await containerWith(volumeMount(store, paths/* PATHS */.R7.store))).putArchive(folders, { path: paths/* PATHS */.R7.store });
        const mounts = layers.map(async (layer) => volumeMount(await scope.volume((0,sandbox_pod/* volumeOptions */.r4)(layer, Mountpoint + layer.target)), layer.target));
        await (await containerWith(...(await Promise.all(mounts)))).putArchive(folders, { path: '/0' });
    };
    const checks = [
        ['profile', () => containerWith()],
        ['local-files', () => local && containerWith({ kind: 'host', source: local.folder, target: paths/* PATHS */.R7.store })],
        ['overlays', mountOverlays],
    ];
    for (const [ability, check] of checks) {
        try {
            await check();
        }
        catch (error) {
            scope.logger.debug(`The engine failed the check for "${ability}": ${(0,errors/* messageOf */.bD)(error)}`);
            return ability;
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/sandbox/engine/abortable.ts

/**
 * Runs `work`, but rejects as soon as a signal is aborted, even if the engine hangs. Wraps engine errors as `setup`.
 */
async function abortable({ interrupted, closed }, work) {
    const signals = [interrupted, closed].filter((signal) => signal !== undefined);
    const failure = () => interrupted?.aborted
        ? new errors/* RefailError */.oC('interrupted', 'The replay was interrupted.')
        : new errors/* RefailError */.oC('setup', 'The sandbox is closed, or was stopped to take a snapshot.');
    if (signals.some(({ aborted }) => aborted))
        throw failure();
    let onAbort = () => undefined;
    const aborted = new Promise((_, reject) => (onAbort = () => reject(failure())));
    for (const signal of signals)
        signal.addEventListener('abort', onAbort);
    try {
        return await Promise.race([work(), aborted]);
    }
    catch (cause) {
        if ((0,errors/* isRefailError */.qr)(cause))
            throw cause;
        throw new errors/* RefailError */.oC('setup', `The sandbox failed: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    }
    finally {
        for (const signal of signals)
            signal.removeEventListener('abort', onAbort);
    }
}

// EXTERNAL MODULE: ./src/sandbox/engine/connection.ts
var connection = __webpack_require__(64532);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
;// CONCATENATED MODULE: ./src/sandbox/engine/images.ts





const MAX_VOLUMES = 32;
const stringList = schemas/* array */.YOg(schemas/* string */.YjP()).nullish();
const inspectionSchema = schemas/* object */.Ikc({
    Id: schemas/* string */.YjP(),
    Config: schemas/* object */.Ikc({
        User: schemas/* string */.YjP().nullish(),
        WorkingDir: schemas/* string */.YjP().nullish(),
        Env: stringList,
        Entrypoint: stringList,
        Cmd: stringList,
        Volumes: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
        Healthcheck: schemas/* object */.Ikc({ Test: stringList }).nullish(),
    })
        .nullish(),
});
const progressSchema = schemas/* object */.Ikc({ error: schemas/* string */.YjP().optional() });
/** The engine's pulls bypass the proxy, so an image that a workflow names must come from an allowed registry. */
function checkImageAllowed({ name, chosenBy }, egress) {
    if (!names/* imageSchema */.Fi.safeParse(name).success) {
        throw new errors/* RefailError */.oC(chosenBy === 'operator' ? 'input' : 'setup', `"${name}" is not an image name.`);
    }
    const registry = registryOf(name);
    if (chosenBy === 'operator' || egress.allowsRegistry(registry))
        return;
    throw new errors/* RefailError */.oC('setup', `The workflow's image ${name} is from a registry that is not allowed. Add ${registry} to allow-hosts if you trust it.`);
}
/** Why an image that the operator did not choose may not be pulled. Undefined if it may. */
function whyNoPull(name, egress) {
    if (egress.isOffline)
        return 'offline is set';
    return egress.allowsRegistry(registryOf(name)) ? undefined : `${registryOf(name)} is not in allow-hosts`;
}
function registryOf(name) {
    const [first = '', ...rest] = name.split('/');
    return rest.length > 0 && (/[.:]/.test(first) || first === 'localhost') ? first : 'docker.io';
}
/** Inspects an image, and pulls it first if the engine does not have it. Pulls are anonymous. */
async function ensureImage(scope, name, pullOptions) {
    const inspect = () => scope.docker.getImage(name).inspect();
    const inspection = await inspect().catch(async (error) => {
        if (!(0,connection/* hasStatus */.Ro)(error, 404))
            throw error;
        scope.logger.debug(`The engine does not have the image ${name}, so it must be pulled.`);
        await pull(scope, name, pullOptions);
        return inspect();
    });
    const { Id: id, Config: config } = inspectionSchema.parse(inspection);
    const volumes = Object.keys(config?.Volumes ?? {}).map((path) => path.replace(/(?<=.)\/$/, ''));
    if (volumes.length > MAX_VOLUMES)
        throw new errors/* RefailError */.oC('setup', `The image ${name} declares too many volumes.`);
    const [form, ...test] = config?.Healthcheck?.Test ?? [];
    return {
        id,
        name,
        user: config?.User ?? '',
        cwd: config?.WorkingDir?.startsWith('/') ? config.WorkingDir : '/',
        env: Object.fromEntries((config?.Env ?? []).map(splitAssignment)),
        entrypoint: config?.Entrypoint ?? [],
        command: config?.Cmd ?? [],
        volumes,
        healthCheck: form === 'CMD' ? test : form === 'CMD-SHELL' ? ['/bin/sh', '-c', ...test] : undefined,
    };
}
async function pull(scope, name, { deadline, disk, pullForbidden }) {
    if (pullForbidden)
        throw new errors/* RefailError */.oC('setup', `The image ${name} was not pulled: ${pullForbidden}.`);
    // With neither tag nor digest, the engine pulls every tag.
    const fromImage = /[:@][^/]*$/.test(name) ? name : `${name}:latest`;
    const controller = new AbortController();
    const giveUp = (why) => () => controller.abort(new Error(why));
    const timer = setTimeout(giveUp('the time limit was reached'), deadline - Date.now());
    disk?.watch(controller.signal, giveUp('it would fill the disk'));
    try {
        const input = await scope.docker.createImage({
            fromImage,
            abortSignal: AbortSignal.any([scope.signal, controller.signal]),
        });
        for await (const line of (0,external_node_readline_.createInterface)({ input })) {
            const { error } = progressSchema.parse(JSON.parse(line || '{}'));
            if (error !== undefined)
                throw new Error(error);
        }
    }
    catch (cause) {
        const advice = 'If it is private, pull it on this machine before refail runs.';
        const why = (0,errors/* messageOf */.bD)(controller.signal.reason ?? cause).trim();
        throw new errors/* RefailError */.oC('setup', `The image ${name} could not be pulled: ${why}. ${advice}`, { cause });
    }
    finally {
        clearTimeout(timer);
        controller.abort();
    }
}
function splitAssignment(assignment) {
    const [name = '', ...value] = assignment.split('=');
    return [name, value.join('=')];
}

// EXTERNAL MODULE: ./src/sandbox/engine/labels.ts
var labels = __webpack_require__(52455);
// EXTERNAL MODULE: ./src/sandbox/engine/resource-scope.ts
var resource_scope = __webpack_require__(68241);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/sandbox/engine/attach.ts
var attach = __webpack_require__(73489);
// EXTERNAL MODULE: ./src/sandbox/engine/removal.ts
var removal = __webpack_require__(15226);
;// CONCATENATED MODULE: ./src/sandbox/agent/protocol.ts

// The host and the agent exchange one JSON object per line. The agent runs as the steps' user, so a step can forge its
// replies.
const id = schemas/* int */.Whr();
const protocol_short = schemas/* string */.YjP().max(4096);
const factsSchema = schemas/* object */.Ikc({
    /** `/proc/self/status` */
    status: schemas/* string */.YjP(),
    /** `/proc/1/status` */
    initStatus: schemas/* string */.YjP(),
    /** `/proc/self/uid_map` and `gid_map` */
    idMaps: schemas/* array */.YOg(protocol_short),
    /** `/proc/self/mounts` */
    mounts: schemas/* string */.YjP(),
    interfaces: schemas/* array */.YOg(protocol_short),
    cgroup: schemas/* object */.Ikc({ memory: protocol_short, swap: protocol_short, cpuQuota: protocol_short, processes: protocol_short }).partial(),
    diskBytes: schemas/* number */.aig(),
    canReadSources: schemas/* boolean */.zMY(),
});
const replySchema = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('facts'), id, facts: factsSchema }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('data'), id, base64: schemas/* string */.YjP(), file: schemas/* int */.Whr().optional() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('too-large'), id, file: schemas/* int */.Whr() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('limit'), id, limit: schemas/* enum */.k5n(['memory', 'processes', 'disk']) }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('sudo'), id, command: protocol_short }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('shim'), id, requestId: schemas/* int */.Whr(), args: schemas/* array */.YOg(protocol_short).max(1000) }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('done'), id, code: schemas/* int */.Whr(), error: protocol_short.optional() }),
]);

;// CONCATENATED MODULE: ./src/sandbox/agent/agent-client.ts




const MAX_LINE_LENGTH = bytes/* MIB */.D6;
/** The host's connection to the agent, the main process of the steps' container. Each restart needs a new client. */
class AgentClient {
    container;
    logger;
    calls = new Map();
    attachment;
    nextId = 0;
    partialLine = '';
    killing;
    constructor(container, logger) {
        this.container = container;
        this.logger = logger;
    }
    static async start(container, { docker, logger }) {
        const agent = new AgentClient(container, logger);
        agent.attachment = await (0,attach/* startAttached */.p)(container, docker, { stdout: (chunk) => agent.receive(chunk) });
        void agent.attachment.ended.then(() => agent.kill());
        return agent;
    }
    get isAlive() {
        return this.killing === undefined;
    }
    /** The end of the agent's standard error, which explains a crash. */
    get stderrTail() {
        return this.attachment?.tail() ?? '';
    }
    /** Sends a request. `done` resolves to undefined if the container stops before the agent replies. */
    call(request, onReply = () => undefined) {
        const id = this.nextId++;
        if (this.killing)
            return { id, done: this.killing.then(() => undefined) };
        const done = new Promise((finish) => this.calls.set(id, { onReply, finish }));
        this.send({ ...request, id });
        return { id, done };
    }
    send(message) {
        if (this.isAlive)
            this.attachment?.input.write(`${JSON.stringify(message)}\n`);
    }
    /** Kills every process in the container through the engine, so a step cannot prevent it. */
    kill() {
        this.killing ??= (async () => {
            this.attachment?.input.destroy();
            await (0,removal/* killContainer */.Q)(this.container, this.logger);
            for (const { finish } of this.calls.values())
                finish(undefined);
        })();
        return this.killing;
    }
    /** Kills the container because the agent misbehaved. `problem` completes "The agent ...". */
    abandon(problem) {
        if (this.isAlive)
            this.logger.debug(`The agent ${problem}, so the steps' container is being killed.`);
        void this.kill();
    }
    receive(chunk) {
        const lines = (this.partialLine + chunk.toString('latin1')).split('\n');
        this.partialLine = lines.pop() ?? '';
        for (const line of lines)
            if (this.isAlive)
                this.dispatch(line);
        if (this.partialLine.length > MAX_LINE_LENGTH)
            this.abandon('sent a line that is too long');
    }
    dispatch(line) {
        const reply = parseReply(line);
        const call = reply && this.calls.get(reply.id);
        if (!call) {
            this.abandon(reply ? 'replied to an unknown request' : 'sent an invalid reply');
        }
        else if (reply.type === 'done') {
            this.calls.delete(reply.id);
            call.finish(reply);
        }
        else {
            call.onReply(reply);
        }
    }
}
function parseReply(line) {
    try {
        return replySchema.safeParse(JSON.parse(Buffer.from(line, 'latin1').toString())).data;
    }
    catch (error) {
        if (error instanceof SyntaxError)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: ./src/shell/script.ts + 1 modules
var script = __webpack_require__(35298);
;// CONCATENATED MODULE: ./src/sandbox/apt/request.ts

/**
 * A package name with an optional architecture and version. Paths, patterns and a trailing `-` (remove) are refused.
 */
const PACKAGE = /^[a-z0-9][a-z0-9+.-]{0,127}(?::[a-z0-9]{1,16})?(?:=\d[\w.+:~*-]{0,127})?$/;
const OPTIONS_WITH_VALUES = /^(-[a-z]*[otc]|--option|--target-release|--config-file)$/;
/** These actions are no-ops: package lists are refreshed before the first install, and no downloads are cached. */
const NOTHING_TO_DO = ['update', 'clean', 'autoclean', 'autoremove'];
const MAX_PACKAGES = 200;
/**
 * Extracts the package names from a step's apt arguments. Options are dropped, because one can make apt run anything.
 */
function parseAptRequest(args) {
    const [action = '', ...packages] = args.filter((arg, index) => !arg.startsWith('-') && !OPTIONS_WITH_VALUES.test(args[index - 1] ?? ''));
    const invalid = packages.find((name) => !PACKAGE.test(name) || name.endsWith('-'));
    if (NOTHING_TO_DO.includes(action))
        return { kind: 'nothing' };
    if (action !== 'install')
        return refused(`The sandbox supports "apt install", but not "apt ${action.slice(0, 40)}".`);
    if (invalid !== undefined)
        return refused(`"${invalid.slice(0, 200)}" is not the name of a package in apt's sources.`);
    if (packages.length > MAX_PACKAGES)
        return refused(`At most ${MAX_PACKAGES} packages can be installed at once.`);
    if (packages.length === 0)
        return { kind: 'nothing' };
    return { kind: 'install', packages, recommends: !args.includes('--no-install-recommends') };
}
function refused(reason) {
    return { kind: 'refused', reason };
}
/** Whether a command under sudo is a shell that calls nothing but apt, as Playwright's is. The apt shim serves that. */
function onlyRunsApt(command) {
    const commands = (0,script/* commandsOf */.K)(/^(?:\S*\/)?(?:ba)?sh -c (.+)$/s.exec(command)?.[1] ?? '', 'bash');
    return commands.length > 0 && commands.every(({ program }) => program === 'apt' || program === 'apt-get');
}

;// CONCATENATED MODULE: ./src/sandbox/policy/obstacles.ts


function limitHit(limit, limits) {
    const details = {
        memory: `A process was killed at the sandbox's limit of ${(0,bytes/* formatBytes */.z3)(limits.memoryBytes)} of memory.`,
        processes: `The step reached the sandbox's limit of ${limits.processes} processes and threads.`,
        disk: `The step reached the sandbox's limit of ${(0,bytes/* formatBytes */.z3)(limits.diskBytes)} of disk, or its limit on the number of files.`,
        output: `The step was stopped at the sandbox's limit of ${(0,bytes/* formatBytes */.z3)(limits.outputBytes)} of output.`,
    };
    return { kind: limit, detail: details[limit], setting: limit === 'output' ? 'max-output' : limit };
}
function timedOut(seconds) {
    return { kind: 'time', detail: `The step was stopped after ${Math.round(seconds)} seconds.` };
}
function usedSudo(command) {
    return {
        kind: 'root',
        detail: `\`sudo ${command.slice(0, 200)}\` ran without privilege: the sandbox has no root.`,
        setting: 'allow-root',
    };
}
function fetchFailed(error) {
    return { kind: 'unsupported', detail: `A step's \`git fetch\` could not be served. ${(0,errors/* messageOf */.bD)(error)}` };
}
const OUT_OF_TIME = { kind: 'time', detail: 'The sandbox reached the end of its lifetime.' };
const FALLOCATE_REFUSED = {
    kind: 'disk',
    detail: 'The sandbox blocks fallocate, which could fill the disk faster than the disk limit is checked.',
};
const AGENT_LOST = {
    kind: 'unsupported',
    detail: 'The step killed or interfered with the agent that runs steps in the sandbox, so all of its processes were stopped.',
};

;// CONCATENATED MODULE: ./src/sandbox/agent/command.ts



const KILLED = 137;
/** How long the agent gets to stop a command before the whole container is killed. */
const GRACE_MS = 3000;
const MAX_TIMER_MS = 2 ** 31 - 1;
const MAX_OBSTACLES = 20;
const TAIL_CHARACTERS = 4096;
/**
 * Runs a command through the agent. The host enforces the time and output limits itself, because the agent is
 * untrusted. The agent's reports about kernel limits only decide which obstacle is named.
 */
async function runCommand(command, context) {
    const { agent, limits, hardQuota } = context;
    const obstacles = new Map();
    const finished = new AbortController();
    const decoder = new external_node_string_decoder_.StringDecoder();
    const timers = [];
    let bytesLeft = limits.outputBytes;
    let tail = '';
    let stoppedBy;
    const note = (obstacle) => {
        const isLimit = obstacle.kind !== 'root' && obstacle.kind !== 'package';
        if (isLimit || obstacles.size < MAX_OBSTACLES)
            obstacles.set(obstacle.detail, obstacle);
    };
    const stop = (obstacle, graceMs) => {
        note(obstacle);
        if (stoppedBy)
            return;
        stoppedBy = obstacle;
        agent.send({ type: 'stop', command: call.id });
        timers.push(setTimeout(() => void agent.kill(), graceMs));
    };
    const print = (text) => {
        tail = (tail + text).slice(-TAIL_CHARACTERS);
        if (text && 'argv' in command)
            command.onOutput?.(text);
    };
    const onData = (data) => {
        print(decoder.write(data.subarray(0, bytesLeft)));
        if (data.length > bytesLeft)
            stop(limitHit('output', limits), GRACE_MS);
        bytesLeft = Math.max(0, bytesLeft - data.length);
    };
    const onShim = async (requestId, [program, ...args]) => {
        const answer = (output, code) => agent.send({ type: 'shim-answer', requestId, output, code });
        const obstacle = await (program === 'apt'
            ? context.apt(args, answer, finished.signal)
            : command.onGitFetch?.().then(() => undefined, fetchFailed));
        if (obstacle)
            note(obstacle);
        answer(obstacle ? `refail: ${obstacle.detail}\n` : '', obstacle ? 100 : 0);
    };
    const onReply = (reply) => {
        if (reply.type === 'data')
            onData(Buffer.from(reply.base64, 'base64'));
        else if (reply.type === 'sudo' && !onlyRunsApt(reply.command))
            note(usedSudo(reply.command));
        else if (reply.type === 'shim')
            void onShim(reply.requestId, reply.args);
        else if (reply.type === 'limit' && reply.limit === 'memory')
            note(limitHit('memory', limits));
        // At the process and disk limits the kernel only fails the call. Programs often retry forever, so stop the step.
        else if (reply.type === 'limit')
            stop(limitHit(reply.limit, limits), 0);
    };
    const { timeoutSeconds } = command;
    const program = 'argv' in command ? { argv: command.argv, cwd: command.cwd, env: command.env } : undefined;
    const call = agent.call({ type: 'run', program, hardQuota }, onReply);
    if ('until' in command) {
        void Promise.allSettled([command.until]).then(() => {
            agent.send({ type: 'stop', command: call.id });
            timers.push(setTimeout(() => void agent.kill(), GRACE_MS).unref());
        });
    }
    const timeoutMs = Math.min(timeoutSeconds * 1000, MAX_TIMER_MS);
    timers.push(setTimeout(() => stop(timedOut(timeoutSeconds), GRACE_MS), timeoutMs));
    const done = await call.done;
    timers.forEach(clearTimeout);
    finished.abort();
    print(decoder.end());
    if (stoppedBy?.kind === 'processes' || stoppedBy?.kind === 'disk')
        await agent.kill();
    if (!done && !stoppedBy)
        note((await context.exitObstacle()) ?? AGENT_LOST);
    // A program may delete its partial file after a failed write, which leaves the error message as the only evidence.
    if (done?.code && hardQuota && /No space left on device|ENOSPC/i.test(tail))
        note(limitHit('disk', limits));
    if (done?.code && /fallocate.{0,200}not supported/i.test(tail))
        note(FALLOCATE_REFUSED);
    const exitCode = !done || (stoppedBy && done.code === 0) ? KILLED : done.code;
    return { exitCode, obstacles: [...obstacles.values()] };
}

;// CONCATENATED MODULE: ./src/sandbox/agent/files.ts
function writeRequest(files) {
    return {
        type: 'write',
        files: files.map(({ path, content, executable = false }) => ({
            path,
            executable,
            base64: Buffer.from(content).toString('base64'),
        })),
    };
}
/**
 * Collects the agent's replies in memory. The agent is untrusted, so the paths and the size limit are enforced here.
 */
function fileCollector(paths, maxBytes) {
    const parts = new Map();
    return {
        onReply(reply) {
            const path = 'file' in reply ? paths[reply.file ?? -1] : undefined;
            if (path === undefined)
                return;
            const file = parts.get(path) ?? { chunks: [], bytes: 0 };
            const chunk = reply.type === 'data' ? Buffer.from(reply.base64, 'base64') : undefined;
            file.bytes += chunk?.length ?? Infinity;
            if (chunk?.length && file.bytes <= maxBytes)
                file.chunks.push(chunk);
            parts.set(path, file);
        },
        files: () => new Map([...parts].map(([path, { chunks, bytes }]) => [path, bytes > maxBytes ? 'too-large' : Buffer.concat(chunks)])),
    };
}

;// CONCATENATED MODULE: ./src/sandbox/agent/terminal.ts


const TERMINAL_PROGRAM_FILE = `${paths/* PATHS */.R7.scratch}/terminal.json`;
/**
 * Runs the program described in `TERMINAL_PROGRAM_FILE` on a pseudo-terminal, under the container's own profile. The
 * `command` must be refail's own read-only program, because container runtimes have had escapes through an exec's
 * working directory or program path.
 */
async function attachTerminal(container, command, terminal, logger) {
    const exec = await container.exec({
        Cmd: [...command],
        Tty: true,
        AttachStdin: true,
        AttachStdout: true,
        AttachStderr: true,
    });
    const stream = await exec.start({ hijack: true, stdin: true, Tty: true });
    const ended = new Promise((resolve) => stream.once('end', resolve).once('close', resolve));
    stream.on('error', () => stream.destroy()).pipe(terminal.screen, { end: false });
    terminal.keyboard.pipe(stream);
    terminal.followSize(({ rows, columns }) => {
        exec
            .resize({ h: rows, w: columns })
            .catch((error) => logger.debug(`The terminal could not be resized: ${(0,errors/* messageOf */.bD)(error)}`));
    });
    await ended;
    terminal.keyboard.unpipe(stream);
    stream.destroy();
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/sandbox/rootfs/layer.ts
var rootfs_layer = __webpack_require__(58914);
;// CONCATENATED MODULE: ./src/sandbox/apt/installer.ts









const MAX_QUEUED = 8;
/** Handles the requests of the apt shim, one at a time. */
function createAptHandler(options) {
    const queue = (0,p_limit/* default */.A)(1);
    return async (args, print, signal) => {
        const request = parseAptRequest(args);
        if (request.kind === 'nothing')
            return undefined;
        if (request.kind === 'refused')
            return obstacle(request.reason);
        if (queue.activeCount + queue.pendingCount >= MAX_QUEUED)
            return obstacle('Too many apt installations are waiting.');
        const problem = await queue(() => install(options, request, print, signal)).catch(errors/* messageOf */.bD);
        return problem === undefined
            ? undefined
            : obstacle(`${request.packages.join(', ').slice(0, 300)} could not be installed: ${problem}.`);
    };
}
/** Runs the fixed install script as root in its own container. Returns the reason if the installation failed. */
async function install({ config, scope: parent, pod, image, limits, layers }, { packages, recommends }, print, signal) {
    if ('unavailable' in config)
        return config.unavailable;
    signal.throwIfAborted();
    const scope = parent.child();
    const cancel = () => void scope.closeQuietly();
    signal.addEventListener('abort', cancel);
    try {
        const etcApt = config.etcApt
            ? [{ target: '/etc/apt', lowers: [], uid: paths/* ROOT_UID */.K8, entries: await config.etcApt() }]
            : [];
        const own = await pod.store(scope, [(0,rootfs_layer/* temporaryLayer */.Xx)('/tmp', paths/* ROOT_UID */.K8), ...etcApt]);
        await own.filled;
        // Nothing that a step can write is mounted here, or a step could have its own program run as root.
        const rootLayers = [...layers.filter(({ uid }) => uid === paths/* ROOT_UID */.K8), ...own.layers];
        const container = await scope.container({
            image,
            argv: [
                '/bin/sh',
                `${paths/* PATHS */.R7.guest}/install-packages.sh`,
                ...(recommends ? [] : ['--no-install-recommends']),
                '--',
                ...packages,
            ],
            env: { ...config.proxyEnv, PATH: paths/* SYSTEM_PATH */.sg, DEBIAN_FRONTEND: 'noninteractive' },
            user: 'apt',
            mounts: [
                ...pod.spec.supportMounts,
                ...rootLayers.map((layer) => (0,sandbox_pod/* mountOf */.vI)(layer, true)),
                { kind: 'memory', target: '/run', bytes: 16 * bytes/* MIB */.D6 },
            ],
            limits,
            namespaces: { pauseContainer: pod.pauseContainer.id },
        });
        const forward = (chunk) => print(chunk.toString());
        const { ended } = await (0,attach/* startAttached */.p)(container, scope.docker, { stdout: forward, stderr: forward });
        await ended;
        const { StatusCode } = schemas/* object */.Ikc({ StatusCode: schemas/* int */.Whr() }).parse(await container.wait());
        return StatusCode === 0 ? undefined : `apt exited with code ${StatusCode}`;
    }
    finally {
        signal.removeEventListener('abort', cancel);
        await scope.close();
    }
}
function obstacle(detail) {
    return { kind: 'package', detail };
}

// EXTERNAL MODULE: ./src/sandbox/policy/disk-quota.ts
var disk_quota = __webpack_require__(80536);
// EXTERNAL MODULE: ./src/sandbox/policy/profile.ts + 1 modules
var profile = __webpack_require__(32088);
;// CONCATENATED MODULE: ./src/sandbox/policy/isolation-check.ts





function expectedMount(mount) {
    return { target: mount.target, writable: mount.kind === 'volume' ? mount.writable : mount.kind === 'memory' };
}
const KERNEL_FOLDERS = ['/proc', '/sys', '/dev'];
const ENGINE_FILES = ['/', '/etc/hosts', '/etc/hostname', '/etc/resolv.conf'];
const LARGEST_PAGE = 65_536;
const SECCOMP_FILTER_MODE = '2';
/** The isolation check. It compares what the agent observed with what was requested, and throws unless they agree. */
function checkIsolation(facts, expected, waived = []) {
    const privileges = expected.hasRoot ? checkUserNamespace(facts) : checkNoPrivileges(facts, expected);
    const results = Object.entries({
        user: checkUser(facts, expected),
        ...privileges,
        ...checkConfinement(facts, expected),
    });
    const missing = results.filter(([control, { enforced }]) => !enforced && !waived.some((name) => name === control));
    if (missing.length > 0) {
        const list = missing.map(([control, { observed }]) => `${control} (${observed})`).join(', ');
        throw new errors/* RefailError */.oC('setup', `The sandbox failed its isolation check, so nothing was run: ${list}. Use a Docker engine that enforces these controls. "docker info" warns about missing features.`);
    }
    return results.map(([check, { enforced, observed }]) => ({
        check,
        observed: enforced ? observed : `NOT ENFORCED: ${observed}`,
    }));
}
function checkUser({ status }, { uid, gid = uid, extraGroup }) {
    const [uids, gids] = [field(status, 'Uid'), field(status, 'Gid')];
    const groups = field(status, 'Groups').filter((group) => Number(group) !== gid);
    const areAll = (ids, id) => ids.every((each) => Number(each) === id);
    return {
        enforced: uids.length > 0 && areAll(uids, uid) && areAll(gids, gid) && areAll(groups, extraGroup),
        observed: `uid ${uids[0]}, gid ${gids[0]}, other groups: ${groups.join(' ') || 'none'}`,
    };
}
function checkNoPrivileges({ status, initStatus }, { uid }) {
    const capabilities = ['CapInh', 'CapPrm', 'CapEff', 'CapBnd', 'CapAmb'].map((name) => field(status, name).join());
    const [initUid] = field(initStatus, 'Uid');
    return {
        capabilities: either(capabilities.every((set) => /^0+$/.test(set)), 'none', capabilities.join(' ')),
        'no-new-privileges': either(field(status, 'NoNewPrivs')[0] === '1', 'set', 'not set'),
        seccomp: checkSeccomp(status),
        deadline: { enforced: Number(initUid) > 0 && Number(initUid) !== uid, observed: `enforced by uid ${initUid}` },
    };
}
/** Capabilities and setuid programs reach no further than the user namespace, so its ids are what confines root. */
function checkUserNamespace({ status, initStatus, idMaps }) {
    const { firstId, idCount } = paths/* MAPPED_IDS */.pR;
    const maps = idMaps.map((map) => map.trim().replace(/\s+/g, ' '));
    const isMapped = maps.length === 2 && maps.every((map) => map === `0 ${firstId} ${idCount}`);
    // In the pod's own namespace, the agent's parent would not be the first process.
    const hasOwnProcesses = field(status, 'PPid')[0] === '1' && Number(field(initStatus, 'Uid')[0]) === paths/* ROOT_UID */.K8;
    return {
        'id-map': either(isMapped, `root is uid ${firstId} on the machine, the first of ${idCount} ids`, maps.join(', ')),
        seccomp: checkSeccomp(status),
        deadline: either(hasOwnProcesses, "enforced outside the steps' PID namespace", "in the steps' PID namespace"),
    };
}
function checkSeccomp(status) {
    return either(field(status, 'Seccomp')[0] === SECCOMP_FILTER_MODE, 'filter', 'no filter');
}
function checkConfinement(facts, expected) {
    const { memory, swap, cpuQuota: quota, processes } = facts.cgroup;
    const { limits, disk } = expected;
    return {
        memory: {
            enforced: Number(memory) === limits.memoryBytes && Number(swap) === 0,
            observed: `${amount(memory, bytes/* formatBytes */.z3)}, swap ${Number(swap) === 0 ? 'off' : 'possible'}`,
        },
        cpus: {
            enforced: Number(quota) === (0,profile/* cpuQuota */.N)(limits),
            observed: amount(quota, (n) => String(n / (0,profile/* cpuQuota */.N)({ ...limits, cpus: 1 }))),
        },
        processes: { enforced: Number(processes) === limits.processes, observed: amount(processes, String) },
        disk: disk.hard
            ? {
                enforced: facts.diskBytes < disk.bytes + disk_quota/* OVERHEAD_BYTES */.DR + LARGEST_PAGE,
                observed: `${(0,bytes/* formatBytes */.z3)(facts.diskBytes - disk_quota/* OVERHEAD_BYTES */.DR)}, enforced by the kernel`,
            }
            : { enforced: true, observed: `${(0,bytes/* formatBytes */.z3)(disk.bytes)}, monitored by the host` },
        mounts: checkMounts(facts.mounts, expected.mounts),
        network: either(facts.interfaces.join() === 'lo', 'loopback only', facts.interfaces.join(' ')),
    };
}
function checkMounts(table, intended) {
    const seen = table
        .trim()
        .split('\n')
        .map((line) => line.split(' '))
        .map(([, target = '', , options = '']) => ({
        target: isolation_check_unescape(target),
        writable: options.split(',').includes('rw'),
    }))
        .filter(({ target }) => !KERNEL_FOLDERS.some((folder) => (0,paths/* isWithin */.UO)(folder, target)));
    const unexpected = seen.filter(({ target, writable }) => {
        const mount = intended.find((candidate) => candidate.target === target);
        if (!mount)
            return writable || !ENGINE_FILES.includes(target);
        return writable && !mount.writable;
    });
    const names = (mounts) => mounts.map(({ target }) => target).join(' ');
    const writable = names(seen.filter((mount) => mount.writable));
    return either(unexpected.length === 0, `read-only, except for the sandbox's own ${writable}`, `unexpected or writable: ${names(unexpected)}`);
}
function isolation_check_unescape(path) {
    return path.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
}
function field(status, name) {
    return (status
        .split('\n')
        .find((line) => line.startsWith(`${name}:`))
        ?.trim()
        .split(/\s+/)
        .slice(1) ?? []);
}
function either(enforced, ifSo, ifNot) {
    return { enforced, observed: enforced ? ifSo : ifNot };
}
/** The kernel reports "no limit" as `max`, as -1, or as a number near 2^63. */
function amount(value, format) {
    return Number.isSafeInteger(Number(value)) && Number(value) > 0 ? format(Number(value)) : 'no limit';
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/sandbox/root/launcher.ts
var root_launcher = __webpack_require__(96678);
;// CONCATENATED MODULE: ./src/sandbox/root/launched-container.ts






/** A daemon cannot keep its images on an overlay, so this layer is new in each container and is in no snapshot. */
const DAEMON_DATA = { target: '/var/lib/docker', lowers: [], uid: paths/* ROOT_UID */.K8 };
const STAGE = { kind: 'memory', target: '/stage', bytes: bytes/* MIB */.D6 };
/** Creates a container of a root sandbox. The first of its layers must be the root. */
async function createLaunchedContainer(scope, pod, launcher, { commands, env, cwd = '/', user: { uid, gid = uid }, layers, mounts, limits, daemonEnv }) {
    const placed = pod.place([...layers, ...(daemonEnv ? [DAEMON_DATA] : [])]);
    const lowers = await mountLowers(scope, placed);
    const folder = pod.newFolder();
    const targets = mounts.map(({ target }) => target);
    const program = {
        ...{ commands, env, cwd, uid, gid, daemonEnv, hostName: paths/* HOST_NAME */.TI },
        layerTargets: placed.map(({ target }) => target),
        sharedPaths: targets.filter((path) => !targets.some((other) => other !== path && (0,paths/* isWithin */.UO)(other, path))),
    };
    const filled = pod.fill(placed, (0,root_launcher/* launchFiles */.Tv)(folder, launcher, lowers.layers, program));
    const all = [...new Set([...pod.spec.supportMounts, ...mounts]), ...lowers.mounts, (0,sandbox_pod/* storeMount */.xr)(pod.storeVolume), STAGE];
    const container = await scope.container({
        image: pod.spec.image,
        ...(0,root_launcher/* launcherContainer */.IF)(launcher, 'start', `${paths/* PATHS */.R7.store}/${folder}`, all),
        limits,
        namespaces: { pauseContainer: pod.pauseContainer.id },
    });
    await filled;
    const writable = [...program.layerTargets, ...(daemonEnv ? ['/run'] : [])];
    return {
        container,
        layers: placed.slice(0, layers.length),
        volumes: [],
        mounts: [...mounts.map(expectedMount), ...writable.map((target) => ({ target, writable: true }))],
        execCommand: (name) => (0,root_launcher/* launcherCommand */.Ec)(launcher, 'enter', `${paths/* PATHS */.R7.store}/${folder}`, name),
    };
}
/** Shows the launcher each base, and each store that holds a snapshot, at a numbered path. */
async function mountLowers(scope, placed) {
    const storeOf = (upper) => external_node_path_.posix.resolve(upper, '../..');
    const stores = [...new Set(placed.flatMap(({ lowers }) => lowers.map(storeOf)))];
    const pathOf = (store) => `/snapshots/${stores.indexOf(store)}`;
    const basePath = ({ folder }) => `/bases/${folder}`;
    // The engine binds no path within its own data folder, except through a volume.
    const storeMounts = stores.map(async (device) => {
        const source = await scope.volume((0,sandbox_pod/* bindOptions */.ay)(device));
        return { kind: 'volume', source, target: pathOf(device), writable: false };
    });
    const baseMounts = placed.flatMap((layer) => layer.base ? { ...layer.base, target: basePath(layer), writable: false } : []);
    return {
        layers: placed.map((layer) => ({
            folder: `${paths/* PATHS */.R7.store}/${layer.folder}`,
            snapshots: layer.lowers.map((upper) => external_node_path_.posix.join(pathOf(storeOf(upper)), external_node_path_.posix.relative(storeOf(upper), upper))),
            base: layer.base && basePath(layer),
            isMachine: layer.base?.kind === 'host',
        })),
        mounts: [...baseMounts, ...(await Promise.all(storeMounts))],
    };
}

;// CONCATENATED MODULE: ./src/sandbox/pod-container.ts




async function createPodContainer(scope, pod, request) {
    if (pod.spec.launcher)
        return createLaunchedContainer(scope, pod, pod.spec.launcher, request);
    const { image, commands, env, cwd, user, limits } = request;
    const { layers, filled } = await pod.store(scope, request.layers);
    // The engine mounts a seeded volume as soon as a container names it.
    if (layers.some(({ seeded }) => seeded))
        await filled;
    const mounts = [...request.mounts, ...layers.map((layer) => (0,sandbox_pod/* mountOf */.vI)(layer, layer.uid !== paths/* ROOT_UID */.K8))];
    const namespaces = { pauseContainer: pod.pauseContainer.id };
    const container = await scope.container({ image, argv: commands.main, env, cwd, user, mounts, limits, namespaces });
    await filled;
    return {
        container,
        layers,
        volumes: layers,
        mounts: mounts.map(expectedMount),
        execCommand: (name) => commands[name] ?? [],
    };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.min.js
var index_min = __webpack_require__(90100);
// EXTERNAL MODULE: ./src/guest/optional-files.mjs
var optional_files = __webpack_require__(36254);
;// CONCATENATED MODULE: ./src/sandbox/rootfs/etc.ts






/** The parts of `/etc` that tools need. Files that can hold credentials (npmrc, pip.conf, gitconfig) are left out. */
const WANTED = new index_min/* Minimatch */.VR(`{${[
    'alternatives,ld.so.*,os-release,lsb-release,debian_version,localtime,timezone,locale.alias,shells,login.defs',
    'services,protocols,mime.types,magic,fonts,terminfo,ca-certificates.conf,ssl,dpkg,debconf.conf,ucf.conf',
    'java-*,maven,perl,python3*,php,R,ImageMagick-*,chromium.d,pam.d,adduser.conf,profile,bash.bashrc,gai.conf',
].join(',')}}`);
const UNWANTED = /^(ssl\/(?!certs|openssl\.cnf)|maven\/settings|alternatives\/.*\.gz$|.*\.password$)/;
const WORLD_READABLE = 0o004;
/** What a hosted runner's image has in these files. The machine's own could hold credentials, or identify it. */
const GENERATED_FILES = {
    'nsswitch.conf': 'passwd: files\ngroup: files\nshadow: files\nhosts: files dns\n',
    // Without this, `localhost` resolves to its first address alone.
    'host.conf': 'multi on\n',
    'pip.conf': '[global]\nbreak-system-packages = true\n',
    gitconfig: '[safe]\n\tdirectory = *\n',
    'machine-id': `${'5eed'.repeat(8)}\n`,
};
const etc_ENGINE_FILES = ['hosts', 'hostname', 'resolv.conf'];
const LAST_SYSTEM_ID = 999;
function filteredEtc(uid, home) {
    const read = (name) => systemAccounts((0,optional_files/* readOr */.Cq)(() => (0,external_node_fs_.readFileSync)(`/etc/${name}`, 'utf8'), ''));
    const known = { passwd: read('passwd'), group: read('group') };
    return [
        ...(0,optional_files/* listFolder */.bt)('/etc')
            .filter((name) => WANTED.match(name))
            .flatMap((name) => copyOf('/etc', name)),
        ...etc_ENGINE_FILES.map((path) => ({ path, content: '' })),
        { path: 'apt/apt.conf.d' },
        { path: 'mtab', linkTo: '/proc/mounts' },
        ...Object.entries(GENERATED_FILES).map(([path, content]) => ({ path, content })),
        // Packages that add an account need this file. Every account in it is locked.
        { path: 'shadow', content: `${known.passwd.replace(/:.*/g, ':*:::::::')}\n`, mode: 0o600 },
        ...accounts(known, uid, home),
    ];
}
/** Returns `passwd` and `group` with the steps' user added. */
function accounts(known, uid, home) {
    const withLine = (file, line) => [...file.split('\n').filter((other) => other && other.split(':')[2] !== String(uid)), line, ''].join('\n');
    return [
        { path: 'passwd', content: withLine(known.passwd, `runner:x:${uid}:${uid}::${home}:/bin/bash`) },
        { path: 'group', content: withLine(known.group, `runner:x:${uid}:`) },
    ];
}
/** Keeps the system accounts, which packages expect. Regular users, passwords and group memberships are dropped. */
function systemAccounts(file) {
    return file
        .split('\n')
        .map((line) => line.split(':'))
        .filter(([, , id]) => Number(id) <= LAST_SYSTEM_ID || Number(id) === paths/* NOBODY_UID */.FT)
        .map(([name, , id, gid, , home, shell]) => (home ? [name, 'x', id, gid, '', home, shell] : [name, 'x', id, '']).join(':'))
        .join('\n');
}
/** Copies only world-readable files, even when refail runs as root. Links are copied and never followed. */
function copyOf(root, path) {
    const source = (0,external_node_path_.join)(root, path);
    const stats = (0,optional_files/* readOr */.Cq)(() => (0,external_node_fs_.lstatSync)(source), undefined);
    if (!stats || UNWANTED.test(path) || !(stats.mode & WORLD_READABLE))
        return [];
    if (stats.isSymbolicLink())
        return [{ path, linkTo: (0,external_node_fs_.readlinkSync)(source) }];
    if (stats.isDirectory())
        return [{ path }, ...(0,optional_files/* listFolder */.bt)(source).flatMap((name) => copyOf(root, (0,external_node_path_.join)(path, name)))];
    return stats.isFile() && stats.size < bytes/* MIB */.D6 ? [{ path, content: (0,external_node_fs_.readFileSync)(source), mode: stats.mode & 0o755 }] : [];
}

;// CONCATENATED MODULE: ./src/sandbox/apt/machine-config.ts





const SOURCE_FILES = ['sources.list', 'sources.list.d', 'apt-mirrors.txt'];
const OTHER_FILES = ['trusted.gpg', 'trusted.gpg.d', 'keyrings', 'preferences', 'preferences.d'];
const HARMLESS_SETTING = /^(Acquire::(Check-Valid-Until|Check-Date|Retries|Languages)|APT::Install-Recommends) "\w*";$/gm;
/** A copy of the machine's `/etc/apt` without its credentials, proxies and hooks. */
async function machineAptFiles({ APT_CONFIG }) {
    const { stdout } = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('apt-config', ['dump'], { env: { PATH: paths/* SYSTEM_PATH */.sg, APT_CONFIG } });
    const valueOf = (name) => new RegExp(`^${name} "(.*)";$`, 'm').exec(stdout)?.[1] ?? '';
    const folder = external_node_path_.posix.resolve('/', valueOf('Dir'), valueOf('Dir::Etc'));
    return [
        ...SOURCE_FILES.flatMap((name) => copyOf(folder, name)).map(withoutLogins),
        ...OTHER_FILES.flatMap((name) => copyOf(folder, name)),
        { path: 'apt.conf.d/machine', content: `${stdout.match(HARMLESS_SETTING)?.join('\n') ?? ''}\n` },
        { path: 'preferences.d' },
    ];
}
function withoutLogins(entry) {
    return { ...entry, content: entry.content?.toString().replace(/:\/\/[^/\s]{0,4096}@/g, '://') };
}

;// CONCATENATED MODULE: ./src/sandbox/root/system-files.ts



/** The daemon writes this file when it starts. */
const DAEMON_LOG = '/run/docker.log';
/** Only the machine's root may open its own. */
const DPKG_LOCKS = ['lock', 'lock-frontend', 'triggers/Lock'].map((name) => `var/lib/dpkg/${name}`);
/** The files that the engine would give a container, relative to the root. */
function networkFiles(hostNames) {
    const hosts = ['localhost', paths/* HOST_NAME */.TI, ...hostNames].map((name) => `127.0.0.1\t${name}\n`);
    return [
        { path: 'etc/hosts', content: [...hosts, '::1\tlocalhost ip6-localhost ip6-loopback\n'].join('') },
        { path: 'etc/hostname', content: `${paths/* HOST_NAME */.TI}\n` },
        { path: 'etc/resolv.conf', content: `nameserver ${paths/* ROOT_NAME_SERVER */.pM.address}\n` },
    ];
}
/** What the machine's sudo, apt and dpkg need, relative to the root. `clientEnv` leads tools to the proxy. */
async function administrationFiles(env, clientEnv) {
    const sudoers = [
        `Defaults secure_path="${paths/* SYSTEM_PATH */.sg}"`,
        'Defaults !fqdn, !syslog, !use_pty',
        `Defaults env_keep += "${['DEBIAN_FRONTEND', ...Object.keys(clientEnv)].join(' ')}"`,
        'ALL ALL=(ALL:ALL) NOPASSWD: ALL',
    ];
    const permitAll = ['auth', 'account', 'session'].map((kind) => `${kind} required pam_permit.so\n`).join('');
    const aptProxy = ['http', 'https'].map((scheme) => `Acquire::${scheme}::Proxy "${paths/* PROXY_URL */.Rg}";\n`).join('');
    return [
        { path: 'etc/sudoers', content: `${sudoers.join('\n')}\n`, mode: 0o440 },
        ...['sudo', 'sudo-i'].map((name) => ({ path: `etc/pam.d/${name}`, content: permitAll })),
        ...(0,archive/* nestEntries */.T)('etc/apt', paths/* ROOT_UID */.K8, [
            ...['sources.list.d', 'keyrings', 'trusted.gpg.d'].map((path) => ({ path })),
            ...(await machineAptFiles(env)),
            { path: 'apt.conf.d/proxy', content: aptProxy },
        ]),
        ...DPKG_LOCKS.map((path) => ({ path, content: '' })),
        ...['root', 'mnt', 'srv', 'etc/docker', 'etc/profile.d', 'etc/sudoers.d'].map((path) => ({ path })),
    ];
}
function daemonVariables(clientEnv) {
    return { ...clientEnv, PATH: `${paths/* PATHS */.R7.guest}/root/daemon-bin:${paths/* SYSTEM_PATH */.sg}` };
}

// EXTERNAL MODULE: ./src/sandbox/persisted-snapshots.ts
var persisted_snapshots = __webpack_require__(2490);
;// CONCATENATED MODULE: ./src/sandbox/policy/limits.ts


/** Limits can change test results, so a limit that is not set defaults to what the machine has. */
function resolveLimits(requested, machine) {
    const reserve = Math.min(bytes/* GIB */.j9, machine.memoryBytes / 4);
    const limits = {
        memoryBytes: Math.floor((requested.memoryBytes ?? machine.memoryBytes - reserve) / bytes/* MIB */.D6) * bytes/* MIB */.D6,
        cpus: machine.cpus,
        cpuIds: machine.isRemote ? [...Array(machine.cpus).keys()] : usableCpus(),
        processes: requested.processes,
    };
    return withCpus(limits, requested.cpus);
}
/** Lowers the CPU limit to `cpus`. It never raises the limit. */
function withCpus(limits, cpus = Infinity) {
    return cpus < limits.cpus ? { ...limits, cpus, cpuSet: limits.cpuIds?.slice(0, Math.ceil(cpus)).join() } : limits;
}
function usableCpus() {
    const list = /^Cpus_allowed_list:\s*(\S+)/m.exec((0,external_node_fs_.readFileSync)('/proc/self/status', 'utf8'))?.[1] ?? '0';
    return list.split(',').flatMap((range) => {
        const [first = 0, last = first] = range.split('-').map(Number);
        return Array.from({ length: last - first + 1 }, (_, index) => first + index);
    });
}
function describeLimits(limits, hardQuota) {
    return [
        `${(0,bytes/* formatBytes */.z3)(limits.memoryBytes)} of memory`,
        `${limits.cpus} CPUs`,
        `${limits.processes} processes`,
        `${(0,bytes/* formatBytes */.z3)(limits.diskBytes)} of disk (${hardQuota ? 'tmpfs' : 'polled'})`,
        `${(0,bytes/* formatBytes */.z3)(limits.outputBytes)} of output per command`,
    ].join(', ');
}

;// CONCATENATED MODULE: ./src/sandbox/snapshot.ts




/** The snapshot of a sandbox that has written `frozen`. Those layers must no longer be mounted. */
function snapshotOf(origin, frozen, open) {
    const { config, scope, pod, limits, below = [] } = origin;
    const { baseIdentity, signal: interrupted } = config;
    const stack = [{ scope, pod, layers: frozen }, ...below];
    const layers = frozen.map(layerOnTopOf);
    return {
        open: (wanted) => openCopy({ ...origin, layers, below: stack, limits: withCpus(limits, wanted?.cpus) }, open),
        keep: baseIdentity &&
            ((name, memo) => abortable({ interrupted }, () => (0,persisted_snapshots/* persistSnapshot */.d5)(stack, (0,persisted_snapshots/* snapshotKey */.o1)(baseIdentity, name), memo))),
    };
}
function layerOnTopOf({ target, base, uid, mode, upper, lowers }) {
    return { target, base, uid, mode, lowers: [upper, ...lowers] };
}
/** A copy gets its own pod, so it shares no process, port or file with another replay. */
async function openCopy(options, open) {
    const { config, scope: parent, pod: origin } = options;
    const signals = { interrupted: config.signal, closed: parent.signal };
    const scope = await abortable(signals, () => Promise.resolve(parent.child()));
    const close = () => abortable({ interrupted: undefined }, () => scope.close());
    try {
        return await abortable(signals, async () => open({ ...options, scope, close, pod: await sandbox_pod/* Pod */.w9.open(scope, origin.spec) }));
    }
    catch (error) {
        await scope.closeQuietly();
        throw error;
    }
}

// EXTERNAL MODULE: ./src/sandbox/support/node-runtime.ts + 1 modules
var node_runtime = __webpack_require__(38619);
;// CONCATENATED MODULE: ./src/sandbox/docker-sandbox.ts
















/** A step can suspend the agent, so the host applies a timeout to each request. */
const REPLY_TIMEOUT_MS = 30_000;
class DockerSandbox {
    options;
    stepsScope;
    steps;
    paths;
    env;
    notes;
    memo;
    allowsSnapshots;
    hasPrivateDaemon;
    servesGitFetches = true;
    cacheUrl = `http://127.0.0.1:${paths/* CACHE_PORT */.Hx}/`;
    receipt = [];
    currentAgent;
    /** The limit that permanently stopped this sandbox. */
    terminatedBy;
    unreported = [];
    apt;
    constructor(options, 
    /** Owns the steps' container and the layers' volumes. Taking a snapshot closes this scope. */
    stepsScope, steps) {
        this.options = options;
        this.stepsScope = stepsScope;
        this.steps = steps;
        const { config, pod, limits } = options;
        this.paths = config.paths;
        this.env = config.env;
        this.notes = config.notes;
        this.memo = config.memo;
        this.allowsSnapshots = config.snapshotsUnavailable === undefined;
        this.hasPrivateDaemon = config.daemonEnv !== undefined;
        this.apt = createAptHandler({
            config: config.apt,
            scope: stepsScope,
            pod,
            image: config.image,
            limits,
            layers: steps.volumes,
        });
    }
    static async open(options) {
        const { config, pod, limits } = options;
        const stepsScope = options.scope.child();
        const { image, user, daemonEnv } = config;
        const { argv: main, env } = (0,node_runtime/* guestProgram */.B_)('agent.mjs');
        const commands = { main, terminal: (0,node_runtime/* guestProgram */.B_)('terminal.mjs', TERMINAL_PROGRAM_FILE).argv };
        const mounts = [...config.mounts, { kind: 'memory', target: paths/* PATHS */.R7.scratch, bytes: bytes/* MIB */.D6 }];
        const steps = await createPodContainer(stepsScope, pod, {
            image,
            commands,
            env,
            user,
            layers: options.layers,
            mounts,
            limits,
            daemonEnv,
        });
        const sandbox = new DockerSandbox(options, stepsScope, steps);
        // The agent starts meanwhile, but reads the facts only once the network is as the steps will find it.
        await Promise.all([sandbox.agent(), pod.ready]);
        const facts = await sandbox.facts();
        sandbox.receipt = checkIsolation(facts, { ...user, hasRoot: pod.spec.launcher !== undefined, limits, disk: pod.spec.disk, mounts: steps.mounts }, config.waived);
        if (!facts.canReadSources)
            throw new errors/* RefailError */.oC('setup', "The steps' user cannot read the sources folder.");
        pod.spec.disk.watch(stepsScope.signal, () => {
            sandbox.terminatedBy = limitHit('disk', limits);
            stepsScope.logger.debug('The sandbox exceeded its disk quota, so its containers are being killed.');
            void (0,removal/* killContainer */.Q)(pod.pauseContainer, stepsScope.logger);
        });
        return sandbox;
    }
    run(command) {
        return this.whileOpen(async () => {
            const { limits, pod, config } = this.options;
            const [agent] = await Promise.all([this.agent(), config.beforeCommand?.()]);
            if (!agent)
                return { exitCode: KILLED, obstacles: [this.terminatedBy ?? OUT_OF_TIME] };
            const onGitFetch = async () => {
                await command.onGitFetch?.();
                // A remote engine has a copy of the sources, which must get what was fetched.
                await config.beforeCommand?.();
            };
            const { exitCode, obstacles } = await runCommand({ ...command, onGitFetch }, {
                agent,
                limits,
                hardQuota: pod.spec.disk.hard,
                apt: this.apt,
                exitObstacle: async () => {
                    if (this.isTerminated())
                        return this.terminatedBy ?? OUT_OF_TIME;
                    return (await this.steps.container.inspect()).State.OOMKilled ? limitHit('memory', limits) : undefined;
                },
            });
            return { exitCode, obstacles: [...obstacles, ...this.unreported.splice(0)] };
        });
    }
    interact({ timeoutSeconds, onGitFetch, ...program }, terminal) {
        return this.whileOpen(async () => {
            await this.writeFiles([{ path: TERMINAL_PROGRAM_FILE, content: JSON.stringify(program) }]);
            const until = attachTerminal(this.steps.container, this.steps.execCommand('terminal'), terminal, this.stepsScope.logger);
            const watching = this.run({ until, timeoutSeconds, onGitFetch }).finally(async () => (await this.currentAgent)?.kill());
            const [{ obstacles }] = await Promise.all([watching, until]);
            return obstacles;
        });
    }
    /** Queues an obstacle that hit a service. The running command, or else the next one, reports it. */
    reportLater(obstacle) {
        this.unreported.push(obstacle);
    }
    writeFiles(files) {
        return this.whileOpen(async () => {
            const done = await this.request(writeRequest(files));
            // A full disk is not an error here: the next command reports it as an obstacle.
            if (done?.error?.startsWith('ENOSPC'))
                this.terminatedBy ??= limitHit('disk', this.options.limits);
            if (done?.code === 0 || this.isTerminated())
                return;
            throw new errors/* RefailError */.oC('setup', `A file could not be written in the sandbox: ${done?.error ?? 'the agent did not answer'}.`);
        });
    }
    readFiles(paths, maxBytes) {
        return this.whileOpen(async () => {
            const { onReply, files } = fileCollector(paths, maxBytes);
            return (await this.request({ type: 'read', paths, maxBytes }, onReply)) ? files() : new Map();
        });
    }
    deniedHosts() {
        return this.options.config.deniedHosts();
    }
    async snapshot({ endProcesses = false } = {}) {
        const { config, scope } = this.options;
        const reason = await this.whileOpen(() => this.whyNoSnapshot(endProcesses));
        scope.logger.debug(reason ? `No snapshot was taken: ${reason}.` : "Taking a snapshot of the sandbox's files.");
        if (reason)
            return undefined;
        // An overlay's upper folder can become a lower folder only after it is unmounted.
        await abortable({ interrupted: config.signal }, () => this.stepsScope.close());
        return snapshotOf(this.options, this.steps.layers, (copy) => DockerSandbox.open(copy));
    }
    close() {
        return this.options.close();
    }
    async whyNoSnapshot(endProcesses) {
        const { snapshotsUnavailable } = this.options.config;
        if (snapshotsUnavailable)
            return snapshotsUnavailable;
        if (this.hasPrivateDaemon && (await this.readFiles([DAEMON_LOG], 0)).size > 0)
            return 'the steps have used Docker';
        const done = await this.request({ type: 'count-processes' });
        if (!done || done.error)
            return `the agent could not count the running processes (${done?.error ?? 'no reply'})`;
        return done.code === 0 || endProcesses ? undefined : `the steps left background processes running (${done.code})`;
    }
    async facts() {
        let facts;
        const done = await this.request({ type: 'facts' }, (reply) => {
            if (reply.type === 'facts')
                facts = reply.facts;
        });
        if (facts)
            return facts;
        const reason = done?.error ?? (await this.currentAgent)?.stderrTail ?? '';
        if (this.options.pod.spec.launcher)
            throw new errors/* RootUnavailableError */.FS(reason);
        throw new errors/* RefailError */.oC('setup', `The steps' container exited during startup: ${reason}`);
    }
    async request(request, onReply) {
        const agent = await this.agent();
        const timer = setTimeout(() => agent?.abandon(`did not answer a "${request.type}" request in time`), REPLY_TIMEOUT_MS);
        return agent?.call(request, onReply).done.finally(() => clearTimeout(timer));
    }
    /**
     * Returns the running agent. A killed container is restarted with its files intact, so that the replay can continue.
     */
    async agent() {
        if (this.isTerminated())
            return undefined;
        const start = () => AgentClient.start(this.steps.container, this.stepsScope);
        this.currentAgent =
            this.currentAgent?.then((agent) => (agent.isAlive ? agent : agent.kill().then(start))) ?? start();
        return this.currentAgent;
    }
    isTerminated() {
        return this.terminatedBy !== undefined || Date.now() >= this.options.pod.spec.deadline;
    }
    whileOpen(work) {
        return abortable({ interrupted: this.options.config.signal, closed: this.stepsScope.signal }, work);
    }
}

// EXTERNAL MODULE: ./src/model/egress.ts
var egress = __webpack_require__(11494);
;// CONCATENATED MODULE: ./src/sandbox/policy/grants.ts




// This file decides which sandboxes get the privileges beyond the steps' own user: root, the Docker socket and apt.
function rootGrant(allowed, trust) {
    const hasRoot = allowed && (0,egress/* isOwnCode */.K)(trust);
    const ignored = "allow-root was ignored: untrusted code, such as a fork's, never gets root.";
    return { hasRoot, notes: allowed && !hasRoot ? [ignored] : [] };
}
function dockerSocketGrant({ dockerSocket }, { trust }, source) {
    const ignored = (why) => ({ mounts: [], notes: [`allow-docker-socket was ignored: ${why}.`] });
    if (!dockerSocket)
        return { mounts: [], notes: [] };
    if (trust !== 'trusted')
        return ignored("untrusted code, such as a fork's, never gets the Docker socket");
    if (source === undefined)
        return ignored('a remote engine cannot mount a socket from this machine');
    return {
        mounts: [{ kind: 'host', source, target: paths/* PATHS */.R7.dockerSocket }],
        env: { DOCKER_HOST: `unix://${paths/* PATHS */.R7.dockerSocket}` },
        extraGroup: (0,external_node_fs_.statSync)(source).gid,
        notes: [
            'Warning: allow-docker-socket gave the steps the Docker socket. With it they are root on this machine, and can bypass every control of the sandbox.',
        ],
    };
}
function aptGrant(spec, root, env, clientEnv) {
    if (!(0,egress/* isOwnCode */.K)(spec.trust) && spec.image?.chosenBy === 'workflow') {
        return {
            unavailable: 'apt runs as root, and an image chosen by an untrusted workflow could replace it with any program',
        };
    }
    if (!root.layers.some(({ target, lowers }) => target === '/usr' && lowers.length > 0)) {
        return { unavailable: 'this Docker engine cannot make a copy-on-write /usr' };
    }
    // A step could listen where a name leads, and pose as the mirror. The proxy's own port is taken before any step runs.
    const proxyEnv = { ...clientEnv, http_proxy: paths/* PROXY_URL */.Rg, https_proxy: paths/* PROXY_URL */.Rg, no_proxy: '', NO_PROXY: '' };
    return { proxyEnv, etcApt: root.image ? undefined : () => machineAptFiles(env) };
}

// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/sandbox/rootfs/image-scan.ts









const image_scan_REPLY_TIMEOUT_MS = 60_000;
const path = schemas/* string */.YjP()
    .max(1024)
    .transform((text) => external_node_path_.posix.resolve('/', text));
const scanSchema = schemas/* object */.Ikc({
    passwd: schemas/* string */.YjP(),
    group: schemas/* string */.YjP(),
    missingTools: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** The system folders that are not symbolic links. */
    systemFolders: schemas/* array */.YOg(path),
    /** The folders that installers write to, relative to `/usr/local`. */
    installFolders: schemas/* array */.YOg(path),
    /** The topmost folders that belong to someone other than root. */
    ownedFolders: schemas/* array */.YOg(schemas/* object */.Ikc({ path, uid: schemas/* int */.Whr() })),
    /** Folders such as `/run`, in which a server expects its subfolders to exist. */
    runtimeFolders: schemas/* array */.YOg(schemas/* object */.Ikc({ path, subfolders: schemas/* array */.YOg(path) })),
});
/** Scans an image from inside. The container keeps running, with the image's files mounted, until `scope` closes. */
async function scanImage(scope, pod, image, purpose) {
    // The image's volumes are mounted explicitly, because the engine would otherwise make them writable.
    const volumes = image.volumes.map(async (target) => ({
        kind: 'volume',
        source: await scope.volume(),
        target,
        writable: false,
        seeded: true,
    }));
    const container = await scope.container({
        image: image.id,
        ...(0,node_runtime/* guestProgram */.B_)('scan-image.mjs', purpose, ...image.volumes),
        user: { uid: paths/* NOBODY_UID */.FT },
        mounts: [...pod.spec.supportMounts, ...(await Promise.all(volumes))],
        limits: sandbox_pod/* HELPER_LIMITS */.GP,
        namespaces: { pauseContainer: pod.pauseContainer.id },
    });
    await pod.started;
    const attachment = await (0,attach/* startAttached */.p)(container, scope.docker, { firstLineBytes: bytes/* MIB */.D6 });
    const line = await Promise.race([attachment.firstLine, (0,external_node_timers_promises_.setTimeout)(image_scan_REPLY_TIMEOUT_MS, undefined, { ref: false })]);
    try {
        return { container, scan: scanSchema.parse(JSON.parse(line ?? '')) };
    }
    catch (cause) {
        throw new errors/* RefailError */.oC('setup', `The image ${image.name} could not be scanned: ${attachment.tail()}`, { cause });
    }
}

;// CONCATENATED MODULE: ./src/sandbox/root/image-copy.ts



/**
 * Copies an image's files to a volume, and gives the root layer on top of it. The engine keeps an image as an overlay,
 * and the kernel cannot id-map one.
 */
async function copyImage(scope, image, emptyImage) {
    const source = await scope.volume();
    const copying = scope.child();
    const idle = {
        argv: ['never-started'],
        user: { uid: paths/* NOBODY_UID */.FT },
        limits: sandbox_pod/* HELPER_LIMITS */.GP,
        namespaces: { hostNames: [] },
    };
    const [from, to] = await Promise.all([
        copying.container({ ...idle, image: image.id, mounts: [] }),
        copying.container({ ...idle, image: emptyImage, mounts: [(0,sandbox_pod/* storeMount */.xr)(source)] }),
    ]);
    await to.putArchive(await from.export(), { path: paths/* PATHS */.R7.store });
    await copying.close();
    return { target: '/', lowers: [], uid: paths/* ROOT_UID */.K8, base: { kind: 'volume', source } };
}
/** The user that the image says it runs as. */
function imageUser(image, { passwd, group }) {
    const rowOf = (file, wanted) => file
        .split('\n')
        .map((line) => line.split(':'))
        .find(([name, , id]) => name === wanted || id === wanted) ?? [];
    const [user = '', groupName] = (image.user || '0').split(':');
    const [, , uid = user, ownGid = '0', , home = '/'] = rowOf(passwd, user);
    const gid = groupName === undefined ? ownGid : (rowOf(group, groupName)[2] ?? groupName);
    if ([uid, gid].some((id) => !/^\d+$/.test(id) || Number(id) >= paths/* MAPPED_IDS */.pR.idCount)) {
        throw new errors/* RefailError */.oC('setup', `The image ${image.name} runs as "${image.user}", who has no id below ${paths/* MAPPED_IDS */.pR.idCount}.`);
    }
    return { uid: Number(uid), gid: Number(gid), home };
}

;// CONCATENATED MODULE: ./src/sandbox/root/merged-layers.ts




/**
 * Joins layers into as few mounts as possible, below `root`. The sandbox's root can unmount, so no mount may be what hides
 * a file. It also expects to remove a folder such as /usr/share/dotnet, which a mount point would prevent.
 */
function mergeLayers(root, layers) {
    const withEntries = (layer) => ({
        ...layer,
        entries: [...(layer.entries ?? [])],
    });
    const first = withEntries(root);
    const merged = [first];
    for (const layer of (0,rootfs_layer/* lastAtEachTarget */.gB)(layers).sort((a, b) => a.target.length - b.target.length)) {
        const outer = merged.findLast(({ target }) => (0,paths/* isWithin */.UO)(target, layer.target)) ?? first;
        const path = external_node_path_.posix.relative(outer.target, layer.target);
        const [source] = layer.lowers;
        if (source === undefined || alreadyShows(outer, path, source))
            outer.entries.push(...(0,rootfs_layer/* contentsAt */.iV)(path, layer));
        else
            merged.push(withEntries({ ...layer, lowers: [], base: { kind: 'host', source } }));
    }
    return merged;
}
/** Writes files, whose paths are relative to the root, on top of what the merged layers have. */
function withFiles(layers, files) {
    const ownerOf = ({ path }) => layers.findLast(({ target }) => (0,paths/* isWithin */.UO)(target, `/${path}`));
    return layers.map((layer) => {
        const own = files.filter((file) => ownerOf(file) === layer);
        const added = own.map((file) => ({ ...file, path: external_node_path_.posix.relative(layer.target, `/${file.path}`) }));
        return { ...layer, entries: [...(layer.entries ?? []), ...added] };
    });
}
/** A layer's base does not include the file systems that are mounted below it. */
function alreadyShows({ base }, path, source) {
    return (base?.kind === 'host' &&
        external_node_path_.posix.join(base.source, path) === source &&
        (0,external_node_fs_.statSync)(base.source).dev === (0,external_node_fs_.statSync)(source).dev);
}

;// CONCATENATED MODULE: ./src/sandbox/services/service-account.ts





const MAX_OWNED_FOLDERS = 16;
/** With root, a service starts as its image says. Without, it starts as the user that it would have become. */
function serviceAccount(image, scan, hostNames) {
    if (image.copy) {
        const { home, ...user } = imageUser(image, scan);
        const env = { PATH: paths/* SYSTEM_PATH */.sg, HOME: home, HOSTNAME: paths/* HOST_NAME */.TI, ...image.env };
        return { user, env, layers: withFiles([image.copy], networkFiles(hostNames)) };
    }
    const user = serviceUser(image, scan);
    return { user, env: {}, layers: serviceLayers(image, scan, user.uid) };
}
/** Guesses the user that the image's entrypoint would have switched to if it had started as root. */
function serviceUser(image, scan) {
    const users = scan.passwd
        .split('\n')
        .map((line) => line.split(':'))
        .map(([name = '', , uid, gid]) => ({ name, uid: Number(uid), gid: Number(gid) }));
    const [declared = ''] = image.user.split(':');
    const names = [image.name.split('/').at(-1), ...image.entrypoint, ...image.command].join(' ').split(/[^a-z]+/);
    const candidates = [
        /^\d+$/.test(declared) ? Number(declared) : users.find(({ name }) => name === declared)?.uid,
        ...scan.ownedFolders.filter(({ path }) => image.volumes.includes(path)).map(({ uid }) => uid),
        ...users.filter(({ name }) => name !== 'bin' && names.includes(name)).map(({ uid }) => uid),
        // Packages add accounts in order, so the server's is likely to be the last that owns anything.
        users.findLast((user) => scan.ownedFolders.some(({ uid }) => uid === user.uid))?.uid,
    ];
    const uid = candidates.find(isUnprivileged) ?? paths/* NOBODY_UID */.FT;
    const gid = users.find((user) => user.uid === uid)?.gid;
    return { uid, gid: isUnprivileged(gid) ? gid : uid };
}
/** The writable layers of a service: the folders that its entrypoint would have given to that user with chown. */
function serviceLayers(image, scan, uid) {
    const owned = scan.ownedFolders.filter((folder) => folder.uid === uid).slice(0, MAX_OWNED_FOLDERS);
    return [
        (0,rootfs_layer/* temporaryLayer */.Xx)('/tmp', uid),
        (0,rootfs_layer/* temporaryLayer */.Xx)('/var/tmp', uid),
        ...scan.runtimeFolders.slice(0, MAX_OWNED_FOLDERS).map(({ path: target, subfolders }) => ({
            target,
            lowers: [],
            uid,
            entries: subfolders.map((path) => ({ path })),
        })),
        ...image.volumes.map((target) => ({ target, lowers: [], uid })),
        ...owned.map(({ path: target }) => ({ target, lowers: [], uid, seeded: true })),
    ];
}
function isUnprivileged(id) {
    return id !== undefined && Number.isInteger(id) && id > paths/* ROOT_UID */.K8 && id < 2 ** 31 && id !== paths/* PAUSE_UID */.KW;
}

;// CONCATENATED MODULE: ./src/sandbox/services/start-service.ts









const DEFAULT_HEALTH = { intervalSeconds: 30, timeoutSeconds: 30, retries: 3 };
const PORTS_TIMEOUT_SECONDS = 30;
const RECHECK_MS = 250;
/** Resolves when the service is ready for steps. */
async function startService({ scope, pod, limits, service, image, onOutOfMemory, }) {
    const scanScope = scope.child();
    const { scan } = await scanImage(scanScope, pod, image, 'service');
    const healthCheck = service.health ? ['/bin/sh', '-c', service.health.command] : image.healthCheck;
    const commands = { main: [...image.entrypoint, ...(service.command ?? image.command)], health: healthCheck ?? [] };
    const { user, layers, env } = serviceAccount(image, scan, pod.spec.hostNames);
    const request = {
        image: image.id,
        commands,
        env: { ...env, ...service.env },
        cwd: image.cwd,
        user,
        layers,
        mounts: [],
        limits,
    };
    const [{ container, execCommand }] = await Promise.all([createPodContainer(scope, pod, request), scanScope.close()]);
    const attachment = await (0,attach/* startAttached */.p)(container, scope.docker);
    attachment.ended
        .then(async () => {
        await container.wait();
        if ((await container.inspect()).State.OOMKilled)
            onOutOfMemory();
    })
        .catch((error) => {
        // Closing the scope removes the container, and then there is no step left to report to.
        if (!scope.signal.aborted)
            scope.logger.debug(`The service ${service.name} could not be inspected after it exited: ${(0,errors/* messageOf */.bD)(error)}`);
    });
    const ready = async () => {
        // The ports come first, because a database that is still initializing passes its health check on a Unix socket.
        const ports = service.ports.map((port) => String(port.container));
        const probe = (0,node_runtime/* guestProgram */.B_)('await-ports.mjs', String(PORTS_TIMEOUT_SECONDS), ...ports);
        if (ports.length > 0)
            await succeeds(pod.pauseContainer, probe.argv, PORTS_TIMEOUT_SECONDS, paths/* PAUSE_UID */.KW);
        return healthCheck === undefined || becomesHealthy(container, execCommand('health'), service);
    };
    const isReady = ready().catch((error) => {
        scope.logger.debug(`The readiness check of the service ${service.name} failed: ${(0,errors/* messageOf */.bD)(error)}`);
        return false;
    });
    if (await Promise.race([isReady, attachment.ended.then(() => false)])) {
        scope.logger.debug(`The service ${service.name} (${image.name}) is ready, and runs as uid ${user.uid}.`);
        return;
    }
    throw new errors/* RefailError */.oC('setup', `The service ${service.name} did not become ready. ${image.copy ? '' : `It runs as uid ${user.uid} without root. See allow-root. `}Its last output was:\n${attachment.tail()}`);
}
/** Waits as long as the engine's own health check would, but polls more often. */
async function becomesHealthy(container, argv, { health }) {
    const { intervalSeconds, timeoutSeconds, retries } = health ?? DEFAULT_HEALTH;
    const deadline = Date.now() + intervalSeconds * (retries + 1) * 1000;
    while (!(await succeeds(container, argv, timeoutSeconds))) {
        if (Date.now() > deadline)
            return false;
        await (0,external_node_timers_promises_.setTimeout)(RECHECK_MS);
    }
    return true;
}
async function succeeds(container, argv, timeoutSeconds, uid) {
    const User = uid === undefined ? undefined : `${uid}:${uid}`;
    const exec = await container.exec({ Cmd: [...argv], User, AttachStdout: true, AttachStderr: true });
    const output = await exec.start({});
    const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
    await (0,external_node_stream_promises_.finished)(output.resume(), { signal, writable: false }).catch((error) => {
        output.destroy();
        // After a timeout the command has no exit code, which counts as a failure below.
        if (!signal.aborted)
            throw error;
    });
    return (await exec.inspect()).ExitCode === 0;
}

;// CONCATENATED MODULE: ./src/sandbox/create-sandbox.ts









const NO_OVERLAYS = 'This Docker engine cannot mount overlays, so the toolchains were read-only and apt could not install.';
/** Starts the steps' container and the services in a pod. */
async function createSandbox(spec, options, resources, { pod, root, supportFiles, support, base, services, notes, limits: containerLimits }) {
    const { engine, scope, overlays } = resources;
    const { logger } = options;
    const { client } = supportFiles;
    const { disk } = pod.spec;
    const hasRoot = pod.spec.launcher !== undefined;
    const socket = dockerSocketGrant(options.capabilities, spec, engine.isRemote ? undefined : (0,connection/* engineSocket */.I6)(options.env));
    const { home, work, toolCache } = paths/* LAYOUTS */.my[spec.layout];
    const node = root.image ? node_runtime/* PORTABLE_NODE */.bs : support.node;
    const targets = root.layers.map(({ target }) => target);
    const baseIdentity = { identity: root.identity, uid: root.user.uid, homeFiles: client.homeFiles, targets };
    const persisted = spec.resume && overlays
        ? await (0,persisted_snapshots/* openPersistedSnapshot */.WX)(scope, pod, { ...spec.resume, name: (0,persisted_snapshots/* snapshotKey */.o1)(baseIdentity, spec.resume.name) })
        : undefined;
    const config = {
        image: root.image ?? pod.spec.image,
        mounts: [...support.mounts, ...root.mounts, ...socket.mounts, ...support.sourceMounts],
        user: { ...root.user, extraGroup: socket.extraGroup },
        paths: { home, work, toolCache, node, sources: paths/* PATHS */.R7.sources, guest: paths/* PATHS */.R7.guest },
        env: { ...root.env, ...client.env, ...socket.env, HOME: home },
        daemonEnv: root.daemonEnv,
        notes: [...notes, ...socket.notes, ...(overlays ? [] : [NO_OVERLAYS])],
        apt: hasRoot ? { unavailable: 'the sandbox has no apt' } : aptGrant(spec, root, options.env, client.env),
        snapshotsUnavailable: whyNoSnapshots(spec, overlays),
        baseIdentity: persisted ? undefined : baseIdentity,
        memo: persisted?.memo,
        waived: options.waivedControls,
        signal: options.signal,
        beforeCommand: support.beforeCommand,
        deniedHosts: () => supportFiles.proxy.deniedHosts(),
    };
    const layers = root.layers.map((layer) => persisted?.restore(layer) ?? layer);
    const limits = { ...containerLimits, diskBytes: disk.bytes, outputBytes: options.limits.outputBytes };
    const rootName = 'layers' in base ? "this machine's toolchains" : `the image ${base.name}`;
    logger.debug(`Starting a sandbox on ${rootName}: ${engine.isRemote ? 'remote' : 'local'} engine, overlays ${overlays ? 'on' : 'off'}, ${spec.layout} layout, trust "${spec.trust}", uid ${root.user.uid}${hasRoot ? ' with root' : ''}, PATH ${root.env.PATH}`);
    logger.debug(`Sandbox limits: ${describeLimits(limits, disk.hard)}, and a lifetime of ${spec.lifetimeSeconds} s.`);
    const sandbox = await DockerSandbox.open({ config, scope, pod, layers, limits, close: resources.close });
    logger.debug(`Isolation check: ${sandbox.receipt.map(({ check, observed }) => `${check}: ${observed}`).join('; ')}`);
    // Service images are untrusted, so they start after the isolation check.
    const onOutOfMemory = () => sandbox.reportLater(limitHit('memory', limits));
    await Promise.all(services.map((each) => startService({ scope, pod, limits: containerLimits, onOutOfMemory, ...each })));
    return sandbox;
}
function whyNoSnapshots({ services }, overlays) {
    if (!overlays)
        return 'the engine cannot mount overlays';
    return services.length > 0 ? 'the job has services' : undefined;
}

// EXTERNAL MODULE: ./src/sandbox/engine/mark-handled.ts
var mark_handled = __webpack_require__(79026);
// EXTERNAL MODULE: ./src/sandbox/leftovers.ts
var leftovers = __webpack_require__(76287);
;// CONCATENATED MODULE: ./src/sandbox/services/service-network.ts


const MAX_SERVICES = 10;
/** Services and steps share one loopback interface, so a name is an alias for it and a mapped port is a forward. */
function serviceNetwork(services) {
    if (services.length > MAX_SERVICES)
        throw new errors/* RefailError */.oC('setup', `A replay can have at most ${MAX_SERVICES} services.`);
    const portOwners = new Map([
        [paths/* PROXY_PORT */.zk, "refail's proxy"],
        [paths/* CACHE_PORT */.Hx, "refail's cache service"],
    ]);
    const forwards = new Map();
    for (const { name, ports } of services) {
        if (!/^\w[\w.-]{0,62}$/.test(name))
            throw new errors/* RefailError */.oC('setup', `The service name "${name}" is not a valid host name.`);
        for (const { container, host = container } of ports) {
            for (const port of [container, host]) {
                const owner = portOwners.get(port) ?? name;
                if (owner !== name)
                    throw new errors/* RefailError */.oC('setup', `Both ${owner} and ${name} need port ${port}, but the containers of a replay share one network interface.`);
                portOwners.set(port, name);
            }
            if (host !== container)
                forwards.set(host, container);
        }
    }
    return { hostNames: services.map(({ name }) => name), forwards: [...forwards] };
}

;// CONCATENATED MODULE: ./src/sandbox/engine/public-images.ts



/** Provides Node.js to every container on a remote engine, which cannot mount this machine's. */
const RUNTIME_IMAGE = 'node:24-slim';
/** The default image for steps on a remote engine. It also has git, curl, Python and a C toolchain. */
const GENERAL_IMAGE = 'node:24';
/** One of Docker Hub's official images, or its copy in the mirror that `REFAIL_IMAGE_MIRROR` names. */
function publicImage(name, { REFAIL_IMAGE_MIRROR: mirror }) {
    return mirror ? `${mirror.replace(/\/$/, '')}/${name}` : name;
}
/**
 * The operator did not choose this image, so it is pulled only from a registry that a workflow's image may come from.
 */
async function ensurePublicImage(scope, name, egress, pullOptions) {
    try {
        return await ensureImage(scope, name, { ...pullOptions, pullForbidden: whyNoPull(name, egress) });
    }
    catch (error) {
        throw (0,errors/* isRefailError */.qr)(error, 'setup') && !scope.signal.aborted ? (0,connection/* remoteEngineNeedsImage */.zk)(error) : error;
    }
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./node_modules/tar-stream/index.js
var tar_stream = __webpack_require__(56118);
;// CONCATENATED MODULE: ./src/sandbox/remote/folder-sync.ts








/** Matches the temporary files that git or refail is still writing. */
const PARTIAL_FILE = /^tmp_|\.(?:lock|new)$/;
/** Mirrors one of refail's host folders into a container's volume, by uploading what has changed. */
class FolderSync {
    folder;
    container;
    target;
    serially = (0,p_limit/* default */.A)(1);
    sent = new Map();
    constructor(folder, container, target) {
        this.folder = folder;
        this.container = container;
        this.target = target;
    }
    update() {
        return this.serially(async () => {
            const now = new Map(walk(this.folder, '.'));
            const changed = [...now].filter(([path, stats]) => !isSame(stats, this.sent.get(path)));
            // An archive cannot delete a file, so a deleted file is emptied. That is only ever git's list of shallow commits,
            // for which empty and missing mean the same.
            const gone = [...this.sent].filter(([path, stats]) => stats.isFile() && !now.has(path));
            if (changed.length + gone.length === 0)
                return;
            const tar = (0,tar_stream.pack)();
            for (const [name] of gone)
                tar.entry({ name }, '');
            const sending = this.container.putArchive(external_node_stream_.Readable.from(tar), { path: this.target });
            // The engine locks the container while an upload is open, so a read error must abort the upload.
            this.fill(tar, changed).catch((cause) => tar.destroy(new Error((0,errors/* messageOf */.bD)(cause), { cause })));
            await sending;
            this.sent = now;
        });
    }
    async fill(tar, entries) {
        for (const [name, stats] of entries) {
            const header = { name, mode: stats.mode & 0o777 };
            if (stats.isDirectory())
                tar.entry({ ...header, type: 'directory' });
            else
                await (0,external_node_stream_promises_.pipeline)((0,external_node_fs_.createReadStream)((0,external_node_path_.join)(this.folder, name)), tar.entry({ ...header, size: stats.size }));
        }
        tar.finalize();
    }
}
/** Yields folders and regular files, each folder before its contents. */
function* walk(root, folder) {
    for (const name of (0,optional_files/* listFolder */.bt)((0,external_node_path_.join)(root, folder))) {
        const path = external_node_path_.posix.join(folder, name);
        const stats = (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false });
        if (stats?.isFile() && !PARTIAL_FILE.test(name))
            yield [path, stats];
        if (!stats?.isDirectory())
            continue;
        yield [path, stats];
        yield* walk(root, path);
    }
}
function isSame(now, before) {
    return now.isDirectory() ? before !== undefined : now.mtimeMs === before?.mtimeMs && now.size === before.size;
}

// EXTERNAL MODULE: external "node:http2"
var external_node_http2_ = __webpack_require__(32467);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/sandbox/remote/relay.ts







const WINDOW_BYTES = bytes/* MIB */.D6;
const MAX_STALE_READINGS = 400;
const NO_SPACE = { bytes: 0, inodes: 0 };
/**
 * Starts the relay container and forwards its connections to the proxy at `proxySocket`. Returns a reader for the free
 * space that the relay reports.
 */
async function startRelay(container, { docker, logger }, proxySocket) {
    const [traffic, reports] = [new external_node_stream_.PassThrough(), new external_node_stream_.PassThrough()];
    const { input, ended } = await (0,attach/* startAttached */.p)(container, docker, {
        stdout: (chunk) => traffic.write(chunk),
        stderr: (chunk) => reports.write(chunk),
    });
    const link = new external_node_stream_.Duplex({ read: () => undefined, write: (chunk, _, done) => input.write(chunk, done) });
    traffic.on('data', (chunk) => link.push(chunk));
    void ended.then(() => link.destroy());
    (0,external_node_http2_.createServer)({ settings: { initialWindowSize: WINDOW_BYTES }, maxSessionMemory: 128 })
        .on('stream', (stream) => forwardToProxy(stream, proxySocket, logger))
        .emit('connection', link);
    let latest = NO_SPACE;
    let staleReadings = 0;
    let stderrTail = '';
    await new Promise((resolve, reject) => {
        (0,external_node_readline_.createInterface)({ input: reports }).on('line', (line) => {
            const [, bytes, inodes] = /^free (\d+) (\d+)$/.exec(line) ?? [];
            if (bytes === undefined)
                return void (stderrTail = `${stderrTail}\n${line}`.slice(-2000));
            latest = { bytes: Number(bytes), inodes: Number(inodes) };
            staleReadings = 0;
            resolve();
        });
        void ended.then(() => reject(new errors/* RefailError */.oC('setup', `The sandbox's relay container did not start:${stderrTail}`)));
    });
    // If the relay stops reporting, the disk counts as full, so that the quota fails closed.
    return () => (input.destroyed || staleReadings++ > MAX_STALE_READINGS ? NO_SPACE : latest);
}
function forwardToProxy(stream, path, logger) {
    const proxy = (0,external_node_net_.connect)({ path, allowHalfOpen: true });
    stream
        .on('error', (error) => logger.debug(`A relayed proxy connection failed: ${error.message}`))
        .on('close', () => proxy.destroySoon());
    if (stream.destroyed)
        return;
    stream.respond();
    stream.pipe(proxy);
    proxy.on('error', () => stream.destroy()).pipe(stream);
}

;// CONCATENATED MODULE: ./src/sandbox/remote/upload.ts







/**
 * Uploads the support files and the sources to a volume, for a remote engine that cannot mount this machine's files.
 */
async function uploadSupportFiles(scope, { supportFiles, sourcesFolder, image, deadline }) {
    const volume = { kind: 'volume', source: await scope.volume(), target: paths/* SUPPORT_ROOT */.z5 };
    const socket = `${paths/* PATHS */.R7.relay}/proxy.sock`;
    const parameters = { deadline, runtime: paths/* PATHS */.R7.runtime, socket, windowBytes: WINDOW_BYTES };
    const relay = await scope.container({
        image: image.id,
        argv: ['node', `${paths/* PATHS */.R7.guest}/relay.mjs`, JSON.stringify(parameters)],
        user: { uid: paths/* PAUSE_UID */.KW },
        mounts: [{ ...volume, writable: true }],
        limits: sandbox_pod/* HELPER_LIMITS */.GP,
        namespaces: { hostNames: [] },
    });
    const relativeToRoot = (path) => external_node_path_.posix.relative(paths/* SUPPORT_ROOT */.z5, path);
    const relayFolders = await (0,archive/* createArchive */.t)([
        ...[paths/* PATHS */.R7.runtime, paths/* PATHS */.R7.relay].map((path) => ({ path: relativeToRoot(path), uid: paths/* PAUSE_UID */.KW })),
        { path: relativeToRoot(paths/* PATHS */.R7.proxySocket), linkTo: relativeToRoot(socket) },
    ]);
    await new FolderSync(supportFiles.hostPath(paths/* SUPPORT_ROOT */.z5), relay, paths/* SUPPORT_ROOT */.z5).update();
    await relay.putArchive(relayFolders, { path: paths/* SUPPORT_ROOT */.z5 });
    const sources = new FolderSync(sourcesFolder, relay, paths/* PATHS */.R7.sources);
    return {
        mounts: [{ ...volume, writable: false }],
        sourceMounts: [],
        node: node_runtime/* PORTABLE_NODE */.bs,
        readFreeSpace: await startRelay(relay, scope, supportFiles.hostPath(paths/* PATHS */.R7.proxySocket)),
        beforeCommand: () => sources.update(),
    };
}

;// CONCATENATED MODULE: ./src/guest/install-folders.mjs



/** Folders that installers write into, on the way down from a prefix such as `/usr/local`. */
const INSTALL_FOLDER =
  /^(s?bin|etc|include|lib(64|exec)?|share|man\d?|doc|src|pkgconfig|cmake|node_modules|(python|pypy)\d.*|(site|dist)-packages|__pycache__|ruby|gems|rustlib|cargo|rustup|bundle|shims|tmp|downloads|update-hashes|alias|venvs|envs|pkgs)$/
/** Folders that hold one subfolder for each version of a tool. */
const VERSIONED = /^(versions|toolchains|node|Python|PyPy|Ruby|go|python|v?\d[\w.+-]*)$/
/** These folders hold packages, which an installer replaces whole, so the search stops at them. */
const PACKAGE_FOLDER = /^(s?bin|node_modules|(site|dist)-packages|__pycache__|include|doc|shims)$/
const MAX_FOLDERS = 2000

/**
 * The folders below `root` that package managers add to, relative to it. Links are not followed.
 * @param {string} root
 * @returns {string[]}
 */
function installFolders(root) {
  const found = []
  const queue = [{ path: '.', name: '' }]
  for (const parent of queue) {
    for (const name of (0,optional_files/* subfolders */.E)((0,external_node_path_.join)(root, parent.path))) {
      if (!INSTALL_FOLDER.test(name) && !VERSIONED.test(name) && !VERSIONED.test(parent.name)) continue
      const path = (0,external_node_path_.join)(parent.path, name)
      if (found.push(path) === MAX_FOLDERS) return found
      if (!PACKAGE_FOLDER.test(name)) queue.push({ path, name })
    }
  }
  return found
}

// EXTERNAL MODULE: ./src/sandbox/rootfs/machine-variables.ts
var machine_variables = __webpack_require__(6218);
// EXTERNAL MODULE: ./src/sandbox/rootfs/toolchains.ts
var rootfs_toolchains = __webpack_require__(1479);
;// CONCATENATED MODULE: ./src/sandbox/rootfs/var.ts





const APT_FOLDERS = [
    'tmp',
    'log/apt',
    'cache/debconf',
    'lib/dpkg',
    'lib/ucf',
    'lib/apt/lists/partial',
    'cache/apt/archives/partial',
];
const PHP_SESSIONS = 'lib/php/sessions';
const WORLD_CAN_LIST = 0o005;
const DEPTH = 2;
const MAX_SUBFOLDERS = 100;
/**
 * `/var` with the machine's folders and none of its files. dpkg lists the machine's packages as installed, so their
 * triggers run, and fail without their folders.
 */
function varLayers(uid) {
    const hasPhp = (0,external_node_fs_.existsSync)((0,external_node_path_.join)('/var', PHP_SESSIONS));
    const folders = [...APT_FOLDERS, ...['lib', 'cache'].flatMap((path) => publicFolders(path, DEPTH))];
    const entries = [...folders, ...(hasPhp ? [PHP_SESSIONS] : [])].map((path) => ({ path }));
    return [
        { target: '/var', lowers: [], uid: paths/* ROOT_UID */.K8, entries: [...entries, { path: 'run', linkTo: '/run' }] },
        ...(hasPhp ? [(0,rootfs_layer/* temporaryLayer */.Xx)((0,external_node_path_.join)('/var', PHP_SESSIONS), uid)] : []),
    ];
}
function publicFolders(path, depth) {
    const stats = (0,optional_files/* readOr */.Cq)(() => (0,external_node_fs_.lstatSync)((0,external_node_path_.join)('/var', path)), undefined);
    if (!stats?.isDirectory() || (stats.mode & WORLD_CAN_LIST) !== WORLD_CAN_LIST)
        return [];
    const names = depth > 0 ? (0,optional_files/* listFolder */.bt)((0,external_node_path_.join)('/var', path)).slice(0, MAX_SUBFOLDERS) : [];
    return [path, ...names.flatMap((name) => publicFolders((0,external_node_path_.join)(path, name), depth - 1))];
}

;// CONCATENATED MODULE: ./src/sandbox/rootfs/machine-root.ts











const SYSTEM_FOLDERS = ['/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32'];
/** Where pip installs for a user. The sandbox has an empty one. */
const USER_BIN = '.local/bin';
const DPKG_STATE = '/var/lib/dpkg';
/** What the home folder of a hosted runner has, and scripts rely on. */
const HOME_ENTRIES = [
    { path: USER_BIN },
    { path: '.config' },
    { path: '.cargo/env', content: 'export PATH="$HOME/.cargo/bin:$PATH"\n' },
];
/** Package managers' configuration files that are stored inside a toolchain and can hold a registry token. */
const CREDENTIAL_FILES = [
    'etc/npmrc',
    'etc/gitconfig',
    'etc/gemrc',
    'etc/pip.conf',
    'pip.conf',
    '.condarc',
    '.git/config',
];
/** The contents of the empty base image: little more than the symbolic links into `/usr`. */
function emptyRoot({ temporaryFolder }) {
    // With a merged /usr, a package such as libc6-i386 creates the link /lib32, which would fail on a read-only root.
    const isMerged = !isRealFolder('/lib');
    const missingLink = (path) => isMerged && !(0,external_node_fs_.existsSync)(path) ? [{ path, linkTo: `usr${path}` }] : [];
    const links = SYSTEM_FOLDERS.flatMap((path) => (0,optional_files/* readOr */.Cq)(() => [{ path, linkTo: (0,external_node_fs_.readlinkSync)(path) }], missingLink(path)));
    const temporary = temporaryFolder === undefined ? [] : [{ path: 'tmp', linkTo: temporaryFolder }];
    return (0,archive/* nestEntries */.T)('.', paths/* ROOT_UID */.K8, [...links, ...temporary, { path: 'usr/sbin' }, { path: 'run' }]);
}
function machineRoot(options) {
    const { env, layout, uid, overlays } = options;
    const toolchains = (0,rootfs_toolchains/* findToolchains */.O)(env);
    const tools = toolchains.writable.map((source) => ({ source, target: mountPoint(source, layout), uid }));
    const system = ['/usr', DPKG_STATE, ...SYSTEM_FOLDERS].filter(isRealFolder);
    const shares = [...system.map((source) => ({ source, target: source, uid: paths/* ROOT_UID */.K8 })), ...tools];
    const cache = toolCacheOf(options, toolchains);
    const visible = [...system, ...SYSTEM_FOLDERS, ...toolchains.writable, ...toolchains.readOnly, layout.toolCache];
    const isVisible = (path) => visible.some((folder) => (0,paths/* isWithin */.UO)(folder, path)) && (0,external_node_fs_.existsSync)(path);
    const inSandbox = (path) => {
        if (path === (0,external_node_path_.join)(toolchains.home, USER_BIN))
            return (0,external_node_path_.join)(layout.home, USER_BIN);
        if (!isVisible(path))
            return undefined;
        return (0,paths/* isWithin */.UO)(layout.home, path) ? path : mountPoint(path, layout);
    };
    const homeLinks = tools.flatMap(({ source, target }) => {
        const home = [layout.home, toolchains.home].find((folder) => (0,paths/* isWithin */.UO)(folder, source));
        return home === undefined ? [] : [{ path: (0,external_node_path_.relative)(home, source), linkTo: target }];
    });
    const isLinked = (path) => homeLinks.some((link) => (0,paths/* isWithin */.UO)(link.path, path));
    const variables = { ...(0,machine_variables/* runnerVariables */.G)(env, layout), ...(0,machine_variables/* machineVariables */.l)(env, inSandbox) };
    const lastInstalled = (0,optional_files/* readOr */.Cq)(() => (0,external_node_fs_.lstatSync)(`${DPKG_STATE}/status`).mtimeMs, 0);
    return {
        identity: JSON.stringify([variables, lastInstalled]),
        layers: [
            { target: '/etc', lowers: [], uid: paths/* ROOT_UID */.K8, entries: (0,rootfs_layer/* onDemand */.hd)(() => filteredEtc(uid, layout.home)) },
            ...varLayers(uid),
            (0,rootfs_layer/* temporaryLayer */.Xx)('/opt', uid),
            // The machine's own .NET, if it has one, replaces this empty folder.
            ...(overlays ? [{ target: rootfs_toolchains/* DOTNET_FOLDER */.Q, lowers: [], uid }, ...shares.map(overlayOf)] : []),
            ...toolchains.hidden.map((target) => maskingLayer(target, tools)),
            ...cache.layers,
        ],
        mounts: [
            ...toolchains.readOnly.map((source) => readOnly({ source, target: source })),
            ...(overlays ? [] : (0,rootfs_layer/* lastAtEachTarget */.gB)(shares.flatMap(readOnlyShare))),
            ...cache.mounts,
        ],
        env: variables,
        homeEntries: [...HOME_ENTRIES.filter(({ path }) => !isLinked(path)), ...homeLinks],
    };
}
function toolCacheOf(options, { toolCache }) {
    const { layout, uid, overlays } = options;
    if (toolCache === undefined)
        return { layers: [{ target: layout.toolCache, lowers: [], uid }], mounts: [] };
    const share = { source: toolCache, target: layout.toolCache, uid };
    return overlays ? { layers: [overlayOf(share)], mounts: [] } : { layers: [], mounts: readOnlyShare(share) };
}
/**
 * Tools are mounted at their own path, because their scripts hard-code it. But a mount point must not be in a folder
 * that a step can write, or the step could replace it with a link before the next container starts. Such a tool is
 * mounted below `/mnt`, and a link leads there.
 */
function mountPoint(source, layout) {
    return [...layout.volumes, '/tmp', '/var/tmp'].some((folder) => (0,paths/* isWithin */.UO)(folder, source)) ? `/mnt${source}` : source;
}
/** A layer that hides a private folder. It holds only the mount points of the toolchains below it. */
function maskingLayer(target, tools) {
    const below = tools.filter((tool) => (0,paths/* isWithin */.UO)(target, tool.target));
    return { target, lowers: [], uid: paths/* ROOT_UID */.K8, entries: below.map((tool) => ({ path: (0,external_node_path_.relative)(target, tool.target) })) };
}
function overlayOf(share) {
    const lower = (0,external_node_fs_.realpathSync)(share.source);
    return { target: share.target, lowers: [lower], uid: share.uid, entries: (0,rootfs_layer/* onDemand */.hd)(() => changesTo(lower, share)) };
}
/** What the sandbox has in a shared folder that the machine does not. */
function changesTo(lower, { source, uid }) {
    const folders = uid === paths/* ROOT_UID */.K8 ? [] : installFolders(lower);
    // Another user's folder becomes writable when the upper layer has the same folder, owned by the steps' user.
    const claimed = folders.filter((folder) => !isWritableBy(uid, (0,external_node_path_.join)(lower, folder)));
    const blanks = credentialFiles(lower, folders).map((path) => ({ path, content: '' }));
    // With Node.js in /usr, npm would install beside it. On a hosted runner it installs to /usr/local.
    const npmrc = { path: 'etc/npmrc', content: 'prefix=/usr/local\n' };
    const added = source === '/usr' ? [npmrc, ...((0,external_node_fs_.existsSync)(rootfs_toolchains/* DOTNET_FOLDER */.Q) ? [] : [{ path: (0,external_node_path_.relative)(source, rootfs_toolchains/* DOTNET_FOLDER */.Q) }])] : [];
    return [...claimed.map((path) => ({ path })), ...blanks, ...added];
}
function readOnlyShare({ source, target, uid }) {
    const blanks = credentialFiles(source, uid === paths/* ROOT_UID */.K8 ? [] : installFolders(source));
    return [
        readOnly({ source, target }),
        ...blanks.map((path) => readOnly({ source: '/dev/null', target: (0,external_node_path_.join)(target, path) })),
    ];
}
function readOnly(ends) {
    return { kind: 'host', ...ends };
}
function credentialFiles(root, folders) {
    const prefixes = new Set(['.', 'local', ...folders.filter((folder) => /(^|\/)(bin|etc)$/.test(folder)).map(external_node_path_.dirname)]);
    return [...prefixes]
        .flatMap((prefix) => CREDENTIAL_FILES.map((file) => (0,external_node_path_.join)(prefix, file)))
        .filter((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)));
}
function isWritableBy(uid, folder) {
    const stats = (0,external_node_fs_.lstatSync)(folder);
    return stats.uid === uid || (stats.mode & 0o002) !== 0;
}
function isRealFolder(path) {
    return (0,optional_files/* readOr */.Cq)(() => (0,external_node_fs_.lstatSync)(path).isDirectory(), false);
}

// EXTERNAL MODULE: ./src/sandbox/support/support-files.ts
var support_files = __webpack_require__(6118);
;// CONCATENATED MODULE: ./src/sandbox/inputs.ts






async function prepareInputs(spec, options) {
    const { engine, scope, deadline, rootOptions, limits, egress, prepareImage } = options;
    const support = await provideSupportFiles(spec.sourcesFolder, options);
    const pullOptions = { deadline, disk: (0,disk_quota/* diskQuota */.uW)(support.readFreeSpace, undefined, limits) };
    const fallbackImage = engine.isRemote && !spec.image && publicImage(spec.fittingImage ?? GENERAL_IMAGE, rootOptions.env);
    const workflowImage = (name) => ensureImage(scope, name, { ...pullOptions, pullForbidden: whyNoPull(name, egress) }).then(prepareImage);
    const findBase = async () => {
        if (spec.image?.chosenBy === 'workflow')
            return workflowImage(spec.image.name);
        if (spec.image)
            return ensureImage(scope, spec.image.name, pullOptions).then(prepareImage);
        return fallbackImage ? ensurePublicImage(scope, fallbackImage, egress, pullOptions) : machineRoot(rootOptions);
    };
    const [services, base] = await Promise.all([
        Promise.all(spec.services.map(async (service) => ({ service, image: await workflowImage(service.image) }))),
        findBase(),
    ]);
    return { support, base, services, notes: fallbackImage ? [fallbackNote(fallbackImage)] : [] };
}
async function provideSupportFiles(sourcesFolder, { engine, scope, deadline, rootOptions, egress, ...options }) {
    const supportFiles = await options.supportFiles;
    if (!engine.isRemote)
        return (0,support_files/* mountSupportFiles */.o1)(supportFiles, sourcesFolder, engine);
    const image = await ensurePublicImage(scope, publicImage(RUNTIME_IMAGE, rootOptions.env), egress, { deadline });
    return uploadSupportFiles(scope, { supportFiles, sourcesFolder, image, deadline });
}
function fallbackNote(image) {
    return `This engine cannot mount the machine's toolchains, so the steps ran in ${image}. Use the image setting to choose another.`;
}

// EXTERNAL MODULE: ./src/sandbox/network-interface.ts
var network_interface = __webpack_require__(84691);
;// CONCATENATED MODULE: ./src/sandbox/rootfs/image-root.ts









const LOCAL = '/usr/local';
/** The system folders that get an overlay. Each must come after its parent. */
const CHANGEABLE = ['/usr', LOCAL, '/etc', '/var', '/bin', '/sbin', '/lib', '/lib64'];
/** The directory bit of Go's `FileMode`, which the engine's API uses. */
const IS_FOLDER = 2 ** 31;
/**
 * Builds a root file system from an image. apt can write its system folders. The steps can write `/usr/local`, because
 * on a runner they would have been root in the container.
 */
async function imageRoot(options, { engine, scope, pod, image }) {
    const { layout, uid } = options;
    const { scan, container } = await scanJobImage(scope, pod, image);
    const files = await mountedRoot(engine, container);
    const candidates = options.overlays && (0,rootfs_layer/* canBeLower */.VW)(files) ? CHANGEABLE.filter((path) => scan.systemFolders.includes(path)) : [];
    const entries = {
        '/usr': pod.spec.supportMounts
            .filter(({ target }) => (0,paths/* isWithin */.UO)('/usr', target))
            .map(({ target }) => ({ path: external_node_path_.posix.relative('/usr', target) })),
        [LOCAL]: scan.installFolders.map((path) => ({ path })),
        '/etc': accounts(scan, uid, layout.home),
        '/var': [{ path: 'tmp' }],
    };
    const system = (await realFolders(container, candidates)).map((target) => ({
        target,
        lowers: [files + target],
        uid: target === LOCAL ? uid : paths/* ROOT_UID */.K8,
        entries: entries[target],
    }));
    const cache = toolCacheOf(options, engine.isRemote ? {} : (0,rootfs_toolchains/* findToolchains */.O)(options.env));
    return {
        image: image.id,
        identity: image.id,
        layers: [...image.volumes.map((target) => ({ target, lowers: [], uid })), ...system, ...cache.layers],
        mounts: cache.mounts,
        env: { PATH: paths/* SYSTEM_PATH */.sg, ...image.env },
        homeEntries: [],
    };
}
async function scanJobImage(scope, pod, image) {
    const scanned = await scanImage(scope, pod, image, 'job');
    const missing = scanned.scan.missingTools.join(' and ');
    if (missing === '')
        return scanned;
    throw new errors/* RefailError */.oC('setup', `The image ${image.name} lacks ${missing}. Steps need sh and mkfifo in /bin or /usr/bin.`);
}
/**
 * The path of a running container's root on the engine's host. The containerd image store does not report it, but
 * always uses the same location.
 */
async function mountedRoot({ dataRoot, storageDriver }, container) {
    const schema = schemas/* object */.Ikc({ GraphDriver: schemas/* object */.Ikc({ Data: schemas/* object */.Ikc({ MergedDir: schemas/* string */.YjP() }) }) });
    const merged = schema.safeParse(await container.inspect()).data?.GraphDriver.Data.MergedDir;
    return merged ?? external_node_path_.posix.join(dataRoot, 'rootfs', storageDriver, container.id);
}
/**
 * Returns the paths that are real folders. An overlay on a symbolic link in the image would expose the host's files, so
 * the engine is asked, and not a program inside the image.
 */
async function realFolders(container, paths) {
    const real = ['/'];
    for (const path of paths) {
        const reply = (await container.infoArchive({ path }));
        const stat = Buffer.from(String(reply.resume().headers['x-docker-container-path-stat']), 'base64').toString();
        const { mode, linkTarget } = schemas/* object */.Ikc({ mode: schemas/* number */.aig(), linkTarget: schemas/* string */.YjP() }).parse(JSON.parse(stat));
        if (mode >= IS_FOLDER && linkTarget === '' && real.includes(external_node_path_.posix.dirname(path)))
            real.push(path);
    }
    return real.slice(1);
}

;// CONCATENATED MODULE: ./src/sandbox/rootfs/root-fs.ts



/** The layers for the workspace, the home folder and the temporary folders. */
function jobLayers({ layout, uid, temporaryFolder }, homeEntries) {
    const entries = [
        { path: layout.work },
        { path: layout.home },
        ...(temporaryFolder === undefined ? [] : [{ path: temporaryFolder, mode: rootfs_layer/* SHARED_FOLDER_MODE */.rt }]),
        ...homeEntries.map((entry) => ({ ...entry, path: external_node_path_.posix.join(layout.home, entry.path) })),
    ];
    const layerAt = (target) => ({
        target,
        lowers: [],
        uid,
        entries: entries
            .filter(({ path }) => (0,paths/* isWithin */.UO)(target, path))
            .map((entry) => ({ ...entry, path: external_node_path_.posix.relative(target, entry.path) })),
    });
    const temporary = temporaryFolder === undefined ? ['/tmp', '/var/tmp'] : ['/var/tmp'];
    return [...layout.volumes.map(layerAt), ...temporary.map((target) => (0,rootfs_layer/* temporaryLayer */.Xx)(target, uid))];
}

;// CONCATENATED MODULE: ./src/sandbox/rootfs/steps-root.ts



/** The file system of an ordinary sandbox, in which refail's shims stand in for sudo and apt. */
async function stepsRoot(base, options, resources) {
    const root = 'layers' in base ? base : await imageRoot(options, { ...resources, image: base });
    return {
        ...root,
        layers: withJobLayers(root, options, resources.client),
        env: { ...root.env, PATH: `${paths/* PATHS */.R7.shims}:${root.env.PATH ?? paths/* SYSTEM_PATH */.sg}` },
        user: { uid: options.uid },
    };
}
function withJobLayers({ layers, homeEntries }, options, { homeFiles }) {
    const files = Object.entries(homeFiles).map(([path, content]) => ({ path, content }));
    return [...layers, ...jobLayers(options, [...homeEntries, ...files])];
}

;// CONCATENATED MODULE: ./src/sandbox/root/privileged-root.ts








/** The file system of a root sandbox, all of which its steps may change. */
function privilegedRoot(base, options, resources) {
    return 'layers' in base ? onMachine(base, options, resources) : onImage(base, options, resources);
}
async function onMachine(root, options, { pod, client }) {
    const empty = { target: '/', lowers: [], uid: paths/* ROOT_UID */.K8, entries: emptyRoot({}) };
    const files = [...networkFiles(pod.spec.hostNames), ...(await administrationFiles(options.env, client.env))];
    return {
        ...root,
        layers: withFiles(mergeLayers(empty, withJobLayers(root, options, client)), files),
        env: withShimsLast(root.env),
        user: { uid: options.uid },
        daemonEnv: daemonVariables(client.env),
    };
}
async function onImage(image, given, { scope, pod, client }) {
    if (!image.copy)
        throw new TypeError('A root sandbox needs a copy of its image.');
    const user = imageUser(image, (await scanJobImage(scope, pod, image)).scan);
    const options = { ...given, uid: user.uid };
    const { layers, mounts } = toolCacheOf(options, (0,rootfs_toolchains/* findToolchains */.O)(options.env));
    const merged = mergeLayers(image.copy, withJobLayers({ layers, homeEntries: [] }, options, client));
    return {
        image: image.id,
        identity: image.id,
        layers: withFiles(merged, networkFiles(pod.spec.hostNames)),
        mounts,
        env: withShimsLast(image.env),
        user,
    };
}
/** The real sudo and apt must be found before refail's shims for them. */
function withShimsLast({ PATH = paths/* SYSTEM_PATH */.sg, ...env }) {
    return { ...env, PATH: `${PATH}:${paths/* PATHS */.R7.shims}` };
}

;// CONCATENATED MODULE: ./src/sandbox/start-pod.ts














/** Gets a sandbox's images and files ready, and starts its pod. Independent engine calls run concurrently. */
async function startPod(spec, options, resources) {
    const { engine, scope, overlays } = resources;
    const layout = paths/* LAYOUTS */.my[spec.layout];
    const { hasRoot, notes: rootNotes } = rootGrant(options.capabilities.root === true, spec.trust);
    // An image has a `/tmp` of its own, which cannot be replaced by a link. With root, it needs none.
    const temporaryFolder = spec.linksTemporaryFolder && !spec.image && !engine.isRemote && !hasRoot ? `${layout.home}/.tmp` : undefined;
    const rootOptions = { env: options.env, layout, uid: (0,paths/* stepsUid */.mn)(), overlays, temporaryFolder };
    const launcher = hasRoot ? (0,root_launcher/* findLauncher */.uj)(rootOptions, engine.isRemote) : undefined;
    const limits = resolveLimits(options.limits, engine);
    const importing = (0,archive/* createArchive */.t)(emptyRoot(rootOptions)).then((tar) => scope.image(tar));
    const prepareImage = async (image) => hasRoot ? { ...image, copy: await copyImage(scope, image, await importing) } : image;
    const [emptyImage, supportFiles, inputs] = await Promise.all([
        importing,
        resources.supportFiles,
        prepareInputs(spec, { ...resources, rootOptions, limits, egress: options.egress, prepareImage }),
    ]);
    const { client } = supportFiles;
    const { support, base } = inputs;
    // Free space is measured after the image pulls, so that they do not count against the steps' quota.
    const disk = (0,disk_quota/* diskQuota */.uW)(support.readFreeSpace, options.limits.diskBytes, limits);
    const servicePorts = spec.services.flatMap(({ ports }) => ports.flatMap(({ host, container }) => [host, container]));
    const pod = await sandbox_pod/* Pod */.w9.open(scope, {
        image: emptyImage,
        supportMounts: support.mounts,
        deadline: resources.deadline,
        disk,
        ...resources.network,
        machineEndpoints: client.loopbackEndpoints.filter(({ port }) => !servicePorts.includes(port)),
        ipProgram: engine.isRemote ? undefined : (0,network_interface/* findIpProgram */.R)(),
        launcher,
        ipv6: !engine.isRemote && (0,external_node_fs_.existsSync)('/proc/sys/net/ipv6'),
    });
    const root = await (hasRoot ? privilegedRoot : stepsRoot)(base, rootOptions, { engine, scope, pod, client });
    return { ...inputs, notes: [...rootNotes, ...inputs.notes], pod, root, supportFiles, limits };
}

;// CONCATENATED MODULE: ./src/sandbox/opening.ts












function needSamePod(a, b) {
    // A local engine ignores `fittingImage`. Any field that is not named here has to be equal.
    const unset = { image: undefined, linksTemporaryFolder: undefined };
    const ignored = { resume: undefined, fittingImage: undefined };
    return (0,external_node_util_.isDeepStrictEqual)({ ...unset, ...a, ...ignored }, { ...unset, ...b, ...ignored });
}
function beginOpening(spec, options, engine, overlays) {
    const { logger } = options;
    const network = serviceNetwork(spec.services);
    const folder = (0,support_files/* newSupportFolder */.s1)();
    const deadline = Date.now() + spec.lifetimeSeconds * 1000;
    const scope = new resource_scope/* ResourceScope */.r(engine.docker, (0,labels/* labelsFor */.dS)(options.owner, folder, deadline), logger);
    const supportFiles = (0,support_files/* createSupportFiles */.Lu)(folder, { ...options, trust: spec.trust, localNames: network.hostNames });
    let leftoverRemoval;
    const removeAbandonedOnce = () => (leftoverRemoval ??= removeAbandonedObjects(engine.docker, logger));
    const removeAll = async () => {
        // If the support files could not be created, `startPod` reports that, and there is no proxy to close.
        const creating = Promise.allSettled([supportFiles]);
        try {
            await Promise.all([scope.close(), removeAbandonedOnce()]);
        }
        finally {
            const [created] = await creating;
            if (created.status === 'fulfilled')
                await created.value.proxy.close();
            await (0,support_files/* removeSupportFolder */.MX)(folder);
        }
    };
    let closing;
    const close = () => (closing ??= abortable({ interrupted: undefined }, removeAll));
    // A cleanup error must not hide how the command ended, so it is only logged. The next run removes what is left.
    const closeQuietly = () => close().catch((failure) => logger.debug(`Sandbox cleanup failed: ${(0,errors/* messageOf */.bD)(failure)}`));
    const resources = { engine, scope, supportFiles, network, deadline, overlays, close };
    const signals = { interrupted: options.signal };
    const starting = abortable(signals, () => startPod(spec, options, resources));
    // `finish` reports a failure to start. After `cancel`, it no longer matters.
    (0,mark_handled/* markHandled */.s)(starting);
    return {
        async finish(wanted) {
            try {
                const sandbox = await abortable(signals, async () => createSandbox(wanted, options, resources, await starting));
                // The removal waits until now, because it would compete with the opening sandbox for the engine.
                void removeAbandonedOnce();
                return sandbox;
            }
            catch (error) {
                await closeQuietly();
                throw error;
            }
        },
        cancel: closeQuietly,
    };
}
/** A failure to clean up after an earlier run must not fail this one. */
async function removeAbandonedObjects(docker, logger) {
    try {
        const removed = await (0,leftovers/* removeLeftoversIn */.K)(docker);
        if (removed > 0)
            logger.debug(`Removed ${(0,count/* count */.U)(removed, 'Docker object')} that earlier runs left behind.`);
    }
    catch (error) {
        logger.debug(`The Docker objects that earlier runs left behind could not be removed: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

;// CONCATENATED MODULE: ./src/sandbox/docker-executor.ts











const CHECK_SECONDS = 60;
function createDockerExecutor(options) {
    const open = async (spec) => openWithFallbacks(options, spec, await engineFor(spec, options), true);
    return { capabilities: options.capabilities, open, prepare: (likely) => prepare(likely, options, open) };
}
async function engineFor(spec, options, cancelled) {
    const serviceImages = spec.services.map(({ image }) => ({ name: image, chosenBy: 'workflow' }));
    for (const image of [...(spec.image ? [spec.image] : []), ...serviceImages])
        checkImageAllowed(image, options.egress);
    const engine = await abortable({ interrupted: options.signal }, () => (0,connection/* connectEngine */.xn)(options.env, options.docker, cancelled));
    options.logger.debug(`Docker engine: ${(0,connection/* describeEngine */.sk)(engine)} It runs on ${engine.platform}.`);
    return engine;
}
function prepare(likely, options, open) {
    const cancellation = new AbortController();
    const beginning = engineFor(likely, options, cancellation.signal).then((engine) => ({
        engine,
        // A remote engine would pull an image, and only the job can tell which.
        opening: engine.isRemote ? undefined : beginOpening(likely, options, engine, true),
    }));
    // A failure matters only once `open` wants the pod.
    const settled = Promise.allSettled([beginning]);
    const cancel = async () => {
        cancellation.abort();
        const [begun] = await settled;
        if (begun.status === 'fulfilled')
            await begun.value.opening?.cancel();
    };
    /** Set once the pod has been taken over, or is being removed. */
    let released;
    const close = () => (released ??= cancel());
    return {
        capabilities: options.capabilities,
        close,
        async open(spec) {
            if (released || !needSamePod(spec, likely)) {
                void close();
                return open(spec);
            }
            released = Promise.resolve();
            const { engine, opening } = await beginning;
            return openWithFallbacks(options, spec, engine, true, opening);
        },
    };
}
/** Trying an engine's abilities takes time, so that is done only after a sandbox has failed to open on it. */
async function openWithFallbacks(options, spec, engine, overlays, opening = beginOpening(spec, options, engine, overlays)) {
    try {
        return await opening.finish(spec);
    }
    catch (error) {
        const missing = (0,errors/* isRefailError */.qr)(error, 'setup') ? await missingAbilityOf(engine, options) : undefined;
        if (missing === 'profile')
            throw (0,connection/* profileUnsupported */.Zi)(error);
        if (missing === 'local-files') {
            options.logger.debug(`The engine cannot see this machine's files, so it is retried as a remote engine: ${(0,errors/* messageOf */.bD)(error)}`);
            return openWithFallbacks(options, spec, { ...engine, isRemote: true }, overlays);
        }
        if (missing !== 'overlays' || !overlays)
            throw error;
        options.logger.debug(`The engine cannot mount an overlay, so the sandbox is retried without overlays: ${(0,errors/* messageOf */.bD)(error)}`);
        return openWithFallbacks(options, spec, engine, false);
    }
}
async function missingAbilityOf(engine, { env, owner, logger, signal }) {
    const folder = (0,support_files/* newSupportFolder */.s1)();
    const scope = new resource_scope/* ResourceScope */.r(engine.docker, (0,labels/* labelsFor */.dS)(owner, folder, Date.now() + CHECK_SECONDS * 1000), logger);
    const { writable, toolCache } = (0,rootfs_toolchains/* findToolchains */.O)(env);
    const lowers = ['/usr', ...writable, ...(toolCache === undefined ? [] : [toolCache])];
    await (0,promises_.mkdir)(folder);
    try {
        const checking = abortable({ interrupted: signal }, () => findMissingAbility(scope, engine.isRemote ? undefined : { folder, lowers }));
        return await (0,errors/* optional */.lq)(checking, ({ message }) => logger.debug(`The engine's abilities were not checked. ${message}`));
    }
    finally {
        await Promise.all([scope.closeQuietly(), (0,support_files/* removeSupportFolder */.MX)(folder)]);
    }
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


/***/ }),

/***/ 31874:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ bashCommands),
/* harmony export */   Z: () => (/* binding */ MAX_BASH_CHARACTERS)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88989);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32951);


/** Real scripts have a few kilobytes. A large, deeply nested one could keep the parser busy for many seconds. */
const MAX_BASH_CHARACTERS = 64 * 1024;
/** The parser parses each substitution on demand and does not limit their depth, so this does. */
const MAX_DEPTH = 100;
/** Nested scripts are parsed again, so the total parsed text is limited to this multiple of the script's length. */
const MAX_PASSES = 6;
const SUBSTITUTIONS = new Set(['CommandExpansion', 'ArithmeticCommandExpansion', 'ProcessSubstitution']);
/** Compound commands that expand words of their own, and the program that each is listed as. */
const KEYWORDS = {
    TestCommand: '[[',
    ArithmeticCommand: '((',
    Case: 'case',
    For: 'for',
    ArithmeticFor: 'for',
    Select: 'select',
};
/** The commands of a Bash script, nested ones too. `complete` is false when part of it could not be parsed. */
function bashCommands(script) {
    const commands = [];
    let complete = true;
    let budget = MAX_PASSES * script.length;
    function visit(node, outer, isFallback = false) {
        const keyword = KEYWORDS[node.type];
        const isCommand = keyword !== undefined || node.type === 'Command' || node.type === 'Redirected';
        const around = {
            ...outer,
            depth: outer.depth + 1,
            variables: isCommand ? [] : outer.variables,
            inSubstitution: outer.inSubstitution === true || SUBSTITUTIONS.has(node.type),
        };
        if (node.type === 'Script')
            budget -= node.end - node.pos;
        if (around.depth > MAX_DEPTH || budget < 0) {
            complete = false;
            return;
        }
        if (node.type === 'Script' && node.errors?.length)
            complete = false;
        if (node.type === 'Redirected')
            commands.push(describe([], node.redirects, node.end - 1, around));
        if (keyword)
            commands.push(describe([keyword], [], node.pos, around));
        around.variables.push(...variableIn(node));
        const inner = node.type === 'Function' ? { ...around, within: node.name.value.toLowerCase() } : around;
        if (node.type === 'Command')
            visitCommand(node, around, isFallback);
        else if (node.type === 'AndOr')
            node.commands.forEach((each, at) => visit(each, around, node.operators[at - 1] === '||'));
        else if (node.type === 'Pipeline')
            visitPipeline(node.commands, around);
        else
            (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .forEachChild */ .dK)(node, (child) => visit(child, inner));
    }
    function visitPipeline(stages, around) {
        let { pipedFrom } = around;
        for (const stage of stages) {
            visit(stage, { ...around, pipedFrom });
            pipedFrom = commands.at(-1);
        }
    }
    function visitCommand(node, around, isFallback) {
        const words = [node.name, ...node.args].flatMap((word) => word ?? []);
        const texts = words.map((word) => (word.type === 'Word' ? word.value : word.text));
        const command = describe(texts, node.redirects, node.pos, around);
        const firstOperand = words[texts.indexOf((0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(command)[0] ?? '', words.length - command.args.length)];
        let substituted = [];
        (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .forEachChild */ .dK)(node, (child) => {
            const start = commands.length;
            visit(child, { ...around, pipedFrom: undefined });
            const feeds = child === firstOperand || child.type === 'HereString' || (child.type === 'Redirect' && child.operator === '<');
            if (feeds)
                substituted = substituted.concat(commands.slice(start));
        });
        const inline = inlineScript(command, node.redirects);
        if (inline && budget >= 0) {
            const first = around.lineAt(inline.offset ?? node.pos);
            const lineAt = lineFinder(inline.text);
            const { wrappers, inSubstitution } = command;
            visit((0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(inline.text), {
                wrappers,
                inSubstitution,
                variables: [],
                depth: around.depth,
                lineAt: (offset) => first + lineAt(offset),
            });
        }
        commands.push({ ...command, substituted, isFallback });
    }
    visit((0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(script), { lineAt: lineFinder(script), depth: 0, wrappers: [], variables: [] });
    return { commands, complete };
}
function describe(words, redirects, offset, around) {
    const { program, path, args, wrappers } = (0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .unwrap */ .oA)(words);
    const targets = (direction) => redirects.flatMap((each) => each.type === 'Redirect' && each.operator.includes(direction) ? (each.target?.value ?? []) : []);
    return {
        program,
        path,
        args,
        wrappers: [...around.wrappers, ...wrappers],
        variables: around.variables,
        line: around.lineAt(offset),
        reads: targets('<'),
        writes: targets('>'),
        pipedFrom: around.pipedFrom,
        isFallback: false,
        inSubstitution: around.inSubstitution === true,
        substituted: [],
        within: around.within,
    };
}
/** The variable that a node expands, if any. Special parameters such as `$1` and `$?` are not variables. */
function variableIn(node) {
    const named = (name) => (/^[a-z_]\w*$/i.test(name) ? [name] : []);
    if (node.type === 'SimpleExpansion')
        return named(node.text.slice(1));
    if (node.type === 'ParameterExpansion')
        return named(node.parameter);
    return node.type === 'ArithmeticWord' && !node.parts ? named(node.value.replace(/^\$/, '')) : [];
}
/** The text that a command runs as a script, as `eval`, `bash -c` and a shell with a here-document do. */
function inlineScript({ program, args }, redirects) {
    if (program === 'eval')
        return { text: args.join(' ') };
    if (!(0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .isShell */ .H7)(program) && !/^(?:su|pwsh|powershell)$/.test(program))
        return undefined;
    const option = args.findIndex((arg) => /^(?:-[a-z]{0,8}c|--?command)$/i.test(arg));
    if (option >= 0)
        return { text: args[option + 1] ?? '' };
    const input = redirects.find((redirect) => redirect.type !== 'Redirect');
    if (input?.type === 'HereDoc')
        return { text: input.body.text, offset: input.body.pos };
    return input && { text: input.target?.value ?? '' };
}
function lineFinder(text) {
    const lines = new Uint32Array(text.length + 1);
    for (let offset = 0; offset < text.length; offset++) {
        lines[offset + 1] = (lines[offset] ?? 0) + (text[offset] === '\n' ? 1 : 0);
    }
    return (offset) => lines[offset] ?? 0;
}


/***/ }),

/***/ 32951:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H7: () => (/* binding */ isShell),
/* harmony export */   Jn: () => (/* binding */ isElevated),
/* harmony export */   Kz: () => (/* binding */ hasOption),
/* harmony export */   ep: () => (/* binding */ operandsOf),
/* harmony export */   oA: () => (/* binding */ unwrap)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** Programs that run their arguments as a command, each with a pattern for its options that take a value. */
const WRAPPERS = new Map([
    ['sudo', /^(?:-[a-zA-Z]*[ugCDhpRrTtU]|--user|--group)$/],
    ['doas', /^-[uC]$/],
    ['gsudo', /^-[ui]$/],
    ['pkexec', /^--user$/],
    ['env', /^-[uC]$/],
    ['nice', /^-n$/],
    ['timeout', /^-[ks]$/],
    ['xargs', /^-[adEILnPs]$/],
    ['xvfb-run', /^-[efnpsw]$/],
    ['exec', /^-a$/],
    ['time', /^-[fo]$/],
    ...['builtin', 'command', 'nohup', 'setsid', 'stdbuf'].map((name) => [name, /^--$/]),
]);
/** Finds the program that a command's words finally run. */
function unwrap(words) {
    const wrappers = [];
    let index = 0;
    for (;;) {
        const path = words[index] ?? '';
        const program = node_path__WEBPACK_IMPORTED_MODULE_0__.posix
            .basename(path)
            .toLowerCase()
            .replace(/\.exe$/, '');
        const takesValue = WRAPPERS.get(program);
        const onlyLooksUp = program === 'command' && /^-[vV]$/.test(words[index + 1] ?? '');
        if (!takesValue || onlyLooksUp)
            return { program, path, wrappers, args: words.slice(index + 1) };
        wrappers.push(program);
        index++;
        // Skip the wrapper's options, variable assignments and duration.
        while (/^(?:-|\w+=|[\d.]+[smhd]?$)/.test(words[index] ?? ''))
            index += takesValue.test(words[index] ?? '') ? 2 : 1;
    }
}
function operandsOf({ args }) {
    return args.filter((arg) => !arg.startsWith('-'));
}
/** Whether the command has the `long` option, or one of `letters` as a short option, alone or in a group. */
function hasOption({ args }, letters, long) {
    return args.some((arg) => arg === long || (/^-[a-zA-Z]+$/.test(arg) && letters.test(arg)));
}
function isShell(program) {
    return /^(?:ba|da|z|k|a)?sh$/.test(program);
}
function isElevated({ program, wrappers }) {
    return [...wrappers, program].some((name) => /^(?:sudo|doas|su|runas|gsudo|pkexec)$/.test(name));
}


/***/ }),

/***/ 35298:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ commandsOf)
});

// EXTERNAL MODULE: ./src/shell/bash.ts
var bash = __webpack_require__(31874);
// EXTERNAL MODULE: ./src/shell/command.ts
var shell_command = __webpack_require__(32951);
;// CONCATENATED MODULE: ./src/shell/loose.ts

// An unclosed comment or string runs to the end, so that nothing is scanned twice.
const TOKEN = /<#[^]*?(?:#>|$)|#.*|@'[^]*?(?:\n'@|$)|@"[^]*?(?:\n"@|$)|'[^']*'?|"[^"]*"?|`\n|\|\||[|;&\n(){}]|[^\s|;&(){}'"]+/g;
/** `$env:NAME` in PowerShell, `%NAME%` in cmd, and `$NAME` or `${NAME}`. */
const VARIABLE = /\$\{?(?:env:)?([a-z_]\w*)|%([a-z_]\w{0,99})%/gi;
/** At most this many commands in brackets count as the input of the command before them. */
const MAX_SUBSTITUTED = 16;
/**
 * The commands of a script that is not Bash, such as PowerShell or cmd. This scanner knows only the syntax that
 * those share: comments, quotes, pipes, separators and brackets.
 */
function looseCommands(script) {
    const commands = [];
    let words = [];
    let variables = [];
    let isFallback = false;
    let line = 0;
    let firstLine = 0;
    let pipedFrom;
    let substituted;
    for (const [token] of `${script}\n`.matchAll(TOKEN)) {
        if (/^[|;&\n(){}]/.test(token)) {
            if (words.length > 0) {
                const own = [];
                const command = {
                    ...(0,shell_command/* unwrap */.oA)(withoutAssignment(words)),
                    line: firstLine,
                    variables,
                    reads: [],
                    writes: [],
                    pipedFrom,
                    isFallback,
                    inSubstitution: false,
                    substituted: own,
                };
                commands.push(command);
                if (substituted && substituted.length < MAX_SUBSTITUTED)
                    substituted.push(command);
                if (token === '(')
                    substituted ??= own;
                pipedFrom = undefined;
                words = [];
                variables = [];
            }
            isFallback = token === '||';
            if (token === '|')
                pipedFrom = commands.at(-1);
            if (!/^[()]/.test(token))
                substituted = undefined;
        }
        else if (!/^(?:<?#|`\n)/.test(token)) {
            if (words.length === 0)
                firstLine = line;
            if (!/^@?'/.test(token)) {
                for (const [, dollar, percent = ''] of token.matchAll(VARIABLE))
                    variables.push(dollar ?? percent);
            }
            // A string that stands first is a value, not a command.
            words.push(words.length === 0 ? token : token.replace(/^['"]|['"]$/g, ''));
        }
        line += token.split('\n').length - 1;
    }
    return commands;
}
function withoutAssignment(words) {
    return words[1] === '=' ? words.slice(2) : words;
}

;// CONCATENATED MODULE: ./src/shell/script.ts



/** The commands of a step's script. A script in another language, such as `shell: python`, has none. */
function commandsOf(script, shell = 'bash') {
    const { program } = (0,shell_command/* unwrap */.oA)(shell.trim().split(/\s+/));
    if (/^(?:python|node|perl|ruby|rscript|julia|php|deno|bun|uv)/.test(program))
        return [];
    if (/^(?:pwsh|powershell|cmd)$/.test(program) || script.length > bash/* MAX_BASH_CHARACTERS */.Z)
        return looseCommands(script);
    const { commands, complete } = (0,bash/* bashCommands */.N)(script);
    return complete ? commands : [...commands, ...looseCommands(script)];
}


/***/ }),

/***/ 70370:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
