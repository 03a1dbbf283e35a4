// How a trained bot chooses, with or without simulations, as in searching.py, where the reasons are.

typedef const struct Effort {
    V simulations;
    Care care, simulated_care;
    V whim, simulated_whim, margin, widest, horizon, most_decisions, carried;
} Effort;

enum { WHOLE = 1024, PATIENCE = 50 };

typedef struct {
    V seat, moves;  // who made the latest move, and how many in a row
} Streak;

// Counts a move that the seat is about to make. Gives how many it has made in a row before it, unless it plays alone.
static V prolong(Streak *streak, V seat, V players) {
    if (streak->seat != seat || players == 1) *streak = (Streak){seat, 0};
    return streak->moves++;
}

static struct Effort effort_after(struct Effort effort, V streak) {
    if (streak > PATIENCE) effort.simulations = 0, effort.whim *= streak - PATIENCE;
    return effort;
}

// Plays on in `s`, and gives what the position was worth to the seat, or NONE if that tells nothing.
static V simulate(World *s, V own, uint64_t luck, Effort *effort) {
    static Candidates candidates;
    V share = WHOLE, sum = 0, regret = 0, looks = 0, latest = NONE;
    uint64_t dice = ~luck;
    for (V decisions = 0; share && decisions < effort->most_decisions; decisions++) {
        engine->status(s, &status);
        if (status.winners >= 0) {
            latest = worth_of(s, own) + regret;
            break;
        }
        V seat = status.seats[draw(&dice, status.asked)];
        weigh(&candidates, s, seat, roll(&dice, SEEDS), &effort->simulated_care);
        Candidate *chosen = favourite(&candidates, luck + seat, effort->simulated_whim);
        if (seat == own && candidates.count > 1) {
            V taken = ++looks == effort->horizon ? share : share - share * effort->carried / WHOLE;
            latest = candidates.each->worth + regret;
            sum += taken * latest, share -= taken, regret += candidates.each->worth - chosen->worth;
        }
        if (share) play(s, seat, LEGAL, chosen->index);
    }
    return latest == NONE ? NONE : floor_divided(sum + share * latest, WHOLE);
}

static void sweep(Candidate *contenders, V count, World *s, V seat, uint64_t luck, Effort *effort) {
    World *sampled = engine->world(SAMPLED), *rolled = engine->world(ROLLED);
    const uint64_t *keys;
    V indexes[MOST_CANDIDATES];
    engine->sample(sampled, s, seat, luck);
    V listed = engine->list(sampled, seat, SEARCHED, &keys);
    for (V place = 0; place < count; place++)
        indexes[place] = find_key(keys, listed, contenders[place].key, contenders[place].index);
    for (V place = 0; place < count; place++) {
        if (indexes[place] < 0) continue;
        Candidate *own = &contenders[place];
        engine->copy(rolled, sampled), play(rolled, seat, SEARCHED, indexes[place]);
        V worth = simulate(rolled, seat, luck, effort);
        if (worth != NONE) own->worth = floor_divided(own->sum += worth, ++own->samples);
    }
}

// A decision, which is made a sweep at a time so that Ctrl-C is not kept waiting.
typedef struct {
    World *real;
    V seat;
    uint64_t dice;
    Effort *effort;
    V width, left, sweeps;  // contenders, simulations, and sweeps before the next halving. All start at 0.
    Candidates candidates;
} Decision;

enum { UNFINISHED = -2 };

static V begin_decision(Decision *decision) {
    Effort *effort = decision->effort;
    Candidates *candidates = &decision->candidates;
    Candidate *ranking = candidates->each;
    weigh(candidates, decision->real, decision->seat, roll(&decision->dice, SEEDS), &effort->care);
    V width = 1, widest = least(candidates->count, least(effort->widest, most(2, effort->simulations / 3)));
    while (width < least(widest, effort->simulations) && ranking[width].worth >= ranking->worth - effort->margin)
        width++;
    if (width == 1) return favourite(candidates, decision->dice, effort->whim)->index;
    for (V place = 0; place < width; place++) ranking[place].sum = ranking[place].worth, ranking[place].samples = 1;
    decision->width = width, decision->left = effort->simulations;
    return UNFINISHED;
}

// Gives the move's index among the seat's moves, or UNFINISHED.
static V decide(void *task) {
    Decision *decision = task;
    Candidate *ranking = decision->candidates.each;
    V width = decision->width;
    if (!width) return begin_decision(decision);
    if (!decision->sweeps) decision->sweeps = most(1, decision->left / (64 - __builtin_clzll(width - 1)) / width);
    sweep(ranking, width, decision->real, decision->seat, roll(&decision->dice, SEEDS), decision->effort);
    decision->left -= width;
    if (--decision->sweeps) return UNFINISHED;
    rank(ranking, width);
    decision->width = least((width + 1) / 2, decision->left);
    return decision->width > 1 ? UNFINISHED : ranking->index;
}
