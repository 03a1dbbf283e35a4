// Lists and records never change once built, so all positions share one heap. Making one moves a pointer, and between
// moves a copying collector (Cheney's) drops what no position holds.

// The heap starts with the empty list, the game's constants and remembered results, which stay for good.
enum {
    EMPTY = 0,
    LASTING_END = CONSTANT_WORDS + (1 << 21),
    SPACE_WORDS = 1 << 23,
    NURSERY_WORDS = 1 << 15,  // between two collections; small enough to stay in the processor's cache
};
static V heap[LASTING_END + 2 * SPACE_WORDS];
static uint32_t lasting_top = CONSTANT_WORDS, top = LASTING_END, space_end = LASTING_END + SPACE_WORDS;
static uint32_t collection_due = LASTING_END + NURSERY_WORDS;

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#define OPEN(start, words) ASAN_UNPOISON_MEMORY_REGION(heap + (start), (words) * sizeof(V))
#define CLOSE(start, words) ASAN_POISON_MEMORY_REGION(heap + (start), (words) * sizeof(V))
#else
#define OPEN(start, words) (void)0
#define CLOSE(start, words) (void)0
#endif

// The first word holds the length, and a mask of the items that are lists or records themselves.
// The mask's last bit stands for all later items too.
typedef uint32_t Nesting;
#define FLAT 0u
#define NESTED UINT32_MAX
#define MOVED UINT32_MAX  // as a length; the new place is where the mask was

#define HEADER(length, nesting) (V)((uint64_t)(nesting) << 32 | (uint32_t)(length))

INLINE V length(V list) { return (uint32_t)heap[(uint32_t)list]; }
INLINE Nesting nesting_of(V list) { return (uint64_t)heap[(uint32_t)list] >> 32; }
INLINE V *items(V list) { return heap + (uint32_t)list + 1; }
INLINE bool is_nested(Nesting nesting, V place) { return nesting >> least(place, 31) & 1; }

#define FOR(item, list)                                                                   \
    for (const V *item##at = items(list), *item##end = item##at + (uint32_t)item##at[-1]; \
         item##at < item##end && (item = *item##at, true); item##at++)
#define EACH(item, list)                                     \
    for (V item, item##once = 1; item##once; item##once = 0) \
        FOR (item, list)

INLINE V reserve(V words) {
    if (unlikely(words > space_end - top)) outgrown();
    OPEN(top, words);
    top += words;
    return top - words;
}

INLINE void release(uint32_t mark) {
    CLOSE(mark, top - mark);
    top = mark;
}

// Memory outside the heap.
static void *resized(void *memory, size_t bytes) {
    if (!(memory = realloc(memory, bytes))) outgrown();
    return memory;
}

// Working space that lasts until the next collection.
static void *scratch(size_t count, size_t size) {
    V words = (V)((count * size + sizeof(V) - 1) / sizeof(V));
    return memset(heap + reserve(words), 0, words * sizeof(V));
}

INLINE V allocate(V count, Nesting nesting) {
    V list = reserve(count + 1);
    heap[list] = HEADER(count, nesting);
    return list;
}

// Nearly all lists are so short that calling memcpy would cost more than the copying.
INLINE void copy_items(V *to, const V *from, V count) {
    for (V place = 0; place < count; place++) {
        to[place] = from[place];
        __asm__("");
    }
}

// The compiler makes of this what the processor has: one register with AVX2, two with SSE2 or NEON, or plain words.
typedef V Four __attribute__((vector_size(4 * sizeof(V)), aligned(sizeof(V)), may_alias));

// For a list that may well be long. The last four overlap those before them.
INLINE void copy_many(V *to, const V *from, V count) {
    if (count < 4) return copy_items(to, from, count);
    for (V place = 0; place < count - 4; place += 4) {
        *(Four *)(to + place) = *(const Four *)(from + place);
        __asm__("");
    }
    *(Four *)(to + count - 4) = *(const Four *)(from + count - 4);
}

static V list_of(const V *cells, V count, Nesting nesting) {
    V list = allocate(count, nesting);
    copy_items(items(list), cells, count);
    return list;
}

#define RECORD(nesting, ...) list_of((V[]){__VA_ARGS__}, sizeof((V[]){__VA_ARGS__}) / sizeof(V), nesting)

// ---- Comparing. A value that holds another twice over can be far larger than the memory that it takes.

static V comparisons_left;

INLINE void look_inside(V list, int level) {
    if (level == 0) comparisons_left = STEPS;
    if (unlikely(level > DEEPEST || (comparisons_left -= length(list)) < 0)) outgrown();
}

// Below, at or above 0, as in a dictionary. None comes first.
static int order_at(V one, V other, bool nested, int level) {
    if (!nested || one == other || one == NONE || other == NONE) return (one > other) - (one < other);
    look_inside(one, level);
    Nesting nesting = nesting_of(one) | nesting_of(other);
    for (V place = 0; place < least(length(one), length(other)); place++) {
        if (items(one)[place] == items(other)[place]) continue;
        int verdict = order_at(items(one)[place], items(other)[place], is_nested(nesting, place), level + 1);
        if (verdict) return verdict;
    }
    return (length(one) > length(other)) - (length(one) < length(other));
}

INLINE int order(V one, V other) { return order_at(one, other, true, 0); }
INLINE bool same(V one, V other, bool nested) { return one == other || (nested && order(one, other) == 0); }

static uint64_t digest(V value, bool nested, int level) {
    if (!nested || value == NONE) return scrambled(value);
    look_inside(value, level);
    uint64_t sum = length(value) + 1;
    for (V place = 0; place < length(value); place++) {
        V part = items(value)[place];
        sum = (sum << 23 | sum >> 41) * GOLDEN;
        sum += is_nested(nesting_of(value), place) && part != NONE ? digest(part, true, level + 1) : (uint64_t)part;
    }
    return scrambled(sum);
}

// ---- Collecting

static uint32_t evacuation_top;
static V collections;

// Moves one list to `evacuation_top`, but not yet the lists that it holds.
INLINE void evacuate(V *holder) {
    V list = *holder;
    if (list < LASTING_END) return;
    if (length(list) != MOVED) {
        V words = length(list) + 1;
        OPEN(evacuation_top, words);
        copy_many(heap + evacuation_top, heap + list, words);
        heap[list] = HEADER(MOVED, evacuation_top);
        evacuation_top += words;
    }
    *holder = nesting_of(list);
}

static void evacuate_contents(uint32_t list) {
    for (; list < evacuation_top; list += length(list) + 1)
        for (V place = 0, count = nesting_of(list) ? length(list) : 0; place < count; place++)
            if (is_nested(nesting_of(list), place)) evacuate(&items(list)[place]);
}

static void collect(void evacuate_roots(void)) {
    uint32_t old_start = space_end - SPACE_WORDS, start = old_start == LASTING_END ? space_end : LASTING_END;
    evacuation_top = start, collections++;
    evacuate_roots();
    evacuate_contents(start);
    release(old_start);
    top = evacuation_top;
    space_end = start + SPACE_WORDS;
    collection_due = least(top + NURSERY_WORDS + 2 * (top - start), top + (space_end - top) / 2);
}
