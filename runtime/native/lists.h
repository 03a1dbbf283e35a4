// The primitives on lists, as in support.py.

INLINE V allowed_length(uint64_t count) { return confirm(count, count <= LIST_ITEMS); }
INLINE V metered(V list) { return charged(length(list)), list; }
INLINE V weighed(V list) { return charged(length(list) / 8), list; }
INLINE V part(V list, V place) { return items(list)[below(place, length(list))]; }
INLINE V item(V list, V place) { return part(list, (uint64_t)place - 1); }
INLINE V head(V list) { return length(list) ? items(list)[0] : NONE; }
INLINE V span_length(V low, V high) { return high < low ? 0 : allowed_length((uint64_t)high - low + 1); }

#define FOR_RANGE(number, low, high, is_metered)                                  \
    for (V number##first = low, number##count = span_length(number##first, high), \
           number##done = (is_metered ? charged(number##count) : 0, 0);           \
         number##done < number##count && (number = number##first + number##done, true); number##done++)
#define FOR_ARRAY(item, array) \
    for (size_t item##at = 0; item##at < sizeof array / sizeof(V) && (item = array[item##at], true); item##at++)

static void weigh_parts(V value);

INLINE V weighed_whole(V value) {
    charged(length(value));
    if (nesting_of(value)) weigh_parts(value);
    return value;
}

APART void weigh_parts(V value) {
    RECURSIVE;
    for (V place = 0, count = length(value); place < count; place++)
        if (is_nested(nesting_of(value), place)) weighed_whole(items(value)[place]);
}

APART V span(V low, V high) {
    V list = allocate(span_length(low, high), FLAT);
    for (V place = 0; place < length(list); place++) items(list)[place] = low + place;
    return list;
}

INLINE bool contains(V list, V wanted, bool nested) {
    EACH (each, list)
        if (same(each, wanted, nested)) return true;
    return false;
}

// A list of all the things of a kind mostly has each at its own index.
INLINE bool in_roster(V roster, V thing) {
    return ((uint64_t)thing < (uint64_t)length(roster) && items(roster)[thing] == thing) ||
           contains(roster, thing, false);
}

// Whether a bit is set in a constant set of small numbers.
INLINE bool among(V number, const uint64_t *bits, uint64_t words) {
    return (uint64_t)number < 64 * words && bits[(uint64_t)number / 64] >> (uint64_t)number % 64 & 1;
}

APART V join(V one, V other) {
    V count = allowed_length(length(one) + length(other));
    if (!length(one) || !length(other)) return length(one) ? one : other;
    V list = allocate(count, nesting_of(one) | nesting_of(other));
    copy_many(items(list), items(one), length(one));
    copy_many(items(list) + length(one), items(other), length(other));
    return list;
}

APART V without(V list, V unwanted) {
    for (V place = 0; place < length(list); place++)
        if (same(items(list)[place], unwanted, nesting_of(list))) {
            V rest = allocate(length(list) - 1, nesting_of(list));
            copy_many(items(rest), items(list), place);
            copy_many(items(rest) + place, items(list) + place + 1, length(rest) - place);
            return rest;
        }
    return list;
}

// ---- A list under construction

typedef struct {
    V *start, *next, *end;
} Draft;

INLINE Draft new_list(V room) {
    V *start = items(reserve(room + 1));
    return (Draft){start, start, start + room};
}

APART V *moved_to_more_room(const V *start, V count, V room) {
    V *moved = items(reserve(room + 1));
    copy_many(moved, start, count);
    return moved;
}

INLINE Draft with_room(Draft draft, V more) {
    V count = draft.next - draft.start, *start = moved_to_more_room(draft.start, count, count + more);
    return (Draft){start, start + count, start + count + more};
}

// Writing first and counting afterwards spares a branch that no processor could predict.
INLINE void append_if(Draft *draft, V value, bool is_wanted) {
    if (unlikely(draft->next == draft->end)) *draft = with_room(*draft, 3 * (draft->next - draft->start) + 8);
    *draft->next = value;
    draft->next += is_wanted;
}

INLINE void append(Draft *draft, V value) { append_if(draft, value, true); }

INLINE V freeze(Draft draft, Nesting nesting) {
    draft.start[-1] = HEADER(draft.next - draft.start, nesting);
    if (draft.end == heap + top) release(draft.next - heap);
    return draft.start - 1 - heap;
}

// ---- The bag: a number for each value, all of which go back to 0 at once. One operation uses it at a time.

enum { SMALL_VALUES = 1 << 14, BAG_ITEMS = 1 << 17 };
static struct Pocket {
    uint32_t era;
    int32_t number;
} pockets[SMALL_VALUES + 2 * BAG_ITEMS];
static V pocket_values[2 * BAG_ITEMS];
static uint32_t bag_era, bag_mask;
static bool is_bag_nested;

static void empty_bag(V most_values, Nesting nesting) {
    if (most_values >= BAG_ITEMS) outgrown();
    if (++bag_era == 0) memset(pockets, 0, sizeof pockets), bag_era = 1;
    bag_mask = UINT32_MAX >> (__builtin_clz(most_values | 1) - 1);
    is_bag_nested = nesting;
}

APART struct Pocket *hashed_pocket(V value) {
    uint32_t spot = digest(value, is_bag_nested, 0) & bag_mask;
    while (pockets[SMALL_VALUES + spot].era == bag_era && !same(pocket_values[spot], value, is_bag_nested))
        spot = (spot + 1) & bag_mask;
    pocket_values[spot] = value;
    return &pockets[SMALL_VALUES + spot];
}

INLINE struct Pocket *pocket_of(V value) {
    return !is_bag_nested && (uint64_t)value < SMALL_VALUES ? &pockets[value] : hashed_pocket(value);
}

INLINE int32_t in_bag(V value) {
    struct Pocket *pocket = pocket_of(value);
    return pocket->number & -(pocket->era == bag_era);
}

// Gives the number as it was.
INLINE int32_t add_to_bag(V value, int32_t amount) {
    struct Pocket *pocket = pocket_of(value);
    int32_t before = pocket->number & -(pocket->era == bag_era);
    *pocket = (struct Pocket){bag_era, before + amount};
    return before;
}

// Most lists are of things in their own order. It may fail to see that one has no repeats.
INLINE bool is_plainly_distinct(V list) {
    if (nesting_of(list)) return length(list) < 2;
    for (const V *item = items(list) + 1, *end = items(list) + length(list); item < end; item++)
        if (item[-1] >= item[0]) return false;
    return true;
}

APART V without_repeats(V list) {
    Draft firsts = new_list(length(list));
    empty_bag(length(list), nesting_of(list));
    EACH (each, list) *firsts.next = each, firsts.next += !add_to_bag(each, 1);
    return freeze(firsts, nesting_of(list));
}

APART V distinct(V list) { return is_plainly_distinct(list) ? list : without_repeats(list); }

APART V difference(V list, V unwanted) {
    if (!length(unwanted)) return list;
    Draft kept = new_list(length(list));
    empty_bag(length(list) + length(unwanted), nesting_of(list) | nesting_of(unwanted));
    EACH (each, unwanted) add_to_bag(each, 1);
    EACH (each, list) *kept.next = each, kept.next += add_to_bag(each, -1) <= 0;
    return freeze(kept, nesting_of(list));
}

APART bool is_subset(V some, V whole) { return length(difference(some, distinct(whole))) == 0; }

APART V subsets(V list) {
    V count = length(list), all = allocate(allowed_length((V)1 << least(count, 62)), NESTED), *next = items(all);
    // With the first item as the highest bit, counting down gives each size in the order of a dictionary.
    for (int size = 0; size <= count; size++)
        for (V bits = length(all) - 1; bits >= 0; bits--) {
            if (__builtin_popcountll(bits) != size) continue;
            Draft subset = new_list(count);
            for (V place = 0; place < count; place++)
                append_if(&subset, items(list)[place], bits >> (count - 1 - place) & 1);
            *next++ = freeze(subset, nesting_of(list));
        }
    return all;
}

INLINE void sort_few_places(V *places, V count, const V *keys) {
    for (V sorted = 1; sorted < count; sorted++) {
        V place = places[sorted], *gap = places + sorted;
        for (; gap > places && keys[place] < keys[gap[-1]]; gap--) *gap = gap[-1];
        *gap = place;
    }
}

// A stable merge sort of `places` by their keys.
static void sort_places(V *places, V *spare, V count, V keys) {
    if (count < 2) return;
    if (count <= 16 && !nesting_of(keys)) return sort_few_places(places, count, items(keys));
    V half = count / 2;
    sort_places(places, spare, half, keys);
    sort_places(places + half, spare, count - half, keys);
    copy_items(spare, places, half);
    for (V left = 0, right = half, next = 0; left < half; next++) {
        V one = items(keys)[spare[left]], other = right < count ? items(keys)[places[right]] : one;
        places[next] = (nesting_of(keys) ? order(other, one) < 0 : other < one) ? places[right++] : spare[left++];
    }
}

APART V sort_by(V list, V keys) {
    V count = length(list), sorted = allocate(count, nesting_of(list)), *places = items(sorted);
    for (V place = 0; place < count; place++) places[place] = place;
    sort_places(places, heap + reserve(count / 2), count, keys);
    for (V place = 0; place < count; place++) places[place] = items(list)[places[place]];
    return sorted;
}

// ---- A ledger is a short list of keys, each followed by its number. A key that is missing has 0.

INLINE V entry(V ledger, V key) {
    for (V place = 0; place < length(ledger); place += 2)
        if (items(ledger)[place] == key) return items(ledger)[place + 1];
    return 0;
}

APART V with_entry(V ledger, V key, V number) {
    if (entry(ledger, key) == number) return ledger;
    Draft changed = new_list(length(ledger) + 2);
    for (const V *pair = items(ledger); pair < items(ledger) + length(ledger); pair += 2)
        if (pair[0] != key) append(&changed, pair[0]), append(&changed, pair[1]);
    if (number) append(&changed, key), append(&changed, number);
    return freeze(changed, FLAT);
}
