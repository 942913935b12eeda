export const id = 9809;
export const ids = [9809];
export const modules = {

/***/ 10704:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ nestEntries),
/* harmony export */   t: () => (/* binding */ createArchive)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tar_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56118);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28131);




/** A larger id needs an extended header. */
const MAX_PLAIN_ID = 0o777777;
/** Moves `entries` into `folder` and adds their parent folders. An entry without an owner gets `uid`. */
function nestEntries(folder, uid, entries) {
    const byPath = new Map();
    const add = (entry) => {
        const parent = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(entry.path);
        if (entry.path !== folder && !byPath.has(parent))
            add({ path: parent });
        byPath.set(entry.path, { uid, ...entry });
    };
    for (const entry of entries)
        add({ ...entry, path: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve('/', entry.path).slice(1)) });
    return [...byPath.values()];
}
function createArchive(entries) {
    const tar = (0,tar_stream__WEBPACK_IMPORTED_MODULE_2__.pack)();
    for (const { path: name, content, linkTo, uid = _paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT_UID */ .K8, mode } of entries) {
        const header = { name, uid, gid: uid, ...(uid > MAX_PLAIN_ID && { pax: { uid: `${uid}`, gid: `${uid}` } }) };
        if (content !== undefined)
            tar.entry({ ...header, mode: mode ?? 0o644 }, content);
        else if (linkTo !== undefined)
            tar.entry({ ...header, type: 'symlink', linkname: linkTo });
        else
            tar.entry({ ...header, type: 'directory', mode: mode ?? 0o755 });
    }
    tar.finalize();
    return (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.buffer)(tar);
}


/***/ }),

/***/ 73489:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ startAttached)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64532);


const TAIL_CHARACTERS = 2000;
/** Attaches to a container and then starts it, so that no output is missed. */
async function startAttached(container, docker, options = {}) {
    const input = (await (0,_connection_js__WEBPACK_IMPORTED_MODULE_1__/* .request */ .Em)(docker, {
        path: `/containers/${container.id}/attach?`,
        options: { stream: true, stdin: true, stdout: true, stderr: true },
        method: 'POST',
        isStream: true,
        hijack: true,
        // dockerode's `attach` repeats its options as a body, which the engine hands to the container as input.
        file: Buffer.alloc(0),
    }));
    let tail = '';
    const appendToTail = (chunk) => (tail = (tail + chunk.toString()).slice(-TAIL_CHARACTERS));
    const stdout = sink(options.stdout ?? appendToTail);
    docker.modem.demuxStream(input, stdout, sink(options.stderr ?? appendToTail));
    const ended = new Promise((resolve) => input.once('close', resolve));
    const firstLine = new Promise((resolve) => {
        let start = Buffer.alloc(0);
        stdout.on('chunk', function collect(chunk) {
            start = Buffer.concat([start, chunk]);
            const end = start.indexOf('\n');
            if (end < 0 && start.length < (options.firstLineBytes ?? 0))
                return;
            stdout.off('chunk', collect);
            resolve(end < 0 ? undefined : start.toString('utf8', 0, end));
        });
        input.once('close', () => resolve(undefined));
    });
    input.on('error', () => input.destroy()).once('end', () => input.destroy());
    try {
        await container.start();
    }
    catch (error) {
        input.destroy();
        throw error;
    }
    return { input, ended, firstLine, tail: () => tail.trim() };
}
function sink(listener) {
    return new node_stream__WEBPACK_IMPORTED_MODULE_0__.Writable({
        write(chunk, _encoding, done) {
            listener(chunk);
            this.emit('chunk', chunk);
            done();
        },
    });
}


/***/ }),

/***/ 64532:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Em: () => (/* binding */ request),
/* harmony export */   I6: () => (/* binding */ engineSocket),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   Zi: () => (/* binding */ profileUnsupported),
/* harmony export */   sk: () => (/* binding */ describeEngine),
/* harmony export */   xn: () => (/* binding */ connectEngine),
/* harmony export */   zk: () => (/* binding */ remoteEngineNeedsImage)
/* harmony export */ });
/* unused harmony export createClient */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var dockerode__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39040);
/* harmony import */ var dockerode__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(dockerode__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42047);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);






const DEFAULT_HOST = 'unix:///var/run/docker.sock';
const REPLY_TIMEOUT_MS = 10_000;
const ADVICE = 'For a replay, run refail on a Linux machine with its own Docker Engine, such as ubuntu-latest.';
const infoSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    ServerVersion: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().default('unknown version'),
    CgroupVersion: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().default('unknown'),
    KernelVersion: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    OperatingSystem: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    DockerRootDir: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    Driver: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    NCPU: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    MemTotal: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
});
function engineAddress(env) {
    return env.DOCKER_HOST === undefined || ['', 'unix://'].includes(env.DOCKER_HOST) ? DEFAULT_HOST : env.DOCKER_HOST;
}
function engineSocket(env) {
    return /^unix:\/\/(.+)/.exec(engineAddress(env))?.[1];
}
function createClient(env) {
    // dockerode reads any option that is not named here from process.env.
    const unset = { host: undefined, port: undefined, ca: undefined, cert: undefined, key: undefined };
    try {
        const socketPath = engineSocket(env);
        return new (dockerode__WEBPACK_IMPORTED_MODULE_3___default())({ ...unset, ...(socketPath ? { socketPath, protocol: 'http' } : tcpOptions(env)) });
    }
    catch (cause) {
        throw noEngine(`DOCKER_HOST (${engineAddress(env)}) cannot be used: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause)}.`, cause);
    }
}
function tcpOptions(env) {
    const address = engineAddress(env);
    const { protocol, hostname: host, port } = new URL(address.includes('://') ? address : `tcp://${address}`);
    if (protocol !== 'tcp:')
        throw new Error('only unix:// and tcp:// addresses are supported');
    if (!env.DOCKER_TLS_VERIFY)
        return { protocol: 'http', host, port: port || 2375 };
    const pem = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.DOCKER_CERT_PATH ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.docker'), name));
    return { protocol: 'https', host, port: port || 2376, ca: pem('ca.pem'), cert: pem('cert.pem'), key: pem('key.pem') };
}
/** Connects to the engine and reads its properties. Throws a `no-engine` error if it does not answer. */
async function connectEngine(env, client, signal) {
    if (process.platform === 'win32')
        throw noEngine('On Windows, the sandbox works only inside WSL 2.');
    const docker = client ?? createClient(env);
    const timeout = AbortSignal.timeout(REPLY_TIMEOUT_MS);
    const info = await request(docker, {
        path: '/info',
        method: 'GET',
        abortSignal: AbortSignal.any([timeout, ...(signal ? [signal] : [])]),
    })
        .then((reply) => infoSchema.parse(reply))
        .catch((cause) => {
        const problem = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause).includes('EACCES')
            ? `This user has no permission to use the Docker engine at ${engineAddress(env)}: add the user to the docker group.`
            : `No Docker engine answers at ${engineAddress(env)}: start one, or set DOCKER_HOST.`;
        throw noEngine(problem, cause);
    });
    // Under WSL, Docker Desktop has the same kernel but a different file system.
    const isRemote = info.KernelVersion !== (0,node_os__WEBPACK_IMPORTED_MODULE_1__.release)() || info.OperatingSystem === 'Docker Desktop' || !engineSocket(env);
    const { DockerRootDir: dataRoot, Driver: storageDriver, NCPU: cpus, MemTotal: memoryBytes } = info;
    const platform = `${info.OperatingSystem}, kernel ${info.KernelVersion}, cgroup version ${info.CgroupVersion}, storage driver ${storageDriver}`;
    const identity = { address: engineAddress(env), version: info.ServerVersion, platform };
    return { docker, ...identity, isRemote, dataRoot, storageDriver, cpus, memoryBytes };
}
/** One sentence with the engine's version, address and size. */
function describeEngine({ version, address, cpus, memoryBytes }) {
    return `${version} at ${address}, with ${cpus} CPUs and ${(memoryBytes / 2 ** 30).toFixed(1)} GiB.`;
}
/** Makes a raw API call, for requests that dockerode's own methods cannot make or cannot cancel. */
function request(docker, options) {
    return new Promise((resolve, reject) => {
        docker.modem.dial({ statusCodes: { 200: true }, ...options }, (error, reply) => {
            if (error)
                reject(error);
            else
                resolve(reply);
        });
    });
}
function remoteEngineNeedsImage(cause) {
    return noEngine(`The Docker engine cannot see this machine's files, so it needs an image. ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause)}`, cause);
}
function profileUnsupported(cause) {
    return noEngine(`This engine cannot create a container with refail's controls. Podman's socket, for one, takes no seccomp filter. ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause)}`, cause);
}
function noEngine(problem, cause) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('no-engine', `${problem} ${ADVICE}`, { cause });
}
function hasStatus(error, ...statuses) {
    return statuses.includes(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ statusCode: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() }).safeParse(error).data?.statusCode ?? 0);
}


/***/ }),

/***/ 52455:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dS: () => (/* binding */ labelsFor),
/* harmony export */   kg: () => (/* binding */ LABELS),
/* harmony export */   zI: () => (/* binding */ isAbandoned)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_error_codes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88008);



