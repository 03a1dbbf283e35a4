// Ways of not doing the same work twice. None changes a result, or the steps that a move is charged.

// ---- Remembering the results of a function of its arguments alone

// A slot holds its result with these bits flipped, so that a slot of zeros is an empty one.
#define FILLED 0x5A5A5A5A5A5A5A5A
enum { MEMO_SLOTS = 1 << 14, MEMO_PROBES = 4 };

// Each row is a slot followed by its arguments. Gives NULL if there is no room for these.
INLINE V *memo_slot(V *rows, const V *arguments, int count) {
    uint64_t spot = 0;
    for (int place = 0; place < count; place++) spot = (spot + arguments[place]) * GOLDEN;
    for (int probe = 0; probe < MEMO_PROBES; probe++) {
        V *row = rows + ((spot >> 40) + probe) % MEMO_SLOTS * (count + 1);
        if (!row[0]) copy_items(row + 1, arguments, count);
        bool is_own = true;
        for (int place = 0; place < count; place++) is_own &= row[place + 1] == arguments[place];
        if (is_own) return row;
    }
    return NULL;
}

// Filling tables has a budget of its own, as in world.py.
INLINE void swap_budgets(void) {
    V own = steps;
    steps = table_steps, table_steps = own;
}

APART uint32_t begin_filling(void) {
    if (!tables_being_filled++) swap_budgets();
    charged(STEPS_PER_ROUND);
    return top;
}

// All that was allocated since `mark` served this result alone.
APART V remember(V *slot, V result, bool nested, uint32_t mark) {
    if (!--tables_being_filled) swap_budgets();
    if (nested) {
        if (!slot || top - mark > LASTING_END - lasting_top) return result;
        evacuation_top = lasting_top;
        evacuate(&result);
        evacuate_contents(lasting_top);
        lasting_top = evacuation_top;
    }
    if (slot) *slot = result ^ FILLED;
    return result;
}

// ---- Distances on a large board, as in support.py

typedef struct {
    V links, origin, *away;
} Distances;

static Distances recent_distances[RECENT_DISTANCES];  // the latest first

static V *made_latest(int place) {
    Distances latest = recent_distances[place];
    memmove(recent_distances + 1, recent_distances, place * sizeof latest);
    return (*recent_distances = latest).away;
}

static V *search_from(V links, V origin) {
    uint32_t mark = begin_filling();
    V row = metered(distances(links, origin));
    V *away = realloc(made_latest(RECENT_DISTANCES - 1), length(row) * sizeof(V));
    if (!away) outgrown();
    *recent_distances = (Distances){links, origin, memcpy(away, items(row), length(row) * sizeof(V))};
    remember(NULL, NONE, false, mark);
    release(mark);
    return away;
}

APART V distance_between(V links, V start, V end) {
    below(start, length(links)), below(end, length(links));
    for (int place = 0; place < RECENT_DISTANCES; place++) {
        Distances known = recent_distances[place];
        if (known.links == links && (known.origin == start || known.origin == end))
            return made_latest(place)[known.origin == start ? end : start];
    }
    search_from(links, end);
    return search_from(links, start)[end];
}

#define RECALLED(slot, nested, work)        \
    (unlikely(!slot || !*slot) ? ({         \
        uint32_t mark = begin_filling();    \
        remember(slot, work, nested, mark); \
    })                                      \
                               : *slot ^ FILLED)

// ---- Reusing a value until a field that it reads is changed. See compiler/c/reuse.py.

enum { KEPT_PER_VALUE = 1024, KEPT_WORDS = 3 };
static uint64_t eras[REUSED_VALUES + 1];  // of each value; what was kept in an earlier one is stale
static World *reader;                     // the world that they were read from
static bool is_inspecting;                // Invariants are not timed, so they must not do the game's work for it.

static void forget_values(World *s) {
    reader = s;
    for (int value = 0; value < REUSED_VALUES; value++) eras[value]++;
}

#define CHANGE(cell, what, outdate)                     \
    do {                                                \
        V value = what, *place = &cell;                 \
        if (*place != value) *place = value, outdate(); \
    } while (0)

typedef struct {
    uint64_t era;
    V result, cost;
} Kept;

// Each row is a result followed by its arguments. A row that has other arguments is taken over.
INLINE Kept *kept_for(V *rows, const V *arguments, int count) {
    uint64_t spot = 0;
    for (int place = 0; place < count; place++) spot = spot * 229 + arguments[place];
    Kept *kept = (Kept *)(rows + spot % KEPT_PER_VALUE * (KEPT_WORDS + count));
    V *own = (V *)(kept + 1);
    bool is_own = true;
    for (int place = 0; place < count; place++) is_own &= own[place] == arguments[place];
    if (is_own) return kept;
    for (int place = 0; place < count; place++) own[place] = arguments[place];
    return kept->era = 0, kept;
}

#define REUSED(kept, number, work)                                                        \
    ({                                                                                    \
        V result, before = steps;                                                         \
        if (kept->era == eras[number] && kept->cost <= before)                            \
            result = kept->result, steps -= kept->cost;                                   \
        else if (result = work, !INVARIANTS || !is_inspecting)                            \
            kept->era = eras[number], kept->result = result, kept->cost = before - steps; \
        result;                                                                           \
    })

// ---- Searching a list, and stopping only at every fourth item: a few more cost less than a wrong guess

#define SEARCH(loop, test, outcome)                                   \
    do {                                                              \
        bool is_found = false;                                        \
        int tried = 0;                                                \
        loop {                                                        \
            if (unlikely(tried == 4) && (tried = 0, is_found)) break; \
            is_found |= test, tried++;                                \
        }                                                             \
        if (is_found) outcome;                                        \
    } while (0)
