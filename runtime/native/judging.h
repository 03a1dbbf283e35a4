// What a simulated future is worth to each seat, as in bots/judging.py, which explains the constants.
// Each sum is worked in the same order as there, so that both round alike.

static const double EVEN = 0.5, REACH_OF_SCORE = 0.35, WEIGHT_OF_RESULT = 0.9, PATIENCE = 1000, NUDGE = 0.05;

typedef struct {
    bool are_known;
    V of[MOST_SEATS];
} Scores;

typedef struct {
    V decisions;
    bool is_over;
    int winners;  // a mask of seats
    Scores scores;
} Future;

typedef struct {
    int players;
    bool is_cooperative;
    double usual[MOST_SEATS], spread[MOST_SEATS];  // of each seat's lead
} Judge;

static double lead(const Judge *judge, const Scores *scores, int seat) {
    if (judge->is_cooperative) return scores->of[seat];
    V best = NONE;
    for (int other = 0; other < judge->players; other++)
        if (other != seat) best = most(best, scores->of[other]);
    return (double)scores->of[seat] - (double)best;
}

static double standing(const Judge *judge, double lead, int seat) {
    double above = lead - judge->usual[seat];
    return EVEN + REACH_OF_SCORE * above / (__builtin_fabs(above) + 2 * judge->spread[seat]);
}

static double worth_of_result(const Judge *judge, int winners, int seat) {
    int count = __builtin_popcount(winners), players = judge->players;
    bool has_won = winners >> seat & 1;
    if (judge->is_cooperative || (winners && !has_won)) return has_won;
    double level = standing(judge, 0, seat);
    if (count == 0 || count == players) return level + (winners ? NUDGE : -NUDGE);
    return level + (1 - level) * (players - count) / (players - 1);
}

static double worth_of(const Judge *judge, const Future *future, int seat) {
    double worth = future->scores.are_known ? standing(judge, lead(judge, &future->scores, seat), seat) : EVEN;
    if (!future->is_over) return worth;
    worth = WEIGHT_OF_RESULT * worth_of_result(judge, future->winners, seat) + (1 - WEIGHT_OF_RESULT) * worth;
    return EVEN + (worth - EVEN) * PATIENCE / (PATIENCE + future->decisions);
}

static double gain(const Judge *judge, const Scores *before, const Scores *after, int seat) {
    return standing(judge, judge->usual[seat] + lead(judge, after, seat) - lead(judge, before, seat), seat) - EVEN;
}

static void set_scale(Judge *judge, const Scores *const *samples, V count, int seat) {
    double total = 0, squares = 0;
    for (V place = 0; place < count; place++) total += lead(judge, samples[place], seat);
    judge->usual[seat] = total / most(count, 1);
    for (V place = 0; place < count; place++) {
        double above = lead(judge, samples[place], seat) - judge->usual[seat];
        squares += above * above;
    }
    double spread = __builtin_sqrt(squares / most(count, 1));
    judge->spread[seat] = spread > 1 ? spread : 1;
}

// `samples` are the scores of the first few futures.
static Judge new_judge(int players, const Scores *const *samples, V count) {
    Judge judge = {players, players == 1 || count > 0};
    for (V place = 0; place < count; place++)
        for (int seat = 1; seat < players; seat++)
            judge.is_cooperative &= samples[place]->of[seat] == samples[place]->of[0];
    for (int seat = 0; seat < players; seat++) set_scale(&judge, samples, count, seat);
    return judge;
}