/** Cleanup finds the objects of earlier releases by these labels too, so their values must not change. */
const LABELS = {
    owner: 'refail.owner',
    /** The sandbox's support folder on the host. */
    folder: 'refail.folder',
    /** The kernel boot and PID namespace in which the `process` label is valid. */
    pidNamespace: 'refail.realm',
    process: 'refail.process',
    deadline: 'refail.deadline',
    /** Marks and describes a persisted snapshot. */
    snapshot: 'refail.kept',
};
function labelsFor(owner, folder, deadline) {
    return {
        [LABELS.owner]: owner,
        [LABELS.folder]: folder,
        [LABELS.pidNamespace]: pidNamespace(),
        [LABELS.process]: `${process.pid}:${startTime(process.pid) ?? ''}`,
        [LABELS.deadline]: String(deadline),
    };
}
/** Whether the refail process that created a Docker object has certainly ended. */
function isAbandoned(labels) {
    if (labels[LABELS.pidNamespace] !== pidNamespace())
        return Number(labels[LABELS.deadline]) < Date.now();
    const [pid, started] = (labels[LABELS.process] ?? '').split(':');
    const now = startTime(Number(pid));
    // /proc may hide other users' processes, which a signal still finds.
    return now === undefined ? !exists(Number(pid)) : now !== started;
}
function pidNamespace() {
    if (process.platform !== 'linux')
        return (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)();
    return `${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/sys/kernel/random/boot_id', 'utf8').trim()} ${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)('/proc/self/ns/pid')}`;
}
/** The start time distinguishes a process from a later one that reuses its id. */
function startTime(pid) {
    try {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/stat`, 'utf8');
        const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return state === 'Z' ? 'ended' : fields[18];
    }
    catch (error) {
        // The process is gone, /proc hides it, or this system has no /proc.
        if ((0,_model_error_codes_js__WEBPACK_IMPORTED_MODULE_2__/* .hasErrorCode */ .U)(error, 'ENOENT', 'ESRCH', 'EACCES', 'EPERM'))
            return undefined;
        throw error;
    }
}
function exists(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        // Only ESRCH proves that the process is gone. EPERM, for example, means that it belongs to another user.
        return !(0,_model_error_codes_js__WEBPACK_IMPORTED_MODULE_2__/* .hasErrorCode */ .U)(error, 'ESRCH');
    }
}


/***/ }),

/***/ 79026:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ markHandled)
/* harmony export */ });
/** The caller awaits the promise later. Until then, Node.js must not treat its rejection as unhandled. */
function markHandled(promise) {
    void Promise.allSettled([promise]);
}


/***/ }),

/***/ 15226:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ removeObjects),
/* harmony export */   Q: () => (/* binding */ killContainer)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64532);



const TRIES = 50;
const PAUSE_MS = 100;
/** Removes as much as possible, containers before their volumes and images, and then throws the first failure. */
async function removeObjects(docker, objects) {
    const { containers = [], volumes = [], images = [] } = objects;
    const first = await Promise.allSettled(containers.map((id) => removeWithRetries(() => docker.getContainer(id).remove({ force: true, v: true }))));
    const rest = await Promise.allSettled([
        ...volumes.map((name) => removeWithRetries(() => docker.getVolume(name).remove())),
        ...images.map((id) => removeWithRetries(() => docker.getImage(id).remove())),
    ]);
    const failure = [...first, ...rest].find((result) => result.status === 'rejected');
    if (failure)
        throw failure.reason;
}
/** Kills a container and waits for it to stop. It never rejects: closing the container's scope removes it by force. */
async function killContainer(container, logger) {
    const onError = (error) => {
        const hasStopped = (0,_connection_js__WEBPACK_IMPORTED_MODULE_2__/* .hasStatus */ .Ro)(error, 404, 409);
        if (!hasStopped)
            logger.debug(`A sandbox container could not be killed: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
    };
    await container.kill().catch(onError);
    await container.wait().catch(onError);
}
/** A conflict means that this object, or a container that uses it, is still being removed, so the call is retried. */
async function removeWithRetries(remove) {
    for (let tries = 1;; tries++) {
        try {
            await remove();
            return;
        }
        catch (error) {
            if ((0,_connection_js__WEBPACK_IMPORTED_MODULE_2__/* .hasStatus */ .Ro)(error, 404))
                return;
            if (!(0,_connection_js__WEBPACK_IMPORTED_MODULE_2__/* .hasStatus */ .Ro)(error, 409, 500) || tries === TRIES)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(PAUSE_MS);
        }
    }
}


/***/ }),

/***/ 68241:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ GENERATED_NAME),
/* harmony export */   r: () => (/* binding */ ResourceScope)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _policy_profile_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32088);
/* harmony import */ var _removal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15226);






