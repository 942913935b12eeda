export const id = 1131;
export const ids = [1131];
export const modules = {

/***/ 71131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createDockerExecutor: () => (/* binding */ createDockerExecutor)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/sandbox/archive.ts
var archive = __webpack_require__(66661);
// EXTERNAL MODULE: ./src/sandbox/caps.ts
var sandbox_caps = __webpack_require__(72638);
// EXTERNAL MODULE: ./src/sandbox/cell.ts
var sandbox_cell = __webpack_require__(75351);
// EXTERNAL MODULE: ./src/sandbox/disk.ts
var sandbox_disk = __webpack_require__(7658);
// EXTERNAL MODULE: ./src/sandbox/attach.ts
var attach = __webpack_require__(92886);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/sandbox/protocol.ts

// One JSON object a line, in both directions. The agent runs as the steps' user, so they can speak in its name.
const id = schemas/* int */.Whr();
const protocol_short = schemas/* string */.YjP().max(4096);
const factsSchema = schemas/* object */.Ikc({
    /** `/proc/self/status` */
    status: schemas/* string */.YjP(),
    /** `/proc/1/status` */
    initStatus: schemas/* string */.YjP(),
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
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('apt'), id, ticket: schemas/* int */.Whr(), args: schemas/* array */.YOg(protocol_short).max(1000) }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('done'), id, code: schemas/* int */.Whr(), error: protocol_short.optional() }),
]);

;// CONCATENATED MODULE: ./src/sandbox/agent.ts



