export const id = 5971;
export const ids = [5971];
export const modules = {

/***/ 66661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ nest),
/* harmony export */   r: () => (/* binding */ archive)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tar_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56118);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4455);




/** `entries` moved into `folder`, with the folders above them, all belonging to `uid` unless they say otherwise. */
function nest(folder, uid, entries) {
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
function archive(entries) {
    const tar = (0,tar_stream__WEBPACK_IMPORTED_MODULE_2__.pack)();
    for (const { path: name, content, linkTo, uid = _places_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT_UID */ .K8, mode } of entries) {
        const header = { name, uid, gid: uid };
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

/***/ 92886:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ startAttached)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15237);


const TAIL_CHARACTERS = 2000;
/** Starts a container, missing none of its output. */
async function startAttached(container, docker, wanted = {}) {
    const input = (await (0,_engine_js__WEBPACK_IMPORTED_MODULE_1__/* .request */ .Em)(docker, {
        path: `/containers/${container.id}/attach?`,
        options: { stream: true, stdin: true, stdout: true, stderr: true },
        method: 'POST',
        isStream: true,
        hijack: true,
        // dockerode's `attach` repeats its options as a body, which the engine hands to the container as input.
        file: Buffer.alloc(0),
    }));
    let tail = '';
    const keep = (chunk) => (tail = (tail + chunk.toString()).slice(-TAIL_CHARACTERS));
    const stdout = sink(wanted.stdout ?? keep);
    docker.modem.demuxStream(input, stdout, sink(wanted.stderr ?? keep));
    const ended = new Promise((resolve) => input.once('close', resolve));
    const firstLine = new Promise((resolve) => {
        let start = Buffer.alloc(0);
        stdout.on('chunk', function collect(chunk) {
            start = Buffer.concat([start, chunk]);
            const end = start.indexOf('\n');
            if (end < 0 && start.length < (wanted.firstLineBytes ?? 0))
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

/***/ 72638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   TC: () => (/* binding */ capsFor),
/* harmony export */   qL: () => (/* binding */ withCpus),
/* harmony export */   z3: () => (/* binding */ formatBytes)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

const MIB = 2 ** 20;
const GIB = 2 ** 30;
/** Caps change test results, so absent ones follow the machine. */
function capsFor(limits, machine) {
    const reserve = Math.min(GIB, machine.memoryBytes / 4);
    const caps = {
        memoryBytes: Math.floor((limits.memoryBytes ?? machine.memoryBytes - reserve) / MIB) * MIB,
        cpus: machine.cpus,
        cpuIds: machine.isElsewhere ? [...Array(machine.cpus).keys()] : usableCpus(),
        processes: limits.processes,
    };
    return withCpus(caps, limits.cpus);
}
/** Can only lower the cap. */
function withCpus(caps, cpus = Infinity) {
    return cpus < caps.cpus ? { ...caps, cpus, cpuSet: caps.cpuIds?.slice(0, Math.ceil(cpus)).join() } : caps;
}
function usableCpus() {
    const list = /^Cpus_allowed_list:\s*(\S+)/m.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/self/status', 'utf8'))?.[1] ?? '0';
    return list.split(',').flatMap((range) => {
        const [first = 0, last = first] = range.split('-').map(Number);
        return Array.from({ length: last - first + 1 }, (_, index) => first + index);
    });
}
function formatBytes(bytes) {
    const [unit, size] = bytes >= GIB ? ['GiB', GIB] : bytes >= MIB ? ['MiB', MIB] : ['KiB', 1024];
    return `${Number((bytes / size).toFixed(1))} ${unit}`;
}


/***/ }),

/***/ 75351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ HELPER_CAPS),
/* harmony export */   fh: () => (/* binding */ Cell),
/* harmony export */   vI: () => (/* binding */ mountOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _archive_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66661);
/* harmony import */ var _attach_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92886);
/* harmony import */ var _caps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72638);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7658);
/* harmony import */ var _layer_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(46578);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4455);
/* harmony import */ var _runtime_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96729);








