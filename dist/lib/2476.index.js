export const id = 2476;
export const ids = [2476];
export const modules = {

/***/ 84758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ allowedAddresses),
/* harmony export */   U: () => (/* binding */ isLoopback)
/* harmony export */ });
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10994);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19767);



/** Company mirrors live here. `reserved` holds the ranges that VPN clients hand out. */
const PRIVATE_RANGES = ['private', 'carrierGradeNat', 'uniqueLocal', 'reserved', 'benchmarking'];
/** Cloud metadata services that lie outside the link-local ranges: Azure, Alibaba, Oracle, AWS and Google. */
const METADATA_ADDRESSES = ['168.63.129.16', '100.100.100.200', '192.0.0.192', 'fd00:ec2::254', 'fd20:ce::254'];
/**
 * The addresses that a connection to `endpoint` may use: none when its name does not resolve. Throws a `Denial`.
 * A name is resolved only once it is allowed, because a lookup alone would carry data out.
 */
async function allowedAddresses(list, endpoint, resolve) {
    const isExact = (rule) => rule.kind !== 'wildcard' && (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .hU)(rule, endpoint);
    const exact = list.rules.some(isExact) || (await list.lateRules?.())?.some(isExact) === true;
    if (!exact && !list.rules.some((rule) => (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .hU)(rule, endpoint)))
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Denial */ .AE(endpoint, list.denialReason);
    if ((0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddress */ .PW)(endpoint.host))
        return [endpoint.host];
    const { port } = endpoint;
    const answers = await resolve(endpoint.host).catch(() => []);
    const addresses = answers.filter((answer) => ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().isValid(answer)).map(canonical);
    const allowed = addresses.filter((host) => {
        const reach = reachOf(host);
        return reach === 'public' || (reach === 'private' && exact) || list.rules.some((r) => (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .hU)(r, { host, port }));
    });
    const [refused] = addresses;
    if (allowed.length > 0 || refused === undefined)
        return allowed;
    throw addresses.some((host) => reachOf(host) === 'private')
        ? new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Denial */ .AE(endpoint, 'has a private address, so allow-hosts must name it without a wildcard')
        : new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Denial */ .AE({ host: refused, port }, `is a local address behind ${endpoint.host}, and is not in allow-hosts`);
}
function isLoopback(host) {
    return (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddress */ .PW)(host) && ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parse(host).range() === 'loopback';
}
function canonical(address) {
    const parsed = ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parse(address);
    return parsed instanceof (ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv6) ? new (ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv6)(parsed.parts).toRFC5952String() : parsed.toString();
}
/** Whatever is not known to be public or private counts as local, the forms that wrap an IPv4 address too. */
function reachOf(address) {
    if (METADATA_ADDRESSES.includes(address))
        return 'local';
    const parsed = ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parse(address);
    if (parsed instanceof (ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv6) && parsed.match(ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parseCIDR('::/96')))
        return 'local';
    if (parsed instanceof (ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().IPv6) && parsed.match(ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parseCIDR('64:ff9b::/96'))) {
        // On an IPv6-only network, this is how every IPv4 host is reached.
        return reachOf(parsed.toByteArray().slice(12).join('.'));
    }
    if (parsed.range() === 'unicast')
        return 'public';
    return PRIVATE_RANGES.includes(parsed.range()) ? 'private' : 'local';
}


/***/ }),

/***/ 22683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ extraCertificatesIn),
/* harmony export */   y: () => (/* binding */ certificateBody)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_1__);


const PEM_CERTIFICATE = /-----BEGIN CERTIFICATE-----[\w+/=\s]+-----END CERTIFICATE-----/g;
/** The certificates in PEM files that are not public roots. All else is left behind: a file may hold a key too. */
function extraCertificatesIn(files) {
    const found = files.flatMap((text) => text.match(PEM_CERTIFICATE) ?? []);
    const bodies = new Set(found.map(certificateBody));
    for (const root of node_tls__WEBPACK_IMPORTED_MODULE_1__.rootCertificates)
        bodies.delete(certificateBody(root));
    return [...bodies].flatMap(wellFormed);
}
function certificateBody(pem) {
    return pem.replace(/-----[A-Z ]+-----|\s/g, '');
}
/** One broken certificate makes many tools reject a whole bundle. */
function wellFormed(body) {
    try {
        return [new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(Buffer.from(body, 'base64')).toString().trim()];
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 2476:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createEgress: () => (/* binding */ createEgress)
});

// EXTERNAL MODULE: external "node:dns/promises"
var promises_ = __webpack_require__(71553);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(41692);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/host-rule.ts
var host_rule = __webpack_require__(10994);
// EXTERNAL MODULE: ./src/egress/allowlist.ts
var egress_allowlist = __webpack_require__(84758);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/credential-binding.ts
var credential_binding = __webpack_require__(90116);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/egress/certificates.ts
var egress_certificates = __webpack_require__(22683);
;// CONCATENATED MODULE: ./src/egress/java-setup.ts


/** Java's own default. It guards nothing, as the store holds only public certificates. */
const STORE_PASSWORD = 'changeit';
const JKS = { magic: 0xfeedfeed, version: 2, trustedCertificate: 2, digestSalt: 'Mighty Aphrodite' };
/**
 * Java ignores the proxy variables. JAVA_TOOL_OPTIONS would reach every JVM, but makes each print a line that the
 * original job did not have, and workflows overwrite MAVEN_OPTS and GRADLE_OPTS. Hence files.
 */
function javaHomeFiles(proxy, directHosts, trustStore) {
    const nonProxyHosts = directHosts
        .filter((host) => /^[\w.:-]+$/.test(host))
        .map((host) => (host.includes(':') ? `[${host}]` : host))
        .join('|');
    const properties = [
        ...['http', 'https'].flatMap((name) => [`${name}.proxyHost=${proxy.hostname}`, `${name}.proxyPort=${proxy.port}`]),
        `http.nonProxyHosts=${nonProxyHosts}`,
        ...(trustStore === undefined ? [] : trustProperties(trustStore)),
    ];
    return {
        '.gradle/gradle.properties': properties.map((property) => `systemProp.${property}\n`).join(''),
        '.mavenrc': `MAVEN_OPTS="${properties.map((property) => `-D${property}`).join(' ')} $MAVEN_OPTS"\n`,
        '.m2/settings.xml': mavenSettings(proxy, nonProxyHosts),
    };
}
function trustProperties(path) {
    const key = 'javax.net.ssl.trustStore';
    return [`${key}=${path}`, `${key}Type=JKS`, `${key}Password=${STORE_PASSWORD}`];
}
function mavenSettings({ hostname, port }, nonProxyHosts) {
    const proxy = (protocol) => `
    <proxy>
      <id>refail-${protocol}</id>
      <protocol>${protocol}</protocol>
      <host>${hostname}</host>
      <port>${port}</port>
      <nonProxyHosts>${nonProxyHosts}</nonProxyHosts>
    </proxy>`;
    return `<settings>\n  <proxies>${proxy('http')}${proxy('https')}\n  </proxies>\n</settings>\n`;
}
/** Java reads no PEM bundle. Every version reads JKS, which is a list of certificates and a digest. */
function javaTrustStore(certificates) {
    const entries = certificates.flatMap((certificate, index) => {
        const der = Buffer.from((0,egress_certificates/* certificateBody */.y)(certificate), 'base64');
        const createdAt = Buffer.alloc(8);
        return [uint(JKS.trustedCertificate, 4), java_setup_text(`ca-${index}`), createdAt, java_setup_text('X.509'), uint(der.length, 4), der];
    });
    const store = Buffer.concat([uint(JKS.magic, 4), uint(JKS.version, 4), uint(certificates.length, 4), ...entries]);
    const password = Buffer.from(STORE_PASSWORD, 'utf16le').swap16();
    return Buffer.concat([store, (0,external_node_crypto_.createHash)('sha1').update(password).update(JKS.digestSalt).update(store).digest()]);
}
function uint(value, bytes) {
    const buffer = Buffer.alloc(bytes);
    buffer.writeUIntBE(value, 0, bytes);
    return buffer;
}
function java_setup_text(ascii) {
    return Buffer.concat([uint(ascii.length, 2), Buffer.from(ascii)]);
}

