// The two relays, each with the site, as real processes on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const NCHAN = process.env.NCHAN_MODULE ?? "/usr/lib/nginx/modules/ngx_nchan_module.so";
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };

/** @param {number} count */
export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

/** Starts a program, and gives all that it prints to `write`. */
function launch([program, ...options], write) {
  const child = spawn(program, options, { env, stdio: ["ignore", "pipe", "pipe"] });
  running.add(child);
  child.on("error", (error) => write(`${error.message}\n`));
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", write);
  const ended = new Promise((done) => child.on("close", done));
  ended.then(() => running.delete(child));
  return { child, ended };
}

const takesPosts = (url) =>
  new Promise((done) =>
    request(`${url}live/areyouready`, { method: "POST", agent: false }, (response) =>
      done(response.resume().statusCode < 300),
    )
      .on("error", () => done(false))
      .end("?"),
  );

/** Runs the commands as one relay, which is ready when each of its addresses takes a post. */
async function runRelay({ commands, urls }) {
  let processes = [];
  let output = "";
  async function end(signal) {
    for (const { child } of processes) child.kill(signal);
    return Promise.all(processes.splice(0).map(({ ended }) => ended));
  }
  async function restart() {
    await end("SIGKILL");
    processes = commands.map((command) => launch(command, (text) => (output += text)));
    const deadline = Date.now() + 30_000;
    for (const url of urls) {
      while (!(await takesPosts(url))) {
        if (Date.now() > deadline || processes.some(({ child }) => !running.has(child))) {
          await end("SIGKILL");
          throw new Error(`The relay did not start:\n${output}`);
        }
        await sleep(25);
      }
    }
  }
  await restart();
  return {
    urls,
    restart,
    /** Ends it abruptly, with all that it remembers. */
    kill: () => end("SIGKILL"),
    /** Fails unless it ends cleanly, which under the sanitizers also means without a leak. */
    async stop(signal = "SIGTERM") {
      const statuses = await end(signal);
      if (statuses.some((status) => status !== 0))
        throw new Error(`The relay ended with ${statuses}:\n${output}`);
    },
    output: () => output,
    pids: () => processes.map(({ child }) => child.pid),
  };
}

/** `command` is the server, and whatever it is run through. With a null site it finds its own. */
export async function startServer({
  site = "dist/site",
  command = ["build/tictactoe-server"],
} = {}) {
  const [port] = await freePorts(1);
  const url = `http://127.0.0.1:${port}/`;
  return runRelay({
    commands: [[...command, "--port", String(port), ...(site ? ["--site", site] : [])]],
    urls: [url, url],
  });
}

export const SANITIZED = "build/check/tictactoe-server";
export const startSanitized = (options) => startServer({ ...options, command: [SANITIZED] });

/** The command for one nginx process, with nothing of the system's own configuration. */
function nginxCommand(folder, http) {
  mkdirSync(folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `load_module ${NCHAN};
    daemon off;
    master_process off;
    ${userInfo().uid === 0 ? "user root;" : ""}
    pid nginx.pid;
    error_log stderr warn;
    events { worker_connections 20000; }
    http {
      access_log off;
      ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
      ${http}
    }`,
  );
  return ["nginx", "-e", "stderr", "-p", folder, "-c", "nginx.conf"];
}

/** Without Redis, which only the benchmark asks for, each process keeps rooms of its own. */
export async function startNchan({
  site = "dist/site",
  nodes = 2,
  usesRedis = true,
  moreServers = "",
} = {}) {
  const folder = mkdtempSync(join(tmpdir(), "nchan-"));
  const [redisPort, ...ports] = await freePorts(1 + nodes);
  const redis = ["redis-server", resolve("deploy/redis.conf"), "--dir", folder];
  redis.push("--bind", "127.0.0.1", "--port", String(redisPort));
  let server = resolve("deploy/server.conf");
  if (!usesRedis) {
    const alone = readFileSync(server, "utf8").replace(/nchan_redis_pass .*/, "");
    writeFileSync((server = join(folder, "server.conf")), alone);
  }
  const nginx = (port) =>
    nginxCommand(
      join(folder, String(port)),
      `include "${resolve("deploy/http.conf")}";
      upstream tictactoe_redis { nchan_redis_server redis://127.0.0.1:${redisPort}; }
      server {
        listen 127.0.0.1:${port} backlog=4096;
        root "${resolve(site)}";
        include "${server}";
      }
      ${moreServers}`,
    );
  const relay = await runRelay({
    commands: [...(usesRedis ? [redis] : []), ...ports.map(nginx)],
    urls: ports.map((port) => `http://127.0.0.1:${port}/`),
  });
  // Nchan's own clean-up can crash an nginx that has no master process.
  return {
    ...relay,
    redisPort,
    stop: () => relay.kill().then(() => rmSync(folder, { recursive: true, force: true })),
  };
}

/** `await start({site})` gives `{urls: [a, b], kill(), restart(), stop()}`. */
export const RELAYS = [
  { name: "tictactoe-server", start: startServer },
  { name: "nginx with Nchan", start: startNchan },
];