/** For containers that run only a small program of refail's. */
const HELPER_CAPS = { memoryBytes: 512 * _caps_js__WEBPACK_IMPORTED_MODULE_3__/* .MIB */ .D6, cpus: 1, processes: 128 };
/**
 * What the containers of one sandbox share: a volume for all that they write, and a holder whose network and process
 * namespaces they join. The holder runs no code but refail's, and when it ends the kernel ends them all.
 */
class Cell {
    spec;
    holder;
    storeVolume;
    storePath;
    started;
    ready;
    layerCount = 0;
    constructor(spec, holder, storeVolume, 
    /** On the engine's host. */
    storePath, 
    /** Settles when others can join. */
    started, 
    /** Settles when the ports are served. */
    ready) {
        this.spec = spec;
        this.holder = holder;
        this.storeVolume = storeVolume;
        this.storePath = storePath;
        this.started = started;
        this.ready = ready;
    }
    static async open(scope, spec) {
        const store = await scope.volume(spec.disk.hard ? tmpfsOptions(spec.disk.bytes) : {});
        const orders = { deadline: spec.deadline, forwards: [[_places_js__WEBPACK_IMPORTED_MODULE_5__/* .PROXY_PORT */ .zk, _places_js__WEBPACK_IMPORTED_MODULE_5__/* .PLACES */ .ls.proxySocket], ...spec.forwards] };
        const [holder, { Mountpoint }] = await Promise.all([
            scope.container({
                image: spec.image,
                ...(0,_runtime_js__WEBPACK_IMPORTED_MODULE_6__/* .guestProgram */ .B_)('holder.mjs', JSON.stringify(orders)),
                user: { uid: _places_js__WEBPACK_IMPORTED_MODULE_5__/* .HOLDER_UID */ .Yo },
                mounts: [...spec.kit, { kind: 'volume', source: store, target: _places_js__WEBPACK_IMPORTED_MODULE_5__/* .PLACES */ .ls.store, writable: true }],
                caps: HELPER_CAPS,
                namespaces: { hostNames: spec.hostNames },
            }),
            scope.docker.getVolume(store).inspect(),
        ]);
        const started = (0,_attach_js__WEBPACK_IMPORTED_MODULE_2__/* .startAttached */ .p)(holder, scope.docker, { firstLineBytes: 100 });
        const ready = started.then(async (attachment) => {
            if (await attachment.firstLine)
                return;
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('setup', `The sandbox's holder did not start: ${attachment.tail()}`);
        });
        ready.catch(() => undefined);
        return new Cell(spec, holder, store, Mountpoint, started, ready);
    }
    /** The volumes can be named at once, and mounted when `filled` has settled. */
    async store(scope, layers) {
        // The engine mounts by path. These paths are numbers below folders that no container but the holder can reach.
        const numbered = (0,_layer_js__WEBPACK_IMPORTED_MODULE_7__/* .lastAtEachTarget */ .gB)(layers).map((layer) => ({ layer, folder: String(this.layerCount++) }));
        const filled = Promise.all([
            (0,_archive_js__WEBPACK_IMPORTED_MODULE_1__/* .archive */ .r)(numbered.flatMap(({ layer, folder }) => skeleton(layer, folder))),
            this.started,
        ]).then(([tar]) => this.holder.putArchive(tar, { path: _places_js__WEBPACK_IMPORTED_MODULE_5__/* .PLACES */ .ls.store }));
        filled.catch(() => undefined);
        const stored = numbered.map(async ({ layer, folder }) => {
            const base = `${this.storePath}/${folder}`;
            return { ...layer, upper: `${base}/upper`, volume: await scope.volume(volumeOptions(layer, base)) };
        });
        return { layers: await Promise.all(stored), filled };
    }
}
function mountOf({ volume, target, seeded }, writable) {
    return { kind: 'volume', source: volume, target, writable, seeded };
}
function tmpfsOptions(bytes) {
    const o = `size=${bytes + _disk_js__WEBPACK_IMPORTED_MODULE_4__/* .OWN_BYTES */ .ju},nr_inodes=${(0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .inodesFor */ .AN)(bytes)},mode=755`;
    return { type: 'tmpfs', device: 'tmpfs', o };
}
function skeleton({ uid, mode, entries = [] }, folder) {
    return [
        { path: folder, mode: 0o700 },
        { path: `${folder}/work` },
        ...(0,_archive_js__WEBPACK_IMPORTED_MODULE_1__/* .nest */ .$)(`${folder}/upper`, uid, [{ path: '.', mode }, ...entries]),
    ];
}
function volumeOptions({ lowers }, base) {
    if (lowers.length === 0)
        return { type: 'none', device: `${base}/upper`, o: 'bind' };
    // Without the last two, renaming a folder fails and hard links split.
    const o = `lowerdir=${lowers.join(':')},upperdir=${base}/upper,workdir=${base}/work,redirect_dir=on,index=on`;
    return { type: 'overlay', device: 'overlay', o };
}


