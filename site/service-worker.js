// Keeps one whole version of the site, for when the host cannot be reached. The host is always asked
// first, so a visit gets the newest version. A page is stored only after all the parts that it names.

const PAGE = "index.html";
// The manifest and the icons. The build writes the names in.
const OTHER_FILES = "{{files}}".split(" ");

/** How long a slow network may keep a visitor from the stored copy. */
const PATIENCE_MS = 1500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to the origin, which other copies of the site may share.
const CACHE = `tictactoe-2 ${scope}`;
const CACHE_OF_1_1_0 = `tictactoe ${scope}`;

/** @param {string} file */
const stored = (file) => caches.match(scope + file, { cacheName: CACHE }).catch(() => undefined);

/**
 * A file as the host has it now, whatever its cache headers said before. It is read whole, so a
 * broken download fails here; and it is a new response, as a page cannot be given a redirected one.
 * @param {string} file
 * @param {string} [integrity]
 */
async function download(file, integrity) {
  const response = await fetch(scope + file, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  const headers = new Headers(response.headers);
  // WebKit would otherwise reuse the answer from memory, without asking this worker again.
  headers.set("Cache-Control", "no-cache");
  return new Response(await response.blob(), { headers });
}

/** @param {Response | undefined} page */
async function partsOf(page) {
  const text = (await page?.clone().text()) ?? "";
  const matches = text.matchAll(/data-file="(parts\/.*?)" data-integrity="(.*?)"/g);
  return Array.from(matches, ([, file, integrity]) => ({ file, integrity }));
}

/**
 * Fails unless the host has every part. If only the storing fails, the host still serves the page.
 * @param {Response} page
 */
async function storeVersion(page) {
  const parts = await partsOf(page);
  // A host may answer with a page of its own, such as a notice, which must not replace the game.
  if (parts.length === 0) return;
  /** @type {Map<string, Response>} */
  const added = new Map();
  await Promise.all(
    parts.map(async ({ file, integrity }) => {
      if (!(await stored(file))) added.set(file, await download(file, integrity));
    }),
  );
  // A window that is still open may yet need a language of the version before.
  if (added.size > 0) await dropPartsExcept([...parts, ...(await partsOf(await stored(PAGE)))]);
  await storeInOrder([...added, [PAGE, page]]);
}

/** @param {{file: string}[]} kept */
async function dropPartsExcept(kept) {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys())
    if (url.startsWith(`${scope}parts/`) && !kept.some(({ file }) => url === scope + file))
      await cache.delete(url);
}

/** @param {[string, Response][]} files */
async function storeInOrder(files) {
  try {
    const cache = await caches.open(CACHE);
    for (const [file, response] of files) await cache.put(scope + file, response.clone());
  } catch {
    // The storage is full. What it held before is still whole.
  }
}

/**
 * @param {string} file
 * @param {Response} response
 */
async function store(file, response) {
  // One version at a time, or one could drop the parts of another.
  if (file === PAGE) await navigator.locks.request(CACHE, () => storeVersion(response));
  else await storeInOrder([[file, response]]);
  return response;
}

/**
 * @param {string} file
 * @param {FetchEvent} event
 */
async function hostFirst(file, event) {
  const fresh = download(file);
  const whole = fresh.then((response) => store(file, response.clone()));
  // A download that comes too late for this visit serves the next.
  event.waitUntil(whole.catch(() => {}));
  const copy = await stored(file);
  if (!copy) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([whole.catch(() => copy), late]);
}

async function install() {
  await Promise.all([PAGE, ...OTHER_FILES].map(async (file) => store(file, await download(file))));
  if (!(await stored(PAGE))) throw new Error("The game could not be stored");
  // Any worker can serve the parts of an open page, so this one need not wait for it to close.
  worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => {
  // The page of the first visit is claimed, so that it too has every language offline.
  event.waitUntil(Promise.all([worker.clients.claim(), caches.delete(CACHE_OF_1_1_0)]));
});

worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const file = url.slice(scope.length).split(/[?#]/)[0] || PAGE;
  // Some messengers write a link's "#" as "%23", which makes its game part of the path.
  if (event.request.mode === "navigate" && file.includes("%23"))
    event.respondWith(Response.redirect(scope + url.slice(scope.length).replace("%23", "#")));
  else if (file === PAGE || OTHER_FILES.includes(file)) event.respondWith(hostFirst(file, event));
  else if (file.startsWith("parts/"))
    event.respondWith(stored(file).then((part) => part ?? fetch(event.request)));
});
