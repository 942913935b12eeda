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
}

/** What the launcher, the sandbox's root and its Docker daemon need besides. */
const FOR_ROOT = `chroot clone fsconfig fsmount fsopen fspick mount mount_setattr move_mount open_tree pivot_root setdomainname
  sethostname setns umount2 unshare`

/** Unix, IPv4, IPv6 and netlink. A network namespace does not isolate some other families, such as vsock. */
const SOCKET_FAMILIES = [1, 2, 10, 16]
/** 32-bit Linux, an old kernel version, and no address randomisation, which debuggers and sanitizers ask for. */
const PERSONALITY_FLAGS = 0x8 | 0x20000 | 0x40000
const QUERY_PERSONALITY = 0xffffffff
/** A kernel can be built without these, so programs fall back on ENOSYS, while they give up on EPERM. */
const OPTIONAL = `add_key get_mempolicy io_uring_enter io_uring_register io_uring_setup kcmp keyctl mbind migrate_pages
  move_pages request_key set_mempolicy userfaultfd`
const NEW_NAMESPACE_FLAGS = 0x7e020000
/** The second byte of the ioctl requests that reserve space as `fallocate` does. */
const RESERVING_IOCTL_TYPE = 0x5800
const IOCTL_TYPE_BITS = [8, 9, 10, 11, 12, 13, 14, 15].map((bit) => 1 << bit)
const ENOSYS = 38
const EOPNOTSUPP = 95

const allow = (
  names: string[],
  argument?: { index?: number; op: string; value: number; valueTwo?: number },
): object => ({
  names,
  action: 'SCMP_ACT_ALLOW',
  args: argument ? [{ index: 0, ...argument }] : [],
})
const refuse = (name: string, errnoRet: number): object => ({ names: [name], action: 'SCMP_ACT_ERRNO', errnoRet })

const filterWith = (namespaceRule: object): string =>
  JSON.stringify({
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
      ...IOCTL_TYPE_BITS.map((bit) =>
        allow(['ioctl'], { index: 1, op: 'SCMP_CMP_MASKED_EQ', value: bit, valueTwo: bit & ~RESERVING_IOCTL_TYPE }),
      ),
    ],
  })

export const SECCOMP_FILTER = filterWith(
  allow(['clone'], { op: 'SCMP_CMP_MASKED_EQ', value: NEW_NAMESPACE_FLAGS, valueTwo: 0 }),
)
export const ROOT_SECCOMP_FILTER = filterWith(allow(FOR_ROOT.split(/\s+/)))