;// CONCATENATED MODULE: ./src/egress/client-setup.ts





const LOCAL_HOSTS = ['localhost', '127.0.0.1', '::1', '0.0.0.0'];
/** Each replaces a tool's trusted roots. SSL_CERT_FILE serves OpenSSL, Go, uv, .NET and Ruby. */
const BUNDLE_VARIABLES = [
    'SSL_CERT_FILE',
    'CURL_CA_BUNDLE',
    'GIT_SSL_CAINFO',
    'REQUESTS_CA_BUNDLE',
    'PIP_CERT',
    'CARGO_HTTP_CAINFO',
    'BUNDLE_SSL_CA_CERT',
    'COMPOSER_CAFILE',
];
/** Each adds to them. */
const EXTRA_CA_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'DENO_CERT'];
const FILES = { bundle: 'ca-bundle.pem', extra: 'ca-extra.pem', java: 'ca-bundle.jks', apt: 'apt.conf' };
function clientSetup(facts) {
    const { proxyUrl, folder, bindings, certificates, npmRegistry } = facts;
    // Many tools ignore ports in NO_PROXY, so a listed address is either the sandbox's or the machine's on every port.
    const isListed = (host) => facts.rules.some((rule) => rule.kind === 'address' && rule.host === host);
    const directHosts = [...LOCAL_HOSTS.filter((host) => !isListed(host)), ...facts.localNames];
    const placeholders = Object.fromEntries(bindings.map((binding) => [binding.variable, (0,credential_binding/* placeholderFor */.fr)(binding)]));
    const trust = certificates.length > 0 ? trustSetup(certificates, folder) : undefined;
    const npmSettings = [
        ...(npmRegistry === undefined ? [] : registrySettings(new URL(npmRegistry), bindings)),
        // A `cafile` in the image's global configuration would override NODE_EXTRA_CA_CERTS.
        ...(trust ? [`cafile=${external_node_path_.posix.join(folder, FILES.bundle)}`] : []),
    ];
    return {
        env: {
            ...placeholders,
            ...allSetTo(proxyUrl, ['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY']),
            ...allSetTo(directHosts.join(','), ['no_proxy', 'NO_PROXY']),
            NODE_USE_ENV_PROXY: '1',
            ...(npmRegistry !== undefined && { COREPACK_NPM_REGISTRY: npmRegistry.replace(/\/$/, '') }),
            ...trust?.env,
        },
        files: trust?.files ?? {},
        // Files rather than variables, which would override the project's own choice of registry.
        homeFiles: {
            ...(npmSettings.length > 0 && { '.npmrc': `${npmSettings.join('\n')}\n` }),
            '.yarnrc.yml': yarnrc(proxyUrl, npmRegistry),
            ...javaHomeFiles(new URL(proxyUrl), directHosts, trust && external_node_path_.posix.join(folder, FILES.java)),
        },
    };
}
function trustSetup(certificates, folder) {
    const all = [...certificates, ...external_node_tls_.rootCertificates];
    const bundlePath = external_node_path_.posix.join(folder, FILES.bundle);
    return {
        env: {
            ...allSetTo(bundlePath, BUNDLE_VARIABLES),
            ...allSetTo(external_node_path_.posix.join(folder, FILES.extra), EXTRA_CA_VARIABLES),
            APT_CONFIG: external_node_path_.posix.join(folder, FILES.apt),
        },
        files: {
            [FILES.bundle]: `${all.join('\n')}\n`,
            [FILES.extra]: `${certificates.join('\n')}\n`,
            [FILES.java]: javaTrustStore(all),
            [FILES.apt]: `Acquire::https::CaInfo "${bundlePath}";\n`,
        },
    };
}
/** Lines of `.npmrc`, which npm, pnpm, Yarn 1, Bun and Deno read. */
function registrySettings(registry, bindings) {
    const endpoint = (0,host_rule/* endpointOf */.X5)(registry);
    const binding = bindings.find((each) => endpoint && (0,host_rule/* isSameEndpoint */.sm)(each, endpoint));
    const token = binding ? [`//${registry.host}${registry.pathname}:_authToken=${(0,credential_binding/* placeholderFor */.fr)(binding)}`] : [];
    return [`registry=${registry.href}`, ...token];
}
/** Yarn 2 and later read neither the proxy variables nor `.npmrc`. */
function yarnrc(proxyUrl, registry) {
    const url = registry === undefined ? undefined : new URL(registry);
    const settings = {
        httpProxy: proxyUrl,
        httpsProxy: proxyUrl,
        ...(url && { npmRegistryServer: url.href }),
        ...(url?.protocol === 'http:' && { unsafeHttpWhitelist: [url.hostname] }),
    };
    return Object.entries(settings)
        .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
        .join('');
}
function allSetTo(value, names) {
    return Object.fromEntries(names.map((name) => [name, value]));
}

;// CONCATENATED MODULE: ./src/egress/headers.ts
const HOP_BY_HOP = /^(?:connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|host)$/;
/**
 * The headers that a proxy passes on. Those that `Connection` names are not dropped: were `Content-Length` among
 * them, the body would reach the server as a second request that nobody had checked.
 */
function endToEndHeaders(message) {
    const entries = Object.entries(message.headersDistinct).map(([name, values = []]) => [name, values]);
    return without(Object.fromEntries(entries), (name) => HOP_BY_HOP.test(name));
}
function without(headers, isUnwanted) {
    return Object.fromEntries(Object.entries(headers).filter(([name]) => !isUnwanted(name)));
}

;// CONCATENATED MODULE: ./src/egress/credentials.ts



/** Shorter ones would turn up by chance in downloads, which masking would then corrupt. */
const USABLE_SECRET = /^[ -~]{8,8192}$/;
const CREDENTIAL_HEADER = /(?:^|-)(?:authorization|auth|apikey|key|token|secret)$/;
/** With these, a server may act on another method, path or host than the one that was checked. */
const OVERRIDE_HEADER = /^(?:forwarded|x[-_](?:forwarded|original|rewrite|http[-_]method|method|host)(?:[-_].*)?)$/;
/** Leaves out empty secrets, which is what GitHub gives to a fork's pull request. */
function usableCredentials(credentials) {
    const present = credentials.map((each) => ({ ...each, secret: each.secret.trim() })).filter(({ secret }) => secret);
    const unusable = present.find(({ secret }) => !USABLE_SECRET.test(secret));
    if (!unusable)
        return present;
    throw new errors/* RefailError */.oC('input', `The secret in ${unusable.binding.variable} cannot be bound: it must be one line of 8 to 8,192 ASCII characters.`);
}
/**
 * The headers to send to the host of `credentials`: placeholders become secrets where the request is in scope.
 * Elsewhere their header is dropped, so that what needs no credential still works.
 */