/** Creates labelled containers, volumes and images, and removes them together, including those still being created. */
class ResourceScope {
    docker;
    labels;
    logger;
    objects = { containers: [], volumes: [], images: [] };
    pending = [];
    children = [];
    controller = new AbortController();
    closing;
    constructor(docker, labels, logger) {
        this.docker = docker;
        this.labels = labels;
        this.logger = logger;
    }
    /** This signal is aborted as soon as the scope starts to close. */
    get signal() {
        return this.controller.signal;
    }
    /** Creates a scope that can be closed earlier, and is otherwise closed with this one. */
    child() {
        this.signal.throwIfAborted();
        const child = new ResourceScope(this.docker, this.labels, this.logger);
        this.children.push(child);
        return child;
    }
    container(spec) {
        return this.track(async () => {
            const container = await this.docker.createContainer({ name: newName(), ...(0,_policy_profile_js__WEBPACK_IMPORTED_MODULE_4__/* .containerOptions */ .S)(spec, this.labels) });
            this.objects.containers.push(container.id);
            return container;
        });
    }
    volume(options = {}, labels = {}) {
        return this.track(async () => {
            const name = newName();
            this.objects.volumes.push(name);
            const Labels = { ...this.labels, ...labels };
            await this.docker.createVolume({ Name: name, Driver: 'local', DriverOpts: options, Labels });
            return name;
        });
    }
    /** Gives up ownership of these volumes, so that closing the scope does not remove them. */
    release(...volumes) {
        this.objects.volumes = this.objects.volumes.filter((name) => !volumes.includes(name));
    }
    image(root) {
        return this.track(async () => {
            const name = newName();
            const labels = Object.entries(this.labels).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
            this.objects.images.push(name);
            const options = { repo: name, changes: `LABEL ${labels.join(' ')}` };
            await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(await this.docker.importImage(node_stream__WEBPACK_IMPORTED_MODULE_1__.Readable.from([root]), options));
            return name;
        });
    }
    /** Removes the objects of this scope and its descendants in one batch, which is faster than one scope at a time. */
    close() {
        if (this.closing)
            return this.closing;
        const scopes = this.withDescendants();
        const open = scopes.filter(({ closing }) => closing === undefined);
        const inProgress = scopes.flatMap(({ closing, pending }) => closing ?? pending);
        const all = (kind) => open.flatMap(({ objects }) => objects[kind]);
        const closing = Promise.allSettled(inProgress).then(() => (0,_removal_js__WEBPACK_IMPORTED_MODULE_5__/* .removeObjects */ .$)(this.docker, { containers: all('containers'), volumes: all('volumes'), images: all('images') }));
        for (const scope of open)
            scope.closing = closing;
        for (const scope of open)
            scope.controller.abort(new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefailError */ .oC('setup', 'The sandbox is closed.'));
        return closing;
    }
    /** Closes the scope where a failure must not replace another outcome. The next run removes what is left. */
    async closeQuietly() {
        await this.close().catch((error) => this.logger.debug(`Sandbox cleanup failed: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`));
    }
    withDescendants() {
        return [this, ...this.children.flatMap((child) => child.withDescendants())];
    }
    async track(create) {
        this.signal.throwIfAborted();
        const creation = create();
        this.pending.push(creation);
        return creation;
    }
}
const GENERATED_NAME = /^refail-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
function newName() {
    return `refail-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
}


/***/ }),

/***/ 76287:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ removeLeftoversIn),
/* harmony export */   removeLeftovers: () => (/* binding */ removeLeftovers)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _guest_optional_files_mjs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36254);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);
/* harmony import */ var _engine_connection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64532);
/* harmony import */ var _engine_labels_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52455);
/* harmony import */ var _engine_removal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15226);
/* harmony import */ var _engine_resource_scope_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68241);
/* harmony import */ var _persisted_snapshots_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2490);
/* harmony import */ var _support_support_files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6118);











/**
 * Removes the containers, volumes and images of `owner`, or without an owner those of refail processes that have ended.
 * Returns how many were removed, which is zero if there is no engine.
 */
async function removeLeftovers(options) {
    try {
        return await removeLeftoversIn((await (0,_engine_connection_js__WEBPACK_IMPORTED_MODULE_5__/* .connectEngine */ .xn)(options.env)).docker, options);
    }
    catch (error) {
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .isRefailError */ .qr)(error, 'no-engine'))
            return 0;
        throw error;
    }
}
async function removeLeftoversIn(docker, { owner, snapshots } = {}) {
    const filters = { label: [_engine_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .LABELS */ .kg.owner] };
    const isLeftover = ({ Labels }) => owner === undefined ? (0,_engine_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .isAbandoned */ .zI)(Labels) : Labels[_engine_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .LABELS */ .kg.owner] === owner;
    const [containers, volumes, images] = await Promise.all([
        docker.listContainers({ all: true, filters }).then((all) => all.filter(isLeftover)),
        (0,_persisted_snapshots_js__WEBPACK_IMPORTED_MODULE_9__/* .listVolumes */ .yi)(docker, _engine_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .LABELS */ .kg.owner).then((all) => {
            const retained = (0,_persisted_snapshots_js__WEBPACK_IMPORTED_MODULE_9__/* .persistedVolumes */ .jH)(snapshots ? [] : all);
            return all.filter((volume) => isLeftover(volume) && !retained.has(volume.Name));
        }),
        // A pulled image can carry any label, so the name must also be one that refail generates.
        docker.listImages({ filters: { ...filters, reference: ['refail-*'] } }).then((all) => all.filter(isLeftover)),
    ]);
    const removed = [...containers, ...volumes, ...images];
    try {
        // Only the labels lead to a folder, so it goes before the objects that carry them.
        await Promise.all([...new Set(removed.map(({ Labels }) => Labels[_engine_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .LABELS */ .kg.folder] ?? ''))].map(removeLabelledFolder));
    }
    finally {
        await (0,_engine_removal_js__WEBPACK_IMPORTED_MODULE_7__/* .removeObjects */ .$)(docker, {
            containers: containers.map(({ Id }) => Id),
            volumes: volumes.map(({ Name }) => Name),
            images: images.map(({ Id }) => Id),
        });
    }
    // Nothing says whose a volume without labels was, so one owner's clean-up leaves it.
    const unlabelled = owner === undefined ? await unlabelledVolumes(docker) : [];
    await (0,_engine_removal_js__WEBPACK_IMPORTED_MODULE_7__/* .removeObjects */ .$)(docker, { volumes: unlabelled });
    return removed.length + unlabelled.length;
}
/**
 * Unused volumes that have one of refail's names and no labels. The engine stores labels apart from the volume, and
 * loses them when it stops between the two. It also creates a missing volume, without labels, when a container names it.
 */
async function unlabelledVolumes(docker) {
    const isUnlabelled = ({ Labels }) => Object.keys(Labels ?? {}).length === 0;
    const reply = await docker.listVolumes({
        filters: { name: ['refail-'], dangling: ['true'] },
    });
    const listed = (reply.Volumes ?? []).filter((volume) => _engine_resource_scope_js__WEBPACK_IMPORTED_MODULE_8__/* .GENERATED_NAME */ .G.test(volume.Name) && isUnlabelled(volume));
    // A list can show a live run's new volume before its labels. Inspecting it waits for its creation to end.
    const confirm = async ({ Name }) => {
        try {
            return isUnlabelled(await docker.getVolume(Name).inspect()) ? [Name] : [];
        }
        catch (error) {
            if ((0,_engine_connection_js__WEBPACK_IMPORTED_MODULE_5__/* .hasStatus */ .Ro)(error, 404))
                return [];
            throw error;
        }
    };
    return (await Promise.all(listed.map(confirm))).flat();
}
/**
 * Anyone with access to the engine can write a label, so the folder's name and owner are checked before it is removed.
 */
async function removeLabelledFolder(folder) {
    if (!_support_support_files_js__WEBPACK_IMPORTED_MODULE_10__/* .SUPPORT_FOLDER_NAME */ .n7.test((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(folder)))
        return;
    const stats = (0,_guest_optional_files_mjs__WEBPACK_IMPORTED_MODULE_3__/* .readOr */ .Cq)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(folder), undefined);
    if (stats?.isDirectory() && stats.uid === process.getuid?.())
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true });
}


/***/ }),

/***/ 84691:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ addInterface),
/* harmony export */   R: () => (/* binding */ findIpProgram)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _engine_attach_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73489);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28131);




/** This machine's `ip`, if it runs with `/usr` alone. */
function findIpProgram() {
    const path = ['/usr/sbin/ip', '/usr/bin/ip'].find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
    return path !== undefined && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)('/usr', (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)('/lib')) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : undefined;
}
/**
 * Adds an interface besides loopback, without which programs find no address of their own and glibc refuses some lookups.
 * It takes a capability, so it happens in a container of its own that has ended before any step starts. A sandbox works
 * without the interface, so a failure is only logged.
 */
async function addInterface(scope, ip, { started, ...spec }) {
    try {
        const container = await scope.container({
            ...spec,
            argv: [ip, '-batch', `${_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .PATHS */ .R7.guest}/network/interface.ip`],
            user: 'network',
            mounts: [{ kind: 'host', source: '/usr', target: '/usr' }, ...spec.mounts],
        });
        await started;
        const attachment = await (0,_engine_attach_js__WEBPACK_IMPORTED_MODULE_2__/* .startAttached */ .p)(container, scope.docker);
        await attachment.ended;
        if (attachment.tail())
            throw new Error(attachment.tail());
    }
    catch (error) {
        scope.logger.debug(`The sandbox has only a loopback interface: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
    }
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

/***/ 2490:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WX: () => (/* binding */ openPersistedSnapshot),
/* harmony export */   d5: () => (/* binding */ persistSnapshot),
/* harmony export */   jH: () => (/* binding */ persistedVolumes),
/* harmony export */   o1: () => (/* binding */ snapshotKey),
/* harmony export */   yi: () => (/* binding */ listVolumes)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42047);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _engine_connection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64532);
/* harmony import */ var _engine_labels_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52455);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28131);
/* harmony import */ var _pod_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47408);








