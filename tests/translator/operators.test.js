// Every operator, load and store must give what WebAssembly itself gives.
import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../support/seeded.js";
import { assemble, bothWays } from "../support/translator.js";

const { below } = seeded(7);
const words = (text) => text.split(/\s+/);
const noise = () => [0, 1, 2, 3].reduce((bits) => (bits << 16n) | BigInt(below(1 << 16)), 0n);
const near = (powers) => powers.flatMap((n) => [-1n, 0n, 1n].map((step) => (1n << n) + step));
const signed = (values) => values.flatMap((value) => [value, -value]);

const INTEGERS = [
  ...signed(near([0n, 5n, 6n, 7n, 15n, 31n, 32n, 53n, 63n])),
  // A double would round these to halfway between two floats.
  ...signed([2n ** 60n + 2n ** 36n + 1n, 2n ** 60n + 3n * 2n ** 36n - 1n]),
  ...Array.from({ length: 12 }, noise),
];
const FLOATS = [
  NaN,
  ...signed([0, 0.1, 0.5, 1, 1.5, 2.5, 1e-40, 2 ** 31, 2 ** 32 - 0.5, 2 ** 32, 2 ** 52 + 1]),
  ...signed([123456789012.75, 2 ** 63, 1.5 * 2 ** 63, 1e300, Infinity]),
];
const TYPES = {
  i32: { values: INTEGERS.map((value) => Number(BigInt.asIntN(32, value))), Cells: Int32Array },
  i64: { values: INTEGERS, Cells: BigInt64Array },
  f32: { values: FLOATS, Cells: Float32Array },
  f64: { values: FLOATS, Cells: Float64Array },
};

/** Each operator's name, the type of its result, and those of its operands. */
const OPERATORS = Object.keys(TYPES).flatMap((type) => {
  const group = (names, ...types) => words(names).map((name) => [`${type}.${name}`, ...types]);
  const conversions = (names) =>
    words(names).map((name) => [`${type}.${name}`, type, name.match(/[if]\d\d/)[0]]);
  const truncations = "trunc_f32_s trunc_f32_u trunc_f64_s trunc_f64_u";
  const fromIntegers = "convert_i32_s convert_i32_u convert_i64_s convert_i64_u";
  const casts = {
    i32: `wrap_i64 reinterpret_f32 ${truncations}`,
    i64: `extend_i32_s extend_i32_u reinterpret_f64 ${truncations}`,
    f32: `demote_f64 reinterpret_i32 ${fromIntegers}`,
    f64: `promote_f32 reinterpret_i64 ${fromIntegers}`,
  };
  const arithmetic = "add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u rotl rotr";
  const own = type.startsWith("i")
    ? [
        group("eqz", "i32", type),
        group("eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u", "i32", type, type),
        group("clz ctz popcnt extend8_s extend16_s", type, type),
        type === "i64" ? group("extend32_s", type, type) : [],
        group(arithmetic, type, type, type),
      ]
    : [
        group("eq ne lt gt le ge", "i32", type, type),
        group("abs neg ceil floor trunc nearest sqrt", type, type),
        group("add sub mul div min max copysign", type, type, type),
      ];
  return [...own.flat(), ...conversions(casts[type])];
});

/** Operands lie at 0 and 8, and the result goes to 16. */
function call(exports, [name, result, ...operands], values) {
  const cell = (type, address) => new TYPES[type].Cells(exports.memory.buffer, address, 1);
  operands.forEach((type, i) => (cell(type, 8 * i)[0] = values[i]));
  exports[name]();
  return cell(result, 16)[0];
}

test("every operator agrees with WebAssembly on edge values", () => {
  const functions = OPERATORS.map(([name, result, ...operands]) => {
    const loads = operands.map((type, i) => `(${type}.load (i32.const ${8 * i}))`);
    return `(func (export "${name}") (${result}.store (i32.const 16) (${name} ${loads.join(" ")})))`;
  });
  const { real, translated } = bothWays(
    assemble(`(memory (export "memory") 1) ${functions.join("\n")}`),
  );
  // The opcodes from i32.eqz to i64.extend32_s
  assert.equal(OPERATORS.length, 0xc4 - 0x45 + 1);
  for (const operator of OPERATORS) {
    const [name, , first, second] = operator;
    let compared = 0;
    for (const a of TYPES[first].values) {
      for (const b of second ? TYPES[second].values : [0]) {
        let expected;
        try {
          expected = call(real, operator, [a, b]);
        } catch (error) {
          // What traps is undefined in C.
          if (error instanceof WebAssembly.RuntimeError) continue;
          throw error;
        }
        assert.equal(call(translated, operator, [a, b]), expected, `${name} of ${a}, ${b}`);
        compared++;
      }
    }
    assert.ok(compared >= 10, name);
  }
});

test("constants keep their bits", () => {
  const text = (value) => (Object.is(value, -0) ? "-0" : String(value).replace("Infinity", "inf"));
  const stores = Object.entries(TYPES).flatMap(([type, { values, Cells }]) =>
    [...Cells.from(values)]
      .filter((value) => !Number.isNaN(value))
      .map((value) => [type, `(${type}.sub (${type}.const 0) (${type}.const ${text(value)}))`]),
  );
  const body = stores.map(([type, value], i) => `(${type}.store (i32.const ${8 * i}) ${value})`);
  const { real, translated } = bothWays(
    assemble(`(memory (export "memory") 1) (func (export "fill") ${body.join("\n")})`),
  );
  real.fill();
  translated.fill();
  assert.deepEqual(translated.memory.buffer, real.memory.buffer);
});

test("every load and store agrees with WebAssembly, aligned or not", () => {
  const narrow = "load8_s load8_u load16_s load16_u";
  const accesses = Object.entries({
    i32: [`load ${narrow}`, "store store8 store16"],
    i64: [`load ${narrow} load32_s load32_u`, "store store8 store16 store32"],
    f32: ["load", "store"],
    f64: ["load", "store"],
  });
  const moves = accesses.flatMap(([type, [loads, stores]]) =>
    words(loads).flatMap((load) =>
      words(stores).flatMap((store) =>
        ["", "offset=8", "offset=3 align=1"].map(
          (how) => `(${type}.${store} ${how} (local.get 1) (${type}.${load} ${how} (local.get 0)))`,
        ),
      ),
    ),
  );
  const functions = moves.map((move, i) => `(func (export "${i}") (param i32 i32) ${move})`);
  const both = bothWays(assemble(`(memory (export "memory") 1) ${functions.join("\n")}`));
  moves.forEach((move, i) => {
    for (const fill of [0x11, 0x91]) {
      const [real, translated] = Object.values(both).map((exports) => {
        const bytes = new Uint8Array(exports.memory.buffer, 0, 48);
        bytes.forEach((_, place) => (bytes[place] = fill + place));
        exports[i](0, 16);
        return bytes;
      });
      assert.deepEqual(translated, real, move);
    }
  });
});
