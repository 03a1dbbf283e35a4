// Random play under the game's advice for bots, as in simulation/python.py.

enum Closing { ENDED, STOPPED, CAPPED, FAULTY, UNPLAYED };

typedef struct {
    V decisions, closing, winners, verdicts;
    uint64_t counts[COUNTERS];
} Row;

INLINE V draw(uint64_t *luck, V count) { return count > 1 ? roll(luck, count) : 0; }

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

static double now(void) {
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

EXPORT double rw_seconds_inspecting;

APART void inspect(World *s) {
    double started = now();
    is_inspecting = true;
    if (!invariants_hold(s)) fault();
    is_inspecting = false;
    rw_seconds_inspecting += now() - started;
}

// Goes on with `result` first. The row is kept up to date, since a fault does not come back here.
APART enum Closing play_at_random(World *s, V result, uint64_t seed, V most_decisions, bool is_inspected, Row *row) {
    for (uint64_t luck = ~seed, decisions = 0;; decisions++) {
        run(s, result);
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
        V place = ADVICE ? advised[draw(&luck, advise(s, seat))] : draw(&luck, offer_to(seat)->count);
        result = answer(s, seat, &offer_to(seat)->first[place]);
    }
}

INLINE void play_whole_game(World *s, World *opening, uint64_t seed, V most_decisions, Row *row) {
    take_position(s, opening);
    s->dice = seed, counts = row->counts;
    refill_budgets();
    row->closing = play_at_random(s, whole_game(s), seed, most_decisions, true, row);
    steps = STEPS;
    closing(s);
    row->winners = s->winners;
}
