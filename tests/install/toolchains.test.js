// Builds a copy of the sources with the compilers, flags and tools that other machines have.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "ttt-"));
after(() => rmSync(folder, { recursive: true }));
const SOURCES = "Makefile CMakeLists.txt LICENSE bench cmake docs include src tools";
for (const name of SOURCES.split(" ")) cpSync(name, join(folder, name), { recursive: true });

const read = (name) => readFileSync(join(folder, name), "utf8");

// Debug, because it compiles fastest.
const CLEAN = { PATH: process.env.PATH, CMAKE_BUILD_TYPE: "Debug" };

const attempt = (script, env) =>
  spawnSync("sh", ["-ec", script], { cwd: folder, encoding: "utf8", env: { ...CLEAN, ...env } });

function shell(script, env) {
  const { status, stdout, stderr } = attempt(script, env);
  assert.equal(status, 0, `${script}\n${stdout}${stderr}`);
  return stdout;
}

/** An environment in which these scripts stand in for the tools of the same names. */
function withTools(scripts) {
  const bin = mkdtempSync(join(folder, "bin-"));
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { PATH: `${bin}:${process.env.PATH}` };
}

// FreeBSD's headers leave SIGWINCH out once a program asks for a standard by name.
writeFileSync(
  join(folder, "freebsd.h"),
  `#if defined _XOPEN_SOURCE || defined _POSIX_C_SOURCE
   #include <signal.h>
   #undef SIGWINCH
   #endif
  `,
);

writeFileSync(
  join(folder, "clash.c"),
  `#include <stdio.h>
   #include <tictactoe.h>
   static char memory[TTT_GAME_BYTES];
   int solve(void) { return puts("its own solve") < 0; }
   int main(void) { ttt_game *game; return ttt_game_init(&game, memory, sizeof memory) || solve(); }
  `,
);

const MACHINE = process.arch === "x64" ? "-m32" : "";

test("a launcher in CC, 32 bits, LTO and FreeBSD's headers give a sound build", () => {
  const CFLAGS = `${MACHINE} -flto=auto -ffat-lto-objects -include ${folder}/freebsd.h`;
  shell("make native", { CC: "env cc", CFLAGS, LDFLAGS: "-Wl,--gc-sections" });
  assert.match(shell("build/tictactoe solve --size 3x3"), /draw/i);
  assert.deepEqual(
    shell("nm -g --defined-only build/libtictactoe.a")
      .match(/(?<=^\w+ \w )\S+/gm)
      .sort(),
    read("include/tictactoe.h")
      .match(/\bttt_\w+(?=\()/g)
      .sort(),
  );
  assert.equal(
    shell(`cc ${CFLAGS} -Iinclude clash.c build/libtictactoe.a -o clash && ./clash`),
    "its own solve\n",
  );
});

test("without its libraries the server is left out, and nothing else needs them", () => {
  shell("test -e build/tictactoe || make native");
  const targets = (env) =>
    shell(
      "rm -rf bare; cmake -S . -B bare >/dev/null; cmake --build bare --target help; cat bare/cmake_install.cmake",
      env,
    );
  assert.match(targets(), /ttt_server/);
  const without = targets({ PKG_CONFIG_LIBDIR: join(folder, "nowhere") });
  assert.match(without, /ttt_command/);
  assert.doesNotMatch(without, /ttt_serv|relay_load|tictactoe-server/);
  assert.doesNotMatch(
    shell("readelf -d build/tictactoe build/libtictactoe.so"),
    /event|qrencode|libz/,
  );
});

test("installing refreshes the loader's cache only for a folder that the cache covers", () => {
  shell("test -e build/tictactoe || make native");
  const libdir = read("build/CMakeCache.txt").match(/^CMAKE_INSTALL_LIBDIR:PATH=(.*)/m)[1];
  const install = (prefix, { refresh = "echo refreshed >>log", ...env } = {}) => {
    const listing = `printf '/lib: (from <builtin>:0)\\n${folder}/local/${libdir}:\\n'`;
    const ldconfig = `if [ $# = 0 ]; then ${refresh}; else ${listing}; fi`;
    return shell(`: >log; cmake --install build --prefix "$PWD/${prefix}"; cat log`, {
      ...withTools({ ldconfig }),
      ...env,
    });
  };
  assert.match(install("local"), /^refreshed$/m);
  assert.match(install("local", { refresh: "exit 1" }), /Run ldconfig as root/);
  assert.doesNotMatch(install("local", { DESTDIR: join(folder, "staged") }), /^refreshed$/m);
  assert.match(install("private"), /LD_LIBRARY_PATH=.*private.*\n$/);
});

test("installing keeps the flags of the last build, but a build follows a change", () => {
  shell("test -e build/tictactoe || make native", { CFLAGS: "-DKEPT" });
  const flags = () => read("build/CMakeCache.txt").match(/^CMAKE_C_FLAGS:STRING=(.+)$/m)[1];
  const before = flags();
  shell('make -o page -o site install PREFIX="$PWD/kept"');
  assert.equal(flags(), before);
  assert.match(attempt("make native", { CFLAGS: "-fno-such-option" }).stderr, /no-such-option/);
});

test("the module is built by the clang now on the PATH, and with none of the host's flags", () => {
  const apple = withTools({ clang: "echo 'No available targets' >&2; exit 1" });
  assert.notEqual(attempt("tools/build.sh wasm", apple).status, 0);
  const host = { CC: "env cc", CFLAGS: "-fcf-protection", LDFLAGS: "-Wl,-z,relro" };
  // A smaller module is built in the same way, and sooner.
  const cmake = `[ "$1" != --build ] || set -- "$@" --target solve_empty.wasm
                 PATH='${process.env.PATH}' exec cmake "$@"`;
  shell("tools/build.sh wasm", { ...host, ...withTools({ cmake }) });
  assert.ok(WebAssembly.validate(readFileSync(join(folder, "build/wasm/solve_empty.wasm"))));
  assert.match(read("build/wasm/CMakeCache.txt"), /^CMAKE_BUILD_TYPE:STRING=Release$/m);
});

test("set-up names a tool that cannot serve, what is needed, and where to get it", () => {
  // With Node's packages taken as installed, and no way to apt, set-up only checks.
  mkdirSync(join(folder, "node_modules"));
  shell("touch package-lock.json node_modules/.installed-page");
  const setUp = (tool, script) =>
    attempt(
      "tools/setup.sh page",
      withTools({ [tool]: script, "apt-get": "exit 1", sudo: "exit 1" }),
    );
  const failing = (version) => `[ "$1" = --version ] && echo '${version}'`;

  for (const [tool, script, message] of [
    ["node", "echo v12.22.9", /Node 18\.19.*v12\.22\.9.*nodejs\.org/s],
    ["node", "echo v18.9.1", /Node 18\.19.*v18\.9\.1/s],
    ["cmake", "echo cmake version 3.16.3", /CMake 3\.21.*3\.16\.3.*cmake\.org/s],
    ["clang", failing("Apple clang version 15.0.0"), /wasm32.*Apple clang.*brew install llvm/s],
    ["wasm2js", failing("wasm2js version 91"), /bulk memory.*version 91.*Binaryen/s],
  ]) {
    const { status, stderr } = setUp(tool, script);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
  for (const [tool, script] of [
    ["node", "echo v18.19.0"],
    ["node", "echo v22.1.0"],
    ["cmake", "echo cmake version 4.0.1"],
  ])
    assert.equal(setUp(tool, script).status, 0, script);
});
