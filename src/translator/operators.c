#include "translator/operators.h"

#include "base/numbers.h"
#include "translator/refuse.h"

#define WORD "4294967296"

// The halves of an i64 that is shifted by $2. `>>>1>>>~$2` shifts by 32 - $2, even if $2 is 0.
#define LEFT(into, from) into "<<$2|" from ">>>1>>>~$2"
#define RIGHT(into, from) into ">>>$2|" from "<<1<<~$2"

// The high half of $0 times $2, unsigned. Floating point is out by far less than a half here.
#define CARRIED "((($0>>>0)*($2>>>0)-(imul($0,$2)>>>0))/" WORD "+.5|0)"

// clang-format off
static const Operator OPERATORS[] = {
    [MEMORY_GROW] = {AT_ONCE, 1, "grow($0>>>0)"},
    [MEMORY_COPY] = {COMMAND, 3, "U8.copyWithin($0,$1,$1+$2)"},
    [MEMORY_FILL] = {COMMAND, 3, "U8.fill($1,$0,$0+$2)"},

    [0x46] = {TEST, 2, "$0===$1"},                                   // i32.eq
    {TEST, 2, "$0!==$1"},                                            // i32.ne
    {TEST, 2, "$0<$1"},                                              // i32.lt_s
    {TEST, 2, "$0>>>0<$1>>>0"},                                      // i32.lt_u
    {TEST, 2, "$0>$1"},                                              // i32.gt_s
    {TEST, 2, "$0>>>0>$1>>>0"},                                      // i32.gt_u
    {TEST, 2, "$0<=$1"},                                             // i32.le_s
    {TEST, 2, "$0>>>0<=$1>>>0"},                                     // i32.le_u
    {TEST, 2, "$0>=$1"},                                             // i32.ge_s
    {TEST, 2, "$0>>>0>=$1>>>0"},                                     // i32.ge_u

    [0x50] = {TEST, 2, "!($0|$1)"},                                  // i64.eqz
    {TEST, 4, "$0===$2&&$1===$3"},                                   // i64.eq
    {TEST, 4, "$0!==$2||$1!==$3"},                                   // i64.ne
    {TEST, 4, "$1===$3?$0>>>0<$2>>>0:$1<$3"},                        // i64.lt_s
    {TEST, 4, "$1===$3?$0>>>0<$2>>>0:$1>>>0<$3>>>0"},                // i64.lt_u
    {TEST, 4, "$1===$3?$0>>>0>$2>>>0:$1>$3"},                        // i64.gt_s
    {TEST, 4, "$1===$3?$0>>>0>$2>>>0:$1>>>0>$3>>>0"},                // i64.gt_u
    {TEST, 4, "$1===$3?$0>>>0<=$2>>>0:$1<$3"},                       // i64.le_s
    {TEST, 4, "$1===$3?$0>>>0<=$2>>>0:$1>>>0<$3>>>0"},               // i64.le_u
    {TEST, 4, "$1===$3?$0>>>0>=$2>>>0:$1>$3"},                       // i64.ge_s
    {TEST, 4, "$1===$3?$0>>>0>=$2>>>0:$1>>>0>$3>>>0"},               // i64.ge_u

    [0x5b] = {TEST, 2, "$0===$1"},                                   // f32.eq
    {TEST, 2, "$0!==$1"},                                            // f32.ne
    {TEST, 2, "$0<$1"},                                              // f32.lt
    {TEST, 2, "$0>$1"},                                              // f32.gt
    {TEST, 2, "$0<=$1"},                                             // f32.le
    {TEST, 2, "$0>=$1"},                                             // f32.ge

    [0x61] = {TEST, 2, "$0===$1"},                                   // f64.eq
    {TEST, 2, "$0!==$1"},                                            // f64.ne
    {TEST, 2, "$0<$1"},                                              // f64.lt
    {TEST, 2, "$0>$1"},                                              // f64.gt
    {TEST, 2, "$0<=$1"},                                             // f64.le
    {TEST, 2, "$0>=$1"},                                             // f64.ge

    [0x67] = {VALUE, 1, "clz32($0)"},                                // i32.clz
    {VALUE, 1, "ctz32($0)"},                                         // i32.ctz
    {VALUE, 1, "popcount($0)"},                                      // i32.popcnt
    {VALUE, 2, "$0+$1|0"},                                           // i32.add
    {VALUE, 2, "$0-$1|0"},                                           // i32.sub
    {VALUE, 2, "imul($0,$1)"},                                       // i32.mul
    {VALUE, 2, "$0/$1|0"},                                           // i32.div_s
    {VALUE, 2, "($0>>>0)/($1>>>0)|0"},                               // i32.div_u
    {VALUE, 2, "$0%$1|0"},                                           // i32.rem_s
    {VALUE, 2, "($0>>>0)%($1>>>0)|0"},                               // i32.rem_u
    {VALUE, 2, "$0&$1"},                                             // i32.and
    {VALUE, 2, "$0|$1"},                                             // i32.or
    {VALUE, 2, "$0^$1"},                                             // i32.xor
    {VALUE, 2, "$0<<$1"},                                            // i32.shl
    {VALUE, 2, "$0>>$1"},                                            // i32.shr_s
    {VALUE, 2, "$0>>>$1|0"},                                         // i32.shr_u
    {VALUE, 2, "$0<<$1|$0>>>32-$1"},                                 // i32.rotl
    {VALUE, 2, "$0>>>$1|$0<<32-$1"},                                 // i32.rotr

    [0x79] = {VALUE, 2, "$1?clz32($1):32+clz32($0)", "0"},           // i64.clz
    {VALUE, 2, "$0?ctz32($0):32+ctz32($1)", "0"},                    // i64.ctz
    {VALUE, 2, "popcount($0)+popcount($1)", "0"},                    // i64.popcnt
    {VALUE, 4, "$0+$2|0", "$1+$3+($0+$2>>>0<$0>>>0?1:0)|0"},         // i64.add
    {VALUE, 4, "$0-$2|0", "$1-$3-($0>>>0<$2>>>0?1:0)|0"},            // i64.sub
    {VALUE, 4, "imul($0,$2)", "imul($0,$3)+imul($1,$2)+" CARRIED "|0"}, // i64.mul
    {AT_ONCE, 4, "divideSigned($0,$1,$2,$3,false)", "high"},         // i64.div_s
    {AT_ONCE, 4, "divide($0,$1,$2,$3,false)", "high"},               // i64.div_u
    {AT_ONCE, 4, "divideSigned($0,$1,$2,$3,true)", "high"},          // i64.rem_s
    {AT_ONCE, 4, "divide($0,$1,$2,$3,true)", "high"},                // i64.rem_u
    {VALUE, 4, "$0&$2", "$1&$3"},                                    // i64.and
    {VALUE, 4, "$0|$2", "$1|$3"},                                    // i64.or
    {VALUE, 4, "$0^$2", "$1^$3"},                                    // i64.xor
    {VALUE, 4, "$2&32?0:$0<<$2", "$2&32?$0<<$2:" LEFT("$1", "$0")},  // i64.shl
    {VALUE, 4, "$2&32?$1>>$2:" RIGHT("$0", "$1"), "$2&32?$1>>31:$1>>$2"}, // i64.shr_s
    {VALUE, 4, "$2&32?$1>>>$2|0:" RIGHT("$0", "$1"), "$2&32?0:$1>>>$2|0"}, // i64.shr_u
    {VALUE, 4, "$2&32?" LEFT("$1", "$0") ":" LEFT("$0", "$1"),
               "$2&32?" LEFT("$0", "$1") ":" LEFT("$1", "$0")},      // i64.rotl
    {VALUE, 4, "$2&32?" RIGHT("$1", "$0") ":" RIGHT("$0", "$1"),
               "$2&32?" RIGHT("$0", "$1") ":" RIGHT("$1", "$0")},    // i64.rotr

    [0x8b] = {VALUE, 1, "abs($0)"},                                  // f32.abs
    {VALUE, 1, "-$0"},                                               // f32.neg
    {VALUE, 1, "ceil($0)"},                                          // f32.ceil
    {VALUE, 1, "floor($0)"},                                         // f32.floor
    {VALUE, 1, "trunc($0)"},                                         // f32.trunc
    {VALUE, 1, "nearest($0)"},                                       // f32.nearest
    {VALUE, 1, "fround(sqrt($0))"},                                  // f32.sqrt
    {VALUE, 2, "fround($0+$1)"},                                     // f32.add
    {VALUE, 2, "fround($0-$1)"},                                     // f32.sub
    {VALUE, 2, "fround($0*$1)"},                                     // f32.mul
    {VALUE, 2, "fround($0/$1)"},                                     // f32.div
    {VALUE, 2, "min($0,$1)"},                                        // f32.min
    {VALUE, 2, "max($0,$1)"},                                        // f32.max
    {VALUE, 2, "bitsOfF64($1,1)<0?-abs($0):abs($0)"},                // f32.copysign

    [0x99] = {VALUE, 1, "abs($0)"},                                  // f64.abs
    {VALUE, 1, "-$0"},                                               // f64.neg
    {VALUE, 1, "ceil($0)"},                                          // f64.ceil
    {VALUE, 1, "floor($0)"},                                         // f64.floor
    {VALUE, 1, "trunc($0)"},                                         // f64.trunc
    {VALUE, 1, "nearest($0)"},                                       // f64.nearest
    {VALUE, 1, "sqrt($0)"},                                          // f64.sqrt
    {VALUE, 2, "$0+$1"},                                             // f64.add
    {VALUE, 2, "$0-$1"},                                             // f64.sub
    {VALUE, 2, "$0*$1"},                                             // f64.mul
    {VALUE, 2, "$0/$1"},                                             // f64.div
    {VALUE, 2, "min($0,$1)"},                                        // f64.min
    {VALUE, 2, "max($0,$1)"},                                        // f64.max
    {VALUE, 2, "bitsOfF64($1,1)<0?-abs($0):abs($0)"},                // f64.copysign

    [0xa7] = {VALUE, 2, "$0"},                                       // i32.wrap_i64
    {VALUE, 1, "$0|0"},                                              // i32.trunc_f32_s
    {VALUE, 1, "$0|0"},                                              // i32.trunc_f32_u
    {VALUE, 1, "$0|0"},                                              // i32.trunc_f64_s
    {VALUE, 1, "$0|0"},                                              // i32.trunc_f64_u
    {VALUE, 1, "$0", "$0>>31"},                                      // i64.extend_i32_s
    {VALUE, 1, "$0", "0"},                                           // i64.extend_i32_u
    {VALUE, 1, "$0|0", "floor(trunc($0)/" WORD ")|0"},               // i64.trunc_f32_s
    {VALUE, 1, "$0|0", "floor(trunc($0)/" WORD ")|0"},               // i64.trunc_f32_u
    {VALUE, 1, "$0|0", "floor(trunc($0)/" WORD ")|0"},               // i64.trunc_f64_s
    {VALUE, 1, "$0|0", "floor(trunc($0)/" WORD ")|0"},               // i64.trunc_f64_u
    {VALUE, 1, "fround($0)"},                                        // f32.convert_i32_s
    {VALUE, 1, "fround($0>>>0)"},                                    // f32.convert_i32_u
    {VALUE, 2, "roundToF32($0,$1)"},                                 // f32.convert_i64_s
    {VALUE, 2, "roundToF32($0,$1>>>0)"},                             // f32.convert_i64_u
    {VALUE, 1, "fround($0)"},                                        // f32.demote_f64
    {VALUE, 1, "$0"},                                                // f64.convert_i32_s
    {VALUE, 1, "$0>>>0"},                                            // f64.convert_i32_u
    {VALUE, 2, "$1*" WORD "+($0>>>0)"},                              // f64.convert_i64_s
    {VALUE, 2, "($1>>>0)*" WORD "+($0>>>0)"},                        // f64.convert_i64_u
    {VALUE, 1, "$0"},                                                // f64.promote_f32
    {VALUE, 1, "bitsOfF32($0)"},                                     // i32.reinterpret_f32
    {VALUE, 1, "bitsOfF64($0,0)", "bitsOfF64($0,1)"},                // i64.reinterpret_f64
    {VALUE, 1, "f32OfBits($0)"},                                     // f32.reinterpret_i32
    {VALUE, 2, "f64OfBits($0,$1)"},                                  // f64.reinterpret_i64

    [0xc0] = {VALUE, 1, "$0<<24>>24"},                               // i32.extend8_s
    {VALUE, 1, "$0<<16>>16"},                                        // i32.extend16_s
    {VALUE, 2, "$0<<24>>24", "$0<<24>>31"},                          // i64.extend8_s
    {VALUE, 2, "$0<<16>>16", "$0<<16>>31"},                          // i64.extend16_s
    {VALUE, 2, "$0", "$0>>31"},                                      // i64.extend32_s
};
// clang-format on

const Operator *operator_for(int opcode) {
    if (opcode < COUNT_OF(OPERATORS) && OPERATORS[opcode].kind != UNKNOWN)
        return &OPERATORS[opcode];
    refuse("an unknown instruction",
           opcode < PREFIXED ? opcode : OPCODE_PREFIX << 8 | (opcode - PREFIXED));
}
