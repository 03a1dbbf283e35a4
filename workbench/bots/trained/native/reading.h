// Counts the features of a position as one seat sees it, as in reading.py. layout.py says what the steps mean.
//
// A move changes few fields. So each seat has a reader, which remembers the last position that it read, and takes again
// only the steps that depend on a field which has changed.

enum {
    MOST_ENTRIES = 1 << 14,
    MOST_DEPTH = 12,
    MOST_SPACES = 1024,
    MOST_FIELDS = 4096,
    FARTHEST = 4,
    WIDEST_GROUP = 3
};
enum Side { MINE, RIVALS, NOBODYS };
enum Operation {
    MEMBERS,
    OTHERS,
    ASKED,
    PHASES,
    SPENT,
    LEAD,
    SPACES,
    CELL,
    CELLS,
    ITEMS,
    AFTER,
    PART,
    LENGTH,
    MY_PLACE,
    LOOK_UP,
    SCATTER,
    GROUP,
    IF_SEEN,
    IF_OWNED,
    IF_OUTSIDE,
    BY_CLASS,
    BY_MY_CLASS,
    BY_SIDE,
    BY_DISTANCE,
    COUNT,
    SUM,
    MOST,
    TRAITS,
    VARIETY,
};

// They are in the order of a walk down the tree.
typedef const struct {
    V operation, depth;
    uint64_t watched;
    V field, other, classes, first, end;
    const V *table;
    V table_length;
} Step;

typedef const struct {
    V spaces, claim_count;
    const uint8_t *distances;  // from each space to each
    const struct Claim {
        V kind, owner, place;
    } *claims;
} Territory;

typedef const struct {
    V step_count, features;
    Step *steps;
    Territory *territories;
    const V *watch_bits;  // of each field: its bit, negated if it holds lists; 0 if no step reads it
    V limit_count;
    const V *limits;
    V has_secrets;
} Layout;

#define ALWAYS ((uint64_t)1 << 62)

typedef struct {
    V subject, value, index;
} Entry;

static Services *engine;
static Layout *layout;
static const Network *network;

// The position that is being read.
static World *world;
static Status status;
static const V *cells[MOST_FIELDS];
static V cell_counts[MOST_FIELDS], lead;

