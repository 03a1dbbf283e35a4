// Random play under the game's advice for bots, as in simulation/python.py.

enum Closing { ENDED, STOPPED, CAPPED, FAULTY, UNPLAYED };

typedef struct {
    V decisions, closing, winners, verdicts;
    uint64_t counts[COUNTERS];
} Row;

INLINE V draw(uint64_t *luck, V count) { return count > 1 ? roll(luck, count) : 0; }

static double now(void) {
#ifdef _WIN32
    return (double)clock() / CLOCKS_PER_SEC;  // There it counts real time.
#else
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
#endif
}

EXPORT double rw_seconds_inspecting;

APART void inspect(World *s) {
    double started = now();
    is_inspecting = true;
    if (!invariants_hold(s)) fault();
    is_inspecting = false;
    rw_seconds_inspecting += now() - started;
}

static Row unrecorded;

// A playtest counts nothing that a bot only imagines.
APART V thought_out(World *s, V seat, uint64_t *luck, Thinker *think) {
    uint64_t *recorded = counts;
    counts = unrecorded.counts;
    V place = think(s, seat, luck);
    list_again(s), counts = recorded;
    return place;
}

// The row is kept up to date, since a fault does not come back here. With no `think`, all the bots are random.
INLINE enum Closing play_until_closing(World *s, uint64_t seed, V most_decisions, bool is_inspected, Row *row,
                                       Thinker *think) {
    for (uint64_t luck = ~seed, lot_dice = ~(seed + OWN_STREAM), decisions = 0;; decisions++) {
        row->decisions = decisions;
        steps = STEPS;
        if (INVARIANTS && is_inspected) inspect(s);
        V held = verdicts(s);
        row->verdicts |= held;
        if (held & STOPS) return STOPPED;
        if (s->is_over) return ENDED;
        if ((V)decisions >= most_decisions) return CAPPED;
        V seat = s->questions[0].seat;
        if (CROWDS && s->question_count > 1) {
            V seats = waiting(s);
            seat = items(seats)[draw(&luck, length(seats))];
        }
        V thought = think ? thought_out(s, seat, &luck, think) : -1;
        V size = ADVICE || PICKS ? advise(s, seat) : offer_to(seat)->count;
        V place = thought >= 0 ? thought : ADVICE ? advised[draw(&luck, size)] : draw(&luck, size);
        if (PICKS && is_inspected) {
            if (thought >= 0 && rw_draws_lots) place = after_lots(s, seat, size, thought, &lot_dice);
            if (note_offers(s, seat, size, place) && thought < 0) note_surprise(s, seat, advised, size, place);
        }
        run(s, answer(s, seat, written(offer_to(seat)->first + place)));
    }
}

// The moves of `s` must be listed, and afterwards they are not.
APART enum Closing play_at_random(World *s, uint64_t seed, V most_decisions, bool is_inspected, Row *row) {
    may_leave_unwritten = !ADVICE && !(PICKS && is_inspected);
    enum Closing closing = play_until_closing(s, seed, most_decisions, is_inspected, row, NULL);
    may_leave_unwritten = false, lister = NULL;
    return closing;
}

// Gives the number of decisions.
static V playout(World *s, uint64_t seed, V most_decisions) {
    list_again(s);
    play_at_random(s, seed, most_decisions, false, &unrecorded);
    return unrecorded.decisions;
}

INLINE void play_whole_game(World *s, World *opening, uint64_t seed, V most_decisions, Row *row) {
    take_position(s, opening);
    s->dice = seed, counts = row->counts;
    refill_budgets();
    proceed(s, whole_game(s));
    row->closing = play_at_random(s, seed, most_decisions, true, row);
    steps = STEPS;
    closing(s);
    row->winners = s->winners;
}