/***/ }),

/***/ 7658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ inodesFor),
/* harmony export */   FP: () => (/* binding */ freeSpace),
/* harmony export */   ju: () => (/* binding */ OWN_BYTES),
/* harmony export */   uW: () => (/* binding */ diskQuota)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _caps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72638);



const BYTES_PER_INODE = 4096;
/** For the folders and the `/etc` that a sandbox starts with. */
const OWN_BYTES = 2 * _caps_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6;
const OWN_INODES = 4096;
const RESERVE = { bytes: 2048 * _caps_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6, inodes: 100_000 };
const WATCH_EVERY_MS = 50;
function inodesFor(bytes) {
    return Math.ceil(bytes / BYTES_PER_INODE) + OWN_INODES;
}
/** A tmpfs is the only hard quota to be had, and it counts as memory, so only a small quota gets one. */
function diskQuota(gauge, wanted, caps) {
    if (wanted !== undefined && wanted <= caps.memoryBytes / 2)
        return { bytes: wanted, hard: true, watch: () => undefined };
    const start = gauge();
    const bytes = Math.floor(Math.min(wanted ?? Infinity, start.bytes - Math.min(RESERVE.bytes, start.bytes / 2)));
    const inodes = Math.min(inodesFor(bytes), start.inodes - Math.min(RESERVE.inodes, start.inodes / 2));
    return {
        bytes,
        hard: false,
        watch(signal, onExceeded) {
            const timer = setInterval(() => {
                const now = gauge();
                if (start.bytes - now.bytes <= bytes && start.inodes - now.inodes <= inodes)
                    return;
                clearInterval(timer);
                onExceeded();
            }, WATCH_EVERY_MS).unref();
            signal.addEventListener('abort', () => clearInterval(timer));
        },
    };
}
/** Unlike a walk, this sees unreadable folders and files that are deleted but still open. */
function freeSpace(path) {
    try {
        const { bavail, bsize, ffree } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(path);
        return { bytes: bavail * bsize, inodes: ffree };
    }
    catch (error) {
        // The engine's folder may lie below one that only root can enter.
        if (path === '/')
            throw error;
        return freeSpace((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    }
}


/***/ }),