INLINE V length(V list) { return (uint32_t)engine->heap[(uint32_t)list]; }
INLINE const V *items(V list) { return engine->heap + (uint32_t)list + 1; }
#define EACH(item, list) \
    for (const V *item = items(list), *item##end = item + (uint32_t)item[-1]; item < item##end; item++)

static void *resized(void *memory, size_t bytes) {
    if (!(memory = realloc(memory, bytes))) engine->give_up();
    return memory;
}

// ---- Whose each space of a board is, and how far it is from each side's

static Territory *surveyed;
static uint8_t holder[MOST_SPACES], away[2][MOST_SPACES];

static void survey(Territory *land, V seat) {
    if (surveyed == land) return;
    surveyed = land;
    V spaces = land->spaces;
    memset(holder, NOBODYS, spaces), memset(away[MINE], UINT8_MAX, spaces), memset(away[RIVALS], UINT8_MAX, spaces);
    for (const struct Claim *claim = land->claims; claim < land->claims + land->claim_count; claim++)
        EACH (thing, engine->members(world, claim->kind)) {
            V owner = cells[claim->owner][*thing], space = claim->place < 0 ? *thing : cells[claim->place][*thing];
            if (owner == NONE || space == NONE || !away[owner != seat][space]) continue;
            uint8_t *restrict nearest = away[owner != seat];
            const uint8_t *restrict from = land->distances + space * spaces;
            for (V other = 0; other < spaces; other++)
                nearest[other] = from[other] < nearest[other] ? from[other] : nearest[other];
            holder[space] = least(holder[space], owner != seat);
        }
}

// ---- Steps

INLINE V side_of(V player, V seat) { return player == NONE ? NOBODYS : player != seat; }
INLINE V class_of(Step *step, V thing) {
    return (uint64_t)thing < (uint64_t)step->table_length ? step->table[thing] : -1;
}
INLINE V bounded(V number) { return most(-MOST_COUNT, least(number, MOST_COUNT)); }

static V position_in(V list, V wanted) {
    EACH (item, list)
        if (*item == wanted) return item - items(list);
    return -1;
}

// Of the seat, or of everyone if the key has no player at `place`.
static V times_spent(V allowance, V place, V seat) {
    V ledger = allowance < engine->allowances ? status.spent[allowance] : 0, times = 0;
    for (const V *pair = items(ledger); pair < items(ledger) + length(ledger); pair += 2)
        if (place < 0 || (pair[0] >> (KEY_ALLOWANCE_BITS + KEY_THING_BITS * place)) % (1 << KEY_THING_BITS) == seat)
            times += pair[1];
    return times;
}

#define ENTRIES for (const Entry *e = in; e < in_end; e++)
#define PAIRS(pair, thing) \
    for (const V *pair = table + table[thing], *pair##end = table + table[(thing) + 1]; pair < pair##end; pair += 2)

// Gives the end of the entries that come out of a step.
INLINE Entry *take_step(Step *step, V seat, const Entry *in, const Entry *in_end, Entry *restrict out) {
    const Entry *limit = out + MOST_ENTRIES;
    const V field = step->field, other = step->other, classes = step->classes, *table = step->table;
#define PASS_IF(is_kept, subject, value, class)                       \
    do {                                                              \
        if (unlikely(out == limit)) engine->give_up();                \
        *out = (Entry){subject, value, e->index * classes + (class)}; \
        out += is_kept;                                               \
    } while (0)
#define PASS(new_subject, new_value, class) PASS_IF(out->value != NONE, new_subject, new_value, class)
    switch ((enum Operation)step->operation) {
        case MEMBERS:
            ENTRIES EACH (thing, engine->members(world, other)) PASS(*thing, *thing, 0);
            break;
        case OTHERS:
            ENTRIES for (V player = 0; player < status.players; player++) PASS_IF(player != seat, player, player, 0);
            break;
        case ASKED:
            ENTRIES for (V place = 0; place < status.asked; place++) PASS(0, status.seats[place], status.sites[place]);
            break;
        case PHASES:
            ENTRIES for (V phase = 0; phase < classes; phase++) PASS_IF(status.running[phase] > 0, 0, 1, phase);
            break;
        case SPENT:
            ENTRIES for (V place = 0; place < classes; place++)
                PASS_IF(out->value > 0, 0, times_spent(table[2 * place], table[2 * place + 1], seat), place);
            break;
        case LEAD:
            ENTRIES PASS(0, lead, 0);
            break;
        case SPACES:
            survey(&layout->territories[other], seat);
            ENTRIES for (V space = 0, spaces = surveyed->spaces; space < spaces; space++) PASS_IF(
                (holder[space] == field) & (field != NOBODYS || away[MINE][space] <= FARTHEST), space, space, 0);
            break;
        case CELL:
            ENTRIES for (V key = 0; key < classes; key++)
                PASS(e->subject, cells[field][other * e->value * classes + key], key);
            break;
        case CELLS:
            ENTRIES for (V place = 0; place < step->table_length; place++)
                PASS(e->subject, cells[table[place]][e->value], 0);
            break;
        case ITEMS:
            ENTRIES EACH (item, e->value) PASS(*item, *item, 0);
            break;
        case AFTER:
            ENTRIES for (V start = position_in(e->value, *cells[field]) + 1, place = start; place < length(e->value);
                         place++) PASS(items(e->value)[place], items(e->value)[place], place > start);
            break;
        case PART:
            ENTRIES PASS(e->subject, items(e->value)[other], 0);
            break;
        case LENGTH:
            ENTRIES PASS(e->subject, length(e->value), 0);
            break;
        case MY_PLACE:
            ENTRIES PASS(e->subject, position_in(e->value, seat) + 1, 0);
            break;
        case LOOK_UP:
            ENTRIES PASS(e->subject, class_of(step, e->value), 0);
            break;
        case SCATTER:
            ENTRIES PAIRS (pair, e->value) PASS(*pair, *pair, 0);
            break;
        case GROUP: {
            Territory *land = &layout->territories[other];
            ENTRIES {
                V space = cells[field][e->subject], within[WIDEST_GROUP + 2] = {0};
                if (space == NONE) continue;
                for (const Entry *each = in; each < in_end; each++) {
                    V own = cells[field][each->subject];
                    if (own != NONE)
                        within[least(land->distances[space * land->spaces + own], WIDEST_GROUP + 1)] += each->value;
                }
                for (V radius = 1; radius <= WIDEST_GROUP; radius++)
                    PASS(e->subject, within[radius] += within[radius - 1], radius - 1);
            }
            break;
        }
        case IF_SEEN:
            ENTRIES PASS_IF(engine->viewers(world, field, other ? e->value : NONE) >> seat & 1, e->subject, e->value,
                            0);
            break;
        case IF_OWNED:
            ENTRIES PASS_IF(side_of(cells[field][e->value], seat) == other, e->subject, e->value, 0);
            break;
        case IF_OUTSIDE:
            ENTRIES PASS_IF(position_in(cells[other][seat], cells[field][e->value]) < 0, e->subject, e->value, 0);
            break;
        case BY_CLASS:
            ENTRIES {
                V class = class_of(step, e->value);
                PASS_IF(class >= 0, e->subject, e->subject, class);
            }
            break;
        case BY_MY_CLASS: {
            V class = class_of(step, cells[field][seat]);
            ENTRIES PASS_IF(class >= 0, e->subject, e->value, class);
            break;
        }
        case BY_SIDE:
            ENTRIES PASS_IF(true, e->subject, e->subject, e->value != seat);
            break;
        case BY_DISTANCE:
            survey(&layout->territories[other], seat);
            ENTRIES {
                V space = field < 0 ? e->subject : cells[field][e->subject];
                for (V radius = space == NONE ? classes : away[*table][space]; radius < classes; radius++)
                    PASS(e->subject, e->value, radius);
            }
            break;
        default:
            break;
    }
    return out;
}

static uint16_t tallies[MOST_FEATURES];

INLINE void add(uint16_t *count, V amount) { *count = least(*count + amount, MOST_COUNT); }

INLINE void tally(Step *step, const Entry *in, const Entry *in_end) {
    const V *table = step->table;
    uint16_t *own = tallies + step->first;
    memset(own, 0, 4 * sizeof *own);  // A step's features come in fours, and most have just one four.
    if (step->end - step->first > 4) memset(own, 0, (step->end - step->first) * sizeof *own);
    switch ((enum Operation)step->operation) {
        case COUNT:
            ENTRIES add(own + e->index, 1);
            break;
        case SUM:
            ENTRIES add(own + 2 * e->index + (e->value < 0), llabs(bounded(e->value)));
            break;
        case MOST:
            ENTRIES {
                uint16_t *count = own + 2 * e->index + (e->value < 0);
                *count = most(*count, llabs(bounded(e->value)));
            }
            break;
        case TRAITS:
            ENTRIES PAIRS (pair, e->value) add(own + e->index * step->classes + pair[0], pair[1]);
            break;
        case VARIETY: {
            uint64_t found = 0;
            ENTRIES found |= (uint64_t)1 << (e->index & 63);
            *own = __builtin_popcountll(found);
            break;
        }
        default:
            break;
    }
}

// ---- Readers

static struct Reader {
    Sums sums;
    bool is_open;
    V collections;
    struct Seen {
        V *cells, count, room;
    } seen[MOST_FIELDS];
    uint16_t counts[MOST_FEATURES];
} readers[SERVED_SEATS];

static void close_readers(void) {
    for (int seat = 0; seat < SERVED_SEATS; seat++) readers[seat].is_open = false;
}

// A list never changes, so two cells that hold the same word hold the same list, unless the collector has moved lists.
INLINE uint64_t take_changes(struct Reader *reader) {
    uint64_t changed = ALWAYS;
    bool has_moved = reader->collections != *engine->collections;
    reader->collections = *engine->collections;
    for (V field = 0, fields = engine->fields; field < fields; field++) {
        V bit = layout->watch_bits[field], count = cell_counts[field];
        if (!bit) continue;
        struct Seen *seen = &reader->seen[field];
        if (seen->count == count && !(has_moved && bit < 0)) {
            V difference = 0;
            for (V place = 0; place < count; place++) difference |= seen->cells[place] ^ cells[field][place];
            if (!difference) continue;
        }
        if (count > seen->room) seen->cells = resized(seen->cells, 2 * count * sizeof(V)), seen->room = 2 * count;
        if ((seen->count = count)) memcpy(seen->cells, cells[field], count * sizeof(V));
        changed |= llabs(bit);
    }
    return changed;
}

// Brings the reader's counts and sums up to date. Each pass is free of branches that a processor cannot foresee.
INLINE void take_tallies(struct Reader *reader, Step **steps, V step_count) {
    static int fours[MOST_FEATURES / 4 + 1], features[MOST_FEATURES + 1];
    uint16_t *counts = reader->counts;
    V four_count = 0, feature_count = 0;
    for (V place = 0; place < step_count; place++)
        for (V first = steps[place]->first, end = steps[place]->end; first < end; first += 4)
            fours[four_count] = first, four_count += memcmp(counts + first, tallies + first, 4 * sizeof *counts) != 0;
    for (V place = 0; place < 4 * four_count; place++) {
        int feature = features[feature_count] = fours[place / 4] + place % 4;
        feature_count += counts[feature] != tallies[feature];
    }
    Sums sums = reader->sums;
    for (V place = 0; place < feature_count; place++) {
        int feature = features[place];
        const Sums *old = row_for(network, feature, counts[feature]),
                   *new = row_for(network, feature, tallies[feature]);
        UNITS sums.unit[unit] += new->unit[unit] - old->unit[unit];
        counts[feature] = tallies[feature];
        KEEP_LOOP;
    }
    reader->sums = sums;
}

// Reads `world`, whose `status`, `cells` and `lead` must be at hand.
static struct Reader *read_position(V seat) {
    static Entry entries[MOST_DEPTH + 1][MOST_ENTRIES + 1];
    Entry *ends[MOST_DEPTH + 1];
    struct Reader *reader = &readers[seat];
    uint64_t changed = take_changes(reader);
    if (!reader->is_open) {
        memset(reader->counts, 0, layout->features * sizeof *reader->counts);
        reader->sums = network->layers->bias, reader->is_open = true, changed = UINT64_MAX;
    }
    entries[0][0] = (Entry){seat, seat, 0}, ends[0] = entries[0] + 1, surveyed = NULL;
    static Step *due[MOST_DEPTH * MOST_FEATURES / 4 + 1];
    V due_count = 0, counting = 0;
    for (Step *step = layout->steps; step < layout->steps + layout->step_count; step++)
        due[due_count] = step, due_count += (step->watched & changed) != 0;
    for (V place = 0; place < due_count; place++) {
        Step *step = due[place];
        V depth = step->depth;
        if (step->operation < COUNT)
            ends[depth + 1] = take_step(step, seat, entries[depth], ends[depth], entries[depth + 1]);
        else
            tally(due[counting++] = step, entries[depth], ends[depth]);
    }
    take_tallies(reader, due, counting);
    return reader;
}