function withSecrets(headers, target, credentials) {
    const inScope = credentials.filter(({ binding }) => (0,credential_binding/* isInScope */.yX)(binding, target.method, target.path));
    const entries = Object.entries(without(headers, (name) => OVERRIDE_HEADER.test(name))).map(([name, values]) => {
        if (!CREDENTIAL_HEADER.test(name))
            return [name, values];
        const sendable = (value) => {
            const real = substitute(value, inScope);
            if (real !== undefined)
                return [real];
            return substitute(value, credentials) === undefined ? [value] : [];
        };
        return [name, values.flatMap(sendable)];
    });
    return Object.fromEntries(entries);
}
/** Only a whole token, user name or password is replaced. Undefined when there is no placeholder. */
function substitute(value, credentials) {
    const secretFor = (text) => credentials.find(({ binding }) => (0,credential_binding/* placeholderFor */.fr)(binding) === text)?.secret;
    const [, scheme = '', token = ''] = /^([\w-]+ +)?(\S+)$/.exec(value) ?? [];
    const secret = secretFor(token);
    if (secret !== undefined)
        return scheme + secret;
    if (scheme.trim().toLowerCase() !== 'basic')
        return undefined;
    const parts = Buffer.from(token, 'base64').toString('latin1').split(':');
    if (parts.every((part) => secretFor(part) === undefined))
        return undefined;
    return scheme + Buffer.from(parts.map((part) => secretFor(part) ?? part).join(':'), 'latin1').toString('base64');
}

;// CONCATENATED MODULE: ./src/egress/default-hosts.ts
/** What a replay may reach with no setting. npm's registry and the apt mirrors come from the machine. */
const DEFAULT_HOSTS = {
    GitHub: [
        'github.com',
        'api.github.com',
        'codeload.github.com',
        'raw.githubusercontent.com',
        'media.githubusercontent.com',
        'objects.githubusercontent.com',
        'release-assets.githubusercontent.com',
        'github-cloud.githubusercontent.com',
    ],
    JavaScript: [
        'nodejs.org',
        'registry.yarnpkg.com',
        'repo.yarnpkg.com',
        'get.pnpm.io',
        'bun.sh',
        'deno.land',
        'dl.deno.land',
        'jsr.io',
        'npm.jsr.io',
    ],
    Python: [
        'pypi.org',
        'pypi.python.org',
        'files.pythonhosted.org',
        'www.python.org',
        'downloads.python.org',
        'bootstrap.pypa.io',
        'install.python-poetry.org',
        'astral.sh',
        'releases.astral.sh',
    ],
    // The module proxy redirects large modules and toolchains to Google's storage.
    Go: ['proxy.golang.org', 'sum.golang.org', 'go.dev', 'golang.org', 'dl.google.com', 'storage.googleapis.com'],
    Rust: ['crates.io', 'index.crates.io', 'static.crates.io', 'static.rust-lang.org', 'sh.rustup.rs'],
    Java: [
        'repo.maven.apache.org',
        'repo1.maven.org',
        'maven.google.com',
        'services.gradle.org',
        'downloads.gradle.org',
        'plugins.gradle.org',
        'plugins-artifacts.gradle.org',
        'api.adoptium.net',
        'api.foojay.io',
        'api.azul.com',
        'cdn.azul.com',
        'corretto.aws',
    ],
    Ruby: ['rubygems.org', 'index.rubygems.org', 'api.rubygems.org', 'cache.ruby-lang.org'],
    PHP: ['packagist.org', 'repo.packagist.org', 'getcomposer.org', 'pecl.php.net', 'www.php.net'],
    '.NET': [
        'api.nuget.org',
        'www.nuget.org',
        'globalcdn.nuget.org',
        'dot.net',
        'aka.ms',
        'builds.dotnet.microsoft.com',
        'ci.dot.net',
    ],
    'C and C++': ['cmake.org', 'apt.llvm.org', 'center.conan.io', 'center2.conan.io', 'wrapdb.mesonbuild.com'],
    'System packages': [
        'archive.ubuntu.com',
        '*.archive.ubuntu.com',
        'security.ubuntu.com',
        'ports.ubuntu.com',
        '*.debian.org',
        'packages.microsoft.com',
    ],
};
/** Where the engine may pull an image that a workflow names. The sandbox itself cannot reach them. */
const DEFAULT_IMAGE_REGISTRIES = [
    'docker.io',
    'index.docker.io',
    'registry-1.docker.io',
    'registry.hub.docker.com',
    'ghcr.io',
    'quay.io',
    'gcr.io',
    'mirror.gcr.io',
    'public.ecr.aws',
    'mcr.microsoft.com',
    'registry.k8s.io',
    'registry.gitlab.com',
    'registry.access.redhat.com',
    'container-registry.oracle.com',
    'docker.elastic.co',
    'icr.io',
];

// EXTERNAL MODULE: ./src/egress/refusal.ts
var refusal = __webpack_require__(19767);
;// CONCATENATED MODULE: ./src/egress/destination.ts