/***/ 15237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Em: () => (/* binding */ request),
/* harmony export */   I6: () => (/* binding */ engineSocket),
/* harmony export */   OX: () => (/* binding */ reachEngine),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   Sr: () => (/* binding */ takesNoFilter),
/* harmony export */   Xv: () => (/* binding */ engineIsElsewhere),
/* harmony export */   ZK: () => (/* binding */ engineAddress)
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
const ANSWER_WITHIN_MS = 10_000;
const WAY_FORWARD = 'For a replay, run refail on a Linux machine with its own Docker Engine, such as ubuntu-latest.';
const infoSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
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
    // dockerode fills what is not named here from process.env.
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
/** Throws `no-engine` unless an engine answers. */
async function reachEngine(env, client) {
    if (process.platform === 'win32')
        throw noEngine('On Windows, the sandbox works only inside WSL 2.');
    const docker = client ?? createClient(env);
    const info = await request(docker, {
        path: '/info',
        method: 'GET',
        abortSignal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    })
        .then((reply) => infoSchema.parse(reply))
        .catch((cause) => {
        const problem = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause).includes('EACCES')
            ? `This user may not use the Docker engine at ${engineAddress(env)}: add it to the docker group.`
            : `No Docker engine answers at ${engineAddress(env)}: start one, or set DOCKER_HOST.`;
        throw noEngine(problem, cause);
    });
    // Under WSL, Docker Desktop has the same kernel and other files.
    const isElsewhere = info.KernelVersion !== (0,node_os__WEBPACK_IMPORTED_MODULE_1__.release)() || info.OperatingSystem === 'Docker Desktop' || !engineSocket(env);
    const { DockerRootDir: dataRoot, Driver: storageDriver, NCPU: cpus, MemTotal: memoryBytes } = info;
    return { docker, isElsewhere, dataRoot, storageDriver, cpus, memoryBytes };
}
/** For the calls that dockerode's own methods cannot make, or cannot cancel. */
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
function engineIsElsewhere(cause) {
    return noEngine(`The Docker engine cannot see this machine's files, so it needs an image. ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause)}`, cause);
}
function takesNoFilter() {
    return noEngine("This engine does not take a seccomp filter through its API, as Podman's socket does not.");
}
function noEngine(problem, cause) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('no-engine', `${problem} ${WAY_FORWARD}`, { cause });
}
function hasStatus(error, ...statuses) {
    return statuses.includes(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ statusCode: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() }).safeParse(error).data?.statusCode ?? 0);
}


/***/ }),

/***/ 35627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aC: () => (/* binding */ keep),
/* harmony export */   aW: () => (/* binding */ borrowKept),
/* harmony export */   fh: () => (/* binding */ keyOn),
/* harmony export */   kz: () => (/* binding */ keptVolumes),
/* harmony export */   yi: () => (/* binding */ listVolumes)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42047);
/* harmony import */ var _cell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75351);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15237);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98788);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4455);