// A snapshot is persisted by leaving the store volumes of its pods in the engine. Labels cannot be added to an existing
// volume, so another, empty volume marks them. That marker is created atomically, and no step can reach it.
/** The snapshots of one run of a job build on each other, so they are kept or removed together. */
const MAX_JOB_RUNS = 3;
const MAX_AGE_MS = 7 * 24 * 3600 * 1000;
const MAX_MEMO_LENGTH = 256 * 1024;
const storeSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    volume: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** Each layer's target, with its folder in the store. */
    uppers: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().regex(/^\d+\/upper$/)])),
});
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    key: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    keptAt: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    /** Topmost first. */
    stores: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(storeSchema).min(1),
    memo: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
});
/** A snapshot holds only changes, so its key includes the identity of the root file system below it. */
function snapshotKey(baseIdentity, name) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
        .update(JSON.stringify([baseIdentity, name]))
        .digest('hex');
}
/** `stack` holds the snapshot's own layers, and then those of the snapshots below it. */
async function persistSnapshot(stack, key, memo) {
    const [top] = stack;
    const { logger } = top.scope;
    // A tmpfs loses its files when its last container stops.
    if (top.pod.spec.disk.hard || memo.length > MAX_MEMO_LENGTH) {
        const reason = top.pod.spec.disk.hard ? 'its files are on a tmpfs' : "the job's state is too large";
        logger.debug(`The snapshot was not persisted: ${reason}.`);
        return false;
    }
    const stores = stack.map(({ pod, layers }) => ({
        volume: pod.storeVolume,
        uppers: layers.map(({ target, upper }) => [target, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(pod.storePath, upper)]),
    }));
    const marker = { key, keptAt: Date.now(), stores, memo };
    top.scope.release(await top.scope.volume({}, { [_engine_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .LABELS */ .kg.snapshot]: JSON.stringify(marker) }));
    for (const { scope, pod } of stack)
        scope.release(pod.storeVolume);
    logger.debug(`The snapshot was persisted in the volume ${top.pod.storeVolume}.`);
    return true;
}
/** Finds a persisted snapshot, by a query whose name is a `snapshotKey`, and prevents its removal until `scope` closes. */
async function openPersistedSnapshot(scope, pod, query) {
    const { docker, logger } = scope;
    const markers = recentMarkers(await listVolumes(docker, _engine_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .LABELS */ .kg.snapshot));
    const marker = markers.find(({ key, memo }) => key === query.name && query.accepts(memo));
    if (!marker) {
        logger.debug('No persisted snapshot matches this job, these files and these toolchains.');
        return undefined;
    }
    try {
        const folders = await Promise.all(marker.stores.map(async ({ volume, uppers }) => {
            const { Mountpoint } = await docker.getVolume(volume).inspect();
            return new Map(uppers.map(([target, upper]) => [target, `${Mountpoint}/${upper}`]));
        }));
        // The engine refuses to remove a volume that a container refers to, even if the container never starts.
        await scope.container({
            image: pod.spec.image,
            argv: ['never-started'],
            user: { uid: _paths_js__WEBPACK_IMPORTED_MODULE_5__/* .NOBODY_UID */ .FT },
            mounts: marker.stores.map(({ volume }, index) => ({
                kind: 'volume',
                source: volume,
                target: `${_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PATHS */ .R7.store}/${index}`,
                writable: false,
            })),
            limits: _pod_js__WEBPACK_IMPORTED_MODULE_6__/* .HELPER_LIMITS */ .GP,
            namespaces: { pauseContainer: pod.pauseContainer.id },
        });
        const restore = (layer) => {
            const uppers = folders.flatMap((byTarget) => byTarget.get(layer.target) ?? []);
            return uppers.length > 0 ? { ...layer, entries: [], lowers: [...uppers, ...layer.lowers] } : layer;
        };
        logger.debug(`Resuming from the snapshot that the volume ${marker.name} marks.`);
        return { memo: marker.memo, restore };
    }
    catch (error) {
        if (!(0,_engine_connection_js__WEBPACK_IMPORTED_MODULE_3__/* .hasStatus */ .Ro)(error, 404))
            throw error;
        logger.debug(`The persisted snapshot cannot be resumed: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        return undefined;
    }
}
/** The names of the marker and store volumes of the most recent snapshots, which cleanup must retain. */
function persistedVolumes(volumes) {
    return new Set(recentMarkers(volumes).flatMap(({ name, stores }) => [name, ...stores.map(({ volume }) => volume)]));
}
async function listVolumes(docker, label) {
    const reply = await docker.listVolumes({
        filters: { label: [label] },
    });
    return reply.Volumes ?? [];
}
/** Newest first. */
function recentMarkers(volumes) {
    const markers = volumes
        .flatMap(({ Name: name, Labels }) => {
        const marker = parseMarker(Labels[_engine_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .LABELS */ .kg.snapshot]);
        return marker && Date.now() - marker.keptAt < MAX_AGE_MS ? [{ ...marker, name }] : [];
    })
        .sort((a, b) => b.keptAt - a.keptAt);
    const jobRunOf = ({ stores }) => stores.at(-1)?.volume;
    const latest = [...new Set(markers.map(jobRunOf))].slice(0, MAX_JOB_RUNS);
    return markers.filter((marker) => latest.includes(jobRunOf(marker)));
}
/** A volume whose label is not a valid marker is treated as an ordinary leftover. */
function parseMarker(label) {
    if (label === undefined)
        return undefined;
    try {
        return markerSchema.safeParse(JSON.parse(label)).data;
    }
    catch (error) {
        if (error instanceof SyntaxError)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 47408:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GP: () => (/* binding */ HELPER_LIMITS),
/* harmony export */   ay: () => (/* binding */ bindOptions),
/* harmony export */   ci: () => (/* binding */ layerEntries),
/* harmony export */   r4: () => (/* binding */ volumeOptions),
/* harmony export */   vI: () => (/* binding */ mountOf),
/* harmony export */   w9: () => (/* binding */ Pod),
/* harmony export */   xr: () => (/* binding */ storeMount)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1080);
/* harmony import */ var _engine_archive_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10704);
/* harmony import */ var _engine_attach_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73489);
/* harmony import */ var _engine_mark_handled_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(79026);
/* harmony import */ var _network_interface_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84691);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28131);
/* harmony import */ var _policy_disk_quota_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80536);
/* harmony import */ var _root_launcher_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96678);
/* harmony import */ var _rootfs_layer_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58914);
/* harmony import */ var _support_node_runtime_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38619);











/** The limits of containers that run only one of refail's small programs. */
const HELPER_LIMITS = { memoryBytes: 512 * _text_bytes_js__WEBPACK_IMPORTED_MODULE_9__/* .MIB */ .D6, cpus: 1, processes: 128 };
/** The launcher's files for the pause container have a volume of their own: a store on a tmpfs is empty until it starts. */
const LAUNCH_FOLDER = '/launch';
/**
 * The resources that one sandbox's containers share, as in a Kubernetes pod: a volume that stores everything they
 * write, and a pause container whose network and PID namespaces they join. The pause container runs only refail's code.
 * When it exits, the kernel kills every process in the pod.
 */
class Pod {
    spec;
    pauseContainer;
    storeVolume;
    storePath;
    started;
    ready;
    folderCount = 0;
    constructor(spec, pauseContainer, storeVolume, 
    /** The path of the store volume on the engine's host. */
    storePath, 
    /** Resolves when other containers can join the pause container's namespaces. */
    started, 
    /** Resolves when the pod's network is set up. */
    ready) {
        this.spec = spec;
        this.pauseContainer = pauseContainer;
        this.storeVolume = storeVolume;
        this.storePath = storePath;
        this.started = started;
        this.ready = ready;
    }
    static async open(scope, spec) {
        const store = await scope.volume(spec.disk.hard ? tmpfsOptions(spec.disk.bytes) : {});
        const { image, deadline, forwards, machineEndpoints, ipProgram, launcher } = spec;
        const nameServer = launcher ? _paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT_NAME_SERVER */ .pM : _paths_js__WEBPACK_IMPORTED_MODULE_4__/* .NAME_SERVER */ .kf;
        const proxy = { proxyPort: _paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PROXY_PORT */ .zk, proxySocket: _paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PATHS */ .R7.proxySocket, nameServer };
        const parameters = { deadline, forwards, machineEndpoints, cachePort: _paths_js__WEBPACK_IMPORTED_MODULE_4__/* .CACHE_PORT */ .Hx, ...proxy };
        const pause = (0,_support_node_runtime_js__WEBPACK_IMPORTED_MODULE_8__/* .guestProgram */ .B_)('pause.mjs', JSON.stringify(parameters));
        const launchMounts = launcher ? [{ ...storeMount(await scope.volume()), target: LAUNCH_FOLDER }] : [];
        const mounts = [...spec.supportMounts, storeMount(store), ...launchMounts];
        const [pauseContainer, { Mountpoint }] = await Promise.all([
            scope.container({
                image,
                ...(launcher
                    ? (0,_root_launcher_js__WEBPACK_IMPORTED_MODULE_6__/* .launcherContainer */ .IF)(launcher, 'pod', `${LAUNCH_FOLDER}/pod`, mounts)
                    : { ...pause, user: { uid: _paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PAUSE_UID */ .KW }, mounts }),
                limits: HELPER_LIMITS,
                namespaces: { hostNames: spec.hostNames, ipv6: spec.ipv6 },
            }),
            scope.docker.getVolume(store).inspect(),
        ]);
        if (launcher) {
            const program = {
                commands: { main: pause.argv },
                env: pause.env,
                cwd: '/',
                uid: _paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PAUSE_UID */ .KW,
                gid: _paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PAUSE_UID */ .KW,
                ip: launcher.ip,
            };
            await pauseContainer.putArchive(await (0,_engine_archive_js__WEBPACK_IMPORTED_MODULE_1__/* .createArchive */ .t)((0,_root_launcher_js__WEBPACK_IMPORTED_MODULE_6__/* .launchFiles */ .Tv)('pod', launcher, [], program)), {
                path: LAUNCH_FOLDER,
            });
        }
        const started = (0,_engine_attach_js__WEBPACK_IMPORTED_MODULE_2__/* .startAttached */ .p)(pauseContainer, scope.docker, { firstLineBytes: 100 });
        const listening = started.then(async (attachment) => {
            if (!(await attachment.firstLine)) {
                if (launcher)
                    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RootUnavailableError */ .FS(attachment.tail());
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('setup', `The sandbox's pause container did not start: ${attachment.tail()}`);
            }
            void attachment.ended.then(() => {
                const problems = attachment.tail().replace(/^ready\s*/m, '');
                if (problems)
                    scope.logger.debug(`The sandbox's network reported: ${problems}`);
            });
        });
        (0,_engine_mark_handled_js__WEBPACK_IMPORTED_MODULE_10__/* .markHandled */ .s)(listening);
        // The launcher replaces the pause container's network, so no other container may join it before that.
        if (launcher)
            return new Pod(spec, pauseContainer, store, Mountpoint, listening, listening);
        const helper = { image, mounts: spec.supportMounts, limits: HELPER_LIMITS, started };
        const namespaces = { pauseContainer: pauseContainer.id };
        const ready = Promise.all([listening, ipProgram && (0,_network_interface_js__WEBPACK_IMPORTED_MODULE_3__/* .addInterface */ .J)(scope, ipProgram, { ...helper, namespaces })]);
        (0,_engine_mark_handled_js__WEBPACK_IMPORTED_MODULE_10__/* .markHandled */ .s)(ready);
        return new Pod(spec, pauseContainer, store, Mountpoint, started, ready);
    }
    /** Creates a volume for each layer. A container can name the volumes at once, but must not start before `filled`. */
    async store(scope, layers) {
        const placed = this.place(layers);
        const filled = this.fill(placed);
        const stored = placed.map(async (layer) => {
            return { ...layer, volume: await scope.volume(volumeOptions(layer, `${this.storePath}/${layer.folder}`)) };
        });
        return { layers: await Promise.all(stored), filled };
    }
    /**
     * Gives each layer a folder in the store. Layers are mounted by path, so a step must not be able to replace one with
     * a link. These paths are numbered folders whose parents no step can reach.
     */
    place(layers) {
        return (0,_rootfs_layer_js__WEBPACK_IMPORTED_MODULE_7__/* .lastAtEachTarget */ .gB)(layers).map((layer) => {
            const folder = this.newFolder();
            return { ...layer, folder, upper: `${this.storePath}/${folder}/upper` };
        });
    }
    newFolder() {
        return String(this.folderCount++);
    }
    /** Writes the layers' initial contents, and any other `files`, to the store. */
    fill(layers, files = []) {
        const firstId = this.spec.launcher ? _paths_js__WEBPACK_IMPORTED_MODULE_4__/* .MAPPED_IDS */ .pR.firstId : 0;
        const archive = (0,_engine_archive_js__WEBPACK_IMPORTED_MODULE_1__/* .createArchive */ .t)([...layers.flatMap((layer) => layerEntries(layer, layer.folder, firstId)), ...files]);
        const filled = Promise.all([archive, this.started]).then(([tar]) => this.pauseContainer.putArchive(tar, { path: _paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PATHS */ .R7.store }));
        (0,_engine_mark_handled_js__WEBPACK_IMPORTED_MODULE_10__/* .markHandled */ .s)(filled);
        return filled;
    }
}
function storeMount(volume) {
    return { kind: 'volume', source: volume, target: _paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PATHS */ .R7.store, writable: true };
}
function mountOf({ volume, target, seeded }, writable) {
    return { kind: 'volume', source: volume, target, writable, seeded };
}
function tmpfsOptions(bytes) {
    const o = `size=${bytes + _policy_disk_quota_js__WEBPACK_IMPORTED_MODULE_5__/* .OVERHEAD_BYTES */ .DR},nr_inodes=${(0,_policy_disk_quota_js__WEBPACK_IMPORTED_MODULE_5__/* .inodesFor */ .AN)(bytes)},mode=755`;
    return { type: 'tmpfs', device: 'tmpfs', o };
}
/** `firstId` is the machine's id for the sandbox's root. */
function layerEntries(layer, folder, firstId = 0) {
    return [
        { path: folder, mode: 0o700 },
        { path: `${folder}/work` },
        ...(0,_rootfs_layer_js__WEBPACK_IMPORTED_MODULE_7__/* .contentsAt */ .iV)(`${folder}/upper`, layer).map(({ uid = _paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT_UID */ .K8, ...entry }) => ({ ...entry, uid: firstId + uid })),
    ];
}
function volumeOptions({ lowers }, base) {
    if (lowers.length === 0)
        return bindOptions(`${base}/upper`);
    // Without `redirect_dir` renaming a folder fails, and without `index` a write breaks hard links.
    const o = `lowerdir=${lowers.join(':')},upperdir=${base}/upper,workdir=${base}/work,redirect_dir=on,index=on`;
    return { type: 'overlay', device: 'overlay', o };
}
/** The options of a volume that shows a folder of the engine's host. */
function bindOptions(folder) {
    return { type: 'none', device: folder, o: 'bind' };
}