const LONGEST_LINE = sandbox_caps/* MIB */.D6;
/** The host's end of one life of the steps' container, whose main process is the agent. */
class Agent {
    container;
    calls = new Map();
    attachment;
    nextId = 0;
    partialLine = '';
    ending;
    constructor(container) {
        this.container = container;
    }
    static async start(container, docker) {
        const agent = new Agent(container);
        agent.attachment = await (0,attach/* startAttached */.p)(container, docker, { stdout: (chunk) => agent.receive(chunk) });
        void agent.attachment.ended.then(() => agent.kill());
        return agent;
    }
    get isAlive() {
        return this.ending === undefined;
    }
    /** What it wrote to standard error, which is where a crash explains itself. */
    get lastWords() {
        return this.attachment?.tail() ?? '';
    }
    /** `done` is undefined if the container ended first. */
    call(request, onReply = () => undefined) {
        const id = this.nextId++;
        if (this.ending)
            return { id, done: this.ending.then(() => undefined) };
        const done = new Promise((finish) => this.calls.set(id, { onReply, finish }));
        this.send({ ...request, id });
        return { id, done };
    }
    send(message) {
        if (this.isAlive)
            this.attachment?.input.write(`${JSON.stringify(message)}\n`);
    }
    /** Ends every process of the container, with no help from inside. */
    kill() {
        this.ending ??= (async () => {
            this.attachment?.input.destroy();
            // Both fail only for a container that has stopped or gone already.
            await this.container.kill().catch(() => undefined);
            await this.container.wait().catch(() => undefined);
            for (const { finish } of this.calls.values())
                finish(undefined);
        })();
        return this.ending;
    }
    receive(chunk) {
        const lines = (this.partialLine + chunk.toString('latin1')).split('\n');
        this.partialLine = lines.pop() ?? '';
        for (const line of lines)
            if (this.isAlive)
                this.dispatch(line);
        if (this.partialLine.length > LONGEST_LINE)
            void this.kill();
    }
    dispatch(line) {
        const reply = parseReply(line);
        const call = reply && this.calls.get(reply.id);
        if (!call) {
            void this.kill();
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
        return replySchema.parse(JSON.parse(Buffer.from(line, 'latin1').toString()));
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
;// CONCATENATED MODULE: ./src/sandbox/obstacles.ts

function limitHit(limit, bounds) {
    const details = {
        memory: `A process was killed at the sandbox's limit of ${(0,sandbox_caps/* formatBytes */.z3)(bounds.memoryBytes)} of memory.`,
        processes: `The step reached the sandbox's limit of ${bounds.processes} processes and threads.`,
        disk: `The step reached the sandbox's limit of ${(0,sandbox_caps/* formatBytes */.z3)(bounds.diskBytes)} of disk, or of the files that go with it.`,
        output: `The step was stopped at the sandbox's limit of ${(0,sandbox_caps/* formatBytes */.z3)(bounds.outputBytes)} of output.`,
    };
    return { kind: limit, detail: details[limit], setting: limit === 'output' ? 'max-output' : limit };
}
function timedOut(seconds) {
    return { kind: 'time', detail: `The step was stopped after ${Math.round(seconds)} seconds.` };
}
function usedSudo(command) {
    return { kind: 'root', detail: `\`sudo ${command.slice(0, 200)}\` ran without privilege: the sandbox has no root.` };
}
const OUT_OF_TIME = { kind: 'time', detail: 'The sandbox reached the end of its lifetime.' };
const FALLOCATE_REFUSED = {
    kind: 'disk',
    detail: 'The sandbox refuses fallocate, which could fill the disk faster than its limit is checked.',
};
const AGENT_LOST = {
    kind: 'unsupported',
    detail: 'The step ended or disturbed the process that runs steps in the sandbox, so all its processes were stopped.',
};

;// CONCATENATED MODULE: ./src/sandbox/command.ts


const KILLED = 137;
/** How long the agent gets to stop a command before the whole container is killed. */
const GRACE_MS = 3000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const MOST_OBSTACLES = 20;
const TAIL_CHARACTERS = 4096;
/** Time and output are counted here, on the host. What the agent says of the kernel's limits only names the obstacle. */
async function runCommand(command, context) {
    const { agent, bounds, hardQuota } = context;
    const obstacles = new Map();
    const finished = new AbortController();
    const decoder = new external_node_string_decoder_.StringDecoder();
    const timers = [];
    let room = bounds.outputBytes;
    let tail = '';
    let stoppedBy;
    const note = (obstacle) => {
        const isLimit = obstacle.kind !== 'root' && obstacle.kind !== 'package';
        if (isLimit || obstacles.size < MOST_OBSTACLES)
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
        print(decoder.write(data.subarray(0, room)));
        if (data.length > room)
            stop(limitHit('output', bounds), GRACE_MS);
        room = Math.max(0, room - data.length);
    };
    const onApt = async (ticket, args) => {
        const answer = (output, code) => agent.send({ type: 'apt-answer', ticket, output, code });
        const obstacle = await context.apt(args, answer, finished.signal);
        if (obstacle)
            note(obstacle);
        answer(obstacle ? `refail: ${obstacle.detail}\n` : '', obstacle ? 100 : 0);
    };
    const onReply = (reply) => {
        if (reply.type === 'data')
            onData(Buffer.from(reply.base64, 'base64'));
        else if (reply.type === 'sudo')
            note(usedSudo(reply.command));
        else if (reply.type === 'apt')
            void onApt(reply.ticket, reply.args);
        else if (reply.type === 'limit' && reply.limit === 'memory')
            note(limitHit('memory', bounds));
        // The kernel only refuses these, and what is refused tends to try again for ever.
        else if (reply.type === 'limit')
            stop(limitHit(reply.limit, bounds), 0);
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
    const timeoutMs = Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS);
    timers.push(setTimeout(() => stop(timedOut(timeoutSeconds), GRACE_MS), timeoutMs));
    const done = await call.done;
    timers.forEach(clearTimeout);
    finished.abort();
    print(decoder.end());
    if (stoppedBy?.kind === 'processes' || stoppedBy?.kind === 'disk')
        await agent.kill();
    if (!done && !stoppedBy)
        note((await context.causeOfDeath()) ?? AGENT_LOST);
    // A write that is refused and undone leaves no trace but its message.
    if (done?.code && hardQuota && /No space left on device|ENOSPC/i.test(tail))
        note(limitHit('disk', bounds));
    if (done?.code && /fallocate.{0,200}not supported/i.test(tail))
        note(FALLOCATE_REFUSED);
    const exitCode = !done || (stoppedBy && done.code === 0) ? KILLED : done.code;
    return { exitCode, obstacles: [...obstacles.values()] };
}

;// CONCATENATED MODULE: ./src/sandbox/files.ts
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
/** Files come out as bytes in memory, under the names that were asked for and within the size, whatever the agent sends. */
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

;// CONCATENATED MODULE: ./src/sandbox/guard.ts

/** Rejects as soon as a signal is aborted, whatever the engine is doing, and words the engine's own failures. */
async function guarded({ interrupted, closed }, work) {
    const signals = [interrupted, closed].filter((signal) => signal !== undefined);
    const failure = () => interrupted?.aborted
        ? new errors/* RefailError */.oC('interrupted', 'The replay was interrupted.')
        : new errors/* RefailError */.oC('setup', 'The sandbox is closed, or frozen in a snapshot.');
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

// EXTERNAL MODULE: ./src/sandbox/kept.ts
var sandbox_kept = __webpack_require__(35627);
;// CONCATENATED MODULE: ./src/sandbox/apt-request.ts
/** A name, with an architecture and a version at most. No path, no pattern, and no trailing `-`, which removes. */
const PACKAGE = /^[a-z0-9][a-z0-9+.-]{0,127}(?::[a-z0-9]{1,16})?(?:=\d[\w.+:~*-]{0,127})?$/;
const OPTIONS_WITH_VALUES = /^(-[a-z]*[otc]|--option|--target-release|--config-file)$/;
/** Lists are refreshed before the first install, and nothing is kept that would need cleaning. */
const NOTHING_TO_DO = ['update', 'clean', 'autoclean', 'autoremove'];
const MOST_PACKAGES = 200;
/** Takes package names from a step's command line, and leaves all else behind: an option can make apt run anything. */
function parseAptRequest(args) {
    const [action = '', ...packages] = args.filter((arg, index) => !arg.startsWith('-') && !OPTIONS_WITH_VALUES.test(args[index - 1] ?? ''));
    const invalid = packages.find((name) => !PACKAGE.test(name) || name.endsWith('-'));
    if (NOTHING_TO_DO.includes(action))
        return { kind: 'nothing' };
    if (action !== 'install')
        return refused(`apt can only install in the sandbox, not "${action.slice(0, 40)}".`);
    if (invalid !== undefined)
        return refused(`"${invalid.slice(0, 200)}" is not the name of a package in apt's sources.`);
    if (packages.length > MOST_PACKAGES)
        return refused(`At most ${MOST_PACKAGES} packages can be installed at once.`);
    if (packages.length === 0)
        return { kind: 'nothing' };
    return { kind: 'install', packages, recommends: !args.includes('--no-install-recommends') };
}
function refused(reason) {
    return { kind: 'refused', reason };
}

// EXTERNAL MODULE: ./src/sandbox/layer.ts
var sandbox_layer = __webpack_require__(46578);
// EXTERNAL MODULE: ./src/sandbox/places.ts
var places = __webpack_require__(4455);
;// CONCATENATED MODULE: ./src/sandbox/packages.ts








const MOST_WAITING = 8;
/** Answers the apt shim, one request at a time. */
function createApt(parts) {
    let queue = Promise.resolve();
    let waiting = 0;
    return async (args, print, signal) => {
        const request = parseAptRequest(args);
        if (request.kind === 'nothing')
            return undefined;
        if (request.kind === 'refused')
            return obstacle(request.reason);
        if (waiting === MOST_WAITING)
            return obstacle('Too many installations are waiting.');
        waiting++;
        const outcome = queue.then(() => install(parts, request, print, signal)).catch(errors/* messageOf */.bD);
        queue = outcome;
        const problem = await outcome;
        waiting--;
        return problem === undefined
            ? undefined
            : obstacle(`${request.packages.join(', ').slice(0, 300)} could not be installed: ${problem}.`);
    };
}
/** Runs a fixed script as root, and says what went wrong if anything did. */
async function install({ setting, scope: parent, cell, image, caps, layers }, { packages, recommends }, print, signal) {
    if ('unavailable' in setting)
        return setting.unavailable;
    signal.throwIfAborted();
    const scope = parent.child();
    const cancel = () => void scope.close().catch(() => undefined);
    signal.addEventListener('abort', cancel);
    try {
        const etcApt = setting.etcApt
            ? [{ target: '/etc/apt', lowers: [], uid: places/* ROOT_UID */.K8, entries: await setting.etcApt() }]
            : [];
        const own = await cell.store(scope, [(0,sandbox_layer/* temporaryLayer */.Xx)('/tmp', places/* ROOT_UID */.K8), ...etcApt]);
        await own.filled;
        // Nothing that a step can write is mounted here, or a program of the step's could come to run as root.
        const roots = [...layers.filter(({ uid }) => uid === places/* ROOT_UID */.K8), ...own.layers];
        const container = await scope.container({
            image,
            argv: [
                '/bin/sh',
                `${places/* PLACES */.ls.guest}/install-packages.sh`,
                ...(recommends ? [] : ['--no-install-recommends']),
                '--',
                ...packages,
            ],
            env: { ...setting.proxyEnv, PATH: places/* SYSTEM_PATH */.sg, DEBIAN_FRONTEND: 'noninteractive' },
            user: 'apt',
            mounts: [
                ...cell.spec.kit,
                ...roots.map((layer) => (0,sandbox_cell/* mountOf */.vI)(layer, true)),
                { kind: 'memory', target: '/run', bytes: 16 * sandbox_caps/* MIB */.D6 },
            ],
            caps,
            namespaces: { holder: cell.holder.id },
        });
        const forward = (chunk) => print(chunk.toString());
        await (await (0,attach/* startAttached */.p)(container, scope.docker, { stdout: forward, stderr: forward })).ended;
        const { StatusCode } = schemas/* object */.Ikc({ StatusCode: schemas/* int */.Whr() }).parse(await container.wait());
        return StatusCode === 0 ? undefined : `apt ended with exit code ${StatusCode}`;
    }
    finally {
        signal.removeEventListener('abort', cancel);
        await scope.close();
    }
}
function obstacle(detail) {
    return { kind: 'package', detail };
}

;// CONCATENATED MODULE: ./src/sandbox/seccomp.ts
// The engine takes a whole filter or none, so refusing one more call means naming all the others. Each of these is a
// call that its default filter allows to a process without capabilities.
const ALLOWED = {
    files: `access chdir chmod chown chown32 close close_range copy_file_range creat dup dup2 dup3 faccessat faccessat2
    fadvise64 fadvise64_64 fchdir fchmod fchmodat fchmodat2 fchown fchown32 fchownat fcntl fcntl64 fdatasync flock fstat
    fstat64 fstatat64 fstatfs fstatfs64 fsync ftruncate ftruncate64 futimesat getcwd getdents getdents64 lchown
    lchown32 link linkat _llseek lseek lstat lstat64 mkdir mkdirat mknod mknodat newfstatat open openat openat2 pipe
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
/** Unix, IPv4, IPv6 and netlink. A network namespace does not contain every other family: vsock, for one. */
const SOCKET_FAMILIES = [1, 2, 10, 16];
const HARMLESS_PERSONALITIES = [0, 0x8, 0x20000, 0x20008, 0xffffffff];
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
const SECCOMP_FILTER = JSON.stringify({
    defaultAction: 'SCMP_ACT_ERRNO',
    archMap: [
        { architecture: 'SCMP_ARCH_X86_64', subArchitectures: ['SCMP_ARCH_X86'] },
        { architecture: 'SCMP_ARCH_AARCH64', subArchitectures: [] },
    ],
    syscalls: [
        allow(Object.values(ALLOWED).flatMap((names) => names.split(/\s+/))),
        ...SOCKET_FAMILIES.map((value) => allow(['socket'], { op: 'SCMP_CMP_EQ', value })),
        ...HARMLESS_PERSONALITIES.map((value) => allow(['personality'], { op: 'SCMP_CMP_EQ', value })),
        allow(['clone'], { op: 'SCMP_CMP_MASKED_EQ', value: NEW_NAMESPACE_FLAGS, valueTwo: 0 }),
        // Its flags lie behind a pointer, out of a filter's sight. This answer makes libc use `clone`.
        refuse('clone3', ENOSYS),
        // It fills a disk faster than any watch can see. This answer makes libc write the blocks instead.
        refuse('fallocate', EOPNOTSUPP),
        // A filter cannot say "any type but this one", only "a type that differs from it in this bit".
        ...IOCTL_TYPE_BITS.map((bit) => allow(['ioctl'], { index: 1, op: 'SCMP_CMP_MASKED_EQ', value: bit, valueTwo: bit & ~RESERVING_IOCTL_TYPE })),
    ],
});

;// CONCATENATED MODULE: ./src/sandbox/profile.ts


/** What dpkg needs to own files and apt needs to drop root. */
const APT_CAPABILITIES = ['CHOWN', 'DAC_OVERRIDE', 'FOWNER', 'SETGID', 'SETUID'];
const CPU_PERIOD = 100_000;
/** The one hardening profile. */
function profile(spec, labels) {
    const { user, caps, namespaces } = spec;
    if (user !== 'apt' && user.uid === places/* ROOT_UID */.K8)
        throw new Error('Only apt may run as root.');
    return {
        Image: spec.image,
        Entrypoint: spec.argv.slice(0, 1),
        Cmd: spec.argv.slice(1),
        Env: Object.entries(spec.env ?? {}).map(([name, value]) => `${name}=${value}`),
        WorkingDir: spec.cwd ?? '/',
        // With a group named, the engine adds none from the image.
        User: user === 'apt' ? '0:0' : `${user.uid}:${user.gid ?? user.uid}`,
        Hostname: 'holder' in namespaces ? '' : places/* HOST_NAME */.TI,
        Labels: labels,
        Healthcheck: { Test: ['NONE'] },
        OpenStdin: true,
        StdinOnce: true,
        HostConfig: {
            CapDrop: ['ALL'],
            CapAdd: user === 'apt' ? APT_CAPABILITIES : [],
            GroupAdd: user === 'apt' || user.extraGroup === undefined ? [] : [String(user.extraGroup)],
            SecurityOpt: ['no-new-privileges', `seccomp=${SECCOMP_FILTER}`],
            ReadonlyRootfs: true,
            Mounts: spec.mounts.flatMap(mountSettings),
            Tmpfs: Object.fromEntries(spec.mounts.flatMap(tmpfsSettings)),
            IpcMode: 'private',
            ShmSize: caps.memoryBytes / 2,
            Memory: caps.memoryBytes,
            MemorySwap: caps.memoryBytes,
            CpuPeriod: CPU_PERIOD,
            CpuQuota: cpuQuota(caps),
            CpusetCpus: caps.cpuSet,
            PidsLimit: caps.processes,
            // A core dump goes to the host's handler, and the engine's log to its disk: both past every quota.
            Ulimits: [{ Name: 'core', Soft: 0, Hard: 0 }],
            LogConfig: { Type: 'none', Config: {} },
            ...namespaceSettings(namespaces),
        },
    };
}
function cpuQuota({ cpus }) {
    return Math.round(cpus * CPU_PERIOD);
}
function namespaceSettings(namespaces) {
    if ('holder' in namespaces) {
        return { NetworkMode: `container:${namespaces.holder}`, PidMode: `container:${namespaces.holder}` };
    }
    return {
        NetworkMode: 'none',
        Init: true,
        ExtraHosts: [places/* HOST_NAME */.TI, ...namespaces.hostNames].map((name) => `${name}:127.0.0.1`),
        // Otherwise the engine copies in the host's name servers and search domains.
        Dns: ['127.0.0.1'],
        DnsSearch: ['.'],
        Sysctls: { 'net.ipv4.ip_unprivileged_port_start': '0' },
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

;// CONCATENATED MODULE: ./src/sandbox/receipt.ts





const KERNEL_FOLDERS = ['/proc', '/sys', '/dev'];
const ENGINE_FILES = ['/', '/etc/hosts', '/etc/hostname', '/etc/resolv.conf'];
const LARGEST_PAGE = 65_536;
const SECCOMP_FILTER_MODE = '2';
/** Compares what the first process in the sandbox saw with what was asked for, and throws unless they agree. */
function checkReceipt(facts, intent, waived = []) {
    const findings = Object.entries(examine(facts, intent));
    const missing = findings.filter(([control, { holds }]) => !holds && !waived.some((name) => name === control));
    if (missing.length > 0) {
        const list = missing.map(([control, { observed }]) => `${control} (${observed})`).join(', ');
        throw new errors/* RefailError */.oC('setup', `The sandbox is not as it was asked to be, so nothing was run: ${list}. Use a Docker engine that enforces these; "docker info" warns of what it lacks.`);
    }
    return findings.map(([check, { holds, observed }]) => ({
        check,
        observed: holds ? observed : `NOT ENFORCED: ${observed}`,
    }));
}
function examine(facts, intent) {
    const own = (name) => field(facts.status, name);
    const ids = [...own('Uid'), ...own('Gid')].map(Number);
    const groups = own('Groups')
        .map(Number)
        .filter((group) => group !== intent.uid);
    const capabilities = ['CapInh', 'CapPrm', 'CapEff', 'CapBnd', 'CapAmb'].map((name) => own(name).join());
    const hasNone = capabilities.every((set) => /^0+$/.test(set));
    const [initUid] = field(facts.initStatus, 'Uid');
    const { memory, swap, cpuQuota: quota, processes } = facts.cgroup;
    const { caps, disk } = intent;
    return {
        user: {
            holds: ids.length > 0 && ids.every((id) => id === intent.uid) && groups.every((id) => id === intent.extraGroup),
            observed: `uid ${own('Uid')[0]}, gid ${own('Gid')[0]}, other groups: ${groups.join(' ') || 'none'}`,
        },
        capabilities: { holds: hasNone, observed: hasNone ? 'none' : capabilities.join(' ') },
        'no-new-privileges': either(own('NoNewPrivs')[0] === '1', 'set', 'not set'),
        seccomp: either(own('Seccomp')[0] === SECCOMP_FILTER_MODE, 'filter', 'no filter'),
        deadline: { holds: Number(initUid) > 0 && Number(initUid) !== intent.uid, observed: `kept by uid ${initUid}` },
        memory: {
            holds: Number(memory) === caps.memoryBytes && Number(swap) === 0,
            observed: `${amount(memory, sandbox_caps/* formatBytes */.z3)}, swap ${Number(swap) === 0 ? 'off' : 'possible'}`,
        },
        cpus: {
            holds: Number(quota) === cpuQuota(caps),
            observed: amount(quota, (n) => String(n / cpuQuota({ ...caps, cpus: 1 }))),
        },
        processes: { holds: Number(processes) === caps.processes, observed: amount(processes, String) },
        disk: disk.hard
            ? {
                holds: facts.diskBytes < disk.bytes + sandbox_disk/* OWN_BYTES */.ju + LARGEST_PAGE,
                observed: `${(0,sandbox_caps/* formatBytes */.z3)(facts.diskBytes - sandbox_disk/* OWN_BYTES */.ju)}, held by the kernel`,
            }
            : { holds: true, observed: `${(0,sandbox_caps/* formatBytes */.z3)(disk.bytes)}, watched from outside` },
        mounts: examineMounts(facts.mounts, intent.mounts),
        network: either(facts.interfaces.join() === 'lo', 'loopback only', facts.interfaces.join(' ')),
    };
}
function examineMounts(table, intended) {
    const seen = table
        .trim()
        .split('\n')
        .map((line) => line.split(' '))
        .map(([, target = '', , options = '']) => ({
        target: receipt_unescape(target),
        writable: options.split(',').includes('rw'),
    }))
        .filter(({ target }) => !KERNEL_FOLDERS.some((folder) => (0,places/* isWithin */.UO)(folder, target)));
    const strays = seen.filter(({ target, writable }) => {
        const mount = intended.find((candidate) => candidate.target === target);
        if (!mount)
            return writable || !ENGINE_FILES.includes(target);
        return writable && (mount.kind === 'host' || (mount.kind === 'volume' && !mount.writable));
    });
    const names = (mounts) => mounts.map(({ target }) => target).join(' ');
    const writable = names(seen.filter((mount) => mount.writable));
    return either(strays.length === 0, `read-only but for its own ${writable}`, `unexpected or writable: ${names(strays)}`);
}
function receipt_unescape(path) {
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
function either(holds, ifSo, ifNot) {
    return { holds, observed: holds ? ifSo : ifNot };
}
/** The kernel spells "no limit" as `max`, as -1, or as a number near 2^63. */
function amount(value, format) {
    return Number.isSafeInteger(Number(value)) && Number(value) > 0 ? format(Number(value)) : 'no limit';
}

// EXTERNAL MODULE: ./src/sandbox/runtime.ts + 1 modules
var runtime = __webpack_require__(96729);
;// CONCATENATED MODULE: ./src/sandbox/terminal.ts


const TERMINAL_ORDERS = `${places/* PLACES */.ls.scratch}/terminal.json`;
/**
 * Runs what `TERMINAL_ORDERS` names on a pseudo-terminal, under the container's own profile. The engine is given only
 * refail's read-only program: runtimes have been led out of a container by a working directory or a program's path.
 */
async function attachTerminal(container, terminal) {
    const exec = await container.exec({
        Cmd: (0,runtime/* guestProgram */.B_)('terminal.mjs', TERMINAL_ORDERS).argv,
        Tty: true,
        AttachStdin: true,
        AttachStdout: true,
        AttachStderr: true,
    });
    const stream = await exec.start({ hijack: true, stdin: true, Tty: true });
    const ended = new Promise((resolve) => stream.once('end', resolve).once('close', resolve));
    stream.on('error', () => stream.destroy()).pipe(terminal.screen, { end: false });
    terminal.keyboard.pipe(stream);
    // It fails only for a program that has ended.
    terminal.followSize(({ rows, columns }) => void exec.resize({ h: rows, w: columns }).catch(() => undefined));
    await ended;
    terminal.keyboard.unpipe(stream);
    stream.destroy();
}

;// CONCATENATED MODULE: ./src/sandbox/docker-sandbox.ts














/** A step can freeze the agent, and then only the host's clock ends a call. */
const ANSWER_WITHIN_MS = 30_000;
class DockerSandbox {
    parts;
    stage;
    container;
    layers;
    paths;
    env;
    notes;
    memo;
    receipt = [];
    life;
    /** The limit that has ended this sandbox for good. */
    spentBy;
    unreported = [];
    apt;
    constructor(parts, 
    /** Holds the steps' container and the layers' mounts, which a snapshot gives up. */
    stage, container, layers) {
        this.parts = parts;
        this.stage = stage;
        this.container = container;
        this.layers = layers;
        const { setting, cell, bounds } = parts;
        this.paths = setting.paths;
        this.env = setting.env;
        this.notes = setting.notes;
        this.memo = setting.memo;
        this.apt = createApt({ setting: setting.apt, scope: stage, cell, image: setting.image, caps: bounds, layers });
    }
    static async open(parts) {
        const { setting, cell, bounds } = parts;
        const stage = parts.scope.child();
        const { layers, filled } = await cell.store(stage, parts.layers);
        const mounts = [
            ...setting.mounts,
            ...layers.map((layer) => (0,sandbox_cell/* mountOf */.vI)(layer, layer.uid !== places/* ROOT_UID */.K8)),
            { kind: 'memory', target: places/* PLACES */.ls.scratch, bytes: sandbox_caps/* MIB */.D6 },
        ];
        const container = await stage.container({
            image: setting.image,
            ...(0,runtime/* guestProgram */.B_)('agent.mjs'),
            user: setting.user,
            mounts,
            caps: bounds,
            namespaces: { holder: cell.holder.id },
        });
        await filled;
        const sandbox = new DockerSandbox(parts, stage, container, layers);
        const [facts] = await Promise.all([sandbox.facts(), cell.ready]);
        sandbox.receipt = checkReceipt(facts, { ...setting.user, caps: bounds, disk: cell.spec.disk, mounts }, setting.waived);
        if (!facts.canReadSources)
            throw new errors/* RefailError */.oC('setup', "The steps' user cannot read the sources folder.");
        cell.spec.disk.watch(stage.signal, () => {
            sandbox.spentBy = limitHit('disk', bounds);
            cell.holder.kill().catch(() => undefined);
        });
        return sandbox;
    }
    run(command) {
        return this.guard(async () => {
            const { bounds, cell, setting } = this.parts;
            const [agent] = await Promise.all([this.agent(), setting.beforeCommand?.()]);
            if (!agent)
                return { exitCode: KILLED, obstacles: [this.spentBy ?? OUT_OF_TIME] };
            const { exitCode, obstacles } = await runCommand(command, {
                agent,
                bounds,
                hardQuota: cell.spec.disk.hard,
                apt: this.apt,
                causeOfDeath: async () => {
                    if (this.isSpent())
                        return this.spentBy ?? OUT_OF_TIME;
                    return (await this.container.inspect()).State.OOMKilled ? limitHit('memory', bounds) : undefined;
                },
            });
            return { exitCode, obstacles: [...obstacles, ...this.unreported.splice(0)] };
        });
    }
    interact({ timeoutSeconds, ...program }, terminal) {
        return this.guard(async () => {
            await this.writeFiles([{ path: TERMINAL_ORDERS, content: JSON.stringify(program) }]);
            const until = attachTerminal(this.container, terminal);
            const watching = this.run({ until, timeoutSeconds }).finally(async () => (await this.life)?.kill());
            const [{ obstacles }] = await Promise.all([watching, until]);
            return obstacles;
        });
    }
    /** For what befalls a service: the command that is running, or else the next one, reports it. */
    reportLater(obstacle) {
        this.unreported.push(obstacle);
    }
    writeFiles(files) {
        return this.guard(async () => {
            const done = await this.ask(writeRequest(files));
            // A limit is for the next command to report, as an obstacle.
            if (done?.error?.startsWith('ENOSPC'))
                this.spentBy ??= limitHit('disk', this.parts.bounds);
            if (done?.code === 0 || this.isSpent())
                return;
            throw new errors/* RefailError */.oC('setup', `A file could not be written in the sandbox: ${done?.error ?? 'it did not answer'}.`);
        });
    }
    readFiles(paths, maxBytes) {
        return this.guard(async () => {
            const { onReply, files } = fileCollector(paths, maxBytes);
            return (await this.ask({ type: 'read', paths, maxBytes }, onReply)) ? files() : new Map();
        });
    }
    deniedHosts() {
        return this.parts.setting.deniedHosts();
    }
    async snapshot() {
        const { setting, scope, cell } = this.parts;
        const others = await this.guard(async () => setting.canSnapshot ? this.ask({ type: 'count-processes' }) : undefined);
        if (others?.code !== 0)
            return undefined;
        // An upper layer may serve as a lower one only when nothing has it mounted.
        await guarded({ interrupted: setting.signal }, () => this.stage.close());
        const layers = this.layers.map(({ target, uid, mode, upper, lowers }) => ({
            target,
            uid,
            mode,
            lowers: [upper, ...lowers],
        }));
        const { ground, signal: interrupted } = setting;
        return {
            open: (limits) => this.branch(layers, limits?.cpus),
            keep: ground &&
                ((name, memo) => guarded({ interrupted }, () => (0,sandbox_kept/* keep */.aC)({ scope, cell, layers: this.layers }, (0,sandbox_kept/* keyOn */.fh)(ground, name), memo))),
        };
    }
    close() {
        return this.parts.close();
    }
    /** With a cell of its own, so that it shares no process, port or file with another attempt. */
    async branch(layers, cpus) {
        const { setting, scope: parent, cell: origin } = this.parts;
        const bounds = (0,sandbox_caps/* withCpus */.qL)(this.parts.bounds, cpus);
        const signals = { interrupted: setting.signal, closed: parent.signal };
        const scope = await guarded(signals, () => Promise.resolve(parent.child()));
        const close = () => guarded({ interrupted: undefined }, () => scope.close());
        try {
            return await guarded(signals, async () => {
                const cell = await sandbox_cell/* Cell */.fh.open(scope, origin.spec);
                return DockerSandbox.open({ setting: { ...setting, ground: undefined }, scope, cell, layers, bounds, close });
            });
        }
        catch (error) {
            await close();
            throw error;
        }
    }
    async facts() {
        let facts;
        const done = await this.ask({ type: 'facts' }, (reply) => {
            if (reply.type === 'facts')
                facts = reply.facts;
        });
        if (facts)
            return facts;
        throw new errors/* RefailError */.oC('setup', `The sandbox ended as it started: ${done?.error ?? (await this.life)?.lastWords}`);
    }
    async ask(request, onReply) {
        const agent = await this.agent();
        const timer = setTimeout(() => void agent?.kill(), ANSWER_WITHIN_MS);
        return agent?.call(request, onReply).done.finally(() => clearTimeout(timer));
    }
    /** A container that was killed starts again with its files, so that the replay can read them and go on. */
    async agent() {
        if (this.isSpent())
            return undefined;
        const start = () => Agent.start(this.container, this.stage.docker);
        this.life = this.life?.then((agent) => (agent.isAlive ? agent : agent.kill().then(start))) ?? start();
        return this.life;
    }
    isSpent() {
        return this.spentBy !== undefined || Date.now() >= this.parts.cell.spec.deadline;
    }
    guard(work) {
        return guarded({ interrupted: this.parts.setting.signal, closed: this.stage.signal }, work);
    }
}

// EXTERNAL MODULE: ./src/sandbox/engine.ts
var sandbox_engine = __webpack_require__(15237);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.min.js
var index_min = __webpack_require__(90100);
;// CONCATENATED MODULE: ./src/sandbox/looking.ts

/** For looking at a machine where any path may be absent or closed to this user. */
function orElse(look, fallback) {
    try {
        return look();
    }
    catch {
        return fallback;
    }
}
function listFolder(folder) {
    return orElse(() => (0,external_node_fs_.readdirSync)(folder), []);
}

;// CONCATENATED MODULE: ./src/sandbox/etc.ts






/** What tools need of `/etc`. Files that can hold credentials, such as npmrc, pip.conf and gitconfig, are not here. */
const WANTED = new index_min/* Minimatch */.VR(`{${[
    'alternatives,ld.so.*,os-release,lsb-release,debian_version,localtime,timezone,locale.alias,shells,login.defs',
    'services,protocols,mime.types,magic,fonts,terminfo,ca-certificates.conf,ssl,dpkg,debconf.conf,ucf.conf',
    'java-*,maven,perl,python3*,php,R,ImageMagick-*,chromium.d,pam.d,adduser.conf',
].join(',')}}`);
const UNWANTED = /^(ssl\/(?!certs|openssl\.cnf)|maven\/settings|alternatives\/.*\.gz$|.*\.password$)/;
const WORLD_READABLE = 0o004;
const etc_ENGINE_FILES = ['hosts', 'hostname', 'resolv.conf'];
const LAST_SYSTEM_ID = 999;
function curatedEtc(uid, home) {
    const read = (name) => systemAccounts(orElse(() => (0,external_node_fs_.readFileSync)(`/etc/${name}`, 'utf8'), ''));
    const known = { passwd: read('passwd'), group: read('group') };
    return [
        ...listFolder('/etc')
            .filter((name) => WANTED.match(name))
            .flatMap((name) => copyOf('/etc', name)),
        ...etc_ENGINE_FILES.map((path) => ({ path, content: '' })),
        { path: 'apt/apt.conf.d' },
        { path: 'mtab', linkTo: '/proc/mounts' },
        { path: 'nsswitch.conf', content: 'passwd: files\ngroup: files\nshadow: files\nhosts: files\n' },
        // Packages that add an account need this file. Every account in it is locked.
        { path: 'shadow', content: `${known.passwd.replace(/:.*/g, ':*:::::::')}\n`, mode: 0o600 },
        ...accounts(known, uid, home),
    ];
}
/** The account files, with the steps' user in them. */
function accounts(known, uid, home) {
    const withLine = (file, line) => [...file.split('\n').filter((other) => other && other.split(':')[2] !== String(uid)), line, ''].join('\n');
    return [
        { path: 'passwd', content: withLine(known.passwd, `runner:x:${uid}:${uid}::${home}:/bin/bash`) },
        { path: 'group', content: withLine(known.group, `runner:x:${uid}:`) },
    ];
}
/** Packages expect the system's own accounts. People, passwords and memberships stay out. */
function systemAccounts(file) {
    return file
        .split('\n')
        .map((line) => line.split(':'))
        .filter(([, , id]) => Number(id) <= LAST_SYSTEM_ID || Number(id) === places/* NOBODY_UID */.FT)
        .map(([name, , id, gid, , home, shell]) => (home ? [name, 'x', id, gid, '', home, shell] : [name, 'x', id, '']).join(':'))
        .join('\n');
}
/** Only what every user of the machine can read, even when refail runs as root. Links are copied, never followed. */
function copyOf(root, path) {
    const source = (0,external_node_path_.join)(root, path);
    const stats = orElse(() => (0,external_node_fs_.lstatSync)(source), undefined);
    if (!stats || UNWANTED.test(path) || !(stats.mode & WORLD_READABLE))
        return [];
    if (stats.isSymbolicLink())
        return [{ path, linkTo: (0,external_node_fs_.readlinkSync)(source) }];
    if (stats.isDirectory())
        return [{ path }, ...listFolder(source).flatMap((name) => copyOf(root, (0,external_node_path_.join)(path, name)))];
    return stats.isFile() && stats.size < sandbox_caps/* MIB */.D6 ? [{ path, content: (0,external_node_fs_.readFileSync)(source), mode: stats.mode & 0o755 }] : [];
}

;// CONCATENATED MODULE: ./src/sandbox/apt-sources.ts





const SOURCE_FILES = ['sources.list', 'sources.list.d', 'apt-mirrors.txt'];
const OTHER_FILES = ['trusted.gpg', 'trusted.gpg.d', 'keyrings', 'preferences', 'preferences.d'];
const HARMLESS_SETTING = /^(Acquire::(Check-Valid-Until|Check-Date|Retries|Languages)|APT::Install-Recommends) "\w*";$/gm;
/** The machine's `/etc/apt` without its logins, proxies and hooks. */
async function machineAptFiles({ APT_CONFIG }) {
    const { stdout } = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('apt-config', ['dump'], { env: { PATH: places/* SYSTEM_PATH */.sg, APT_CONFIG } });
    const setting = (name) => new RegExp(`^${name} "(.*)";$`, 'm').exec(stdout)?.[1] ?? '';
    const folder = external_node_path_.posix.resolve('/', setting('Dir'), setting('Dir::Etc'));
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

;// CONCATENATED MODULE: ./src/sandbox/grants.ts



function dockerSocketGrant(allowed, { trust }, source) {
    const ignored = (why) => ({ mounts: [], notes: [`allow-docker-socket was ignored: ${why}.`] });
    if (!allowed)
        return { mounts: [], notes: [] };
    if (trust !== 'own')
        return ignored("a fork's code never gets the Docker socket");
    if (source === undefined)
        return ignored('the engine cannot mount a socket of this machine');
    return {
        mounts: [{ kind: 'host', source, target: places/* PLACES */.ls.dockerSocket }],
        env: { DOCKER_HOST: `unix://${places/* PLACES */.ls.dockerSocket}` },
        extraGroup: (0,external_node_fs_.statSync)(source).gid,
        notes: [
            'Warning: allow-docker-socket gave the steps the Docker socket. With it they are root on this machine, and no control of the sandbox holds.',
        ],
    };
}
function aptGrant(spec, root, env, proxyEnv) {
    if (spec.trust !== 'own' && spec.image?.chosenBy === 'workflow') {
        return { unavailable: 'apt runs as root, and the one in an image that a fork chose could be any program' };
    }
    if (!root.layers.some(({ target, lowers }) => target === '/usr' && lowers.length > 0)) {
        return { unavailable: 'this Docker engine cannot make a copy-on-write /usr' };
    }
    return { proxyEnv, etcApt: root.image ? undefined : () => machineAptFiles(env) };
}

;// CONCATENATED MODULE: ./src/guest/install-folders.mjs



/** Folders that installers write into, on the way down from a prefix such as `/usr/local`. */
const WRITTEN =
  /^(s?bin|etc|include|lib(64|exec)?|share|man\d?|doc|src|pkgconfig|cmake|node_modules|(python|pypy)\d.*|(site|dist)-packages|__pycache__|ruby|gems|rustlib|cargo|rustup|bundle|shims|tmp|downloads|update-hashes|alias|venvs|envs|pkgs)$/
/** Folders with a prefix, or a further such folder, for each version. */
const VERSIONED = /^(versions|toolchains|node|Python|PyPy|Ruby|go|python|v?\d[\w.+-]*)$/
/** What these hold are packages, which an installer replaces whole. */
const LAST = /^(s?bin|node_modules|(site|dist)-packages|__pycache__|include|doc|shims)$/
const MOST = 2000

/**
 * The folders below `root` that package managers add to, relative to it. Links are not followed.
 * @param {string} root
 * @returns {string[]}
 */
function installFolders(root) {
  const found = []
  const queue = [{ path: '.', name: '' }]
  for (const parent of queue) {
    for (const name of subfolders((0,external_node_path_.join)(root, parent.path))) {
      if (!WRITTEN.test(name) && !VERSIONED.test(name) && !VERSIONED.test(parent.name)) continue
      const path = (0,external_node_path_.join)(parent.path, name)
      if (found.push(path) === MOST) return found
      if (!LAST.test(name)) queue.push({ path, name })
    }
  }
  return found
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function subfolders(folder) {
  try {
    return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name)
  } catch {
    return []
  }
}

// EXTERNAL MODULE: ./src/sandbox/machine-variables.ts
var machine_variables = __webpack_require__(6458);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/sandbox/toolchains.ts






/** Where the hosted images keep tools that steps may add to. */
const SYSTEM_TOOLCHAINS = [
    '/usr/local',
    '/usr/share/miniconda',
    '/opt/pipx',
    '/opt/pipx_bin',
    '/home/linuxbrew/.linuxbrew',
];
const READ_ONLY_TOOLCHAINS = ['/opt/az', '/opt/google/chrome', '/opt/microsoft/msedge', '/opt/microsoft/powershell'];
/** Relative to the home folder. Where a tool keeps credentials beside its programs, only the programs are named. */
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
/** The same tools where a variable has moved them, with the part to take. */
const MOVED_TOOLCHAINS = { CARGO_HOME: 'bin', NVM_DIR: '', PYENV_ROOT: '', RBENV_ROOT: '', RUSTUP_HOME: '' };
/** The folders of this machine, beside `/usr`, that a sandbox may see. */
function findToolchains(env) {
    const home = env.HOME ?? (0,external_node_os_.homedir)();
    // The runner's own folder, with its credentials, is two above its temporary one.
    const runner = env.RUNNER_TEMP ? ['../..', '..', '.'].map((up) => (0,external_node_path_.join)(env.RUNNER_TEMP ?? '', up)) : [];
    const personal = realPaths([home, ...runner, env.GITHUB_WORKSPACE]);
    const offLimits = [...personal, ...realPaths([(0,external_node_path_.join)(home, '.local'), (0,external_node_path_.join)(home, '.config'), '/etc', '/usr'])];
    const isSafe = (folder) => {
        if (!folder.startsWith('/') || !(0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false })?.isDirectory())
            return false;
        const real = (0,external_node_fs_.realpathSync)(folder);
        return (0,sandbox_layer/* canBeLower */.VW)(real) && !offLimits.some((place) => (0,places/* isWithin */.UO)(real, place));
    };
    const safe = (folders) => folders.filter((folder) => orElse(() => isSafe(folder), false));
    const [toolCache] = safe([env.RUNNER_TOOL_CACHE ?? '', '/opt/hostedtoolcache']);
    const candidates = safe([
        ...SYSTEM_TOOLCHAINS,
        ...HOME_TOOLCHAINS.map((folder) => (0,external_node_path_.join)(home, folder)),
        ...Object.entries(MOVED_TOOLCHAINS).map(([name, part]) => (env[name] ? (0,external_node_path_.join)(env[name], part) : '')),
        ...nodeFolders(env, safe),
    ]);
    const writable = outermost(candidates).filter((folder) => toolCache === undefined || !(0,places/* isWithin */.UO)(toolCache, folder));
    const inUsr = personal.filter((place) => (0,places/* isWithin */.UO)('/usr', place) && !/^\/usr(\/(local|s?bin|lib|share))?$/.test(place));
    return { home, writable, readOnly: safe(READ_ONLY_TOOLCHAINS), toolCache, hidden: outermost(inUsr) };
}
function outermost(folders) {
    return [...new Set(folders)].filter((folder) => !folders.some((other) => other !== folder && (0,places/* isWithin */.UO)(other, folder)));
}
function realPaths(paths) {
    return paths.flatMap((path) => (path ? orElse(() => [(0,external_node_fs_.realpathSync)(path)], []) : []));
}
/** The installation of the running Node.js, if steps would have found it too. The runner's own is on no PATH. */
function nodeFolders(env, safe) {
    const bin = (0,external_node_path_.dirname)(process.execPath);
    const isOnPath = (env.PATH ?? '').split(':').includes(bin);
    return safe(isOnPath ? [(0,external_node_path_.dirname)(bin)] : []).flatMap((prefix) => ['bin', 'include', 'lib'].map((part) => (0,external_node_path_.join)(prefix, part)));
}

;// CONCATENATED MODULE: ./src/sandbox/machine-root.ts










const SYSTEM_FOLDERS = ['/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32'];
/** Where pip installs for a user. The sandbox has an empty one. */
const USER_BIN = '.local/bin';
const DPKG_STATE = '/var/lib/dpkg';
const VAR_FOLDERS = [
    'tmp',
    'log/apt',
    'cache/debconf',
    'lib/dpkg',
    'lib/ucf',
    'lib/apt/lists/partial',
    'cache/apt/archives/partial',
];
/** Settings of package managers that live among their programs, and can hold a registry's token. */
const CREDENTIAL_FILES = [
    'etc/npmrc',
    'etc/gitconfig',
    'etc/gemrc',
    'etc/pip.conf',
    'pip.conf',
    '.condarc',
    '.git/config',
];
/** The image under the holder and the machine's toolchains: nothing but the links that lead into `/usr`. */
function emptyRoot() {
    // Where /lib is a link, a package such as libc6-i386 adds one for /lib32, which a read-only root would refuse.
    const isMerged = !isRealFolder('/lib');
    const unborn = (path) => (isMerged && !(0,external_node_fs_.existsSync)(path) ? [{ path, linkTo: `usr${path}` }] : []);
    const links = SYSTEM_FOLDERS.flatMap((path) => orElse(() => [{ path, linkTo: (0,external_node_fs_.readlinkSync)(path) }], unborn(path)));
    return (0,archive/* nest */.$)('.', places/* ROOT_UID */.K8, [...links, { path: 'usr/sbin' }, { path: 'run' }]);
}
function machineRoot(request) {
    const { env, layout, uid, overlays } = request;
    const toolchains = findToolchains(env);
    const tools = toolchains.writable.map((source) => ({ source, target: mountPoint(source, layout), uid }));
    const system = ['/usr', DPKG_STATE, ...SYSTEM_FOLDERS].filter(isRealFolder);
    const shares = [...system.map((source) => ({ source, target: source, uid: places/* ROOT_UID */.K8 })), ...tools];
    const cache = toolCacheOf(request, toolchains);
    const visible = [...system, ...SYSTEM_FOLDERS, ...toolchains.writable, ...toolchains.readOnly, layout.toolCache];
    const isVisible = (path) => visible.some((folder) => (0,places/* isWithin */.UO)(folder, path)) && (0,external_node_fs_.existsSync)(path);
    const inSandbox = (path) => {
        if (path === (0,external_node_path_.join)(toolchains.home, USER_BIN))
            return (0,external_node_path_.join)(layout.home, USER_BIN);
        if (!isVisible(path))
            return undefined;
        return (0,places/* isWithin */.UO)(layout.home, path) ? path : mountPoint(path, layout);
    };
    const homeLinks = tools.flatMap(({ source, target }) => {
        const home = [layout.home, toolchains.home].find((folder) => (0,places/* isWithin */.UO)(folder, source));
        return home === undefined ? [] : [{ path: (0,external_node_path_.relative)(home, source), linkTo: target }];
    });
    const variables = (0,machine_variables/* machineVariables */.l)(env, inSandbox);
    const lastInstalled = orElse(() => (0,external_node_fs_.lstatSync)(`${DPKG_STATE}/status`).mtimeMs, 0);
    return {
        identity: JSON.stringify([variables, lastInstalled]),
        layers: [
            { target: '/etc', lowers: [], uid: places/* ROOT_UID */.K8, entries: curatedEtc(uid, layout.home) },
            {
                target: '/var',
                lowers: [],
                uid: places/* ROOT_UID */.K8,
                entries: [...VAR_FOLDERS.map((path) => ({ path })), { path: 'run', linkTo: '/run' }],
            },
            ...(overlays ? shares.map(overlayOf) : []),
            ...toolchains.hidden.map((target) => cover(target, tools)),
            ...cache.layers,
        ],
        mounts: [
            ...toolchains.readOnly.map((source) => readOnly({ source, target: source })),
            ...(overlays ? [] : (0,sandbox_layer/* lastAtEachTarget */.gB)(shares.flatMap(readOnlyShare))),
            ...cache.mounts,
        ],
        env: variables,
        homeEntries: [{ path: USER_BIN }, ...homeLinks],
    };
}
function toolCacheOf(request, { toolCache }) {
    const { layout, uid, overlays } = request;
    if (toolCache === undefined)
        return { layers: [{ target: layout.toolCache, lowers: [], uid }], mounts: [] };
    const share = { source: toolCache, target: layout.toolCache, uid };
    return overlays ? { layers: [overlayOf(share)], mounts: [] } : { layers: [], mounts: readOnlyShare(share) };
}
/**
 * Tools keep their own path, which their scripts spell out. But no mount point may lie where a step can write, or it
 * could swap one for a link before the next container starts. There, a link leads to the mount instead.
 */
function mountPoint(source, layout) {
    return [...layout.volumes, '/tmp', '/var/tmp'].some((folder) => (0,places/* isWithin */.UO)(folder, source)) ? `/mnt${source}` : source;
}
/** Empty, but for the mount points of the toolchains that lie below it. */
function cover(target, tools) {
    const below = tools.filter((tool) => (0,places/* isWithin */.UO)(target, tool.target));
    return { target, lowers: [], uid: places/* ROOT_UID */.K8, entries: below.map((tool) => ({ path: (0,external_node_path_.relative)(target, tool.target) })) };
}
function overlayOf({ source, target, uid }) {
    const lower = (0,external_node_fs_.realpathSync)(source);
    const folders = uid === places/* ROOT_UID */.K8 ? [] : installFolders(lower);
    // A folder of another user's cannot be written, unless the upper layer has it too, as the steps' own.
    const claimed = folders.filter((folder) => !isWritableBy(uid, (0,external_node_path_.join)(lower, folder)));
    const blanks = credentialFiles(lower, folders).map((path) => ({ path, content: '' }));
    // With Node.js in /usr, npm would install beside it. On a hosted runner it installs to /usr/local.
    const npmrc = source === '/usr' ? [{ path: 'etc/npmrc', content: 'prefix=/usr/local\n' }] : [];
    return { target, lowers: [lower], uid, entries: [...claimed.map((path) => ({ path })), ...blanks, ...npmrc] };
}
function readOnlyShare({ source, target, uid }) {
    const blanks = credentialFiles(source, uid === places/* ROOT_UID */.K8 ? [] : installFolders(source));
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
    return orElse(() => (0,external_node_fs_.lstatSync)(path).isDirectory(), false);
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/sandbox/survey.ts









const survey_ANSWER_WITHIN_MS = 60_000;
const path = schemas/* string */.YjP()
    .max(1024)
    .transform((text) => external_node_path_.posix.resolve('/', text));
const surveySchema = schemas/* object */.Ikc({
    passwd: schemas/* string */.YjP(),
    group: schemas/* string */.YjP(),
    missingTools: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** The system's folders that are not links. */
    systemFolders: schemas/* array */.YOg(path),
    /** Below `/usr/local`, and relative to it. */
    installFolders: schemas/* array */.YOg(path),
    /** The topmost folders that belong to someone other than root. */
    ownedFolders: schemas/* array */.YOg(schemas/* object */.Ikc({ path, uid: schemas/* int */.Whr() })),
    /** `/run` and the like, where a server expects folders to be waiting. */
    runtimeFolders: schemas/* array */.YOg(schemas/* object */.Ikc({ path, subfolders: schemas/* array */.YOg(path) })),
});
/** The container stays, with the image's files mounted, until `scope` closes. */
async function surveyImage(scope, cell, image, purpose) {
    // Left to itself, the engine would make these writable.
    const volumes = image.volumes.map(async (target) => ({
        kind: 'volume',
        source: await scope.volume(),
        target,
        writable: false,
        seeded: true,
    }));
    const container = await scope.container({
        image: image.id,
        ...(0,runtime/* guestProgram */.B_)('survey.mjs', purpose, ...image.volumes),
        user: { uid: places/* NOBODY_UID */.FT },
        mounts: [...cell.spec.kit, ...(await Promise.all(volumes))],
        caps: sandbox_cell/* HELPER_CAPS */.Bx,
        namespaces: { holder: cell.holder.id },
    });
    await cell.started;
    const attachment = await (0,attach/* startAttached */.p)(container, scope.docker, { firstLineBytes: sandbox_caps/* MIB */.D6 });
    const line = await Promise.race([attachment.firstLine, (0,promises_.setTimeout)(survey_ANSWER_WITHIN_MS, undefined, { ref: false })]);
    try {
        return { container, survey: surveySchema.parse(JSON.parse(line ?? '')) };
    }
    catch (cause) {
        throw new errors/* RefailError */.oC('setup', `The image ${image.name} could not be examined: ${attachment.tail()}`, { cause });
    }
}

;// CONCATENATED MODULE: ./src/sandbox/image-root.ts









const LOCAL = '/usr/local';
/** Each comes after the folder that holds it. */
const CHANGEABLE = ['/usr', LOCAL, '/etc', '/var', '/bin', '/sbin', '/lib', '/lib64'];
/** The engine reports modes as Go spells them. */
const IS_FOLDER = 2 ** 31;
/** An image, with its system folders open to apt and `/usr/local` to the steps, who would have been root in it. */
async function imageRoot(request, { engine, scope, cell, image }) {
    const { layout, uid } = request;
    const { survey, container } = await surveyImage(scope, cell, image, 'job');
    if (survey.missingTools.length > 0) {
        const missing = survey.missingTools.join(' and ');
        throw new errors/* RefailError */.oC('setup', `The image ${image.name} lacks ${missing}. Steps need sh and mkfifo in /bin or /usr/bin.`);
    }
    const files = await mountedRoot(engine, container);
    const claimed = request.overlays && (0,sandbox_layer/* canBeLower */.VW)(files) ? CHANGEABLE.filter((path) => survey.systemFolders.includes(path)) : [];
    const entries = {
        '/usr': cell.spec.kit
            .filter(({ target }) => (0,places/* isWithin */.UO)('/usr', target))
            .map(({ target }) => ({ path: external_node_path_.posix.relative('/usr', target) })),
        [LOCAL]: survey.installFolders.map((path) => ({ path })),
        '/etc': accounts(survey, uid, layout.home),
        '/var': [{ path: 'tmp' }],
    };
    const system = (await realFolders(container, claimed)).map((target) => ({
        target,
        lowers: [files + target],
        uid: target === LOCAL ? uid : places/* ROOT_UID */.K8,
        entries: entries[target],
    }));
    const cache = toolCacheOf(request, engine.isElsewhere ? {} : findToolchains(request.env));
    return {
        image: image.id,
        identity: image.id,
        layers: [...image.volumes.map((target) => ({ target, lowers: [], uid })), ...system, ...cache.layers],
        mounts: cache.mounts,
        env: { PATH: places/* SYSTEM_PATH */.sg, ...image.env },
        homeEntries: [],
    };
}
/** Where the engine has a running container's files. The containerd image store does not say, but keeps to one place. */
async function mountedRoot({ dataRoot, storageDriver }, container) {
    const schema = schemas/* object */.Ikc({ GraphDriver: schemas/* object */.Ikc({ Data: schemas/* object */.Ikc({ MergedDir: schemas/* string */.YjP() }) }) });
    const merged = schema.safeParse(await container.inspect()).data?.GraphDriver.Data.MergedDir;
    return merged ?? external_node_path_.posix.join(dataRoot, 'rootfs', storageDriver, container.id);
}
/** The engine would follow a link in the image out into the host, so it is the engine that must say there is none. */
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

;// CONCATENATED MODULE: ./src/sandbox/root.ts



/** The workspace, the home folder and the temporary folders. */
function ownLayers({ layout, uid }, homeEntries) {
    const entries = [
        { path: layout.work },
        { path: layout.home },
        ...homeEntries.map((entry) => ({ ...entry, path: external_node_path_.posix.join(layout.home, entry.path) })),
    ];
    const layerAt = (target) => ({
        target,
        lowers: [],
        uid,
        entries: entries
            .filter(({ path }) => (0,places/* isWithin */.UO)(target, path))
            .map((entry) => ({ ...entry, path: external_node_path_.posix.relative(target, entry.path) })),
    });
    return [...layout.volumes.map(layerAt), (0,sandbox_layer/* temporaryLayer */.Xx)('/tmp', uid), (0,sandbox_layer/* temporaryLayer */.Xx)('/var/tmp', uid)];
}

// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
;// CONCATENATED MODULE: ./src/sandbox/service-account.ts


const MOST_OWNED_FOLDERS = 16;
/** The user that an image's entrypoint would have dropped to, had it been allowed to start as root. */
function serviceUser(image, survey) {
    const users = survey.passwd
        .split('\n')
        .map((line) => line.split(':'))
        .map(([name = '', , uid, gid]) => ({ name, uid: Number(uid), gid: Number(gid) }));
    const [declared = ''] = image.user.split(':');
    const names = [image.name.split('/').at(-1), ...image.entrypoint, ...image.command].join(' ').split(/[^a-z]+/);
    const candidates = [
        /^\d+$/.test(declared) ? Number(declared) : users.find(({ name }) => name === declared)?.uid,
        ...survey.ownedFolders.filter(({ path }) => image.volumes.includes(path)).map(({ uid }) => uid),
        ...users.filter(({ name }) => name !== 'bin' && names.includes(name)).map(({ uid }) => uid),
        // Packages add accounts in order, so the server's is likely to be the last that owns anything.
        users.findLast((user) => survey.ownedFolders.some(({ uid }) => uid === user.uid))?.uid,
    ];
    const uid = candidates.find(isUnprivileged) ?? places/* NOBODY_UID */.FT;
    const gid = users.find((user) => user.uid === uid)?.gid;
    return { uid, gid: isUnprivileged(gid) ? gid : uid };
}
/** What the entrypoint would have handed to that user with chown. */
function serviceLayers(image, survey, uid) {
    const owned = survey.ownedFolders.filter((folder) => folder.uid === uid).slice(0, MOST_OWNED_FOLDERS);
    return [
        (0,sandbox_layer/* temporaryLayer */.Xx)('/tmp', uid),
        (0,sandbox_layer/* temporaryLayer */.Xx)('/var/tmp', uid),
        ...survey.runtimeFolders.slice(0, MOST_OWNED_FOLDERS).map(({ path: target, subfolders }) => ({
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
    return id !== undefined && Number.isInteger(id) && id > places/* ROOT_UID */.K8 && id < 2 ** 31 && id !== places/* HOLDER_UID */.Yo;
}

;// CONCATENATED MODULE: ./src/sandbox/services.ts









const MOST_SERVICES = 10;
const DEFAULT_HEALTH = { intervalSeconds: 30, timeoutSeconds: 30, retries: 3 };
const PORTS_WITHIN_SECONDS = 30;
const RECHECK_MS = 250;
/** Services and steps share one loopback interface, so a name is an alias for it and a mapped port is a forward. */
function serviceNetwork(services) {
    if (services.length > MOST_SERVICES)
        throw new errors/* RefailError */.oC('setup', `A replay can have ${MOST_SERVICES} services at most.`);
    const users = new Map([[places/* PROXY_PORT */.zk, "refail's proxy"]]);
    const forwards = new Map();
    for (const { name, ports } of services) {
        if (!/^\w[\w.-]{0,62}$/.test(name))
            throw new errors/* RefailError */.oC('setup', `The service name "${name}" is not a host name.`);
        for (const { container, host = container } of ports) {
            for (const port of [container, host]) {
                const user = users.get(port) ?? name;
                if (user !== name)
                    throw new errors/* RefailError */.oC('setup', `Both ${user} and ${name} need port ${port}, and a replay has only one.`);
                users.set(port, name);
            }
            if (host !== container)
                forwards.set(host, container);
        }
    }
    return { hostNames: services.map(({ name }) => name), forwards: [...forwards] };
}
/** Resolves when the service is ready for steps. */
async function startService({ scope, cell, caps, service, image, onOutOfMemory }) {
    const surveying = scope.child();
    const { survey } = await surveyImage(surveying, cell, image, 'service');
    const user = serviceUser(image, survey);
    const { layers, filled } = await cell.store(scope, serviceLayers(image, survey, user.uid));
    await Promise.all([filled, surveying.close()]);
    const container = await scope.container({
        image: image.id,
        argv: [...image.entrypoint, ...(service.command ?? image.command)],
        env: service.env,
        cwd: image.cwd,
        user,
        mounts: layers.map((layer) => (0,sandbox_cell/* mountOf */.vI)(layer, true)),
        caps,
        namespaces: { holder: cell.holder.id },
    });
    const attachment = await (0,attach/* startAttached */.p)(container, scope.docker);
    attachment.ended
        .then(async () => {
        await container.wait();
        if ((await container.inspect()).State.OOMKilled)
            onOutOfMemory();
    })
        // It has been removed, so no step is left to tell.
        .catch(() => undefined);
    const ready = async () => {
        // First, since a database answers its health check on a local socket while it is still being set up.
        const ports = service.ports.map((port) => String(port.container));
        const probe = (0,runtime/* guestProgram */.B_)('await-ports.mjs', String(PORTS_WITHIN_SECONDS), ...ports);
        if (ports.length > 0)
            await succeeds(cell.holder, probe.argv, PORTS_WITHIN_SECONDS);
        return becomesHealthy(container, service, image);
    };
    if (await Promise.race([ready().catch(() => false), attachment.ended.then(() => false)]))
        return;
    throw new errors/* RefailError */.oC('setup', `The service ${service.name} did not become ready. It runs as uid ${user.uid} with no root, and last wrote:\n${attachment.tail()}`);
}
/** Allows as long as the engine's own checks would, but looks more often. */
async function becomesHealthy(container, { health }, image) {
    const argv = health ? ['/bin/sh', '-c', health.command] : image.healthCheck;
    if (!argv)
        return true;
    const { intervalSeconds, timeoutSeconds, retries } = health ?? DEFAULT_HEALTH;
    const deadline = Date.now() + intervalSeconds * (retries + 1) * 1000;
    while (!(await succeeds(container, argv, timeoutSeconds))) {
        if (Date.now() > deadline)
            return false;
        await (0,promises_.setTimeout)(RECHECK_MS);
    }
    return true;
}
async function succeeds(container, argv, timeoutSeconds) {
    const exec = await container.exec({ Cmd: [...argv], AttachStdout: true, AttachStderr: true });
    const output = await exec.start({});
    const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
    await (0,external_node_stream_promises_.finished)(output.resume(), { signal, writable: false }).catch(() => output.destroy());
    return (await exec.inspect()).ExitCode === 0;
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/tar-stream/index.js
var tar_stream = __webpack_require__(56118);
;// CONCATENATED MODULE: ./src/sandbox/folder-copy.ts








/** What git, or refail, is still writing. */
const DRAFT = /^tmp_|\.(?:lock|new)$/;
/** Keeps a folder in a container's volume like one of refail's own on the host, by sending what has changed. */
class FolderCopy {
    folder;
    container;
    target;
    inTurn = (0,p_limit/* default */.A)(1);
    sent = new Map();
    constructor(folder, container, target) {
        this.folder = folder;
        this.container = container;
        this.target = target;
    }
    update() {
        return this.inTurn(async () => {
            const now = new Map(walk(this.folder, '.'));
            const changed = [...now].filter(([path, stats]) => !isSame(stats, this.sent.get(path)));
            // An archive cannot delete. The one file that goes, git's list of shallow commits, means the same when empty.
            const gone = [...this.sent].filter(([path, stats]) => stats.isFile() && !now.has(path));
            if (changed.length + gone.length === 0)
                return;
            const tar = (0,tar_stream.pack)();
            for (const [name] of gone)
                tar.entry({ name }, '');
            const sending = this.container.putArchive(external_node_stream_.Readable.from(tar), { path: this.target });
            // The engine locks the container for as long as an upload is open.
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
/** Folders and regular files, each folder before what it holds. */
function* walk(root, folder) {
    for (const name of listFolder((0,external_node_path_.join)(root, folder))) {
        const path = external_node_path_.posix.join(folder, name);
        const stats = (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false });
        if (stats?.isFile() && !DRAFT.test(name))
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
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./src/sandbox/porter.ts







const WINDOW_BYTES = sandbox_caps/* MIB */.D6;
const MOST_STALE_READINGS = 400;
const NO_SPACE = { bytes: 0, inodes: 0 };
/** Starts the porter, leads its connections to the proxy at `proxySocket`, and gives its view of the engine's disk. */
async function startPorter(container, docker, proxySocket) {
    const [traffic, reports] = [new external_node_stream_.PassThrough(), new external_node_stream_.PassThrough()];
    const { input, ended } = await (0,attach/* startAttached */.p)(container, docker, {
        stdout: (chunk) => traffic.write(chunk),
        stderr: (chunk) => reports.write(chunk),
    });
    const link = new external_node_stream_.Duplex({ read: () => undefined, write: (chunk, _, done) => input.write(chunk, done) });
    traffic.on('data', (chunk) => link.push(chunk));
    void ended.then(() => link.destroy());
    (0,external_node_http2_.createServer)({ settings: { initialWindowSize: WINDOW_BYTES }, maxSessionMemory: 128 })
        .on('stream', (stream) => relay(stream, proxySocket))
        .emit('connection', link);
    let latest = NO_SPACE;
    let staleReadings = 0;
    let lastWords = '';
    await new Promise((resolve, reject) => {
        (0,external_node_readline_.createInterface)({ input: reports }).on('line', (line) => {
            const [, bytes, inodes] = /^free (\d+) (\d+)$/.exec(line) ?? [];
            if (bytes === undefined)
                return void (lastWords = `${lastWords}\n${line}`.slice(-2000));
            latest = { bytes: Number(bytes), inodes: Number(inodes) };
            staleReadings = 0;
            resolve();
        });
        void ended.then(() => reject(new errors/* RefailError */.oC('setup', `The sandbox's porter did not start:${lastWords}`)));
    });
    // A disk that can no longer be seen counts as full.
    return () => (input.destroyed || staleReadings++ > MOST_STALE_READINGS ? NO_SPACE : latest);
}
function relay(stream, path) {
    const proxy = (0,external_node_net_.connect)({ path, allowHalfOpen: true });
    stream.on('error', () => undefined).on('close', () => proxy.destroySoon());
    if (stream.destroyed)
        return;
    stream.respond();
    stream.pipe(proxy);
    proxy.on('error', () => stream.destroy()).pipe(stream);
}

;// CONCATENATED MODULE: ./src/sandbox/carried-kit.ts







/** For an engine that cannot see this machine's files: the kit and the sources go to a volume, through its API. */
async function carryKit(scope, { kit, sourcesFolder, image, deadline }) {
    const volume = { kind: 'volume', source: await scope.volume(), target: places/* KIT */.nK };
    const socket = `${places/* PLACES */.ls.porter}/proxy.sock`;
    const orders = { deadline, runtime: places/* PLACES */.ls.runtime, socket, windowBytes: WINDOW_BYTES };
    const porter = await scope.container({
        image: image.id,
        argv: ['node', `${places/* PLACES */.ls.guest}/porter.mjs`, JSON.stringify(orders)],
        user: { uid: places/* HOLDER_UID */.Yo },
        mounts: [{ ...volume, writable: true }],
        caps: sandbox_cell/* HELPER_CAPS */.Bx,
        namespaces: { hostNames: [] },
    });
    const inKit = (place) => external_node_path_.posix.relative(places/* KIT */.nK, place);
    const portersOwn = await (0,archive/* archive */.r)([
        ...[places/* PLACES */.ls.runtime, places/* PLACES */.ls.porter].map((place) => ({ path: inKit(place), uid: places/* HOLDER_UID */.Yo })),
        { path: inKit(places/* PLACES */.ls.proxySocket), linkTo: inKit(socket) },
    ]);
    await new FolderCopy(kit.onHost(places/* KIT */.nK), porter, places/* KIT */.nK).update();
    await porter.putArchive(portersOwn, { path: places/* KIT */.nK });
    const sources = new FolderCopy(sourcesFolder, porter, places/* PLACES */.ls.sources);
    return {
        mounts: [{ ...volume, writable: false }],
        sourceMounts: [],
        node: runtime/* PORTABLE_NODE */.bs,
        gauge: await startPorter(porter, scope.docker, kit.onHost(places/* PLACES */.ls.proxySocket)),
        beforeCommand: () => sources.update(),
    };
}

// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
;// CONCATENATED MODULE: ./src/sandbox/images.ts





const MOST_VOLUMES = 32;
const words = schemas/* array */.YOg(schemas/* string */.YjP()).nullish();
const inspectionSchema = schemas/* object */.Ikc({
    Id: schemas/* string */.YjP(),
    Config: schemas/* object */.Ikc({
        User: schemas/* string */.YjP().nullish(),
        WorkingDir: schemas/* string */.YjP().nullish(),
        Env: words,
        Entrypoint: words,
        Cmd: words,
        Volumes: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
        Healthcheck: schemas/* object */.Ikc({ Test: words }).nullish(),
    })
        .nullish(),
});
const progressSchema = schemas/* object */.Ikc({ error: schemas/* string */.YjP().optional() });
/** The engine pulls past the proxy, so a workflow must not send it where the proxy would not go. */
function checkImageChoice({ name, chosenBy }, egress) {
    if (!names/* imageSchema */.Fi.safeParse(name).success) {
        throw new errors/* RefailError */.oC(chosenBy === 'operator' ? 'input' : 'setup', `"${name}" is not an image name.`);
    }
    const registry = registryOf(name);
    if (chosenBy === 'operator' || egress.allowsRegistry(registry))
        return;
    throw new errors/* RefailError */.oC('setup', `The workflow's image ${name} is from a registry that is not allowed. Add ${registry} to allow-hosts if you trust it.`);
}
function registryOf(name) {
    const [first = '', ...rest] = name.split('/');
    return rest.length > 0 && (/[.:]/.test(first) || first === 'localhost') ? first : 'docker.io';
}
/** The engine's own copy if it has one. Pulls are anonymous. */
async function obtainImage(scope, name, bounds) {
    const inspect = () => scope.docker.getImage(name).inspect();
    const inspection = await inspect().catch(async (error) => {
        if (!(0,sandbox_engine/* hasStatus */.Ro)(error, 404))
            throw error;
        await pull(scope, name, bounds);
        return inspect();
    });
    const { Id: id, Config: config } = inspectionSchema.parse(inspection);
    const volumes = Object.keys(config?.Volumes ?? {}).map((path) => path.replace(/(?<=.)\/$/, ''));
    if (volumes.length > MOST_VOLUMES)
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
async function pull(scope, name, { deadline, disk, refusal }) {
    if (refusal)
        throw new errors/* RefailError */.oC('setup', `The image ${name} was not pulled: ${refusal}.`);
    // With neither tag nor digest, the engine pulls every tag.
    const fromImage = /[:@][^/]*$/.test(name) ? name : `${name}:latest`;
    const ending = new AbortController();
    const giveUp = (why) => () => ending.abort(new Error(why));
    const timer = setTimeout(giveUp('the time ran out'), deadline - Date.now());
    disk?.watch(ending.signal, giveUp('it would fill the disk'));
    try {
        const input = await scope.docker.createImage({
            fromImage,
            abortSignal: AbortSignal.any([scope.signal, ending.signal]),
        });
        for await (const line of (0,external_node_readline_.createInterface)({ input })) {
            const { error } = progressSchema.parse(JSON.parse(line || '{}'));
            if (error !== undefined)
                throw new Error(error);
        }
    }
    catch (cause) {
        const advice = 'If it is private, pull it on this machine before refail runs.';
        const why = (0,errors/* messageOf */.bD)(ending.signal.reason ?? cause).trim();
        throw new errors/* RefailError */.oC('setup', `The image ${name} could not be pulled: ${why}. ${advice}`, { cause });
    }
    finally {
        clearTimeout(timer);
        ending.abort();
    }
}
function splitAssignment(assignment) {
    const [name = '', ...value] = assignment.split('=');
    return [name, value.join('=')];
}

// EXTERNAL MODULE: ./src/sandbox/kit.ts
var sandbox_kit = __webpack_require__(77779);
;// CONCATENATED MODULE: ./src/sandbox/public-images.ts



/** Lends its Node.js to every container, where this machine's cannot be mounted. */
const RUNTIME_IMAGE = 'node:24-slim';
/** Has git, curl, Python and a C toolchain as well. */
const GENERAL_IMAGE = 'node:24';
/** One of Docker Hub's official images, or its copy in the mirror that `REFAIL_IMAGE_MIRROR` names. */
function publicImage(name, { REFAIL_IMAGE_MIRROR: mirror }) {
    return mirror ? `${mirror.replace(/\/$/, '')}/${name}` : name;
}
/** Nobody asked for this image by name, so it is pulled only from where a workflow's could be. */
async function obtainPublicImage(scope, name, egress, bounds) {
    const registry = registryOf(name);
    const refusal = egress.allowsRegistry(registry) ? undefined : `${registry} is not in allow-hosts, or this is offline`;
    try {
        return await obtainImage(scope, name, { ...bounds, refusal });
    }
    catch (error) {
        throw (0,errors/* isRefailError */.qr)(error, 'setup') && !scope.signal.aborted ? (0,sandbox_engine/* engineIsElsewhere */.Xv)(error) : error;
    }
}

;// CONCATENATED MODULE: ./src/sandbox/supplies.ts






async function gatherSupplies(spec, means) {
    const { engine, scope, deadline, request, caps, egress } = means;
    const delivery = await deliver(spec.sourcesFolder, means);
    const bounds = { deadline, disk: (0,sandbox_disk/* diskQuota */.uW)(delivery.gauge, undefined, caps) };
    const standIn = engine.isElsewhere && !spec.image && publicImage(spec.fittingImage ?? GENERAL_IMAGE, request.env);
    const findBase = async () => {
        if (spec.image)
            return obtainImage(scope, spec.image.name, bounds);
        return standIn ? obtainPublicImage(scope, standIn, egress, bounds) : machineRoot(request);
    };
    const [services, base] = await Promise.all([
        Promise.all(spec.services.map(async (service) => ({ service, image: await obtainImage(scope, service.image, bounds) }))),
        findBase(),
    ]);
    return { delivery, base, services, notes: standIn ? [stoodIn(standIn)] : [] };
}
async function deliver(sourcesFolder, { engine, scope, deadline, request, egress, ...means }) {
    const kit = await means.kit;
    if (!engine.isElsewhere)
        return (0,sandbox_kit/* mountKit */.qN)(kit, sourcesFolder, engine);
    const image = await obtainPublicImage(scope, publicImage(RUNTIME_IMAGE, request.env), egress, { deadline });
    return carryKit(scope, { kit, sourcesFolder, image, deadline });
}
function stoodIn(image) {
    return `This engine cannot mount the machine's toolchains, so the steps ran in ${image}. The image setting picks another.`;
}

;// CONCATENATED MODULE: ./src/sandbox/assembly.ts
















const NO_OVERLAYS = 'This Docker engine cannot mount overlays, so the toolchains were read-only and apt could not install.';
/** Puts a sandbox together, overlapping what the engine can do at once. */
async function assemble(spec, policy, site) {
    const { engine, scope, overlays } = site;
    const layout = places/* LAYOUTS */.my[spec.layout];
    const request = { env: policy.env, layout, uid: (0,places/* stepsUid */.mn)(), overlays };
    const caps = (0,sandbox_caps/* capsFor */.TC)(policy.limits, engine);
    const [emptyImage, kit, { delivery, base, services, notes }] = await Promise.all([
        (0,archive/* archive */.r)(emptyRoot()).then((tar) => scope.image(tar)),
        site.kit,
        gatherSupplies(spec, { ...site, request, caps, egress: policy.egress }),
    ]);
    // Measured after the pulls, which are not the steps' doing.
    const disk = (0,sandbox_disk/* diskQuota */.uW)(delivery.gauge, policy.limits.diskBytes, caps);
    const cell = await sandbox_cell/* Cell */.fh.open(scope, {
        image: emptyImage,
        kit: delivery.mounts,
        deadline: site.deadline,
        disk,
        ...site.network,
    });
    const root = 'layers' in base ? base : await imageRoot(request, { engine, scope, cell, image: base });
    const socket = dockerSocketGrant(policy.allowDockerSocket, spec, engine.isElsewhere ? undefined : (0,sandbox_engine/* engineSocket */.I6)(policy.env));
    const { home, work, toolCache } = layout;
    const node = root.image ? runtime/* PORTABLE_NODE */.bs : delivery.node;
    const homeFiles = Object.entries(kit.client.homeFiles).map(([path, content]) => ({ path, content }));
    const fresh = [...root.layers, ...ownLayers(request, [...root.homeEntries, ...homeFiles])];
    const ground = { identity: root.identity, uid: request.uid, homeFiles, targets: fresh.map(({ target }) => target) };
    const kept = spec.resume && overlays ? await (0,sandbox_kept/* borrowKept */.aW)(scope, cell, (0,sandbox_kept/* keyOn */.fh)(ground, spec.resume)) : undefined;
    const setting = {
        image: root.image ?? emptyImage,
        mounts: [...delivery.mounts, ...root.mounts, ...socket.mounts, ...delivery.sourceMounts],
        user: { uid: request.uid, extraGroup: socket.extraGroup },
        paths: { home, work, toolCache, node, sources: places/* PLACES */.ls.sources, guest: places/* PLACES */.ls.guest },
        env: { ...root.env, ...kit.client.env, ...socket.env, HOME: home, PATH: `${places/* PLACES */.ls.shims}:${root.env.PATH}` },
        notes: [...socket.notes, ...(overlays ? [] : [NO_OVERLAYS]), ...notes],
        apt: aptGrant(spec, root, policy.env, kit.client.env),
        canSnapshot: overlays && spec.services.length === 0,
        ground: kept ? undefined : ground,
        memo: kept?.memo,
        waived: policy.waivedControls,
        signal: policy.signal,
        beforeCommand: delivery.beforeCommand,
        deniedHosts: () => kit.proxy.deniedHosts(),
    };
    const layers = fresh.map((layer) => kept?.restore(layer) ?? layer);
    const bounds = { ...caps, diskBytes: disk.bytes, outputBytes: policy.limits.outputBytes };
    const sandbox = await DockerSandbox.open({ setting, scope, cell, layers, bounds, close: site.close });
    // A workflow chose these too, so they wait for the receipt.
    const onOutOfMemory = () => sandbox.reportLater(limitHit('memory', bounds));
    await Promise.all(services.map((each) => startService({ scope, cell, caps, onOutOfMemory, ...each })));
    return sandbox;
}

// EXTERNAL MODULE: ./src/sandbox/labels.ts
var labels = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/sandbox/leftovers.ts
var leftovers = __webpack_require__(76287);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/sandbox/removal.ts
var removal = __webpack_require__(91719);
;// CONCATENATED MODULE: ./src/sandbox/scope.ts






/** Makes things in the engine, labelled, and removes them all together: also those still being made. */
class Scope {
    docker;
    labels;
    things = { containers: [], volumes: [], images: [] };
    pending = [];
    children = [];
    ending = new AbortController();
    closing;
    constructor(docker, labels) {
        this.docker = docker;
        this.labels = labels;
    }
    /** Aborted as soon as closing begins. */
    get signal() {
        return this.ending.signal;
    }
    /** A scope that is closed with this one at the latest. */
    child() {
        this.signal.throwIfAborted();
        const child = new Scope(this.docker, this.labels);
        this.children.push(child);
        return child;
    }
    container(spec) {
        return this.track(async () => {
            const container = await this.docker.createContainer({ name: newName(), ...profile(spec, this.labels) });
            this.things.containers.push(container.id);
            return container;
        });
    }
    volume(options = {}, labels = {}) {
        return this.track(async () => {
            const name = newName();
            this.things.volumes.push(name);
            const Labels = { ...this.labels, ...labels };
            await this.docker.createVolume({ Name: name, Driver: 'local', DriverOpts: options, Labels });
            return name;
        });
    }
    /** Leaves these volumes behind when it closes. */
    release(...volumes) {
        this.things.volumes = this.things.volumes.filter((name) => !volumes.includes(name));
    }
    image(root) {
        return this.track(async () => {
            const name = newName();
            const labels = Object.entries(this.labels).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
            this.things.images.push(name);
            const options = { repo: name, changes: `LABEL ${labels.join(' ')}` };
            await (0,consumers_.text)(await this.docker.importImage(external_node_stream_.Readable.from([root]), options));
            return name;
        });
    }
    /** Takes the children's things along in one go, which is quicker than scope by scope. */
    close() {
        if (this.closing)
            return this.closing;
        const family = this.family();
        const open = family.filter(({ closing }) => closing === undefined);
        const underWay = family.flatMap(({ closing, pending }) => closing ?? pending);
        const all = (kind) => open.flatMap(({ things }) => things[kind]);
        const closing = Promise.allSettled(underWay).then(() => (0,removal/* removeThings */.Q)(this.docker, { containers: all('containers'), volumes: all('volumes'), images: all('images') }));
        for (const scope of open)
            scope.closing = closing;
        for (const scope of open)
            scope.ending.abort(new errors/* RefailError */.oC('setup', 'The sandbox is closed.'));
        return closing;
    }
    family() {
        return [this, ...this.children.flatMap((child) => child.family())];
    }
    async track(make) {
        this.signal.throwIfAborted();
        const making = make();
        this.pending.push(making);
        return making;
    }
}
function newName() {
    return `refail-${(0,external_node_crypto_.randomUUID)()}`;
}

;// CONCATENATED MODULE: ./src/sandbox/docker-executor.ts










function createDockerExecutor(options) {
    return {
        async open(spec) {
            const serviceImages = spec.services.map(({ image }) => ({ name: image, chosenBy: 'workflow' }));
            for (const image of [...(spec.image ? [spec.image] : []), ...serviceImages])
                checkImageChoice(image, options.egress);
            const engine = await guarded({ interrupted: options.signal }, () => (0,sandbox_engine/* reachEngine */.OX)(options.env, options.docker));
            return openAsFarAsAble(options, spec, engine, true);
        },
    };
}
/** The first mounts are the probes: the engine's complaint about one tells what it cannot do. */
async function openAsFarAsAble(...args) {
    const [options, spec, engine, overlays] = args;
    try {
        return await docker_executor_open(...args);
    }
    catch (error) {
        const complaint = (0,errors/* messageOf */.bD)(error);
        if (complaint.includes('opening seccomp profile failed'))
            throw (0,sandbox_engine/* takesNoFilter */.Sr)();
        if (overlays && complaint.includes('lowerdir='))
            return openAsFarAsAble(options, spec, engine, false);
        if (engine.isElsewhere || !complaint.includes('bind source path does not exist'))
            throw error;
        return openAsFarAsAble(options, spec, { ...engine, isElsewhere: true }, overlays);
    }
}
async function docker_executor_open(options, spec, engine, overlays) {
    const network = serviceNetwork(spec.services);
    const folder = (0,sandbox_kit/* newKitFolder */.ZZ)();
    const deadline = Date.now() + spec.lifetimeSeconds * 1000;
    const scope = new Scope(engine.docker, (0,labels/* labelsFor */.dS)(options.owner, folder, deadline));
    const kit = (0,sandbox_kit/* buildKit */.fh)(folder, { ...options, trust: spec.trust, localNames: network.hostNames });
    // What another run left is no reason for this one to fail.
    const sweeping = (0,leftovers/* sweep */.X)(engine.docker).catch(() => 0);
    const removeAll = async () => {
        const built = kit.catch(() => undefined);
        try {
            await Promise.all([scope.close(), sweeping]);
        }
        finally {
            await (await built)?.proxy.close();
            await (0,sandbox_kit/* removeKit */.b6)(folder);
        }
    };
    let closing;
    const close = () => (closing ??= guarded({ interrupted: undefined }, removeAll));
    try {
        const site = { engine, scope, kit, network, deadline, overlays, close };
        return await guarded({ interrupted: options.signal }, () => assemble(spec, options, site));
    }
    catch (error) {
        // The first failure is the one that explains. What stays is swept by the next run.
        await close().catch(() => undefined);
        throw error;
    }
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


/***/ })

};