const DEFAULT_PORTS = { http: 80, https: 443 };
/** Where a request is going. `tunnel` is set when it arrived inside one. Throws a `Refusal`. */
function targetOf(request, tunnel) {
    const { method = '', url = '' } = request;
    if (method === 'TRACE')
        throw new refusal/* Refusal */.P_(405, 'TRACE is never passed on');
    const target = tunnel ? { ...tunnel, path: url } : parseAbsoluteForm(url);
    if (!target?.path.startsWith('/'))
        throw new refusal/* Refusal */.P_(400, 'this proxy takes http:// URLs, and CONNECT for https://');
    const namesTarget = (header) => {
        const named = (0,host_rule/* parseEndpoint */.Bk)(header, target.endpoint.port);
        return named !== undefined && (0,host_rule/* isSameEndpoint */.sm)(named, target.endpoint);
    };
    if (!(request.headersDistinct.host ?? []).every(namesTarget)) {
        throw new refusal/* Refusal */.P_(421, 'the Host header does not match the host that was asked for');
    }
    return { ...target, method };
}
function parseAbsoluteForm(url) {
    const [origin, authority = ''] = /^http:\/\/([^/?]*)/i.exec(url) ?? [];
    const endpoint = (0,host_rule/* parseEndpoint */.Bk)(authority.slice(authority.lastIndexOf('@') + 1), DEFAULT_PORTS.http);
    if (origin === undefined || !endpoint)
        return undefined;
    return { scheme: 'http', endpoint, path: url.slice(origin.length).replace(/^(?!\/)/, '/') };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/egress/upstream-proxy.ts
var upstream_proxy = __webpack_require__(99763);
;// CONCATENATED MODULE: ./src/egress/dialer.ts







/** Node's default of 250 ms gives up on an address that is merely far away. */
const ADDRESS_ATTEMPT_MS = 2_000;
/** Makes every connection that leaves on a sandbox's behalf, so that none can skip the policy. */
class Dialer {
    options;
    sockets = new Set();
    pending = 0;
    closed = false;
    constructor(options) {
        this.options = options;
    }
    /** The proxy that a plain HTTP request must be addressed to, if any. */
    httpProxyFor(endpoint) {
        return (0,upstream_proxy/* upstreamFor */.Nz)(this.options.proxies, endpoint, 'http');
    }
    /** A connection for plain HTTP requests: to `httpProxyFor(endpoint)` where there is one. */
    http(endpoint) {
        return this.counted(() => this.dial(endpoint, 'http'));
    }
    /** A byte stream to the endpoint itself. */
    tunnel(endpoint) {
        return this.counted(() => this.dial(endpoint, 'https'));
    }
    /** A TLS connection whose certificate has been verified. */
    https(endpoint) {
        return this.counted(async () => this.secure(await this.dial(endpoint, 'https'), endpoint));
    }
    close() {
        this.closed = true;
        for (const socket of this.sockets)
            socket.destroy();
    }
    async counted(attempt) {
        if (this.pending >= this.options.maxPending)
            throw new refusal/* Refusal */.P_(503, 'too many connections are being opened');
        this.pending++;
        return attempt().finally(() => this.pending--);
    }
    async dial(endpoint, scheme) {
        const addresses = await this.options.addressesOf(endpoint);
        const proxy = (0,upstream_proxy/* upstreamFor */.Nz)(this.options.proxies, endpoint, scheme);
        if (proxy) {
            const plain = await this.open(proxy);
            const socket = proxy.secure ? await this.secure(plain, proxy) : plain;
            return scheme === 'http' ? socket : this.openTunnel(socket, proxy, endpoint);
        }
        if (addresses.length === 0)
            throw new refusal/* Refusal */.P_(502, `${endpoint.host} does not resolve on this machine`);
        // A second lookup could give another answer than the one that was checked.
        const answers = addresses.map((address) => ({ address, family: (0,external_node_net_.isIP)(address) }));
        return this.open(endpoint, (_name, _options, answer) => process.nextTick(answer, null, answers));
    }
    async open({ host, port }, lookup) {
        if (this.closed)
            throw new refusal/* Refusal */.P_(503, 'the replay is over');
        const fallback = { autoSelectFamily: true, autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_MS };
        const socket = this.track((0,external_node_net_.connect)({ host, port, lookup, noDelay: true, ...fallback }));
        await this.inTime(socket, (0,external_node_events_.once)(socket, 'connect'));
        return socket;
    }
    async secure(plain, { host }) {
        const socket = (0,external_node_tls_.connect)({
            socket: plain,
            host,
            servername: (0,host_rule/* isAddress */.PW)(host) ? undefined : host,
            secureContext: this.options.trustedRoots(),
            // Spelled out, so that NODE_TLS_REJECT_UNAUTHORIZED cannot send a credential to an impostor.
            rejectUnauthorized: true,
        });
        await this.inTime(this.track(socket), (0,external_node_events_.once)(socket, 'secureConnect'));
        return socket;
    }
    async openTunnel(socket, proxy, endpoint) {
        const path = (0,host_rule/* formatEndpoint */.T0)(endpoint);
        const headers = { host: path, connection: 'keep-alive', ...(0,upstream_proxy/* proxyHeaders */.To)(proxy) };
        const asking = (0,external_node_http_.request)({ method: 'CONNECT', path, headers, createConnection: () => socket }).end();
        const [{ statusCode }] = (await this.inTime(socket, (0,external_node_events_.once)(asking, 'connect')));
        if (statusCode === 200)
            return socket;
        socket.destroy();
        throw new refusal/* Refusal */.P_(502, `this machine's own proxy answered ${statusCode ?? 'nothing'} for ${path}`);
    }
    track(socket) {
        this.sockets.add(socket);
        return socket.on('error', () => socket.destroy()).once('close', () => this.sockets.delete(socket));
    }
    async inTime(socket, step) {
        const giveUp = () => void socket.destroy(new refusal/* Refusal */.P_(504, 'the host did not answer in time'));
        const timer = setTimeout(giveUp, this.options.timeoutMs).unref();
        try {
            return await step;
        }
        finally {
            clearTimeout(timer);
        }
    }
}

// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
;// CONCATENATED MODULE: ./src/egress/secret-mask.ts

const STAR = 0x2a;
/** Overwrites secrets in what a server sends back. Lengths stay the same, so `Content-Length` still holds. */
class SecretMask {
    patterns;
    constructor(secrets) {
        this.patterns = [...new Set(secrets.flatMap(spellingsOf))].map((spelling) => Buffer.from(spelling));
    }
    headers(headers) {
        const hide = (text) => this.masked(Buffer.from(text, 'latin1')).toString('latin1');
        return Object.fromEntries(Object.entries(headers).map(([name, values]) => [hide(name), values.map(hide)]));
    }
    /** Holds back only what could be the start of a secret, so that event streams are not delayed. */
    body() {
        let held = Buffer.alloc(0);
        let heldMasked = held;
        return new external_node_stream_.Transform({
            transform: (chunk, _encoding, done) => {
                const bytes = Buffer.concat([held, chunk]);
                const masked = this.masked(bytes, Buffer.concat([heldMasked, chunk]));
                const cut = Math.min(...this.patterns.map((pattern) => unfinishedMatch(bytes, pattern)));
                held = bytes.subarray(cut);
                heldMasked = masked.subarray(cut);
                done(null, masked.subarray(0, cut));
            },
            flush: (done) => done(null, heldMasked),
        });
    }
    /** Searches the original and writes to a copy, because matches may overlap. */
    masked(original, copy = Buffer.from(original)) {
        for (const pattern of this.patterns) {
            for (let at = original.indexOf(pattern); at !== -1; at = original.indexOf(pattern, at + 1)) {
                copy.fill(STAR, at, at + pattern.length);
            }
        }
        return copy;
    }
}
function spellingsOf(secret) {
    const json = JSON.stringify(secret).slice(1, -1);
    const base64 = [0, 1, 2].map((offset) => base64Within(secret, offset));
    return [secret, secret.toLowerCase(), encodeURIComponent(secret), json, json.replaceAll('/', '\\/'), ...base64];
}
/** The base64 digits that depend on the secret alone when `offset` bytes, such as a user name, come before it. */
function base64Within(secret, offset) {
    const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(secret)]);
    return bytes.toString('base64').slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3));
}
/** Where a match starts that the end of `bytes` cuts short, or else that end. */
function unfinishedMatch(bytes, pattern) {
    for (let start = Math.max(0, bytes.length - pattern.length + 1); start < bytes.length; start++) {
        if (bytes[start] === pattern[0] && bytes.subarray(start).equals(pattern.subarray(0, bytes.length - start))) {
            return start;
        }
    }
    return bytes.length;
}

;// CONCATENATED MODULE: ./src/egress/forwarder.ts











