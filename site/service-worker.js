// Keeps a copy of the site for when the host cannot be reached. The host is always asked first, so
// a visit gets the newest version. The game is one file, so two versions can never mix.

// The build writes the names in.
const FILES = "{{files}}".split(" ");

/** How long a slow network may keep a visitor from the stored copy. */
const PATIENCE_MS = 1500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to the origin, which other copies of the site may share.
const openCache = () => caches.open(`tictactoe ${scope}`);

/**
 * A file as the host has it now, whatever its cache headers said before. It is read whole, so a
 * broken download fails here; and it is a new response, as a page cannot be given a redirected one.
 * @param {string} file
 */
async function download(file) {
  const response = await fetch(scope + file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  const headers = new Headers(response.headers);
  // WebKit would otherwise reuse the answer from memory, without asking this worker again.
  headers.set("Cache-Control", "no-cache");
  return new Response(await response.blob(), { headers });
}

/**
 * A host may answer with a page of its own, such as a notice, which must not replace the game.
 * @param {string} file
 * @param {Response} response
 */
async function store(file, response) {
  const copy = response.clone();
  if (file === "index.html" && !(await response.text()).includes("service-worker.js")) return;
  await (await openCache()).put(scope + file, copy);
}

/**
 * @param {string} file
 * @param {FetchEvent} event
 */
async function answer(file, event) {
  const fresh = download(file);
  // A download that comes too late for this visit serves the next.
  event.waitUntil(fresh.then((response) => store(file, response.clone())).catch(() => {}));
  const stored = await openCache()
    .then((cache) => cache.match(scope + file))
    .catch(() => undefined);
  if (!stored) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
  return Promise.race([fresh.catch(() => stored), late]);
}

worker.addEventListener("install", (event) => {
  // An open page needs nothing more from its worker, so a new one may take over at once.
  worker.skipWaiting();
  event.waitUntil(Promise.all(FILES.map(async (file) => store(file, await download(file)))));
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address === scope ? "index.html" : FILES.find((name) => address === scope + name);
  if (file && event.request.method === "GET") event.respondWith(answer(file, event));
});
