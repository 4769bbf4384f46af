// Uses each way of delivery as an outsider would: from a temporary folder, far from the checkout.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { ask } from "../support/relay-client.js";
import { startServer } from "../support/relays.js";

const folder = mkdtempSync(join(tmpdir(), "ttt-"));
after(() => rmSync(folder, { recursive: true }));

const shell = (script, env = {}) =>
  execFileSync("sh", ["-ec", script], {
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe",
    env: { ...process.env, MAKEFLAGS: "", BUILD: resolve("build"), ...env },
  });

const manual = readFileSync("docs/library.md", "utf8");
const [example, expected] = ["c", "text"].map(
  (kind) => manual.split(`\`\`\`${kind}\n`)[1].split("```")[0],
);
writeFileSync(join(folder, "example.c"), example);

function checkWithCMake(name, acquire, flags = "") {
  mkdirSync(join(folder, name));
  writeFileSync(
    join(folder, name, "CMakeLists.txt"),
    `cmake_minimum_required(VERSION 3.21)
     project(example C)
     ${acquire}
     foreach(kind tictactoe static)
       add_executable(with_\${kind} ../example.c)
       target_link_libraries(with_\${kind} tictactoe::\${kind})
     endforeach()`,
  );
  shell(`cmake -S ${name} -B ${name}/out ${flags} && cmake --build ${name}/out`);
  assert.equal(shell(`${name}/out/with_tictactoe && ${name}/out/with_static`), expected + expected);
}

function checkInstallation(name, path) {
  const prefix = join(folder, path);
  assert.match(
    shell(`printf '1\\n4\\n2\\n5\\n3\\n' | ${path}/bin/tictactoe --vs player --first x`),
    /^X wins!$/m,
  );
  assert.equal(shell(`echo START 15 | ${path}/bin/pbrain-tictactoe`), "OK\n");
  assert.ok(existsSync(join(prefix, "share/man/man6/tictactoe.6")));
  const lib = shell(`dirname "$(find "${prefix}" -name libtictactoe.a)"`).trim();
  const env = { PKG_CONFIG_PATH: `${lib}/pkgconfig`, LD_LIBRARY_PATH: lib };
  for (const compiler of ["cc -std=c99", "c++ -x c++"]) {
    const build = `${compiler} -Wall -Wextra -Wpedantic -Werror example.c $(pkg-config --cflags --libs tictactoe) -o example`;
    assert.equal(shell(`${build} && ./example`, env), expected);
  }
  checkWithCMake(
    `${name}-user`,
    "find_package(tictactoe 1.0 REQUIRED)",
    `-DCMAKE_PREFIX_PATH="${prefix}"`,
  );
  return lib;
}

function checkPage(path) {
  assert.ok(
    readFileSync(join(folder, path, "share/tictactoe/tictactoe.html")).equals(
      readFileSync("dist/tictactoe.html"),
    ),
  );
}

async function checkServer(path) {
  assert.ok(existsSync(join(folder, path, "share/man/man6/tictactoe-server.6")));
  const command = [join(folder, path, "bin/tictactoe-server")];
  const server = await startServer({ command, site: null });
  const { body } = await ask(server.urls[0], "").finally(server.stop);
  assert.ok(body.equals(readFileSync("dist/site/index.html")));
}

// `-o` leaves the finished build alone while other tests are using it.
const make = (task) => shell(`make -C "$BUILD/.." -o all -o site ${task}`);