/** Below the five seconds after which many servers drop an idle connection. */
const POOL_IDLE_MS = 4_000;
/** Passes on the requests that the proxy can read. A redirect goes back to the client like any other answer. */
class Forwarder {
    dialer;
    credentials;
    pools;
    constructor(dialer, credentials) {
        this.dialer = dialer;
        this.credentials = credentials;
        this.pools = { http: pool((to) => dialer.http(to)), https: pool((to) => dialer.https(to)) };
    }
    async forward(request, response, target) {
        const { outgoing, mask } = this.start(request, target);
        const abandon = () => void outgoing.destroy();
        response.once('close', abandon);
        // The first error is awaited below. A later one, while the answer streams, also ends that stream.
        outgoing.on('error', abandon);
        request.pipe(outgoing);
        const [answer] = (await (0,external_node_events_.once)(outgoing, 'response'));
        await relay(answer, response, mask);
    }
    start(request, target) {
        const { scheme, endpoint, method, path } = target;
        const host = (0,host_rule/* formatEndpoint */.T0)(endpoint, DEFAULT_PORTS[scheme]);
        const proxy = scheme === 'http' ? this.dialer.httpProxyFor(endpoint) : undefined;
        const bound = this.credentials.filter(({ binding }) => scheme === 'https' && (0,host_rule/* isSameEndpoint */.sm)(binding, endpoint));
        // A proxy's error page may quote the request, as a server's may.
        const secrets = proxy?.basicCredential ? [proxy.basicCredential] : bound.map(({ secret }) => secret);
        let headers = endToEndHeaders(request);
        if (bound.length > 0)
            headers = withSecrets(headers, target, bound);
        if (secrets.length > 0)
            headers = askingForMaskableAnswer(headers);
        const outgoing = (0,external_node_http_.request)({
            ...endpoint,
            method,
            path: proxy ? `http://${host}${path}` : path,
            agent: this.pools[scheme],
            headers: {
                host,
                ...headers,
                ...(request.headers['transfer-encoding'] !== undefined && { 'transfer-encoding': 'chunked' }),
                ...(proxy && (0,upstream_proxy/* proxyHeaders */.To)(proxy)),
            },
        });
        return { outgoing, mask: secrets.length > 0 ? new SecretMask(secrets) : undefined };
    }
}
/** Connections are kept by host and port, so one that is reused has passed the policy for that same endpoint. */
function pool(dial) {
    return Object.assign(new external_node_http_.Agent({ keepAlive: true, timeout: POOL_IDLE_MS }), {
        createConnection({ host, port }, done) {
            dial({ host, port }).then((socket) => done(null, socket), done);
        },
    });
}
/** A secret could not be recognised in an answer that is compressed, or fetched a few bytes at a time. */
function askingForMaskableAnswer(headers) {
    return { ...without(headers, (name) => name.endsWith('range')), 'accept-encoding': ['identity'] };
}
async function relay(answer, response, mask) {
    const status = answer.statusCode ?? 502;
    const headers = endToEndHeaders(answer);
    if (!mask) {
        await (0,external_node_stream_promises_.pipeline)(answer, response.writeHead(status, headers));
        return;
    }
    const decoders = decodersFor(answer);
    const kept = without(headers, (name) => decoders.length > 0 && /^content-(?:encoding|length)$/.test(name));
    await (0,external_node_stream_promises_.pipeline)([answer, ...decoders, mask.body(), response.writeHead(status, mask.headers(kept))]);
}
function decodersFor(answer) {
    const encoding = answer.headers['content-encoding']?.toLowerCase() ?? 'identity';
    if (encoding === 'identity')
        return [];
    if (encoding === 'gzip' || encoding === 'deflate')
        return [(0,external_node_zlib_.createUnzip)()];
    if (encoding === 'br')
        return [(0,external_node_zlib_.createBrotliDecompress)()];
    throw new refusal/* Refusal */.P_(502, 'the answer has a content encoding that cannot be checked for credentials');
}

;// CONCATENATED MODULE: ./src/egress/client-hello.ts
const HANDSHAKE_RECORD = 22;
const RECORD_HEADER_BYTES = 5;
const CLIENT_HELLO = 1;
const MESSAGE_HEADER_BYTES = 4;
const VERSION_AND_RANDOM_BYTES = 34;
const SERVER_NAME_EXTENSION = 0;
/** Real ones, with post-quantum keys, are near 2 KiB, in one record or a few. */
const MAX_HELLO_BYTES = 16 * 1024;
const MAX_RECORDS = 64;
/** Reads a ClientHello (RFC 8446, section 4.1.2), which may be split between packets and between records. */
function readOpening(bytes) {
    if (bytes.length > 0 && bytes[0] !== HANDSHAKE_RECORD)
        return { kind: 'not-tls' };
    const fragments = [];
    let length = 0;
    let rest = bytes;
    while (fragments.length < MAX_RECORDS) {
        if (rest.length < RECORD_HEADER_BYTES)
            return { kind: 'incomplete' };
        const end = RECORD_HEADER_BYTES + rest.readUInt16BE(3);
        if (rest[0] !== HANDSHAKE_RECORD || length + end > MAX_HELLO_BYTES)
            break;
        if (rest.length < end)
            return { kind: 'incomplete' };
        fragments.push(rest.subarray(RECORD_HEADER_BYTES, end));
        length += end - RECORD_HEADER_BYTES;
        rest = rest.subarray(end);
        const header = Buffer.concat(fragments, MESSAGE_HEADER_BYTES);
        if (length >= header.length + header.readUIntBE(1, 3))
            return parseHello(new Fields(Buffer.concat(fragments)));
    }
    return { kind: 'malformed' };
}
/** Every name is reported, as servers disagree on which of several counts. */
function parseHello(message) {
    try {
        if (message.integer(1) !== CLIENT_HELLO)
            return { kind: 'malformed' };
        const hello = message.vector(3);
        hello.take(VERSION_AND_RANDOM_BYTES);
        skipSessionCiphersAndCompression(hello);
        const serverNames = [];
        const extensions = hello.isEmpty() ? hello : hello.vector(2);
        while (!extensions.isEmpty()) {
            const type = extensions.integer(2);
            const extension = extensions.vector(2);
            if (type === SERVER_NAME_EXTENSION)
                serverNames.push(...namesIn(extension.vector(2)));
        }
        return { kind: 'tls', serverNames };
    }
    catch {
        return { kind: 'malformed' };
    }
}
function skipSessionCiphersAndCompression(hello) {
    for (const lengthBytes of [1, 2, 1])
        hello.vector(lengthBytes);
}
function* namesIn(list) {
    while (!list.isEmpty()) {
        list.take(1);
        yield list.take(list.integer(2)).toString('latin1');
    }
}
/** A cursor that throws rather than read past the end. */
class Fields {
    rest;
    constructor(rest) {
        this.rest = rest;
    }
    isEmpty() {
        return this.rest.length === 0;
    }
    take(length) {
        if (length > this.rest.length)
            throw new RangeError('A field runs past the end of its message.');
        const field = this.rest.subarray(0, length);
        this.rest = this.rest.subarray(length);
        return field;
    }
    integer(bytes) {
        return this.take(bytes).readUIntBE(0, bytes);
    }
    vector(lengthBytes) {
        return new Fields(this.take(this.integer(lengthBytes)));
    }
}

;// CONCATENATED MODULE: ./src/egress/tunnel.ts