// A snapshot outlives refail as its cell's volume. Labels cannot be added later, so a second, empty volume marks it as
// kept. That appears whole or not at all, and no step can reach it.
const MOST_KEPT = 3;
const LONGEST_KEPT_MS = 7 * 24 * 3600 * 1000;
const LONGEST_MEMO = 256 * 1024;
const markSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    key: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    keptAt: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    store: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** Each layer's target, with its folder in the store. */
    uppers: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^\d+\/upper$/)])),
    memo: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
});
/** `ground` is what lay below the snapshot. On any other, its files would not be what the steps made. */
function keyOn(ground, name) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
        .update(JSON.stringify([ground, name]))
        .digest('hex');
}
async function keep({ scope, cell, layers }, key, memo) {
    // A tmpfs empties with its last container.
    if (cell.spec.disk.hard || memo.length > LONGEST_MEMO)
        return false;
    const uppers = layers.map(({ target, upper }) => [target, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(cell.storePath, upper)]);
    const mark = { key, keptAt: Date.now(), store: cell.storeVolume, uppers, memo };
    scope.release(await scope.volume({}, { [_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .LABELS */ .kg.kept]: JSON.stringify(mark) }), cell.storeVolume);
    return true;
}
/** The snapshot that was kept under `key`, which nobody can remove until `scope` closes. */
async function borrowKept(scope, cell, key) {
    const { docker } = scope;
    const mark = current(await listVolumes(docker, _labels_js__WEBPACK_IMPORTED_MODULE_4__/* .LABELS */ .kg.kept)).find((each) => each.key === key);
    if (!mark)
        return undefined;
    try {
        const { Mountpoint } = await docker.getVolume(mark.store).inspect();
        // The engine removes no volume that a container names, even one that never starts.
        await scope.container({
            image: cell.spec.image,
            argv: ['never-started'],
            user: { uid: _places_js__WEBPACK_IMPORTED_MODULE_5__/* .NOBODY_UID */ .FT },
            mounts: [{ kind: 'volume', source: mark.store, target: _places_js__WEBPACK_IMPORTED_MODULE_5__/* .PLACES */ .ls.store, writable: false }],
            caps: _cell_js__WEBPACK_IMPORTED_MODULE_2__/* .HELPER_CAPS */ .Bx,
            namespaces: { holder: cell.holder.id },
        });
        const uppers = new Map(mark.uppers);
        const restore = (layer) => {
            const upper = uppers.get(layer.target);
            return upper ? { ...layer, entries: [], lowers: [`${Mountpoint}/${upper}`, ...layer.lowers] } : layer;
        };
        return { memo: mark.memo, restore };
    }
    catch (error) {
        if ((0,_engine_js__WEBPACK_IMPORTED_MODULE_3__/* .hasStatus */ .Ro)(error, 404))
            return undefined;
        throw error;
    }
}
/** The names of the volumes that hold the few latest snapshots. */
function keptVolumes(volumes) {
    return new Set(current(volumes).flatMap(({ name, store }) => [name, store]));
}
async function listVolumes(docker, label) {
    const reply = await docker.listVolumes({
        filters: { label: [label] },
    });
    return reply.Volumes ?? [];
}
function current(volumes) {
    return volumes
        .flatMap(({ Name: name, Labels }) => {
        const mark = parseMark(Labels[_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .LABELS */ .kg.kept]);
        return mark && Date.now() - mark.keptAt < LONGEST_KEPT_MS ? [{ ...mark, name }] : [];
    })
        .sort((a, b) => b.keptAt - a.keptAt)
        .slice(0, MOST_KEPT);
}
function parseMark(label = '') {
    try {
        return markSchema.parse(JSON.parse(label));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 77779:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZZ: () => (/* binding */ newKitFolder),
/* harmony export */   aP: () => (/* binding */ KIT_FOLDER_NAME),
/* harmony export */   b6: () => (/* binding */ removeKit),
/* harmony export */   fh: () => (/* binding */ buildKit),
/* harmony export */   qN: () => (/* binding */ mountKit)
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
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7658);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4455);
/* harmony import */ var _runtime_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96729);








