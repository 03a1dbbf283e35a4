// What bots do with a position, as `Position` in simulation/interface.py. They may take turns at several.

// Call it before reading a world other than the last that was read or copied into.
INLINE void turn_to(World *s) {
    if (reader != s) forget_values(s);
}

APART void proceed(World *s, V result) { run(s, result); }

// Makes sure that `listed` holds the moves of this world.
static void list_again(World *s) {
    turn_to(s);
    if (lister != s) refill_budgets(), has_anyone_a_move(s);
}

INLINE bool is_asked(World *s, V seat) {
    for (int place = 0; place < s->question_count; place++)
        if (s->questions[place].seat == seat) return !(s->answered >> seat & 1);
    return false;
}

INLINE struct Offer moves_of(World *s, V seat) {
    if (lister != s || reader != s) list_again(s);
    return *offer_to(confirm(seat, is_asked(s, seat)));
}

// Where among the seat's moves are those that the advice leaves. Gives how many there are.
static int advised[MOST_MOVES];

INLINE V advise(World *s, V seat) {
    V best = -1, count = 0;
    steps = STEPS;
    for (V place = 0; place < offer_to(seat)->count; place++) {
        V own = ADVICE && offer_to(seat)->count > 1 ? leaning(s, seat, &offer_to(seat)->first[place]) : 0;
        if (own > best) best = own, count = 0;
        advised[count] = place;
        count += own == best;
    }
    return count;
}

// A move has the same key in every position. `Numbering.key_of` in simulation/image.py gives it too.
INLINE uint64_t key_of(const Move *move, int site) {
    bool is_answer = CHOICES && move->action == ANSWER;
    int count = is_answer ? 1 : ACTION_TABLE[move->action].arguments;
    Nesting nesting = is_answer ? has_parts(SITE_TABLE[site].answer) << 1 : ACTION_TABLE[move->action].nesting;
    uint64_t key = GOLDEN * (move->action + 1);
    for (int place = 0; place < count && place < MOST_ARGUMENTS; place++) {
        V argument = move->arguments[place];
        bool has_digest = is_nested(nesting, place + 1) && argument != NONE;
        key = scrambled(key + (has_digest ? digest(argument, true, 0) : (uint64_t)argument));
    }
    return key;
}

static void play_move(World *s, V seat, V place) {
    struct Offer offer = moves_of(s, seat);
    proceed(s, answer(s, seat, offer.first + below(place, offer.count)));
}

static void sample_into(World *twin, World *s, V seat, uint64_t seed) {
    copy_world(twin, s);
    refill_budgets();
    sample(twin, below(seat, MOST_SEATS), seed);
    proceed(twin, NONE);
}

// After trouble, a world may hold anything, so the collector must not look into it.
RARE V abandon(World *s) {
    memset(s, 0, PLAIN_BYTES);
    s->stack_top = s->stack;
    depth = tables_being_filled = 0, is_inspecting = may_leave_unwritten = false, lister = NULL;
    collect(evacuate_worlds);
    return -1;
}