const ACCESS_DENIED_ALERT = Uint8Array.of(21, 3, 3, 0, 2, 2, 49);
/** Answers a CONNECT. Throws only while the client can still be told why in HTTP. */
async function openTunnel(client, endpoint, options) {
    const { dialer, identity, serveRequests } = options;
    const server = identity ? undefined : await dialer.tunnel(endpoint);
    client.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    const opening = await peek(client, options.timeoutMs);
    const isGenuine = opening.kind === 'tls' && namesOnly(endpoint.host, opening.serverNames);
    if (isGenuine && server) {
        splice(client, server);
        return;
    }
    server?.destroy();
    if (isGenuine) {
        const secured = new external_node_tls_.TLSSocket(client, { isServer: true, secureContext: identity, ALPNProtocols: ['http/1.1'] });
        serveRequests(secured, { scheme: 'https', endpoint });
    }
    else if (opening.kind === 'not-tls') {
        // Node's fetch tunnels plain HTTP too. Its Host header gets the same check as any other.
        serveRequests(client, { scheme: 'http', endpoint });
    }
    else {
        (0,refusal/* hangUp */.gD)(client, ACCESS_DENIED_ALERT);
    }
}
/** One address of a CDN serves many sites, and the TLS name picks among them. An address has no name to send. */
function namesOnly(host, serverNames) {
    const matches = (name) => [host, `${host}.`].includes(name.toLowerCase());
    return serverNames.every(matches) && (serverNames.length > 0 || (0,host_rule/* isAddress */.PW)(host));
}
/** Reads until the opening is known, and puts the bytes back. */
function peek(client, timeoutMs) {
    return new Promise((resolve) => {
        let bytes = Buffer.alloc(0);
        const finish = (opening) => {
            clearTimeout(timer);
            client.pause().off('data', read).off('end', giveUp).off('close', giveUp);
            resolve(opening);
        };
        const giveUp = () => finish({ kind: 'incomplete' });
        const read = (chunk) => {
            bytes = Buffer.concat([bytes, chunk]);
            const opening = readOpening(bytes);
            if (opening.kind === 'incomplete')
                return;
            finish(opening);
            client.unshift(bytes);
        };
        const timer = setTimeout(giveUp, timeoutMs);
        client.on('data', read).on('end', giveUp).on('close', giveUp).resume();
        if (!client.readable)
            giveUp();
    });
}
function splice(client, server) {
    if (client.destroyed || server.destroyed) {
        client.destroy();
        server.destroy();
        return;
    }
    client.once('close', () => server.destroy());
    server.once('close', () => client.destroySoon());
    client.pipe(server).pipe(client);
}

;// CONCATENATED MODULE: ./src/egress/proxy-server.ts







const DEFAULT_LIMITS = {
    connections: 1024,
    headerBytes: 32 * 1024,
    /** Requests that wait on one connection. apt sends ten ahead. */
    pipelinedRequests: 64,
    /** For a request's headers, a ClientHello, and each step of connecting to a host. */
    handshakeMs: 30_000,
    /** An API may think for minutes before its first byte. */
    idleMs: 600_000,
};
/** An HTTP proxy whose clients are hostile. */
class ProxyServer {
    options;
    server;
    forwarder;
    clients = new Set();
    tunnels = new WeakMap();
    queues = new WeakMap();
    constructor(options) {
        this.options = options;
        const { limits } = options;
        this.forwarder = new Forwarder(options.dialer, options.credentials);
        this.server = (0,external_node_http_.createServer)({
            maxHeaderSize: limits.headerBytes,
            headersTimeout: limits.handshakeMs,
            connectionsCheckingInterval: limits.handshakeMs,
            keepAliveTimeout: limits.idleMs,
            requestTimeout: 0,
            insecureHTTPParser: false,
        });
        this.server.maxConnections = limits.connections;
        this.server
            .setTimeout(limits.idleMs)
            .on('connection', (client) => this.admit(client))
            .on('request', (request, response) => this.enqueue(request, response))
            .on('connect', (request, _client, head) => {
            this.connect(request, head).catch((error) => (0,refusal/* refuseTunnel */.RV)(request.socket, error));
        })
            // Failing to accept one connection, for want of file descriptors say, must not end the process.
            .on('error', () => undefined);
    }
    async listen(path) {
        await (0,external_node_events_.once)(this.server.listen({ path, readableAll: true, writableAll: true }), 'listening');
    }
    async close() {
        const closed = new Promise((resolve) => this.server.close(resolve));
        for (const client of this.clients)
            client.destroy();
        this.options.dialer.close();
        await closed;
    }
    admit(client) {
        if (this.clients.has(client))
            return;
        this.clients.add(client);
        const drop = () => void client.destroy();
        client.on('error', drop).on('timeout', drop);
        client.once('close', () => this.clients.delete(client));
    }
    /** One request at a time, or pipelining would open any number of outgoing connections from a single client. */
    enqueue(request, response) {
        const { socket } = request;
        const queue = this.queues.get(socket) ?? { length: 0, last: Promise.resolve() };
        this.queues.set(socket, queue);
        if (++queue.length > this.options.limits.pipelinedRequests)
            socket.destroy();
        queue.last = queue.last
            .then(async () => {
            if (socket.writable)
                await this.forwarder.forward(request, response, targetOf(request, this.tunnels.get(socket)));
        })
            .catch((error) => (0,refusal/* refuseRequest */.IU)(response, error))
            .catch(() => void socket.destroy())
            .finally(() => queue.length--);
    }
    async connect({ url = '', socket: client }, head) {
        const endpoint = (0,host_rule/* parseEndpoint */.Bk)(url, DEFAULT_PORTS.https);
        if (!endpoint)
            throw new refusal/* Refusal */.P_(400, 'CONNECT takes host:port');
        if (this.tunnels.has(client))
            throw new refusal/* Refusal */.P_(400, 'tunnels do not nest');
        if (this.queues.get(client)?.length)
            throw new refusal/* Refusal */.P_(400, 'CONNECT must wait for earlier answers');
        const { dialer, credentials, identity, limits } = this.options;
        client.setTimeout(limits.idleMs).unshift(head);
        await openTunnel(client, endpoint, {
            dialer,
            identity: credentials.some(({ binding }) => (0,host_rule/* isSameEndpoint */.sm)(binding, endpoint)) ? identity : undefined,
            timeoutMs: limits.handshakeMs,
            serveRequests: (connection, destination) => {
                this.tunnels.set(connection, destination);
                this.server.emit('connection', connection);
                connection.resume();
            },
        });
    }
}

;// CONCATENATED MODULE: ./src/egress/proxy-egress.ts












