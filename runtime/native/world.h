// The whole state of one game, and the operations on it that generated code calls, as in world.py.

enum { MOST_SEATS = 16, MOST_QUESTIONS = 32, MOST_MOVES = 1 << 18, MOST_STACK = 1 << 22 };
enum { THING_BITS = 17, ALLOWANCE_BITS = 12 };
_Static_assert(THINGS <= 1 << THING_BITS, "a thing must fit in a key");

// The frames that are not parts of the game's own routines.
enum { PHASE_ENDS, ASK_AGAIN, TAKE_SEALED, OWN_FRAMES };
// Every word is a possible answer, so these travel beside it.
enum Signal { ANSWERED, AGAIN, NO_MOVE };

typedef struct {
    int site, seat;
    V options;
} Question;

typedef struct World {
    GAME_FIELDS
    uint64_t dice;
    V spent[ALLOWANCES + 1];  // a ledger for each
    V used;                   // spent if the move being made commits
    V known;                  // a ledger of the seats that each thing was revealed to
    V log;                    // see `say`: (earlier, text, audience)
    uint32_t things[FAMILIES], made[STEMS + 1];
    int running[PHASES + 1];
    int players, winners, question_count, answered;  // `winners` and `answered` are masks of seats
    bool is_waiting, is_over, is_sealed;
    enum Signal signal;

    // A new game starts as a copy of all that is above.
    Question questions[MOST_QUESTIONS];
    V answers[MOST_SEATS];  // each a record of an action and its arguments

    // Memory of its own.
    V *stack, *stack_top, *stack_end;  // each frame is its saved locals, then its number
    V *grown[GROWN_FIELDS + 1];        // the fields of things that can be made in play
    uint32_t room[FAMILIES];
    struct World *next, **link;  // all worlds, for the collector
} World;

// ---- How a generated engine describes its game, as in program.py

typedef const struct {
    enum { PLAIN, TRUTH, THING, OPAQUE, LIST, PARTS, TEXT } sort;  // those from OPAQUE on are nested
    int of;  // the kind of a thing, the shape of a list's items, or where a record's shapes start in PART_SHAPES
} Shape;

typedef const struct {
    size_t offset;                        // in the world, or else
    int grown;                            // its place in `grown`; -1 for neither
    int shape, owner_kind, width, count;  // -1 for no owner
    V start, blank;                       // a list of its first cells, and what a new thing has
    bool is_internal, is_secret, is_list, is_pile, is_pointer, is_made_up, is_personal, moves_with_owner;
} Field;

typedef const struct {
    int declared, first_stem, stems;
} Family;

typedef const struct {
    int size, shape;  // of its saved locals, taken as a record
    int first_pile;   // where in SAVED_PILES are the fields that they were read from, or -1
} Frame;

typedef const struct {
    int answer, pile;  // a shape, and a field or -1
    bool is_optional, has_otherwise, holds_names;
} Site;

typedef const struct {
    int arguments;
    Nesting nesting;
    bool interrupts;
} Action;

static Field FIELD_TABLE[FIELDS];
static Family FAMILY_TABLE[FAMILIES];
static Frame FRAME_TABLE[OWN_FRAMES + FRAMES];
static const int FAMILY_OF_KIND[KINDS], PHASE_OF_ALLOWANCE[ALLOWANCES + 1];
static inline V viewers(World *s, int field, V owner);

INLINE V *cells_of(World *s, Field *field) {
    return field->grown < 0 ? (V *)((char *)s + field->offset) : s->grown[field->grown];
}

INLINE V count_cells(World *s, Field *field) {
    return field->grown < 0 ? field->count : (V)s->things[FAMILY_OF_KIND[field->owner_kind]] * field->width;
}

// ---- Things

static void grow_family(World *s, int family, uint32_t things) {
    if (things <= s->things[family]) return;
    uint32_t room = things > s->room[family] ? 2 * things : 0;
    for (Field *field = FIELD_TABLE; field < FIELD_TABLE + FIELDS; field++) {
        if (field->grown < 0 || FAMILY_OF_KIND[field->owner_kind] != family) continue;
        if (room) s->grown[field->grown] = resized(s->grown[field->grown], (size_t)room * field->width * sizeof(V));
        for (V cell = count_cells(s, field); cell < (V)things * field->width; cell++)
            cells_of(s, field)[cell] = field->blank;
    }
    s->things[family] = things;
    if (room) s->room[family] = room;
}

