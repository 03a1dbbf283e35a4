// Indexes: for each value of a field, the things that hold it. See compiler/c/indexes.py.

enum { MOST_INDEX_WORDS = 16 };

#define LENGTH_OF(array) (sizeof(array) / sizeof *(array))

INLINE V row_for(V value, V values) { return value == NONE ? values : below(value, values); }

#define BIT_FOR(rows, owner, value) \
    rows[row_for(value, LENGTH_OF(rows) - 1)][(uint64_t)owner / 64] ^= (uint64_t)1 << (uint64_t)owner % 64
#define INDEX(cells, rows)        \
    memset(rows, 0, sizeof rows); \
    for (size_t owner = 0; owner < LENGTH_OF(cells); owner++) BIT_FOR(rows, owner, cells[owner])
#define REINDEX(cells, rows, whose, what)                                                      \
    do {                                                                                       \
        V owner = whose, value = what;                                                         \
        BIT_FOR(rows, owner, cells[owner]), BIT_FOR(rows, owner, value), cells[owner] = value; \
    } while (0)

// Those of a constant set of things that are in one row of an index or, with `flip`, are not.
typedef struct {
    const uint64_t *row;
    uint64_t flip;
    const uint64_t *among;
    int words;
} Holders;

#define HOLDERS(row, flip, among) ((Holders){row, flip, among, LENGTH_OF(among)})

INLINE uint64_t word_of(Holders holders, int word) { return (holders.row[word] ^ holders.flip) & holders.among[word]; }

typedef struct {
    Holders holders;
    uint64_t bits;
    V first;  // the thing that bit 0 stands for
} HolderCursor;

INLINE bool next_holder(HolderCursor *cursor, V *thing) {
    while (unlikely(!cursor->bits)) {
        if ((cursor->first += 64) == 64 * cursor->holders.words) return false;
        cursor->bits = word_of(cursor->holders, (uint64_t)cursor->first / 64);
    }
    *thing = cursor->first + __builtin_ctzll(cursor->bits);
    cursor->bits &= cursor->bits - 1;
    return true;
}

#define FOR_HOLDERS(thing, holders) \
    for (HolderCursor thing##at = {holders, word_of(holders, 0)}; next_holder(&thing##at, &thing);)

// ---- Collecting all the holders, four things at a time, with no branch on which they are

// For each pattern of four bits: where its ones are, and how many.
static const Four ONES[16] = {{0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
                              {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
static const V COUNT_OF_ONES[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

INLINE void append_holders(Draft *draft, Holders holders) {
    if (draft->end - draft->next < 64 * holders.words) *draft = with_room(*draft, 64 * holders.words);
    for (int word = 0; word < holders.words; word++) {
        uint64_t bits = word_of(holders, word);
        if (!bits) continue;
        Four first = (Four){0} + 64 * word;
#pragma GCC unroll 16
        for (int part = 0; part < 16; part++, bits >>= 4, first += 4) {
            *(Four *)draft->next = ONES[bits & 15] + first;
            draft->next += COUNT_OF_ONES[bits & 15];
        }
    }
}

// ---- Offering an action with each holder as its only argument

// Random play needs only one of the moves, so one such run of them is counted and left unwritten.
static bool may_leave_unwritten;
static struct {
    Move *first;
    V count, action, words;
    uint64_t bits[MOST_INDEX_WORDS];
} unwritten;

INLINE void offer_holders(V action, Holders holders) {
    Move *move = listed_end;
    expect_moves(64 * holders.words);
    if (may_leave_unwritten && !unwritten.count) {
        unwritten.first = move, unwritten.action = action, unwritten.words = holders.words;
        for (int word = 0; word < holders.words; word++)
            move += __builtin_popcountll(unwritten.bits[word] = word_of(holders, word));
        unwritten.count = move - unwritten.first;
    } else {
        V thing;
        FOR_HOLDERS (thing, holders) move->action = action, move++->arguments[0] = thing;
    }
    listed_end = move;
}

// Where the one is that has so many ones below it.
INLINE int place_of_one(uint64_t bits, V ones_below) {
#if defined __BMI2__ && defined __x86_64__
    return __builtin_ctzll(__builtin_ia32_pdep_di((uint64_t)1 << ones_below, bits));
#else
    while (ones_below--) bits &= bits - 1;
    return __builtin_ctzll(bits);
#endif
}

INLINE Move *written(Move *move) {
    if (!unlikely(unwritten.count) || !between(move - unwritten.first, 0, unwritten.count - 1)) return move;
    V word = 0, rest = move - unwritten.first;
    for (V each = 0, left = rest; each < unwritten.words - 1; each++) {
        left -= __builtin_popcountll(unwritten.bits[each]);
        word += left >= 0, rest = left >= 0 ? left : rest;
    }
    move->action = unwritten.action, move->arguments[0] = 64 * word + place_of_one(unwritten.bits[word], rest);
    return move;
}

// ---- A list of things under 64, as a set

// Those of the lists that stay for good are worked out once, and kept at the list's own place. A list of such lists has
// 1 there, and then the set of each of its items.
static uint64_t lasting_sets[LASTING_END + 4];

APART uint64_t make_set(V list) {
    uint64_t set = 0;
    EACH (thing, list) set |= (uint64_t)1 << below(thing, 64);
    if ((uint32_t)list < LASTING_END) lasting_sets[(uint32_t)list] = set;
    return set;
}

INLINE bool has_holder(V list, const uint64_t *row, uint64_t flip) {
    uint64_t set = (uint32_t)list < LASTING_END ? lasting_sets[(uint32_t)list] : 0;
    return (unlikely(!set) ? make_set(list) : set) & (*row ^ flip);
}

RARE void make_sets(V lists) {
    if (!length(lists) || (uint32_t)lists >= LASTING_END) return;
    for (V place = 0; place < length(lists); place++) lasting_sets[lists + 1 + place] = make_set(items(lists)[place]);
    lasting_sets[lists] = 1;
}

// Whether there are lists, and each is known to have a holder. It looks at four at a time.
INLINE bool all_have_holders(V lists, const uint64_t *row, uint64_t flip) {
    if (unlikely((uint32_t)lists >= LASTING_END || !lasting_sets[(uint32_t)lists])) return make_sets(lists), false;
    Four lacks = {0}, left = length(lists) - (Four){0, 1, 2, 3};
    for (V place = 0; place < length(lists); place += 4, left -= 4)
        lacks |= ((*(Four *)&lasting_sets[lists + 1 + place] & (V)(*row ^ flip)) == 0) & (left > 0);
    return !(lacks[0] | lacks[1] | lacks[2] | lacks[3]);
}