const MAX_DENIED_HOSTS = 50;
/** Linux's limit. Node would cut a longer path short, and listen somewhere else. */
const MAX_SOCKET_PATH_BYTES = 107;
const OFFLINE = { rules: [], denialReason: 'is out of reach, because this replay is offline' };
function createEgress(options) {
    const { allowHosts, offline, machine, resolve = resolveOnMachine } = options;
    const limits = { ...DEFAULT_LIMITS, ...options.limits };
    const allCredentials = offline ? [] : usableCredentials(options.credentials);
    const lateRules = lazy(async () => rulesForUrls([await machine.defaultNpmRegistry?.()]));
    const trustedRoots = lazy(() => (0,external_node_tls_.createSecureContext)({ ca: [...external_node_tls_.rootCertificates, ...machine.extraCertificates] }));
    const sharedAuthority = lazy(async () => {
        const { createAuthority } = await Promise.all(/* import() */[__webpack_require__.e(8325), __webpack_require__.e(1818)]).then(__webpack_require__.bind(__webpack_require__, 11818));
        return createAuthority([...new Set(allCredentials.map(({ binding }) => binding.host))]);
    });
    const standingRules = lazy(() => [
        ...parseRules(Object.values(DEFAULT_HOSTS).flat()),
        ...rulesForUrls([machine.npmRegistry, ...machine.aptMirrors]),
        ...allowHosts,
    ]);
    async function listen(socketPath, trust) {
        const credentials = trust === 'own' || (trust === 'fork' && options.credentialsForForks) ? allCredentials : [];
        const bindings = credentials.map(({ binding }) => binding);
        const authority = credentials.length > 0 ? await sharedAuthority() : undefined;
        const allowlist = offline
            ? OFFLINE
            : { rules: [...standingRules(), ...bindings.map(host_rule/* ruleFor */.sG)], lateRules, denialReason: 'is not in allow-hosts' };
        const denied = new Set();
        const dialer = new Dialer({
            addressesOf: (endpoint) => (0,egress_allowlist/* allowedAddresses */.R)(allowlist, endpoint, resolve).catch((error) => {
                if (error instanceof refusal/* Denial */.AE && denied.size < MAX_DENIED_HOSTS)
                    denied.add(error.rule);
                throw error;
            }),
            proxies: machine.proxies,
            trustedRoots,
            timeoutMs: limits.handshakeMs,
            maxPending: limits.connections,
        });
        const server = new ProxyServer({ dialer, credentials, identity: authority?.identity, limits });
        await start(server, socketPath);
        const certificates = [...(authority ? [authority.certificate] : []), ...machine.extraCertificates];
        const facts = { rules: allowlist.rules, bindings, certificates, npmRegistry: machine.npmRegistry };
        return {
            clientSetup: (proxyUrl, folder, localNames = []) => clientSetup({ ...facts, proxyUrl, folder, localNames }),
            deniedHosts: () => [...denied],
            close: () => server.close(),
        };
    }
    function allowsRegistry(registry) {
        const endpoint = (0,host_rule/* parseEndpoint */.Bk)(registry, DEFAULT_PORTS.https);
        const rules = offline ? [] : [...parseRules(DEFAULT_IMAGE_REGISTRIES), ...allowHosts];
        return endpoint !== undefined && rules.some((rule) => (0,host_rule/* covers */.hU)(rule, endpoint));
    }
    return { listen, allowsRegistry };
}
async function start(server, socketPath) {
    const failure = `The proxy cannot listen at ${socketPath}`;
    if (Buffer.byteLength(socketPath) > MAX_SOCKET_PATH_BYTES) {
        throw new errors/* RefailError */.oC('setup', `${failure}: the path is too long for a socket. Set TMPDIR to a shorter one.`);
    }
    try {
        await server.listen(socketPath);
    }
    catch (cause) {
        throw new errors/* RefailError */.oC('setup', `${failure}: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    }
}
async function resolveOnMachine(name) {
    const answers = await (0,promises_.lookup)(name, { all: true });
    return answers.map(({ address }) => address);
}
function parseRules(entries) {
    return entries.map((entry) => host_rule/* hostRuleSchema */.MW.parse(entry));
}
function rulesForUrls(urls) {
    return urls.flatMap((url) => (url === undefined ? [] : ((0,host_rule/* endpointOf */.X5)(new URL(url)) ?? []))).map(host_rule/* ruleFor */.sG);
}
function lazy(make) {
    let value;
    return () => (value ??= make());
}


/***/ }),

/***/ 19767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ Denial),
/* harmony export */   IU: () => (/* binding */ refuseRequest),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   RV: () => (/* binding */ refuseTunnel),
/* harmony export */   gD: () => (/* binding */ hangUp)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10994);


/** An answer of the proxy's own. The sandbox reads the message, so it holds nothing but our words and valid hosts. */
class Refusal extends Error {
    status;
    constructor(status, message) {
        super(message);
        this.status = status;
    }
}
/** A refusal that an entry in `allow-hosts` would lift. */
class Denial extends Refusal {
    rule;
    constructor(endpoint, reason) {
        super(403, `${(0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .spellAsRule */ .Vz)(endpoint)} ${reason}`);
        this.rule = (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .spellAsRule */ .Vz)(endpoint);
    }
}
function refuseRequest(response, error) {
    if (response.headersSent) {
        response.destroy();
        return;
    }
    const { status, phrase, headers, body } = explain(error);
    response.writeHead(status, phrase, headers).end(body);
}
function refuseTunnel(client, error) {
    const { status, phrase, headers, body } = explain(error);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    hangUp(client, [`HTTP/1.1 ${status} ${phrase}`, ...lines, '', body].join('\r\n'));
}
/** Closes without waiting for the client's end, which a hostile one would never send. */
function hangUp(client, lastWords) {
    client.end(lastWords, () => client.destroy());
}
/** Many clients show only the status line of a refused tunnel, so the reason goes there too. */
function explain(error) {
    const { status, message } = error instanceof Refusal ? error : unreachable(error);
    const body = `refail: ${message}\n`;
    return {
        status,
        phrase: `${node_http__WEBPACK_IMPORTED_MODULE_0__.STATUS_CODES[status] ?? ''} (refail: ${message})`,
        headers: { 'Content-Type': 'text/plain', 'Content-Length': String(body.length), Connection: 'close' },
        body,
    };
}
/** Only the code is shown: a message may name the machine's own proxy or addresses. */
function unreachable(error) {
    const code = typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
    return new Refusal(502, `the connection to the host failed${/^\w{1,64}$/.test(code) ? ` with ${code}` : ''}`);
}


/***/ }),

/***/ 99763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nz: () => (/* binding */ upstreamFor),
/* harmony export */   To: () => (/* binding */ proxyHeaders),
/* harmony export */   uv: () => (/* binding */ readProxySettings)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_host_rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10994);
/* harmony import */ var _allowlist_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84758);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19767);





function readProxySettings(env) {
    const read = (name) => [env[name], env[name.toUpperCase()]].find(Boolean);
    return {
        http: read('http_proxy') ?? read('all_proxy'),
        https: read('https_proxy') ?? read('all_proxy'),
        noProxy: read('no_proxy'),
    };
}
/** The proxy through which this machine reaches `endpoint`, if any. */
function upstreamFor(settings, endpoint, scheme) {
    const setting = settings[scheme]?.trim();
    const exemptions = settings.noProxy?.split(/[\s,]+/) ?? [];
    if (!setting || (0,_allowlist_js__WEBPACK_IMPORTED_MODULE_3__/* .isLoopback */ .U)(endpoint.host) || exemptions.some((entry) => exempts(entry, endpoint)))
        return undefined;
    const text = setting.includes('://') ? setting : `http://${setting}`;
    const url = /^https?:/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
    const proxy = url && (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .endpointOf */ .X5)(url);
    if (!proxy)
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(502, `this machine's ${scheme}_proxy is not an http:// or https:// URL`);
    const credential = `${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(url.username)}:${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(url.password)}`;
    return {
        ...proxy,
        secure: url.protocol === 'https:',
        basicCredential: credential === ':' ? undefined : Buffer.from(credential).toString('base64'),
    };
}
function proxyHeaders({ basicCredential }) {
    return basicCredential === undefined ? {} : { 'proxy-authorization': `Basic ${basicCredential}` };
}
function exempts(entry, { host, port }) {
    if (entry === '*' || entry === host)
        return true;
    if (ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().isValidCIDR(entry)) {
        const range = ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parseCIDR(entry);
        const address = (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .isAddress */ .PW)(host) ? ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parse(host) : undefined;
        return address?.kind() === range[0].kind() && address.match(range);
    }
    const exempt = (0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .parseAuthority */ .Pt)(entry.replace(/^\*?\./, ''));
    return exempt !== undefined && (exempt.port ?? port) === port && `.${host}`.endsWith(`.${exempt.host}`);
}


/***/ }),

/***/ 90116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ credentialBindingSchema),
/* harmony export */   fr: () => (/* binding */ placeholderFor),
/* harmony export */   yX: () => (/* binding */ isInScope)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88532);
/* harmony import */ var _host_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10994);