const KIT_FOLDER_NAME = /^refail-kit-[0-9a-f]{12}$/;
/** A Unix socket's whole path must fit in 107 bytes. */
const LONGEST_PARENT = 60;
function newKitFolder() {
    const parent = Buffer.byteLength((0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)()) > LONGEST_PARENT ? '/tmp' : (0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)();
    return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(parent, `refail-kit-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')}`);
}
async function buildKit(folder, parts) {
    // The outer folder keeps this machine's other users from the proxy. The inner one is open to every uid in the sandbox.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(folder, { mode: 0o700 });
    const onHost = (place) => (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, place);
    const addFolder = (place) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(onHost(place), { recursive: true });
        for (let above = place; above !== '/'; above = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(above))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(onHost(above), 0o755);
    };
    const addFile = (place, content) => {
        addFolder((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(place));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(onHost(place), content);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(onHost(place), 0o755);
    };
    for (const place of [_places_js__WEBPACK_IMPORTED_MODULE_6__/* .PLACES */ .ls.sources, _places_js__WEBPACK_IMPORTED_MODULE_6__/* .PLACES */ .ls.scratch])
        addFolder(place);
    // A tmpfs takes the mode of the folder that it covers.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(onHost(_places_js__WEBPACK_IMPORTED_MODULE_6__/* .PLACES */ .ls.scratch), 0o1777);
    addFile(_places_js__WEBPACK_IMPORTED_MODULE_6__/* .PLACES */ .ls.dockerSocket, '');
    // Copied, since neither a package manager nor a umask can be relied on to leave them readable and executable.
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(parts.guestFolder, { recursive: true, encoding: 'utf8' })) {
        const source = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(parts.guestFolder, name);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(source).isFile())
            addFile((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(_places_js__WEBPACK_IMPORTED_MODULE_6__/* .PLACES */ .ls.guest, name), (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(source));
    }
    const proxy = await parts.egress.listen(onHost(_places_js__WEBPACK_IMPORTED_MODULE_6__/* .PLACES */ .ls.proxySocket), parts.trust);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(onHost(_places_js__WEBPACK_IMPORTED_MODULE_6__/* .PLACES */ .ls.proxySocket), 0o666);
        const client = proxy.clientSetup(_places_js__WEBPACK_IMPORTED_MODULE_6__/* .PROXY_URL */ .Rg, _places_js__WEBPACK_IMPORTED_MODULE_6__/* .PLACES */ .ls.proxyFiles, parts.localNames);
        for (const [name, content] of Object.entries(client.files))
            addFile((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(_places_js__WEBPACK_IMPORTED_MODULE_6__/* .PLACES */ .ls.proxyFiles, name), content);
        return { onHost, addFile, proxy, client };
    }
    catch (error) {
        await proxy.close();
        throw error;
    }
}
async function mountKit(kit, sourcesFolder, { dataRoot }) {
    const runtime = await (0,_runtime_js__WEBPACK_IMPORTED_MODULE_7__/* .findRuntime */ .w4)();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync)(_places_js__WEBPACK_IMPORTED_MODULE_6__/* .PLACES */ .ls.mountedRuntime, kit.onHost(_places_js__WEBPACK_IMPORTED_MODULE_6__/* .PLACES */ .ls.runtime));
    return {
        mounts: [{ kind: 'host', source: kit.onHost(_places_js__WEBPACK_IMPORTED_MODULE_6__/* .KIT */ .nK), target: _places_js__WEBPACK_IMPORTED_MODULE_6__/* .KIT */ .nK }, ...runtime.mounts],
        sourceMounts: [{ kind: 'host', source: sourcesFolder, target: _places_js__WEBPACK_IMPORTED_MODULE_6__/* .PLACES */ .ls.sources }],
        node: runtime.node,
        gauge: () => (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .freeSpace */ .FP)(dataRoot),
    };
}
function removeKit(folder) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(folder, { recursive: true, force: true });
}


/***/ }),

/***/ 98788:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dS: () => (/* binding */ labelsFor),
/* harmony export */   kg: () => (/* binding */ LABELS),
/* harmony export */   zI: () => (/* binding */ isAbandoned)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);


