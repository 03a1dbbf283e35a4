// One game of a trained bot against itself, and what it teaches.
//
// Each position after a seat's own move is a lesson. Its worth is TD(lambda) (Sutton, 1988) over that seat's later
// lessons, with the cost of each exploring move added back, so that it is the worth of playing on without exploring.
//
// Unless the game is a race, what is still to come is discounted a little at each lesson. Without that, a move that
// achieves nothing is worth as much as getting on. The network's small errors then have the bot wander from one such
// move to the next, and the wandering buries what its other moves had to teach.
//
// Play alone hardly shows what a coin is worth, since whoever has one more has bought less. So in some games a seat now
// and then has one of its numbers changed, as a windfall or a loss, and the bot sees what comes of that.

enum { MOST_DECISIONS = 30000, LONGEST_STREAK = 4 * PATIENCE, RARELY = 1 << 16 };
_Static_assert((1 + SERVED_SEATS) * MOST_DECISIONS < MOST_LESSONS, "a game's lessons must not overwrite one another");

// A number that each player has, and its range in the games without windfalls.
typedef struct {
    V field, key, width, low, high;
} Holding;

typedef struct {
    Learner *learner;  // with none, the game is played at random
    V players;
    uint64_t seed;
    V most_decisions, cut, is_strict;  // A game that goes on until `cut` is judged as it stands.
    Care care;
    V whim, habit;           // the noise that is new for each decision, and that which a move keeps for the whole game
    V wild, dealt, carried;  // out of RARELY: how often a move is random, how often a start is, and lambda
    V windfall, discount;    // how often a move is followed by a windfall, and the share lost at each lesson
    V holding_count;
    Holding *holdings;
    V setup;            // the phase, or -1
    const V *is_start;  // for each site
    V *outcome;         // gets the winners, then each seat's declared score, then the players' cells of `fields`
    V field_count;
    const V *fields;
} Practice;

static struct Estimate {
    Lesson *lesson;  // NULL at the end of the game
    V seat, regret, scores, worth;
} estimates[(1 + SERVED_SEATS) * MOST_DECISIONS];

static struct Estimate estimate(Learner *learner, World *s, V seat, V regret) {
    V scores = worth_of_scores(s, seat);
    if (status.winners >= 0) return (struct Estimate){NULL, seat, regret, scores, scores + worth_of_result(seat)};
    struct Reader *reader = read_position(seat);
    V worth = scores + output_of(network->layers, &reader->sums);
    return (struct Estimate){remember(learner, reader->counts), seat, regret, scores, worth};
}

// A game that is stopped, or runs too long, is lost by all. To hold one up is worse than to lose it.
static void work_out_lessons(World *s, V count, const Practice *practice, bool is_cut, Streak streak) {
    double ahead[SERVED_SEATS];
    double carried = practice->carried / (double)RARELY, discount = practice->discount / (double)RARELY;
    for (V seat = 0; seat < practice->players; seat++) {
        ahead[seat] = worth_of_scores(s, seat);
        if (status.winners >= 0) ahead[seat] += worth_of_result(seat);
    }
    for (V number = 0; is_cut && status.winners < 0 && number < count; number++)
        ahead[estimates[number].seat] = estimates[number].worth;
    if (streak.moves > LONGEST_STREAK) ahead[streak.seat] -= aim->win;
    while (count--) {
        struct Estimate own = estimates[count];
        if (own.lesson) {
            ahead[own.seat] -= discount * (ahead[own.seat] - own.scores);
            own.lesson->worth = (ahead[own.seat] - own.scores) / ONE;
        }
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
    if (roll(dice, RARELY) < (is_start ? practice->dealt : practice->wild))
        return &candidates->each[draw(dice, candidates->count)];
    uint64_t luck = roll(dice, SEEDS), character = scrambled(practice->seed + seat);
    Candidate *chosen = NULL;
    V highest = NONE;
    for (Candidate *each = candidates->each; each < candidates->each + candidates->count; each++) {
        V own = each->worth + whim(each->key, luck, practice->whim) + whim(each->key, character, practice->habit);
        if (own > highest) highest = own, chosen = each;
    }
    return chosen;
}

// These two use the `cells` and `status` of the position that was read last.
static void note_ranges(const Practice *practice, V seat) {
    for (Holding *each = practice->holdings; each < practice->holdings + practice->holding_count; each++) {
        V number = bounded(cells[each->field][seat * each->width + each->key]);
        each->low = least(each->low, number), each->high = most(each->high, number);
    }
}

static bool gives_windfall(World *s, const Practice *practice, V seat, uint64_t *dice) {
    // The options of a choice have been worked out already, and might no longer be affordable.
    if (status.is_choice || status.is_sealed || status.winners >= 0 || !practice->holding_count) return false;
    Holding *own = &practice->holdings[roll(dice, practice->holding_count)];
    V cell = seat * own->width + own->key, before = cells[own->field][cell];
    if (!between(before, own->low, own->high)) return false;
    V size = 1 + roll(dice, 1 + (own->high - own->low) / 3);
    V after = most(own->low, least(before + (roll(dice, 3) ? size : -size), own->high));
    return after != before && engine->adjust(s, own->field, cell, after);
}

// Gives the number of decisions.
static V practise(void *task) {
    static Candidates candidates;
    const Practice *practice = task;
    World *s = engine->world(PLAYED);
    V regrets[SERVED_SEATS] = {0}, movers = 0, followers = 0, noted = 0, decisions = 0;
    uint64_t dice = ~practice->seed;
    Streak streak = {0};
    is_strict = practice->is_strict;
    engine->begin(s, practice->players, practice->seed);
    for (; decisions < least(practice->most_decisions, MOST_DECISIONS) && decisions != practice->cut; decisions++) {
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
        if (prolong(&streak, seat, practice->players) == LONGEST_STREAK) break;
        bool is_start =
            practice->setup >= 0 && status.running[practice->setup] && practice->is_start[status.sites[place]];
        bool is_sealed = status.is_sealed;
        // Those whose moves led to a choice have looked at the positions after it, so these are lessons for them too.
        movers |= followers = (status.is_choice && !aim->is_race ? followers : 0) | 1 << seat;
        weigh(&candidates, s, seat, roll(&dice, SEEDS), &practice->care);
        Candidate *chosen = explored(&candidates, practice, seat, is_start, &dice);
        regrets[seat] = candidates.each->worth - chosen->worth;

        // A lesson is taken where `try_move` looks: before the next moves are listed, or once sealed answers are open.
        engine->glance(s, seat, LEGAL, chosen->index);
        if (is_sealed) engine->settle(s);
        engine->status(s, &status);
        if (status.has_answers) continue;
        for (V later = 1; later <= practice->players; later++) {
            V own = (seat + later) % practice->players;  // The mover comes last.
            if (movers >> own & 1)
                estimates[noted++] = estimate(practice->learner, s, own, regrets[own]), regrets[own] = 0;
        }
        movers = 0;
        if (is_sealed) continue;
        if (!practice->windfall) note_ranges(practice, seat);
        if (roll(&dice, RARELY) < practice->windfall && gives_windfall(s, practice, seat, &dice)) {
            struct Estimate *own = &estimates[noted++];
            *own = estimate(practice->learner, s, seat, 0), own->regret = own[-1].worth - own->worth;
        }
        engine->settle(s);
    }
    if (practice->learner) work_out_lessons(s, noted, practice, decisions == practice->cut, streak);
    write_outcome(s, practice);
    return decisions;
}
