// Values, arithmetic, the step budget, and the two ways in which native play can stop short.
//
// Read these headers in the order in which a generated engine includes them: numbers, heap, lists, graphs, networks,
// trails, world, shortcuts, indexes, then the game itself, then machine, sampling, positions, bots, the search
// (judging, arena, tree, search), exports and serving.

#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __OPTIMIZE__
#define INLINE static inline __attribute__((always_inline))
#else
#define INLINE static
#endif
#define APART static __attribute__((noinline))
#define RARE static __attribute__((noinline, cold))
#define unlikely(test) __builtin_expect(!!(test), 0)

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

// Every value is one word: a number, a truth value, a thing's index, or where a list or record is in the heap.
typedef int64_t V;

// The one word that is not a number. Its low half is 0, so read as a list it is the empty one.
#define NONE INT64_MIN

// A fault is only detected here. The Python engine replays the move to say what it was and where, so that the wording
// exists once. It also takes over a move that outgrows this engine's own fixed sizes.
enum Trouble { FAULT = 1, OUTGROWN };
static jmp_buf rescue;

// The engines remember different results, so what goes wrong while working one out here may not go wrong there.
static int tables_being_filled;

RARE _Noreturn void fault(void) { longjmp(rescue, tables_being_filled ? OUTGROWN : FAULT); }
RARE _Noreturn void outgrown(void) { longjmp(rescue, OUTGROWN); }

INLINE V confirm(V value, bool holds) {
    if (unlikely(!holds)) fault();
    return value;
}

INLINE V present(V value) { return confirm(value, value != NONE); }
INLINE V insist(V refusal) { return confirm(refusal, refusal == NONE); }

// An index into `count` cells. None is out of range too.
INLINE V below(V index, uint64_t count) { return confirm(index, (uint64_t)index < count); }

// ---- Arithmetic

#define ARITHMETIC(name, operation, trouble)                                                              \
    INLINE V name(V one, V other) {                                                                       \
        V result;                                                                                         \
        if (unlikely(__builtin_##operation##_overflow(one, other, &result) || result == NONE)) trouble(); \
        return result;                                                                                    \
    }

ARITHMETIC(fitting_add, add, fault)
ARITHMETIC(fitting_sub, sub, fault)
ARITHMETIC(fitting_mul, mul, fault)
// A sum inside another sum or a comparison may be as large as it likes, but not here.
ARITHMETIC(plus, add, outgrown)
ARITHMETIC(minus, sub, outgrown)
ARITHMETIC(times, mul, outgrown)

INLINE V least(V one, V other) { return one < other ? one : other; }
INLINE V most(V one, V other) { return one > other ? one : other; }
INLINE bool between(V number, V low, V high) { return low <= number && number <= high; }

INLINE V quotient(V one, V other) {
    V whole = present(one) / confirm(other, other != 0);
    return whole - (one % other != 0 && (one < 0) != (other < 0));
}

INLINE V modulo(V one, V other) {
    V rest = present(one) % confirm(other, other != 0);
    return rest != 0 && (rest < 0) != (other < 0) ? rest + other : rest;
}

// SplitMix64, as in chance.py.
#define GOLDEN 0x9E3779B97F4A7C15u

INLINE uint64_t scrambled(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

INLINE V roll(uint64_t *dice, uint64_t sides) {
    return (V)((unsigned __int128)scrambled(*dice += GOLDEN) * sides >> 64);
}

// ---- The step budget. STEPS and the other limits of limits.py are defined on the compiler's command line.

static V steps, table_steps;

INLINE void refill_budgets(void) { steps = table_steps = STEPS; }

INLINE void charge(void) {
    if (unlikely((steps -= STEPS_PER_ROUND) < 0)) fault();
}

INLINE V charged(V items) { return confirm(items, (steps -= items) >= -STEPS); }

// Well short of where Python runs out of stack, so that Python alone decides how deep is too deep.
enum { DEEPEST = 100 };
static int depth;

INLINE int descend(void) {
    if (unlikely(++depth > DEEPEST)) outgrown();
    return 0;
}

INLINE void ascend(int *unused) { depth--; }

#define RECURSIVE int level __attribute__((cleanup(ascend))) = descend()
