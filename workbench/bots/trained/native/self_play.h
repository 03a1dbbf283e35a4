// One game of a trained bot against itself, and what it teaches.
//
// Each position after a seat's own move is a lesson. Its worth is TD(lambda) (Sutton, 1988) over that seat's later
// lessons, with the cost of each exploring move added back, so that it is the worth of playing on without exploring.

enum { MOST_DECISIONS = 1 << 15, RARELY = 1 << 16 };

typedef struct {
    Learner *learner;  // with none, the game is played at random
    V players;
    uint64_t seed;
    V most_decisions;
    Care care;
    V whim, habit;           // the noise that is new for each decision, and that which a move keeps for the whole game
    V wild, dealt, carried;  // out of RARELY: how often a move is random, how often a start is, and lambda
    V setup;                 // the phase, or -1
    const V *is_start;       // for each site
    V *outcome;              // gets the winners, then each seat's declared score, then the players' cells of `fields`
    V field_count;
    const V *fields;
} Practice;

static struct Estimate {
    Lesson *lesson;  // NULL at the end of the game
    V seat, regret, scores, worth;
} estimates[MOST_DECISIONS + SERVED_SEATS];

static struct Estimate estimate(Learner *learner, World *s, V seat, V regret) {
    V scores = worth_of_scores(s, seat);
    if (status.winners >= 0) return (struct Estimate){NULL, seat, regret, scores, scores + worth_of_result(seat)};
    struct Reader *reader = read_position(seat);
    V worth = scores + output_of(network->layers, &reader->sums);
    return (struct Estimate){remember(learner, reader->counts), seat, regret, scores, worth};
}

// A game that is stopped, or runs too long, is lost by all.
static void work_out_lessons(World *s, V count, const Practice *practice) {
    double ahead[SERVED_SEATS], carried = practice->carried / (double)RARELY;
    for (V seat = 0; seat < practice->players; seat++) {
        ahead[seat] = worth_of_scores(s, seat);
        if (status.winners >= 0) ahead[seat] += worth_of_result(seat);
    }
    while (count--) {
        struct Estimate own = estimates[count];
        if (own.lesson) own.lesson->worth = (ahead[own.seat] - own.scores) / ONE;
        ahead[own.seat] = own.regret + own.worth + carried * (ahead[own.seat] - own.worth);
    }
}

static void write_outcome(World *s, const Practice *practice) {
    V *next = practice->outcome;
    engine->status(s, &status), engine->cells(s, cells, cell_counts);
    *next++ = status.winners;
    for (V seat = 0; seat < status.players; seat++) *next++ = engine->score(s, seat);
    for (V number = 0; number < practice->field_count; number++)
        for (V seat = 0; seat < status.players; seat++) *next++ = cells[practice->fields[number]][seat];
}

static Candidate *explored(Candidates *candidates, const Practice *practice, V seat, bool is_start, uint64_t *dice) {
    if (roll(dice, RARELY) < (is_start ? practice->dealt : practice->wild)) return &candidates->each[draw(dice, candidates->count)];
    uint64_t luck = roll(dice, SEEDS), character = scrambled(practice->seed + seat);
    Candidate *chosen = NULL;
    V highest = NONE;
    for (Candidate *each = candidates->each; each < candidates->each + candidates->count; each++) {
        V own = each->worth + whim(each->key, luck, practice->whim) + whim(each->key, character, practice->habit);
        if (own > highest) highest = own, chosen = each;
    }
    return chosen;
}

// Gives the number of decisions.
static V practise(void *task) {
    static Candidates candidates;
    const Practice *practice = task;
    World *s = engine->world(PLAYED);
    V regrets[SERVED_SEATS], movers = 0, noted = 0, decisions = 0;
    uint64_t dice = ~practice->seed;
    engine->begin(s, practice->players, practice->seed);
    for (; decisions < least(practice->most_decisions, MOST_DECISIONS); decisions++) {
        engine->status(s, &status);
        if (status.winners >= 0 || engine->is_stopped(s)) break;
        V place = draw(&dice, status.asked), seat = status.seats[place];
        if (!practice->learner) {
            const uint64_t *keys;
            const int *advised;
            engine->list(s, seat, LEGAL, &keys);
            V count = engine->advise(s, seat, &advised);
            play(s, seat, LEGAL, advised[draw(&dice, count)]);
            continue;
        }
        bool is_start = practice->setup >= 0 && status.running[practice->setup] && practice->is_start[status.sites[place]];
        bool is_sealed = status.is_sealed;
        weigh(&candidates, s, seat, roll(&dice, SEEDS), &practice->care);
        Candidate *chosen = explored(&candidates, practice, seat, is_start, &dice);
        regrets[seat] = candidates.each->worth - chosen->worth, movers |= 1 << seat;

        // A lesson is taken where `try_move` looks: before the next moves are listed, or once sealed answers are open.
        engine->glance(s, seat, LEGAL, chosen->index);
        if (is_sealed) engine->settle(s);
        engine->status(s, &status);
        for (bool is_open = !status.has_answers; movers && is_open; movers &= movers - 1)
            estimates[noted++] = estimate(practice->learner, s, __builtin_ctzll(movers), regrets[__builtin_ctzll(movers)]);
        if (!is_sealed) engine->settle(s);
    }
    if (practice->learner) work_out_lessons(s, noted, practice);
    write_outcome(s, practice);
    return decisions;
}