/***/ }),

/***/ 80536:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ inodesFor),
/* harmony export */   DR: () => (/* binding */ OVERHEAD_BYTES),
/* harmony export */   FP: () => (/* binding */ freeSpace),
/* harmony export */   uW: () => (/* binding */ diskQuota)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_error_codes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88008);
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1080);




const BYTES_PER_INODE = 4096;
/** Extra space for the folders and the `/etc` that a sandbox starts with. */
const OVERHEAD_BYTES = 2 * _text_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6;
const OVERHEAD_INODES = 4096;
const RESERVE = { bytes: 2048 * _text_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6, inodes: 100_000 };
const POLL_INTERVAL_MS = 50;
function inodesFor(bytes) {
    return Math.ceil(bytes / BYTES_PER_INODE) + OVERHEAD_INODES;
}
/**
 * Chooses how to enforce the quota. Only a tmpfs gives a hard one, and it uses memory, so only a small quota is hard.
 */
function diskQuota(readFreeSpace, requested, limits) {
    if (requested !== undefined && requested <= limits.memoryBytes / 2)
        return { bytes: requested, hard: true, watch: () => undefined };
    const start = readFreeSpace();
    const bytes = Math.floor(Math.min(requested ?? Infinity, start.bytes - Math.min(RESERVE.bytes, start.bytes / 2)));
    const inodes = Math.min(inodesFor(bytes), start.inodes - Math.min(RESERVE.inodes, start.inodes / 2));
    return {
        bytes,
        hard: false,
        watch(signal, onExceeded) {
            const timer = setInterval(() => {
                const now = readFreeSpace();
                if (start.bytes - now.bytes <= bytes && start.inodes - now.inodes <= inodes)
                    return;
                clearInterval(timer);
                onExceeded();
            }, POLL_INTERVAL_MS).unref();
            signal.addEventListener('abort', () => clearInterval(timer));
        },
    };
}
/** Uses statfs, which unlike a directory walk accounts for unreadable folders and deleted files that are still open. */
function freeSpace(path) {
    try {
        const { bavail, bsize, ffree } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(path);
        return { bytes: bavail * bsize, inodes: ffree };
    }
    catch (error) {
        // The engine's folder may lie below one that only root can enter.
        if (path === '/' || !(0,_model_error_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .hasErrorCode */ .U)(error, 'EACCES', 'EPERM', 'ENOENT', 'ENOTDIR'))
            throw error;
        return freeSpace((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    }
}


/***/ }),

/***/ 32088:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ containerOptions),
  N: () => (/* binding */ cpuQuota)
});

// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
;// CONCATENATED MODULE: ./src/sandbox/policy/seccomp.ts
// Docker cannot extend its default seccomp filter, so blocking one more system call means listing all the allowed ones.
// The default filter allows each call in `ALLOWED` to a process without capabilities.
const ALLOWED = {
    files: `access cachestat chdir chmod chown chown32 close close_range creat dup dup2 dup3 faccessat faccessat2
    fadvise64 fadvise64_64 fchdir fchmod fchmodat fchmodat2 fchown fchown32 fchownat fcntl fcntl64 fdatasync flock fstat
    fstat64 fstatat64 fstatfs fstatfs64 fsync ftruncate ftruncate64 futimesat getcwd getdents getdents64 lchown
    lchown32 link linkat _llseek lseek lstat lstat64 mkdir mkdirat mknod mknodat name_to_handle_at newfstatat open openat openat2 pipe
    pipe2 pread64 preadv preadv2 pwrite64 pwritev pwritev2 read readahead readlink readlinkat readv rename renameat
    renameat2 rmdir sendfile sendfile64 splice stat stat64 statfs statfs64 statx symlink symlinkat sync sync_file_range
    syncfs tee truncate truncate64 umask unlink unlinkat utime utimensat utimensat_time64 utimes vmsplice write writev`,
    attributes: `fgetxattr flistxattr fremovexattr fsetxattr getxattr lgetxattr listxattr llistxattr lremovexattr
    lsetxattr removexattr setxattr`,
    waiting: `epoll_create epoll_create1 epoll_ctl epoll_pwait epoll_pwait2 epoll_wait eventfd eventfd2 futex
    futex_requeue futex_time64 futex_wait futex_waitv futex_wake inotify_add_watch inotify_init inotify_init1
    inotify_rm_watch io_cancel io_destroy io_getevents io_pgetevents io_pgetevents_time64 io_setup io_submit _newselect
    pause poll ppoll ppoll_time64 pselect6 pselect6_time64 select`,
    memory: `brk madvise map_shadow_stack membarrier memfd_create mincore mlock mlock2 mlockall mmap mmap2 mprotect mremap
    msync munlock munlockall munmap pkey_alloc pkey_free pkey_mprotect remap_file_pages`,
    processes: `arch_prctl execve execveat exit exit_group fork get_robust_list get_thread_area getcpu getpgid getpgrp
    getpid getppid getpriority getrandom getrlimit getrusage getsid gettid ioprio_get ioprio_set landlock_add_rule
    landlock_create_ruleset landlock_restrict_self pidfd_open prctl prlimit64 process_vm_readv process_vm_writev ptrace
    restart_syscall rseq sched_get_priority_max sched_get_priority_min sched_getaffinity sched_getattr sched_getparam
    sched_getscheduler sched_rr_get_interval sched_rr_get_interval_time64 sched_setaffinity sched_setattr sched_setparam
    sched_setscheduler sched_yield seccomp set_robust_list set_thread_area set_tid_address setpgid setpriority setrlimit
    setsid sysinfo ugetrlimit uname vfork wait4 waitid waitpid`,
    identity: `capget capset getegid getegid32 geteuid geteuid32 getgid getgid32 getgroups getgroups32 getresgid
    getresgid32 getresuid getresuid32 getuid getuid32 setfsgid setfsgid32 setfsuid setfsuid32 setgid setgid32 setgroups
    setgroups32 setregid setregid32 setresgid setresgid32 setresuid setresuid32 setreuid setreuid32 setuid setuid32`,
    signals: `kill pidfd_send_signal rt_sigaction rt_sigpending rt_sigprocmask rt_sigqueueinfo rt_sigreturn rt_sigsuspend
    rt_sigtimedwait rt_sigtimedwait_time64 rt_tgsigqueueinfo sigaltstack signalfd signalfd4 sigprocmask sigreturn tgkill
    tkill`,
    time: `adjtimex alarm clock_adjtime clock_adjtime64 clock_getres clock_getres_time64 clock_gettime clock_gettime64
    clock_nanosleep clock_nanosleep_time64 getitimer gettimeofday nanosleep setitimer time timer_create timer_delete
    timer_getoverrun timer_gettime timer_gettime64 timer_settime timer_settime64 timerfd_create timerfd_gettime
    timerfd_gettime64 timerfd_settime timerfd_settime64 times`,
    messages: `ipc mq_getsetattr mq_notify mq_open mq_timedreceive mq_timedreceive_time64 mq_timedsend mq_timedsend_time64
    mq_unlink msgctl msgget msgrcv msgsnd semctl semget semop semtimedop semtimedop_time64 shmat shmctl shmdt shmget`,
    sockets: `accept accept4 bind connect getpeername getsockname getsockopt listen recv recvfrom recvmmsg recvmmsg_time64
    recvmsg send sendmmsg sendmsg sendto setsockopt shutdown socketpair`,
};
/** What the launcher, the sandbox's root and its Docker daemon need besides. */
const FOR_ROOT = `chroot clone fsconfig fsmount fsopen fspick mount mount_setattr move_mount open_tree pivot_root setdomainname
  sethostname setns umount2 unshare`;
