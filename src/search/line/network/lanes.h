// Sixteen-bit numbers side by side: eight where there are vector instructions that every such
// processor has, and otherwise one. Both give the same results.
#ifndef TTT_SEARCH_LINE_NETWORK_LANES_H
#define TTT_SEARCH_LINE_NETWORK_LANES_H

#include <stdint.h>

#include "base/numbers.h"

#if defined(__SSE2__) || defined(__wasm_simd128__)

// Unsigned, so that a sum may wrap around. The functions read them as signed.
typedef uint16_t Lanes __attribute__((vector_size(16), may_alias));
typedef int16_t SignedLanes __attribute__((vector_size(16)));
typedef int32_t Products __attribute__((vector_size(16)));

static inline Lanes lanes_clip(Lanes lanes, int16_t most) {
    SignedLanes values = (SignedLanes)lanes, zero = {0}, ceiling = zero + most;
#if __has_builtin(__builtin_elementwise_min)
    return (Lanes)__builtin_elementwise_min(__builtin_elementwise_max(values, zero), ceiling);
#elif defined(__wasm__)
    return (Lanes)__builtin_wasm_min_s_i16x8(__builtin_wasm_max_s_i16x8(values, zero), ceiling);
#else
    return (Lanes)__builtin_ia32_pminsw128(__builtin_ia32_pmaxsw128(values, zero), ceiling);
#endif
}

static inline Products lanes_multiply(Lanes one, Lanes other) {
#ifdef __wasm__
    return __builtin_wasm_dot_s_i32x4_i16x8((SignedLanes)one, (SignedLanes)other);
#else
    return __builtin_ia32_pmaddwd128((SignedLanes)one, (SignedLanes)other);
#endif
}

static inline int products_total(Products products) {
    products += (Products){products[2], products[3], products[0], products[1]};
    products += (Products){products[1], products[0], products[3], products[2]};
    return products[0];
}

#else

typedef uint16_t Lanes;
typedef int32_t Products;

static inline Lanes lanes_clip(Lanes lanes, int16_t most) {
    return (Lanes)clamp((int16_t)lanes, 0, most);
}

static inline Products lanes_multiply(Lanes one, Lanes other) {
    return (int16_t)one * (int16_t)other;
}

static inline int products_total(Products products) {
    return products;
}

#endif

#endif
