// The services that services.h describes.

_Static_assert(SERVED_SEATS == (int)MOST_SEATS && 2 * SERVED_SEATS == MOST_QUESTIONS, "a status must hold them all");
_Static_assert(KEY_THING_BITS == (int)THING_BITS && KEY_ALLOWANCE_BITS == (int)ALLOWANCE_BITS, "keys must agree");

static World *served[SERVED_WORLDS];

static V serve_guarded(V work(void *), void *task) {
    if (setjmp(rescue)) {
        // Any of them may be half changed, and `abandon` collects.
        for (int number = 0; number < SERVED_WORLDS; number++)
            if (served[number]) free_world(served[number]), served[number] = NULL;
        static World nowhere;
        return abandon(&nowhere);
    }
    counts = unrecorded.counts;
    return work(task);
}

static World *serve_world(int number) { return served[number] = served[number] ?: new_world(); }

static void serve_begin(World *s, V players, uint64_t seed) {
    memset(s, 0, PLAIN_BYTES);
    s->stack_top = s->stack;
    open_world(s, players);
    s->dice = seed;
    forget_values(s), refill_budgets();
    proceed(s, whole_game(s));
}

static void serve_play_game(World *s, V players, uint64_t seed, V most_decisions, Thinker *think, void *words) {
    Row *row = words;
    counts = row->counts, rw_seconds_inspecting = 0;
    serve_begin(s, players, seed);
    row->closing = play_until_closing(s, seed, most_decisions, true, row, think);
    steps = STEPS;
    closing(s);
    row->winners = s->winners;
}

static V serve_list(World *s, V seat, int shelf, const uint64_t **keys) {
    if (!is_asked(s, seat)) return 0;
    struct Offer offer = moves_of(s, seat);
    int site = site_for(s, seat);
    V moves = allocate(offer.count, NESTED);
    for (V index = 0; index < offer.count; index++) {
        items(moves)[index] = sealed(offer.first + index, site);
        rw_reply[index] = key_of(offer.first + index, site);
    }
    shelves[shelf] = moves, *keys = (const uint64_t *)rw_reply;
    return offer.count;
}

static V serve_advise(World *s, V seat, const int **indexes) { return *indexes = advised, advise(s, seat); }

static V serve_action(int shelf, V index) { return part(part(shelves[shelf], index), 0); }

static void serve_glance(World *s, V seat, int shelf, V index) {
    collect_if_due();
    turn_to(s), lister = NULL;
    V record = part(shelves[shelf], index);
    Move move = {part(record, 0), {0}};
    copy_items(move.arguments, items(record) + 1, length(record) - 1);
    for (V result = answer(s, seat, &move); !s->is_waiting;) result = resume(s, result);
    if (ALLOWANCES && s->used) {
        EACH (key, s->used) spend(s, key);
        s->used = EMPTY;
    }
}

static void serve_settle(World *s) { turn_to(s), refill_budgets(), proceed(s, NONE); }

static bool serve_adjust(World *s, int field, V cell, V number) {
    V *own = &cells_of(s, &FIELD_TABLE[field])[cell], before = *own;
    *own = number, forget_values(s), steps = STEPS;
    bool is_sound = invariants_hold(s);
    if (!is_sound) *own = before, forget_values(s);
    return s->used = EMPTY, is_sound;
}

static void serve_status(World *s, Status *status) {
    status->players = s->players, status->winners = s->is_over ? s->winners : -1, status->asked = 0;
    for (Question *each = s->questions; each < s->questions + s->question_count; each++)
        if (!(s->answered >> each->seat & 1))
            status->seats[status->asked] = each->seat, status->sites[status->asked++] = each->site;
    status->is_choice = s->question_count == 1 && !s->is_sealed && s->questions[0].options != NONE;
    status->is_sealed = s->is_sealed, status->has_answers = s->answered;
    status->dice = &s->dice, status->running = s->running, status->spent = s->spent;
}

static void serve_cells(World *s, const V **cells, V *sizes) {
    EACH_FIELD (field) *cells++ = cells_of(s, field), *sizes++ = count_cells(s, field);
}

static V serve_viewers(World *s, int field, V owner) {
    return turn_to(s), steps = STEPS, open_to(s, &FIELD_TABLE[field], owner);
}

static V serve_score(World *s, V seat) { return turn_to(s), steps = STEPS, score(s, seat); }
static bool serve_is_stopped(World *s) { return turn_to(s), steps = STEPS, verdicts(s) & STOPS; }

EXPORT Services rw_services = {
    .heap = heap,
    .collections = &collections,
    .fields = FIELDS,
    .allowances = ALLOWANCES,
    .guarded = serve_guarded,
    .give_up = outgrown,
    .world = serve_world,
    .begin = serve_begin,
    .play_game = serve_play_game,
    .copy = copy_world,
    .sample = sample_into,
    .list = serve_list,
    .advise = serve_advise,
    .action = serve_action,
    .glance = serve_glance,
    .settle = serve_settle,
    .adjust = serve_adjust,
    .status = serve_status,
    .cells = serve_cells,
    .members = members,
    .viewers = serve_viewers,
    .score = serve_score,
    .is_stopped = serve_is_stopped,
};