/** Unix, IPv4, IPv6 and netlink. A network namespace does not isolate some other families, such as vsock. */
const SOCKET_FAMILIES = [1, 2, 10, 16];
/** 32-bit Linux, an old kernel version, and no address randomisation, which debuggers and sanitizers ask for. */
const PERSONALITY_FLAGS = 0x8 | 0x20000 | 0x40000;
const QUERY_PERSONALITY = 0xffffffff;
/** A kernel can be built without these, so programs fall back on ENOSYS, while they give up on EPERM. */
const OPTIONAL = `add_key get_mempolicy io_uring_enter io_uring_register io_uring_setup kcmp keyctl mbind migrate_pages
  move_pages request_key set_mempolicy userfaultfd`;
const NEW_NAMESPACE_FLAGS = 0x7e020000;
/** The second byte of the ioctl requests that reserve space as `fallocate` does. */
const RESERVING_IOCTL_TYPE = 0x5800;
const IOCTL_TYPE_BITS = [8, 9, 10, 11, 12, 13, 14, 15].map((bit) => 1 << bit);
const ENOSYS = 38;
const EOPNOTSUPP = 95;
const allow = (names, argument) => ({
    names,
    action: 'SCMP_ACT_ALLOW',
    args: argument ? [{ index: 0, ...argument }] : [],
});
const refuse = (name, errnoRet) => ({ names: [name], action: 'SCMP_ACT_ERRNO', errnoRet });
const filterWith = (namespaceRule) => JSON.stringify({
    defaultAction: 'SCMP_ACT_ERRNO',
    archMap: [
        { architecture: 'SCMP_ARCH_X86_64', subArchitectures: ['SCMP_ARCH_X86'] },
        { architecture: 'SCMP_ARCH_AARCH64', subArchitectures: [] },
    ],
    syscalls: [
        allow(Object.values(ALLOWED).flatMap((names) => names.split(/\s+/))),
        ...SOCKET_FAMILIES.map((value) => allow(['socket'], { op: 'SCMP_CMP_EQ', value })),
        allow(['personality'], { op: 'SCMP_CMP_MASKED_EQ', value: ~PERSONALITY_FLAGS >>> 0, valueTwo: 0 }),
        allow(['personality'], { op: 'SCMP_CMP_EQ', value: QUERY_PERSONALITY }),
        ...OPTIONAL.split(/\s+/).map((name) => refuse(name, ENOSYS)),
        namespaceRule,
        // A filter cannot read clone3's flags, which are behind a pointer. ENOSYS makes libc fall back to `clone`.
        refuse('clone3', ENOSYS),
        // fallocate fills a disk faster than the quota is polled. EOPNOTSUPP makes libc write the blocks instead.
        refuse('fallocate', EOPNOTSUPP),
        // On an overlay this copy leaves no access time, by which trials tell what a step read. Programs fall back to reading.
        refuse('copy_file_range', ENOSYS),
        // A filter cannot say "any type but this one", only "a type that differs from it in this bit".
        ...IOCTL_TYPE_BITS.map((bit) => allow(['ioctl'], { index: 1, op: 'SCMP_CMP_MASKED_EQ', value: bit, valueTwo: bit & ~RESERVING_IOCTL_TYPE })),
    ],
});
const SECCOMP_FILTER = filterWith(allow(['clone'], { op: 'SCMP_CMP_MASKED_EQ', value: NEW_NAMESPACE_FLAGS, valueTwo: 0 }));
const ROOT_SECCOMP_FILTER = filterWith(allow(FOR_ROOT.split(/\s+/)));

;// CONCATENATED MODULE: ./src/sandbox/policy/profile.ts


/** The only programs that run as the machine's root. None of them runs or reads a file that a step can write. */
const ROOT_CAPABILITIES = {
    /** dpkg sets file owners, and apt drops root. */
    apt: ['CHOWN', 'DAC_OVERRIDE', 'FOWNER', 'SETGID', 'SETUID'],
    /** `ip` adds an interface to the pod's network namespace. */
    network: ['NET_ADMIN'],
    /** The launcher creates and joins namespaces, and mounts overlays, which copy files up with these rights. */
    launcher: [
        'SYS_ADMIN',
        'SETUID',
        'SETGID',
        'CHOWN',
        'DAC_OVERRIDE',
        'DAC_READ_SEARCH',
        'FOWNER',
        'FSETID',
        'SETFCAP',
    ],
};
/** How a launcher's container differs. The id map, and not these controls, confines what it starts. */
const LAUNCHER_SETTINGS = {
    // Docker's AppArmor profile forbids mounts, and no-new-privileges would disable sudo.
    SecurityOpt: ['apparmor=unconfined', `seccomp=${ROOT_SECCOMP_FILTER}`],
    // The kernel lets a user namespace mount /proc only while all of another is visible.
    MaskedPaths: [],
    ReadonlyPaths: [],
    // Other containers join the network of a container's first process, which must be the launcher.
    Init: false,
};
const CPU_PERIOD = 100_000;
/** The hardening profile. Every container that refail creates gets its options from this function. */
function containerOptions(spec, labels) {
    const { user, limits, namespaces } = spec;
    const isRoot = typeof user === 'string';
    if (!isRoot && user.uid === paths/* ROOT_UID */.K8)
        throw new Error('Only apt, ip and the launcher may run as root.');
    return {
        Image: spec.image,
        Entrypoint: spec.argv.slice(0, 1),
        Cmd: spec.argv.slice(1),
        Env: Object.entries(spec.env ?? {}).map(([name, value]) => `${name}=${value}`),
        WorkingDir: spec.cwd ?? '/',
        // When a group is named, the engine adds no supplementary groups from the image.
        User: isRoot ? '0:0' : `${user.uid}:${user.gid ?? user.uid}`,
        Hostname: 'pauseContainer' in namespaces ? '' : paths/* HOST_NAME */.TI,
        Labels: labels,
        Healthcheck: { Test: ['NONE'] },
        OpenStdin: true,
        StdinOnce: true,
        HostConfig: {
            CapDrop: ['ALL'],
            CapAdd: isRoot ? ROOT_CAPABILITIES[user] : [],
            GroupAdd: isRoot || user.extraGroup === undefined ? [] : [String(user.extraGroup)],
            SecurityOpt: ['no-new-privileges', `seccomp=${SECCOMP_FILTER}`],
            ReadonlyRootfs: true,
            Mounts: spec.mounts.flatMap(mountSettings),
            Tmpfs: Object.fromEntries(spec.mounts.flatMap(tmpfsSettings)),
            IpcMode: 'private',
            ShmSize: limits.memoryBytes / 2,
            Memory: limits.memoryBytes,
            MemorySwap: limits.memoryBytes,
            CpuPeriod: CPU_PERIOD,
            CpuQuota: cpuQuota(limits),
            CpusetCpus: limits.cpuSet,
            PidsLimit: limits.processes,
            // Core dumps go to the host's handler and container logs to the engine's disk, so both would bypass the quotas.
            Ulimits: [{ Name: 'core', Soft: 0, Hard: 0 }],
            LogConfig: { Type: 'none', Config: {} },
            ...namespaceSettings(namespaces),
            ...(user === 'launcher' && LAUNCHER_SETTINGS),
        },
    };
}
function cpuQuota({ cpus }) {
    return Math.round(cpus * CPU_PERIOD);
}
function namespaceSettings(namespaces) {
    if ('pauseContainer' in namespaces) {
        return { NetworkMode: `container:${namespaces.pauseContainer}`, PidMode: `container:${namespaces.pauseContainer}` };
    }
    return {
        NetworkMode: 'none',
        Init: true,
        ExtraHosts: [paths/* HOST_NAME */.TI, ...namespaces.hostNames].map((name) => `${name}:127.0.0.1`),
        Dns: [paths/* NAME_SERVER */.kf.address],
        // Otherwise the engine copies in the host's search domains.
        DnsSearch: ['.'],
        Sysctls: {
            'net.ipv4.ip_unprivileged_port_start': '0',
            // Engines before 26 turn IPv6 off, and `::1` with it.
            ...(namespaces.ipv6 && { 'net.ipv6.conf.all.disable_ipv6': '0' }),
        },
    };
}
function mountSettings(mount) {
    if (mount.kind === 'memory')
        return [];
    const ends = { Source: mount.source, Target: mount.target };
    if (mount.kind === 'host') {
        // File systems mounted below the source would come along, and stay writable.
        const BindOptions = { Propagation: 'rprivate', NonRecursive: true };
        return [{ Type: 'bind', ...ends, ReadOnly: true, BindOptions }];
    }
    const VolumeOptions = { NoCopy: !mount.seeded };
    return [{ Type: 'volume', ...ends, ReadOnly: !mount.writable, VolumeOptions }];
}
function tmpfsSettings(mount) {
    return mount.kind === 'memory' ? [[mount.target, `size=${mount.bytes},mode=1777`]] : [];
}