test("make install honours PREFIX and DESTDIR, and exports only the header's names", async () => {
  make(`install PREFIX=/opt/games DESTDIR="${folder}/staged"`);
  const lib = checkInstallation("staged", "staged/opt/games");
  checkPage("staged/opt/games");
  await checkServer("staged/opt/games");
  const declared = readFileSync("include/tictactoe.h", "utf8")
    .match(/\bttt_\w+(?=\()/g)
    .sort();
  for (const listing of [`-D "${lib}/libtictactoe.so"`, `-g "${lib}/libtictactoe.a"`]) {
    assert.deepEqual(
      shell(`nm --defined-only ${listing}`)
        .match(/(?<=^\w+ \w )\S+/gm)
        .sort(),
      declared,
    );
  }
});

test("pkg-config finds a library whose folder was given as absolute", () => {
  shell(
    `cmake -S "$ROOT" -B absolute -DCMAKE_BUILD_TYPE=None -DCMAKE_INSTALL_LIBDIR="$PWD/libraries"
     cmake --build absolute --target ttt_command ttt_server ttt_shared ttt_static
     cmake --install absolute --prefix "$PWD/rest"`,
    { ROOT: resolve(".") },
  );
  const lib = join(folder, "libraries");
  const env = { PKG_CONFIG_PATH: `${lib}/pkgconfig`, LD_LIBRARY_PATH: lib };
  const build = "cc example.c $(pkg-config --cflags --libs tictactoe) -o example";
  assert.equal(shell(`${build} && ./example`, env), expected);
});

// This is here because the sanitizers' build cannot start under such a limit.
test("in little memory a command works, or says what it lacks", () => {
  const limited = (kilobytes, args) =>
    spawnSync("sh", ["-c", `ulimit -v ${kilobytes}; exec build/tictactoe ${args}`], {
      encoding: "utf8",
    });
  assert.match(limited(30000, "--version").stdout, /^tictactoe \d/);
  const solved = limited(30000, "solve x........");
  assert.equal(solved.stdout, "draw with best play: O plays b2\n");
  assert.match(solved.stderr, /memory is short/);
  for (const args of ["solve --memory 64 x........", "play", "puzzle"]) {
    const { status, stderr } = limited(10000, args);
    assert.equal(status, 3, args);
    assert.match(stderr, /cannot get \d+ MB of memory for the (search|game)/);
  }
});

function checkStack(context, built, time) {
  shell(
    `cc "${resolve("tests/install/stack.c")}" ${built}/libtictactoe.a -pthread -o ${built}/stack`,
  );
  // Where a line needs a whole row and nobody wants one, the search goes down all 225 moves.
  const games = ["ttt1-15x15-15-misere-x", "ttt1-15x15-5-x-h8-h9-i9-g7-i7-i8-j8-g9"];
  const { status, stdout } = spawnSync(join(folder, built, "stack"), [time, ...games]);
  context.diagnostic(`${Math.ceil(Number(stdout) / 1024)} KiB`);
  assert.equal(status, 0);
}

test("searches fit the header's stack, built by clang -O2", (context) => {
  shell(
    'cmake -S "$ROOT" -B by-clang -DCMAKE_BUILD_TYPE=None && cmake --build by-clang --target ttt_static',
    { ROOT: resolve("."), CC: "clang", CFLAGS: "-O2" },
  );
  checkStack(context, "by-clang", "3000");
});

test("the .deb, the source archive and FetchContent work the same way", async (context) => {
  make("package");
  const version = shell('"$BUILD/tictactoe" --version').trim().split(" ")[1];
  shell(`dpkg-deb -x "$BUILD"/packages/tictactoe_${version}_*.deb deb`);
  checkInstallation("deb", "deb/usr");
  checkPage("deb/usr");
  await checkServer("deb/usr");
  assert.match(
    shell(`dpkg-deb -f "$BUILD"/packages/tictactoe_${version}_*.deb Depends`),
    /libc6.*libevent-extra.*libqrencode/,
  );

  shell(`tar xf "$BUILD/packages/tictactoe-${version}.tar.gz" && mv tictactoe-${version} source`);
  assert.equal(shell("ls -A source | grep -Ex 'build|dist|node_modules|.git' || true"), "");
  shell(
    'cmake -S source -B built -DCMAKE_BUILD_TYPE=None && cmake --build built && cmake --install built --prefix "$PWD/unpacked"',
    { CC: "gcc", CFLAGS: "-O0" },
  );
  checkInstallation("source", "unpacked");
  await context.test("searches fit the header's stack, built by gcc -O0", (inner) =>
    checkStack(inner, "built", "8000"),
  );

  shell(
    "cd source && git init -qb main && git add . && git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -qm Source",
  );
  checkWithCMake(
    "fetching",
    `include(FetchContent)
     FetchContent_Declare(tictactoe GIT_REPOSITORY "file://${folder}/source" GIT_TAG main)
     FetchContent_MakeAvailable(tictactoe)`,
  );
});