APART V create(World *s, int family, V stem) {
    Family *own = &FAMILY_TABLE[family];
    V serial = s->made[own->first_stem + below(stem, own->stems)]++;
    V index = below(own->declared + serial * own->stems + stem, THINGS);
    grow_family(s, family, index + 1);
    return index;
}

// ---- The stack, phases and the end

RARE void grow_stack(World *s, V words) {
    V height = s->stack_top - s->stack, room = 2 * (height + words) + 64;
    if (room > MOST_STACK) outgrown();
    s->stack = resized(s->stack, room * sizeof(V));
    s->stack_top = s->stack + height, s->stack_end = s->stack + room;
}

INLINE V *push(World *s, int frame, V size) {
    if (unlikely(s->stack_end - s->stack_top <= size)) grow_stack(s, size + 1);
    V *saved = s->stack_top;
    saved[size] = frame;
    s->stack_top += size + 1;
    return saved;
}

#define SAVE(frame, size, ...) memcpy(push(s, frame, size), (V[size + 1]){__VA_ARGS__}, size * sizeof(V))

INLINE V enter(World *s, V phase) {
    *push(s, PHASE_ENDS, 1) = phase;
    if (phase != NONE) s->running[phase]++;
    return NONE;
}

INLINE V end_phase(World *s, V phase) {
    if (phase != NONE) s->running[phase]--;
    return NONE;
}

INLINE bool during(World *s, V phase) { return s->running[below(phase, PHASES)]; }

APART V leave(World *s, V phase) {
    if (!during(s, phase)) fault();
    for (;;) {
        V frame = s->stack_top[-1];
        s->stack_top -= FRAME_TABLE[frame].size + 1;
        if (frame != PHASE_ENDS) continue;
        end_phase(s, *s->stack_top);
        if (*s->stack_top == phase) return NONE;
        if (*s->stack_top == NONE) return phase;
    }
}

INLINE V seat_mask(V seats) {
    V mask = 0;
    EACH (seat, seats) mask |= 1 << below(seat, MOST_SEATS);
    return mask;
}

static V finish(World *s, V winners) {
    s->winners = below(seat_mask(winners), 1 << s->players);
    s->is_over = s->is_waiting = true;
    s->question_count = 0;
    s->stack_top = s->stack;
    memset(s->running, 0, sizeof s->running);
    return NONE;
}

INLINE bool game_over(World *s) { return s->is_over; }

APART V winners(World *s) {
    Draft seats = new_list(s->players);
    for (int seat = 0; seat < s->players; seat++) append_if(&seats, seat, s->winners >> seat & 1);
    return freeze(seats, FLAT);
}

// ---- Questions, moves and chance. Prompts are for people, so they are not kept.

INLINE V ask_one(World *s, int site, V seat, V options) {
    s->questions[0] = (Question){site, below(seat, MOST_SEATS), options};
    s->question_count = 1;
    s->is_waiting = true;
    return NONE;
}

static void put_questions(World *s, V questions) {
    if (length(questions) > MOST_QUESTIONS) outgrown();
    s->question_count = 0;
    EACH (each, questions)
        s->questions[s->question_count++] = (Question){part(each, 0), below(part(each, 1), MOST_SEATS), part(each, 2)};
    s->is_waiting = true;
}

APART V ask(World *s, V questions) {
    put_questions(s, confirm(questions, length(questions)));
    return NONE;
}

APART V ask_all(World *s, V questions) {
    put_questions(s, questions);
    s->is_sealed = true;
    return NONE;
}

APART V waiting(World *s) {
    Draft seats = new_list(s->question_count);
    for (Question *each = s->questions; each < s->questions + s->question_count; each++)
        append_if(&seats, each->seat, !(s->answered >> each->seat & 1));
    return freeze(seats, FLAT);
}