/***/ }),

/***/ 96678:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ec: () => (/* binding */ launcherCommand),
/* harmony export */   IF: () => (/* binding */ launcherContainer),
/* harmony export */   Tv: () => (/* binding */ launchFiles),
/* harmony export */   uj: () => (/* binding */ findLauncher)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _network_interface_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84691);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28131);
/* harmony import */ var _rootfs_toolchains_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1479);





// The host's side of `guest/root/launcher.py`, which starts every container of a root sandbox.
const PYTHON = '/usr/bin/python3';
function findLauncher({ env, uid, overlays }, isRemote) {
    const ip = (0,_network_interface_js__WEBPACK_IMPORTED_MODULE_2__/* .findIpProgram */ .R)();
    if (isRemote)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RootUnavailableError */ .FS("the Docker engine cannot mount this machine's files");
    if (!overlays)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RootUnavailableError */ .FS('the Docker engine cannot mount overlays');
    if (ip === undefined || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(PYTHON))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RootUnavailableError */ .FS('it needs `ip` and `python3` in a merged /usr');
    if (uid >= _paths_js__WEBPACK_IMPORTED_MODULE_3__/* .MAPPED_IDS */ .pR.idCount)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RootUnavailableError */ .FS(`your uid is not below ${_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .MAPPED_IDS */ .pR.idCount}`);
    // Such a folder is hidden by a mount on top of it, which root could remove.
    const [hidden] = (0,_rootfs_toolchains_js__WEBPACK_IMPORTED_MODULE_4__/* .findToolchains */ .O)(env).hidden;
    if (hidden !== undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RootUnavailableError */ .FS(`the private folder ${hidden} lies within /usr`);
    return { python: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(PYTHON), ip, readerUid: uid };
}
/** `folder` is where the container finds its `launchFiles`. */
function launcherContainer(launcher, mode, folder, mounts) {
    return {
        argv: launcherCommand(launcher, mode, folder),
        user: 'launcher',
        mounts: [{ kind: 'host', source: '/usr', target: '/usr' }, ...mounts],
    };
}
function launcherCommand({ python }, ...args) {
    return [python, '-EsSB', `${_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .PATHS */ .R7.guest}/root/launcher.py`, ...args];
}
function launchFiles(folder, { readerUid }, layers, program) {
    return [
        { path: folder, mode: 0o700 },
        { path: `${folder}/launch.json`, content: JSON.stringify({ ..._paths_js__WEBPACK_IMPORTED_MODULE_3__/* .MAPPED_IDS */ .pR, readerUid, layers }) },
        { path: `${folder}/program.json`, content: JSON.stringify(program) },
    ];
}


/***/ }),

/***/ 58914:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VW: () => (/* binding */ canBeLower),
/* harmony export */   Xx: () => (/* binding */ temporaryLayer),
/* harmony export */   gB: () => (/* binding */ lastAtEachTarget),
/* harmony export */   hd: () => (/* binding */ onDemand),
/* harmony export */   iV: () => (/* binding */ contentsAt),
/* harmony export */   rt: () => (/* binding */ SHARED_FOLDER_MODE)
/* harmony export */ });
/* harmony import */ var _engine_archive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10704);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28131);


/** Like `/tmp`: anyone may add files, and only their owner may move them. */
const SHARED_FOLDER_MODE = 0o1777;
/** A layer's own folder and its initial contents, at `folder`. */
function contentsAt(folder, { uid, mode, entries = [] }) {
    // In a sticky folder that root owns, steps cannot move the mount points of other layers.
    const owner = mode === SHARED_FOLDER_MODE ? _paths_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT_UID */ .K8 : uid;
    return (0,_engine_archive_js__WEBPACK_IMPORTED_MODULE_0__/* .nestEntries */ .T)(folder, uid, [{ path: '.', mode, uid: owner }, ...entries]);
}
/** Entries that are slow to find. A layer that is restored from a snapshot has them already, and never asks. */
function onDemand(find) {
    return { [Symbol.iterator]: () => find().values() };
}
function temporaryLayer(target, uid) {
    return { target, lowers: [], uid, mode: SHARED_FOLDER_MODE };
}
/**
 * Overlay options are split at commas and colons, and the engine passes on no quoting, so some paths cannot be used.
 */
function canBeLower(path) {
    return !/[,:\\"\n]/.test(path);
}
/** The engine refuses two mounts at one path, so the last one wins. */
function lastAtEachTarget(mounts) {
    return [...new Map(mounts.map((mount) => [mount.target, mount])).values()];
}


/***/ }),

/***/ 1479:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ findToolchains),
/* harmony export */   Q: () => (/* binding */ DOTNET_FOLDER)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _guest_optional_files_mjs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36254);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28131);
/* harmony import */ var _layer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58914);






/** Where setup-dotnet installs, whether or not the machine has .NET. */
const DOTNET_FOLDER = '/usr/share/dotnet';
/** The toolchain folders on GitHub's hosted runners that steps may add to. */
const SYSTEM_TOOLCHAINS = [
    '/usr/local',
    '/usr/share/miniconda',
    DOTNET_FOLDER,
    '/opt/pipx',
    '/opt/pipx_bin',
    '/home/linuxbrew/.linuxbrew',
];
const READ_ONLY_TOOLCHAINS = [
    '/opt/az',
    '/opt/google/chrome',
    '/opt/microsoft/msedge',
    '/opt/microsoft/powershell',
    '/opt/google-cloud-sdk',
    '/opt/mssql-tools',
    '/opt/mssql-tools18',
];
/**
 * Toolchains below the home folder. Where a tool stores credentials next to its programs, only the programs are listed.
 */
const HOME_TOOLCHAINS = [
    '.asdf/installs',
    '.asdf/plugins',
    '.asdf/shims',
    '.bun/bin',
    '.cargo/bin',
    '.config/composer/vendor',
    '.deno/bin',
    '.dotnet/tools',
    '.local/share/fnm/node-versions',
    '.local/share/mise/installs',
    '.local/share/uv/python',
    '.nvm',
    '.pyenv',
    '.rbenv',
    '.rustup',
    '.sdkman/candidates',
    '.volta',
    'go/bin',
];
/** The variables that relocate a toolchain, each with the subfolder to mount. */
const MOVED_TOOLCHAINS = { CARGO_HOME: 'bin', NVM_DIR: '', PYENV_ROOT: '', RBENV_ROOT: '', RUSTUP_HOME: '' };
/** Finds the folders of this machine, other than `/usr`, that a sandbox may see. */
function findToolchains(env) {
    const home = env.HOME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)();
    // The runner's own folder, which holds its credentials, is two levels above RUNNER_TEMP.
    const runner = env.RUNNER_TEMP ? ['../..', '..', '.'].map((up) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.RUNNER_TEMP ?? '', up)) : [];
    const privateFolders = realPaths([home, ...runner, env.GITHUB_WORKSPACE]);
    const offLimits = [...privateFolders, ...realPaths([(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.local'), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.config'), '/etc', '/usr'])];
    const isSafe = (folder) => {
        if (!folder.startsWith('/') || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder, { throwIfNoEntry: false })?.isDirectory())
            return false;
        const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
        return (0,_layer_js__WEBPACK_IMPORTED_MODULE_5__/* .canBeLower */ .VW)(real) && !offLimits.some((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(real, path));
    };
    const safe = (folders) => folders.filter((folder) => (0,_guest_optional_files_mjs__WEBPACK_IMPORTED_MODULE_3__/* .readOr */ .Cq)(() => isSafe(folder), false));
    const [toolCache] = safe([env.RUNNER_TOOL_CACHE ?? '', '/opt/hostedtoolcache']);
    const candidates = safe([
        ...SYSTEM_TOOLCHAINS,
        ...HOME_TOOLCHAINS.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, folder)),
        ...Object.entries(MOVED_TOOLCHAINS).map(([name, part]) => (env[name] ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env[name], part) : '')),
        ...nodeFolders(env, safe),
    ]);
    const writable = outermost(candidates).filter((folder) => toolCache === undefined || !(0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(toolCache, folder));
    const inUsr = privateFolders.filter((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)('/usr', path) && !/^\/usr(\/(local|s?bin|lib|share))?$/.test(path));
    return { home, writable, readOnly: safe(READ_ONLY_TOOLCHAINS), toolCache, hidden: outermost(inUsr) };
}
function outermost(folders) {
    return [...new Set(folders)].filter((folder) => !folders.some((other) => other !== folder && (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(other, folder)));
}
function realPaths(paths) {
    return paths.flatMap((path) => (path ? (0,_guest_optional_files_mjs__WEBPACK_IMPORTED_MODULE_3__/* .readOr */ .Cq)(() => [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)], []) : []));
}
/** The folders of the running Node.js, if it is on PATH as it would be for steps. The runner's own Node.js is not. */
function nodeFolders(env, safe) {
    const bin = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(process.execPath);
    const isOnPath = (env.PATH ?? '').split(':').includes(bin);
    return safe(isOnPath ? [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(bin)] : []).flatMap((prefix) => ['bin', 'include', 'lib'].map((part) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(prefix, part)));
}