const LABELS = {
    owner: 'refail.owner',
    /** The sandbox's folder on the host. */
    folder: 'refail.folder',
    /** Where `process` has its meaning: one boot of one kernel, and one process namespace. */
    realm: 'refail.realm',
    process: 'refail.process',
    deadline: 'refail.deadline',
    /** Describes a snapshot that is to outlive its run. */
    kept: 'refail.kept',
};
function labelsFor(owner, folder, deadline) {
    return {
        [LABELS.owner]: owner,
        [LABELS.folder]: folder,
        [LABELS.realm]: realm(),
        [LABELS.process]: `${process.pid}:${startTime(process.pid) ?? ''}`,
        [LABELS.deadline]: String(deadline),
    };
}
/** Whether the run that made a thing is provably over. */
function isAbandoned(labels) {
    if (labels[LABELS.realm] !== realm())
        return Number(labels[LABELS.deadline]) < Date.now();
    const [pid, started] = (labels[LABELS.process] ?? '').split(':');
    const now = startTime(Number(pid));
    // /proc may hide other users' processes, which a signal still finds.
    return now === undefined ? !exists(Number(pid)) : now !== started;
}
function realm() {
    if (process.platform !== 'linux')
        return (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)();
    return `${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/sys/kernel/random/boot_id', 'utf8').trim()} ${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)('/proc/self/ns/pid')}`;
}
/** Tells a process from a later one with the same id. */
function startTime(pid) {
    try {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/stat`, 'utf8');
        const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return state === 'Z' ? 'ended' : fields[18];
    }
    catch {
        return undefined;
    }
}
function exists(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code !== 'ESRCH';
    }
}


/***/ }),

/***/ 46578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VW: () => (/* binding */ canBeLower),
/* harmony export */   Xx: () => (/* binding */ temporaryLayer),
/* harmony export */   gB: () => (/* binding */ lastAtEachTarget)
/* harmony export */ });
function temporaryLayer(target, uid) {
    return { target, lowers: [], uid, mode: 0o1777 };
}
/** Overlay options are a list split at commas and colons, with no quoting that the engine keeps. */
function canBeLower(path) {
    return !/[,:\\"\n]/.test(path);
}
/** The engine refuses two mounts at one place. */
function lastAtEachTarget(mounts) {
    return [...new Map(mounts.map((mount) => [mount.target, mount])).values()];
}


/***/ }),

/***/ 76287:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ sweep),
/* harmony export */   removeLeftovers: () => (/* binding */ removeLeftovers)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15237);
/* harmony import */ var _kept_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35627);
/* harmony import */ var _kit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77779);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98788);
/* harmony import */ var _removal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91719);








/**
 * Removes the containers, volumes and images of `owner`, or without one those of runs that are provably over, and
 * says how many there were. With no engine there are none.
 */
async function removeLeftovers(options) {
    try {
        return await sweep((await (0,_engine_js__WEBPACK_IMPORTED_MODULE_3__/* .reachEngine */ .OX)(options.env)).docker, options);
    }
    catch (error) {
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isRefailError */ .qr)(error, 'no-engine'))
            return 0;
        throw error;
    }
}
async function sweep(docker, { owner, kept } = {}) {
    const filters = { label: [_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .LABELS */ .kg.owner] };
    const isLeftover = ({ Labels }) => owner === undefined ? (0,_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .isAbandoned */ .zI)(Labels) : Labels[_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .LABELS */ .kg.owner] === owner;
    const [containers, volumes, images] = await Promise.all([
        docker.listContainers({ all: true, filters }).then((all) => all.filter(isLeftover)),
        (0,_kept_js__WEBPACK_IMPORTED_MODULE_4__/* .listVolumes */ .yi)(docker, _labels_js__WEBPACK_IMPORTED_MODULE_6__/* .LABELS */ .kg.owner).then((all) => {
            const spared = (0,_kept_js__WEBPACK_IMPORTED_MODULE_4__/* .keptVolumes */ .kz)(kept ? [] : all);
            return all.filter((volume) => isLeftover(volume) && !spared.has(volume.Name));
        }),
        // A pulled image can carry any label, but not a name like these.
        docker.listImages({ filters: { ...filters, reference: ['refail-*'] } }).then((all) => all.filter(isLeftover)),
    ]);
    await (0,_removal_js__WEBPACK_IMPORTED_MODULE_7__/* .removeThings */ .Q)(docker, {
        containers: containers.map(({ Id }) => Id),
        volumes: volumes.map(({ Name }) => Name),
        images: images.map(({ Id }) => Id),
    });
    const removed = [...containers, ...volumes, ...images];
    await Promise.all([...new Set(removed.map(({ Labels }) => Labels[_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .LABELS */ .kg.folder] ?? ''))].map(removeKitFolder));
    return removed.length;
}
/** Whoever can reach the engine can write a label, so it is not taken at its word. */
async function removeKitFolder(folder) {
    if (!_kit_js__WEBPACK_IMPORTED_MODULE_5__/* .KIT_FOLDER_NAME */ .aP.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder)))
        return;
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(folder).catch(() => undefined);
    if (stats?.isDirectory() && stats.uid === process.getuid?.())
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder, { recursive: true, force: true });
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


/***/ }),

/***/ 91719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ removeThings)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15237);


const TRIES = 50;
const PAUSE_MS = 100;
/** Removes all that it can, users before what they use, and then throws the first failure. */
async function removeThings(docker, things) {
    const { containers = [], volumes = [], images = [] } = things;
    const first = await Promise.allSettled(containers.map((id) => persist(() => docker.getContainer(id).remove({ force: true, v: true }))));
    const rest = await Promise.allSettled([
        ...volumes.map((name) => persist(() => docker.getVolume(name).remove())),
        ...images.map((id) => persist(() => docker.getImage(id).remove())),
    ]);
    const failure = [...first, ...rest].find((result) => result.status === 'rejected');
    if (failure)
        throw failure.reason;
}
/** A conflict means that another removal is under way, of this thing or of one that uses it. */
async function persist(remove) {
    for (let tries = 1;; tries++) {
        try {
            await remove();
            return;
        }
        catch (error) {
            if ((0,_engine_js__WEBPACK_IMPORTED_MODULE_1__/* .hasStatus */ .Ro)(error, 404))
                return;
            if (!(0,_engine_js__WEBPACK_IMPORTED_MODULE_1__/* .hasStatus */ .Ro)(error, 409, 500) || tries === TRIES)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(PAUSE_MS);
        }
    }
}


/***/ }),

/***/ 96729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bs: () => (/* binding */ PORTABLE_NODE),
  w4: () => (/* binding */ findRuntime),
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
;// CONCATENATED MODULE: ./src/guest/libraries.mjs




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

// EXTERNAL MODULE: ./src/sandbox/places.ts
var places = __webpack_require__(4455);
;// CONCATENATED MODULE: ./src/sandbox/runtime.ts



/** Debian's build of Node.js reads parts of itself from here. */
const SHARED_BUILTINS = '/usr/share/nodejs';
const NODE = `${places/* PLACES */.ls.runtime}/node`;
const THROUGH_LOADER = [`${places/* PLACES */.ls.runtime}/loader`, '--library-path', places/* PLACES */.ls.runtime, NODE];
/** What `guest/portable/node` runs, but with no shell between: dash drops variables such as INPUT_NODE-VERSION. */
const PORTABLE_NODE = [...THROUGH_LOADER, '--require', `${places/* PLACES */.ls.guest}/portable/exec-path.cjs`];
async function findRuntime() {
    const files = await runtimeFiles();
    const libraries = files.filter(({ name }) => name !== 'node');
    return {
        mounts: [
            ...files.map(({ name, source }) => ({ source, target: `${places/* PLACES */.ls.mountedRuntime}/${name}` })),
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
/** How to start a program of `src/guest`, whatever variables the image sets. */
function guestProgram(name, ...args) {
    return {
        argv: [...THROUGH_LOADER, '--v8-pool-size=1', `${places/* PLACES */.ls.guest}/${name}`, ...args],
        env: { NODE_OPTIONS: '', LD_PRELOAD: '', UV_THREADPOOL_SIZE: '1' },
    };
}


/***/ }),

/***/ 45984:
/***/ (() => {

// refail builds no image, so nothing here is ever called.


/***/ }),

/***/ 68260:
/***/ ((__unused_webpack_module, exports) => {

exports.K = class Client {
  constructor() {
    throw new Error('refail cannot reach a Docker engine over SSH. Forward its socket and set DOCKER_HOST to that.')
  }
}


/***/ })

};
