// A static host whose files can be changed, which tells browsers to keep everything for a year.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

export class Host {
  files = new Map();
  requests = [];

  /** Answers a request in place of the files, if it returns true. */
  intercept = () => false;

  #server = createServer((request, response) => {
    this.requests.push(request.url);
    if (this.intercept(request, response)) return;
    const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
    if (!this.files.has(path)) return void response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)],
      "Content-Encoding": "gzip",
      Vary: "Accept-Encoding",
      "Cache-Control": "public, max-age=31536000, immutable",
    });
    response.end(gzipSync(this.files.get(path)));
  });

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${this.#server.address().port}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /**
   * Puts dist/site under a path, in place of an earlier version. The version is a <meta> of its
   * page, and follows the word "gewinnt" in its German. Its worker waits without end unless
   * `impatient`, so that a busy machine is not taken for a slow host.
   */
  publish(path, version, { impatient = false } = {}) {
    for (const name of this.files.keys())
      if (name.startsWith(`${path}parts/`)) this.files.delete(name);
    for (const name of readdirSync("dist/site", { recursive: true }).filter(extname))
      this.files.set(path + name, readFileSync(join("dist/site", name)));
    const page = String(this.files.get(`${path}index.html`));

    const [source, built] = page.match(/data-file="(parts\/de\..*?)" data-integrity=".*?"/);
    const german = String(this.files.get(path + built)).replaceAll("gewinnt", `$& ${version}`);
    const hash = (encoding) => createHash("sha256").update(german).digest(encoding);
    const file = `parts/de.${hash("hex")}.txt`;
    this.files.set(path + file, german);

    this.files.set(
      `${path}index.html`,
      page
        .replace(source, `data-file="${file}" data-integrity="sha256-${hash("base64")}"`)
        .replace("</head>", `<meta name="version" content="${version}"></head>`),
    );
    const worker = `${path}service-worker.js`;
    if (!impatient) this.files.set(worker, `setTimeout = () => {};\n${this.files.get(worker)}`);
  }
}
