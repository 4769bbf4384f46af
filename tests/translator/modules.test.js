// Branches, calls, memory and the order of effects; and what the translator refuses.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assemble, bothWays, translate } from "../support/translator.js";

const SHARED = `
  (type $wide (func (param i64 i32) (result i64)))
  (import "env" "half" (func $half (param i32) (result f64)))
  (memory (export "memory") 1 3)
  (data (i32.const 4) "a\\"\\\\#$\\00\\0a\\ff</script>")
  (global $count (mut i32) (i32.const -5))
  (table 3 3 funcref)
  (elem (i32.const 1) $shift $flip)
  (func $shift (type $wide) (i64.shl (local.get 0) (i64.extend_i32_u (local.get 1))))
  (func $flip (type $wide) (return (i64.sub (i64.const 0) (local.get 0))))
  (func $bump (result i32)
    (global.set $count (i32.add (global.get $count) (i32.const 1)))
    (i32.store (i32.const 0) (global.get $count))
    (global.get $count))
  (func $fold (param i64) (result i32)
    (i32.wrap_i64 (i64.add (local.get 0) (i64.shr_u (local.get 0) (i64.const 29)))))`;

// Each is the body of a function of $n, which has the locals $i and $w, an i64.
const CASES = {
  "a local is read before it changes": `
    (i32.sub (local.get $n) (local.tee $n (i32.mul (local.get $n) (i32.const 7))))`,
  "memory and globals are read before a call changes them": `
    (i32.add (i32.mul (i32.load (i32.const 0)) (global.get $count))
      (i32.sub (global.get $count) (call $bump)))`,
  "a value waits outside a block that may change it": `
    (i32.sub (local.get $n) (block $out (result i32)
      (drop (br_if $out (i32.const 3) (i32.gt_s (local.get $n) (i32.const 1))))
      (local.set $n (i32.const 50))
      (i32.const 4)))`,
  "both halves of an i64 are worked out before either is set": `
    (local.set $w (i64.mul (i64.extend_i32_s (local.get $n)) (i64.const 0x123456789)))
    (local.set $w (i64.rotl (local.get $w) (i64.const 13)))
    (call $fold (local.get $w))`,
  "an i64 is moved over itself": `
    (i64.store align=4 (i32.const 8) (i64.load align=4 (i32.const 4)))
    (call $fold (i64.load (i32.const 8)))`,
  "an i64 is selected, dropped, and carried out of blocks": `
    (drop (i64.const 9))
    (call $fold (block $out (result i64)
      (i64.add
        (br_if $out (i64.const -77) (i32.eqz (local.get $n)))
        (if (result i64) (i32.and (local.get $n) (i32.const 1))
          (then (select (i64.const 0x100000002) (i64.const -3) (i32.lt_s (local.get $n) (i32.const 2))))
          (else (i64.const 0x500000000))))))`,
  "a comparison serves as a number": `
    (i32.eq (i32.lt_s (local.get $n) (i32.const 2)) (i32.eqz (i32.eqz (local.get $n))))`,
  "a loop repeats, and ends with a value": `
    (i32.add (local.get $i) (loop $again (result i32)
      (local.set $i (i32.add (local.get $i) (i32.const 3)))
      (br_if $again (i32.lt_s (local.get $i) (i32.mul (local.get $n) (i32.const 5))))
      (local.get $i)))`,
  "a table of branches carries a value": `
    (block $a (result i32) (i32.add (i32.const 10) (block $b (result i32)
      (i32.add (i32.const 100) (block $c (result i32)
        (br_table $a $b $b $c $a (call $bump) (local.get $n)))))))`,
  "code after a return is passed over": `
    (if (local.get $n) (then (return (i32.const 8)) (drop (i32.add (unreachable) (i32.const 1)))))
    (nop)
    (i32.const 9)`,
  "a call goes through the table": `
    (call $fold (call_indirect (type $wide) (i64.const 0x7654321) (i32.const 20)
      (i32.add (i32.const 1) (i32.and (local.get $n) (i32.const 1)))))`,
  "an import is called": `(i32.trunc_f64_s (f64.mul (call $half (local.get $n)) (f64.const 6)))`,
  "memory is filled and copied": `
    (i32.add (i32.load (i32.const 8)) (block (result i32)
      (memory.fill (i32.const 9) (local.get $n) (i32.const 2))
      (memory.copy (i32.const 6) (i32.const 4) (i32.const 9))
      (i32.load (i32.const 12))))`,
  "memory grows up to its maximum, and keeps what it held": `
    (i32.add (i32.mul (memory.size) (i32.const 10)) (memory.grow (local.get $n)))`,
};

const functions = Object.entries(CASES).map(
  ([name, body]) =>
    `(func (export "${name}") (param $n i32) (result i32) (local $i i32) (local $w i64) ${body})`,
);
const module = assemble(SHARED + functions.join("\n"));

for (const name of Object.keys(CASES)) {
  test(name, () => {
    const { real, translated } = bothWays(module, { env: { half: (n) => n / 2 } });
    for (const n of [0, 1, 2, 3, 4, 5, 1, -1, 2 ** 32 - 2]) {
      assert.equal(translated[name](n), real[name](n), `for ${n}`);
      assert.deepEqual(translated.memory.buffer, real.memory.buffer);
    }
  });
}

test("unreachable throws", () => {
  const { translated } = bothWays(assemble(`(func (export "f") (unreachable))`));
  assert.throws(translated.f, /The core trapped/);
});

test("what is not served is refused by name", () => {
  for (const [message, fields, ...features] of [
    [
      /unknown instruction.*0xfc02/,
      "(func (result i32) (i32.trunc_sat_f64_s (f64.const 1)))",
      "nontrapping-float-to-int",
    ],
    [/unknown type.*0x7b/, "(func (param v128))", "simd"],
    [/several results: 2/, "(func (result i32 i32) (unreachable))", "multivalue"],
    [/unknown section: 8/, "(func $f) (start $f)"],
    [/import that is no function/, `(import "env" "memory" (memory 1))`],
    [/export with an i64/, `(func (export "f") (param i64))`],
    [/global that is no i32/, "(global f64 (f64.const 1))"],
    [/data that is not simply put in memory/, `(memory 1) (data "passive")`],
  ])
    assert.throws(() => translate(assemble(fields, ...features)), message);
  assert.throws(() => translate(module.subarray(0, -3)), /bytes missing from the input: 3/);
  assert.throws(() => translate(Buffer.from("<!doctype html>")), /other than WebAssembly/);
});
