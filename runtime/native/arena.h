// The memory of one search. Nothing in it moves, and all of it is freed at once.

// Where a search goes when it cannot go on. The Python engine then makes it afresh.
static jmp_buf giving_up;

RARE _Noreturn void give_up(void) { longjmp(giving_up, 1); }

enum { BLOCK_WORDS = 1 << 12, FEWEST_ENTRIES = 1 << 11 };

typedef struct Block {
    struct Block *earlier;
    V words[];
} Block;

typedef struct {
    uint64_t name;
    void *object;
} Entry;

typedef struct {
    Block *latest;
    V *next, words_left;
    Entry *entries;  // a hash table of the objects that have names, at most half full
    size_t named, room;
} Arena;

static void *zeroed(size_t count, size_t size) { return calloc(count, size) ?: (give_up(), NULL); }

// It starts as zeros.
static void *new_object(Arena *arena, size_t bytes) {
    V words = (V)(bytes / sizeof(V) + 1);
    if (unlikely(words > arena->words_left)) {
        Block *block = zeroed(1, sizeof(Block) + most(words, BLOCK_WORDS) * sizeof(V));
        block->earlier = arena->latest, arena->latest = block;
        arena->next = block->words, arena->words_left = most(words, BLOCK_WORDS);
    }
    arena->next += words, arena->words_left -= words;
    return arena->next - words;
}

// A name is 64 well-mixed bits, so two objects are taken never to share one.
INLINE Entry *entry_for(const Arena *arena, uint64_t name) {
    size_t spot = name & (arena->room - 1);
    while (arena->entries[spot].name != name && arena->entries[spot].object) spot = (spot + 1) & (arena->room - 1);
    return &arena->entries[spot];
}

static void make_room(Arena *arena) {
    Entry *old = arena->entries;
    size_t old_room = arena->room, room = most(4 * old_room, FEWEST_ENTRIES);
    arena->entries = zeroed(room, sizeof(Entry)), arena->room = room;
    for (size_t spot = 0; spot < old_room; spot++)
        if (old[spot].object) *entry_for(arena, old[spot].name) = old[spot];
    free(old);
}

// The object with this name, which is made if there is none.
static void *named_object(Arena *arena, uint64_t name, size_t bytes) {
    if (unlikely(2 * arena->named >= arena->room)) make_room(arena);
    Entry *entry = entry_for(arena, name);
    if (!entry->object) *entry = (Entry){name, new_object(arena, bytes)}, arena->named++;
    return entry->object;
}

static void free_arena(Arena *arena) {
    for (Block *block; (block = arena->latest); free(block)) arena->latest = block->earlier;
    free(arena->entries);
}