/** TRACE is absent because its answer is the request, credential included. */
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
const EXAMPLE = 'NPM_TOKEN https://npm.example.com/scope/ GET,HEAD';
/** One line of `credentials`. */
const credentialBindingSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().transform((line, context) => {
    const binding = parseBinding(line.trim());
    if (typeof binding !== 'string')
        return binding;
    context.addIssue(`${binding}, as in: ${EXAMPLE}`);
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm;
});
/** The binding, or what is wrong with it. The line is never quoted: someone will paste the secret itself into it. */
function parseBinding(line) {
    const [variable = '', location = '', ...rest] = line.split(/\s+/);
    if (!/^[A-Za-z]\w{0,127}$/.test(variable))
        return 'must start with the name of the variable that holds the secret';
    const url = URL.canParse(location) ? new URL(location) : undefined;
    if (url?.protocol !== 'https:')
        return 'needs an https:// URL after the variable';
    if (url.username || url.password || url.search || url.hash)
        return 'takes a URL with no user, password or query';
    const endpoint = (0,_host_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .endpointOf */ .X5)(url);
    if (!endpoint)
        return 'takes exactly one host, with no wildcard';
    if (endpoint.host === 'localhost')
        return 'takes 127.0.0.1 for this machine, or a host name';
    const pathPrefix = plainPath(url.pathname);
    if (pathPrefix === undefined || pathPrefix.includes('*'))
        return 'takes a plain path prefix, with no wildcard';
    const methods = rest.flatMap((word) => word.toUpperCase().split(',')).filter(Boolean);
    if (!methods.every((method) => METHODS.includes(method)))
        return `takes only the methods ${METHODS.join(', ')}`;
    return { variable, ...endpoint, pathPrefix, methods: methods.length > 0 ? methods : ['GET', 'HEAD'] };
}
/** What the sandbox holds in the variable, and the proxy replaces. */
function placeholderFor({ variable }) {
    return `refail-placeholder-${variable}`;
}
/** Whether a request to the binding's host may carry its secret. `target` is the path and query as sent. */
function isInScope(binding, method, target) {
    const [path = ''] = target.split('?', 1);
    return binding.methods.includes(method) && plainPath(path)?.startsWith(binding.pathPrefix) === true;
}
/**
 * The path decoded (npm asks for `/@scope%2fname`), with a final `/` so that prefixes end at a segment.
 * Servers disagree on dot segments, backslashes and double encoding, so a path with any of them has no plain form.
 */
function plainPath(encoded) {
    let path;
    try {
        path = decodeURIComponent(encoded);
    }
    catch {
        return undefined;
    }
    if (/[\p{Cc}\\]|%(?:2[5ef]|5c|u)|\/\.+(?:[/;?# ]|$)/iu.test(path.normalize('NFKC')))
        return undefined;
    return path.endsWith('/') ? path : `${path}/`;
}


/***/ }),

/***/ 10994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   MW: () => (/* binding */ hostRuleSchema),
/* harmony export */   PW: () => (/* binding */ isAddress),
/* harmony export */   Pt: () => (/* binding */ parseAuthority),
/* harmony export */   T0: () => (/* binding */ formatEndpoint),
/* harmony export */   Vz: () => (/* binding */ spellAsRule),
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   sG: () => (/* binding */ ruleFor),
/* harmony export */   sm: () => (/* binding */ isSameEndpoint)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88532);

const WEB_PORTS = [443, 80];
const AUTHORITY = /^(\[[\da-f:.]{2,45}\]|[\p{L}\p{M}\p{N}_.-]{1,254})(?::(\d{1,5}))?$/iu;
const LABEL = /^(?!-)[a-z\d_-]{1,63}(?<!-)$/;
/** A top-level domain, or one of the second levels that countries hand out as such. */
const PUBLIC_SUFFIX = /^(?:[^.]+|(?:ac|co|com|edu|gov|ne|net|or|org)\.[a-z]{2})$/;
/** One entry of `allow-hosts`. */
const hostRuleSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().transform((text, context) => {
    const rule = parseRule(text.trim());
    if (typeof rule !== 'string')
        return rule;
    context.addIssue(rule);
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .NEVER */ .tm;
});
/** The rule, or what is wrong with it. A URL may hold a password, so only validated parts are quoted. */
function parseRule(text) {
    if (text.includes('://')) {
        const endpoint = URL.canParse(text) ? endpointOf(new URL(text)) : undefined;
        return `takes a host, not a URL: write ${endpoint ? spellAsRule(endpoint) : 'example.com'}`;
    }
    const isWildcard = text.startsWith('*.');
    const authority = parseAuthority(isWildcard ? text.slice(2) : text);
    if (text === '*' || (isWildcard && authority && PUBLIC_SUFFIX.test(authority.host))) {
        return 'is too broad: a wildcard needs a domain of its own, as in *.example.com';
    }
    if (!authority || (isWildcard && isAddress(authority.host))) {
        return 'is not a host: write example.com, example.com:8443, *.example.com, 192.0.2.7:8080 or [2001:db8::7]:8080';
    }
    const { host, port } = authority;
    if (host === 'localhost')
        return `names the sandbox itself: for this machine, write 127.0.0.1:${port ?? 8080}`;
    if (!isAddress(host))
        return { kind: isWildcard ? 'wildcard' : 'name', ...authority };
    if (port === undefined)
        return `needs a port, as every address does: write ${spellAsRule({ host, port: 443 })}`;
    return { kind: 'address', host, port };
}
/** Reads `host` or `host:port`. Every spelling of an address, such as `0x7f.1`, comes out as the usual one. */
function parseAuthority(text) {
    const [, spelling, digits] = AUTHORITY.exec(text) ?? [];
    if (spelling === undefined || !URL.canParse(`http://${spelling}`))
        return undefined;
    const host = new URL(`http://${spelling}`).hostname.replace(/^\[|\]$|\.$/g, '');
    if (!isAddress(host) && (host.length > 253 || !host.split('.').every((label) => LABEL.test(label))))
        return undefined;
    if (digits === undefined)
        return { host };
    const port = Number(digits);
    return port >= 1 && port <= 65_535 ? { host, port } : undefined;
}
function parseEndpoint(text, defaultPort) {
    const authority = parseAuthority(text);
    return authority && { port: defaultPort, ...authority };
}
function endpointOf(url) {
    return parseEndpoint(url.host, url.protocol === 'http:' ? 80 : 443);
}
function isSameEndpoint(a, b) {
    return a.host === b.host && a.port === b.port;
}
function isAddress(canonicalHost) {
    return canonicalHost.includes(':') || /^(?:\d{1,3}\.){3}\d{1,3}$/.test(canonicalHost);
}
/** `host:port`, without the port when it is `defaultPort`. */
function formatEndpoint({ host, port }, defaultPort) {
    return `${host.includes(':') ? `[${host}]` : host}${port === defaultPort ? '' : `:${port}`}`;
}
/** The shortest `allow-hosts` entry that covers the endpoint. */
function spellAsRule(endpoint) {
    return !isAddress(endpoint.host) && WEB_PORTS.includes(endpoint.port) ? endpoint.host : formatEndpoint(endpoint);
}
function ruleFor({ host, port }) {
    return { kind: isAddress(host) ? 'address' : 'name', host, port };
}
function covers(rule, { host, port }) {
    const coversHost = rule.kind === 'wildcard' ? host.endsWith(`.${rule.host}`) : host === rule.host;
    return coversHost && (rule.port === undefined ? WEB_PORTS.includes(port) : port === rule.port);
}


/***/ })

};