// The frame that asked hears a signal first, and no other may.
INLINE bool heard(World *s, enum Signal signal) {
    if (!unlikely(s->signal == signal)) return false;
    s->signal = ANSWERED;
    return true;
}

INLINE V pick(World *s, V options) { return part(options, roll(&s->dice, length(options))); }

INLINE V chance(World *s, V odds) {
    V hits = part(odds, 0), total = part(odds, 1);
    if (!between(hits, 0, total) || total == 0) fault();
    return roll(&s->dice, total) < hits;
}

enum { ANSWER = ACTIONS };  // in place of an action: the answer to a choice, which is then the only argument

typedef struct {
    V action, arguments[MOST_ARGUMENTS];
} Move;

// The moves of the one position that was listed last.
static Move listed[MOST_MOVES], *listed_end;

INLINE V moves_listed(void) { return listed_end - listed; }

INLINE void expect_moves(V count) {
    if (unlikely(listed_end > listed + MOST_MOVES - least(count, MOST_MOVES) || count > MOST_MOVES)) outgrown();
}

// The move must have been expected.
INLINE void offer_if(bool is_legal, V action, const V *arguments, int count) {
    Move *move = listed_end;
    move->action = action;
    for (int place = 0; place < count; place++) move->arguments[place] = arguments[place];
    listed_end = move + is_legal;
}

#define OFFER(is_legal, action, ...) \
    offer_if(is_legal, action, (V[]){0, __VA_ARGS__} + 1, sizeof((V[]){0, __VA_ARGS__}) / sizeof(V) - 1)

// ---- Once per phase. A key is the number of its allowance, under the things that own it.

INLINE V *ledger_of(World *s, V key) { return &s->spent[key & ((1 << ALLOWANCE_BITS) - 1)]; }

INLINE V owned_by(V key, V owner, int place) {
    if (unlikely((uint64_t)owner >> THING_BITS)) outgrown();
    return key | owner << (ALLOWANCE_BITS + THING_BITS * place);
}

INLINE V times_spent(World *s, V key) { return entry(*ledger_of(s, key), key); }

APART void spend(World *s, V key) { *ledger_of(s, key) = with_entry(*ledger_of(s, key), key, times_spent(s, key) + 1); }

APART void use(World *s, V key) {
    if (!contains(s->used, key, false)) s->used = join(s->used, RECORD(FLAT, key));
}

APART void renew_allowances(World *s, V phase) {
    for (int allowance = 0; allowance < ALLOWANCES; allowance++)
        if (PHASE_OF_ALLOWANCE[allowance] == phase) s->spent[allowance] = EMPTY;
    EACH (key, s->used)
        if (PHASE_OF_ALLOWANCE[ledger_of(s, key) - s->spent] == phase) s->used = without(s->used, key);
}

INLINE void renew(World *s, V phase) {
    if (ALLOWANCES) renew_allowances(s, phase);
}

// A playtest's counters wrap round.
static uint64_t *counts;

INLINE V count(V counter, V amount) { return counts[below(counter, COUNTERS)] += amount, NONE; }

// ---- Secrets and the log

INLINE V piece(V family, V index) { return family << THING_BITS | below(index, THINGS); }

APART void reveal(World *s, V family, V index, V seats) {
    s->known = with_entry(s->known, piece(family, index), entry(s->known, piece(family, index)) | seats);
}

INLINE void hide(World *s, V family, V index) {
    if (s->known) s->known = with_entry(s->known, piece(family, index), 0);
}

static V open_to(World *s, Field *secret, V owner) {
    V seats = seat_mask(viewers(s, secret - FIELD_TABLE, owner));
    return owner == NONE ? seats : seats | entry(s->known, piece(FAMILY_OF_KIND[secret->owner_kind], owner));
}

static V veil(World *s, V value, int field, V owner);

// Bots read no log, so one is kept only by a test's build, and only while it asks.
#ifdef LOGGING
static bool is_logging;
APART void say(World *s, V text, V audience) { s->log = RECORD(0x3, s->log, text, audience); }
#define SAY(aloud, silently) \
    if (is_logging)          \
        aloud;               \
    else                     \
        silently
#else
#define SAY(aloud, silently) silently
#endif