/***/ }),

/***/ 38619:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bs: () => (/* binding */ PORTABLE_NODE),
  Mw: () => (/* binding */ findNodeRuntime),
  B_: () => (/* binding */ guestProgram)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/guest/node-files.mjs




/**
 * The running Node.js, its loader and its libraries, each with the name that it has in `/refail/runtime`.
 * @returns {Promise<{ name: string, source: string }[]>}
 */
async function runtimeFiles() {
  const { stdout } = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)(process.execPath, ['--version'], {
    env: { LD_TRACE_LOADED_OBJECTS: '1' },
  })
  const libraries = [...stdout.matchAll(/^\t(?:(\S+) => )?(\/.*) \(0x/gm)].map(([, name, source = '']) => ({
    name: name === undefined || name.startsWith('/') ? 'loader' : (0,external_node_path_.basename)(name),
    source,
  }))
  return [{ name: 'node', source: process.execPath }, ...libraries]
}

// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
;// CONCATENATED MODULE: ./src/sandbox/support/node-runtime.ts



/** Debian's build of Node.js reads parts of itself from here. */
const SHARED_BUILTINS = '/usr/share/nodejs';
const NODE = `${paths/* PATHS */.R7.runtime}/node`;
const THROUGH_LOADER = [`${paths/* PATHS */.R7.runtime}/loader`, '--library-path', paths/* PATHS */.R7.runtime, NODE];
/** The same command as `guest/portable/node`, but without a shell: dash drops variables such as INPUT_NODE-VERSION. */
const PORTABLE_NODE = [...THROUGH_LOADER, '--require', `${paths/* PATHS */.R7.guest}/portable/exec-path.cjs`];
async function findNodeRuntime() {
    const files = await runtimeFiles();
    const libraries = files.filter(({ name }) => name !== 'node');
    return {
        mounts: [
            ...files.map(({ name, source }) => ({ source, target: `${paths/* PATHS */.R7.mountedRuntime}/${name}` })),
            ...(process.execPath === '/usr/bin/node' && (0,external_node_fs_.existsSync)(SHARED_BUILTINS) && libraries.some(isLibnode)
                ? [{ source: SHARED_BUILTINS, target: SHARED_BUILTINS }]
                : []),
        ].map((ends) => ({ kind: 'host', ...ends })),
        node: libraries.every(({ source }) => /^\/(usr\/)?lib/.test(source)) ? [NODE] : PORTABLE_NODE,
    };
}
function isLibnode({ name }) {
    return name.startsWith('libnode.');
}
/** The command and variables that start a program of `src/guest`, whatever variables the image sets. */
function guestProgram(name, ...args) {
    return {
        argv: [...THROUGH_LOADER, '--v8-pool-size=1', `${paths/* PATHS */.R7.guest}/${name}`, ...args],
        env: { NODE_OPTIONS: '', LD_PRELOAD: '', UV_THREADPOOL_SIZE: '1' },
    };
}


/***/ }),

/***/ 6118:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lu: () => (/* binding */ createSupportFiles),
/* harmony export */   MX: () => (/* binding */ removeSupportFolder),
/* harmony export */   n7: () => (/* binding */ SUPPORT_FOLDER_NAME),
/* harmony export */   o1: () => (/* binding */ mountSupportFiles),
/* harmony export */   s1: () => (/* binding */ newSupportFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28131);
/* harmony import */ var _policy_disk_quota_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80536);
/* harmony import */ var _node_runtime_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38619);








/** Cleanup recognises the folders of earlier releases by this name too, so it must not change. */
const SUPPORT_FOLDER_NAME = /^refail-kit-[0-9a-f]{12}$/;
/** A Unix socket's path must fit in 107 bytes, which limits the length of the parent folder. */
const MAX_PARENT_BYTES = 60;
function newSupportFolder() {
    const parent = Buffer.byteLength((0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)()) > MAX_PARENT_BYTES ? '/tmp' : (0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)();
    return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(parent, `refail-kit-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')}`);
}
async function createSupportFiles(folder, parts) {
    // The private outer folder keeps this machine's other users away from the proxy's socket. The inner folder is
    // readable by every uid in the sandbox.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(folder, { mode: 0o700 });
    const hostPath = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, path);
    const addFolder = (path) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(hostPath(path), { recursive: true });
        for (let above = path; above !== '/'; above = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(above))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(hostPath(above), 0o755);
    };
    const addFile = (path, content) => {
        addFolder((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(path));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(hostPath(path), content);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(hostPath(path), 0o755);
    };
    for (const path of [_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PATHS */ .R7.sources, _paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PATHS */ .R7.scratch])
        addFolder(path);
    // A tmpfs takes the mode of the folder that it covers.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(hostPath(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PATHS */ .R7.scratch), 0o1777);
    addFile(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PATHS */ .R7.dockerSocket, '');
    // The guest programs are copied, because a package manager or a umask may have left them unreadable or not
    // executable.
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(parts.guestFolder, { recursive: true, encoding: 'utf8' })) {
        const source = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(parts.guestFolder, name);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(source).isFile())
            addFile((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PATHS */ .R7.guest, name), (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(source));
    }
    const proxy = await parts.egress.listen(hostPath(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PATHS */ .R7.proxySocket), parts.trust);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(hostPath(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PATHS */ .R7.proxySocket), 0o666);
        const client = proxy.clientSetup(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PROXY_URL */ .Rg, _paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PATHS */ .R7.proxyFiles, parts.localNames);
        for (const [name, content] of Object.entries(client.files))
            addFile((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PATHS */ .R7.proxyFiles, name), content);
        return { hostPath, addFile, proxy, client };
    }
    catch (error) {
        await proxy.close();
        throw error;
    }
}
async function mountSupportFiles(supportFiles, sourcesFolder, { dataRoot }) {
    const runtime = await (0,_node_runtime_js__WEBPACK_IMPORTED_MODULE_7__/* .findNodeRuntime */ .Mw)();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync)(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PATHS */ .R7.mountedRuntime, supportFiles.hostPath(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PATHS */ .R7.runtime));
    return {
        mounts: [{ kind: 'host', source: supportFiles.hostPath(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .SUPPORT_ROOT */ .z5), target: _paths_js__WEBPACK_IMPORTED_MODULE_5__/* .SUPPORT_ROOT */ .z5 }, ...runtime.mounts],
        sourceMounts: [{ kind: 'host', source: sourcesFolder, target: _paths_js__WEBPACK_IMPORTED_MODULE_5__/* .PATHS */ .R7.sources }],
        node: runtime.node,
        readFreeSpace: () => (0,_policy_disk_quota_js__WEBPACK_IMPORTED_MODULE_6__/* .freeSpace */ .FP)(dataRoot),
    };
}
function removeSupportFolder(folder) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(folder, { recursive: true, force: true });
}


/***/ }),

/***/ 49940:
/***/ (function() {

// refail builds no image, so nothing here is ever called.


/***/ }),

/***/ 26014:
/***/ (function() {

// refail builds no image, so nothing here is ever called.


/***/ }),

/***/ 97656:
/***/ (function() {

// refail builds no image, so nothing here is ever called.


/***/ }),

/***/ 68260:
/***/ (function(__unused_webpack_module, exports) {

exports.K = class Client {
  constructor() {
    throw new Error('refail cannot reach a Docker engine over SSH. Forward its socket and set DOCKER_HOST to that.')
  }
}


/***/ }),

/***/ 36254:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cq: () => (/* binding */ readOr),
/* harmony export */   E: () => (/* binding */ subfolders),
/* harmony export */   bt: () => (/* binding */ listFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);


/** The path is missing, is not the kind of file that was expected, is closed to this user, or is that of an ended process. */
const UNREADABLE = ['ENOENT', 'ENOTDIR', 'EINVAL', 'ELOOP', 'ENAMETOOLONG', 'EACCES', 'EPERM', 'ESRCH']

/**
 * Reads from the file system, and returns `fallback` if the path is missing or unreadable.
 * @template T
 * @param {() => T} read
 * @param {T} fallback
 * @returns {T}
 */
function readOr(read, fallback) {
  try {
    return read()
  } catch (error) {
    if (UNREADABLE.includes(/** @type {NodeJS.ErrnoException} */ (error).code ?? '')) return fallback
    throw error
  }
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function listFolder(folder) {
  return readOr(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder), [])
}

/**
 * The names of the real folders in `folder`. Links are skipped, because they can form cycles.
 * @param {string} folder
 * @returns {string[]}
 */
function subfolders(folder) {
  const entries = readOr(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true }), [])
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)
}


/***/ })

};
