// The search bot, as in bots/search.py and bots/budget.py. It chooses the same move for the same seed.

static const double OPENING = 1.0 / 3;
enum { FUTURES_TO_SET_SCALE = 12, USUAL_SIMULATIONS = 1000, MOST_FAULTS = 20 };
enum { HORIZON = SCORED ? 40 : 2000, DECISIONS_A_ROUND = SCORED ? 1200 : 10000 };
// The search pauses after about this many decisions, so that Python can hear Ctrl-C and run its other threads.
enum { DECISIONS_A_SPELL = 20000, UNFINISHED = -2 };

typedef struct {
    V simulations, decisions, faults;
    double most_simulations, most_decisions;
} Budget;

INLINE int rounds_for(V moves) { return 64 - __builtin_clzll(moves - 1); }
INLINE double larger(double one, double other) { return one > other ? one : other; }

static double spent(const Budget *budget) {
    double share = larger(budget->simulations / budget->most_simulations, budget->decisions / budget->most_decisions);
    return larger(share, (double)budget->faults / MOST_FAULTS);
}

// A move that is both legal in the real position, and advised in the first sample.
typedef struct {
    uint64_t name;
    Tally *tally;
    V legal_place;
    V place, sweep;  // where it is among the moves of a sample, and the last sweep whose sample had it
    struct Rank {
        int group;
        double merit;
        V before;
    } rank;
} Candidate;

typedef struct Trial {
    struct Trial *next;
    Descent descent;  // without the steps that it did not take
} Trial;

typedef struct {
    Arena tree;
    Budget budget;
    Judge judge;
    World *real, *root, *sample, *leaf;
    int seat;
    bool is_certain;
    uint64_t dice;

    Choice *choice;
    Candidate **ranking, **entrants;  // all of them, and those of this sweep
    V ranked, width;                  // how many there are, and how many of them are still in the running
    double round_end;                 // as a share of the budget

    // The sweep, and the simulation, under way.
    V sweep, options;
    uint64_t luck;
    Scores scores;
    Candidate *entrant;
    Descent descent;

    // Until there is a judge, the descents wait here.
    Trial *first_trial, **trials_end;
    V trials;
} Search;

INLINE uint64_t next_seed(Search *search) { return roll(&search->dice, (uint64_t)1 << 63); }

// Whether the work, which changes only `s`, met no fault.
APART bool succeeds(void work(Search *), Search *search, World *s) {
    switch (setjmp(rescue)) {
        case 0:
            return work(search), true;
        case FAULT:
            return abandon(s), false;
    }
    abandon(s), give_up();
}

INLINE Candidate *find_candidate(Search *search, uint64_t name) {
    return entry_for(&search->tree, name_of_candidate(name))->object;
}

// ---- Ranking

static int by_rank(const void *first, const void *second) {
    const struct Rank *one = &(*(Candidate **)first)->rank, *other = &(*(Candidate **)second)->rank;
    if (one->group != other->group) return one->group - other->group;
    if (one->merit != other->merit) return one->merit > other->merit ? -1 : 1;
    return (one->before > other->before) - (one->before < other->before);
}

// The lowest group first, and within it the highest merit. Equals stay in their order.
static void sort_candidates(Candidate **candidates, V count) {
    bool is_sorted = true;
    for (V place = 0; place < count; place++) {
        candidates[place]->rank.before = place;
        is_sorted = is_sorted && (place == 0 || by_rank(&candidates[place - 1], &candidates[place]) < 0);
    }
    if (!is_sorted) qsort(candidates, count, sizeof *candidates, by_rank);
}

static void sort_by_proof(Search *search) {
    for (V place = 0; place < search->ranked; place++) {
        const Tally *tally = search->ranking[place]->tally;
        int group = is_proved_to_win(tally, search->seat) ? 0 : is_proved_to_lose(tally, search->seat) ? 2 : 1;
        search->ranking[place]->rank = (struct Rank){group, group == 1 ? 0 : tally->mean};
    }
    sort_candidates(search->ranking, search->ranked);
}

// Enters the leading moves that are worth more simulations, and gives their number.
static V enter_unproved(Search *search) {
    V count = 0;
    if (search->is_certain) sort_by_proof(search);
    if (search->is_certain && is_proved_to_win(search->ranking[0]->tally, search->seat)) return 0;
    for (V place = 0; place < search->width; place++)
        if (!search->ranking[place]->tally->ending) search->entrants[count++] = search->ranking[place];
    return count;
}

// ---- Sweeping

static void draw_sample(World *twin, World *s, Search *search) {
    sample_into(twin, s, search->seat, next_seed(search));
    search->options = is_asked(twin, search->seat) ? options_at(twin, 0, search->seat).count : 0;
}

static void begin_sweep(Search *search) {
    search->sweep++;
    draw_sample(search->sample, search->root, search);
    for (V option = 0; option < search->options; option++) {
        Candidate *candidate = find_candidate(search, option_names[option]);
        if (candidate) candidate->place = advised[option], candidate->sweep = search->sweep;
    }
    read_scores(search->sample, &search->scores);
}

static void simulate(Search *search) {
    Descent *descent = &search->descent;
    Future *future = &descent->future;
    Candidate *own = search->entrant;
    World *s = search->leaf;
    descent->decisions = descent->length = 0, descent->is_certain = search->is_certain, descent->ends_game = false;
    descent->before.are_known = future->scores.are_known = false;
    if (search->scores.are_known) descent->before = descent->after = search->scores;

    copy_world(s, search->sample);
    Step first = {search->seat, search->options, own->tally, search->choice};
    const Future *proved = follow(descent, &search->tree, s, first, own->name, own->place, search->luck);
    if (proved) {
        *future = *proved;
        return;
    }
    future->decisions = descent->decisions + playout(s, search->luck, most(0, HORIZON - descent->decisions));
    future->is_over = s->is_over, future->winners = s->winners;
    read_scores(s, &future->scores);
}

static void keep_trial(Search *search) {
    size_t bytes = (char *)&search->descent.steps[search->descent.length] - (char *)&search->descent;
    Trial *trial = new_object(&search->tree, offsetof(Trial, descent) + bytes);
    memcpy(&trial->descent, &search->descent, bytes);
    *search->trials_end = trial, search->trials_end = &trial->next, search->trials++;
}

// Tries each entrant in one new sample.
static void sweep(Search *search, Candidate **entrants, V count, double until) {
    Budget *budget = &search->budget;
    if (!succeeds(begin_sweep, search, search->sample)) {
        budget->faults++;
        return;
    }
    search->luck = next_seed(search);
    bool is_any_offered = false;
    for (V place = 0; place < count; place++) {
        if ((search->entrant = entrants[place])->sweep != search->sweep) continue;
        if (spent(budget) >= until) return;
        is_any_offered = true;
        if (!succeeds(simulate, search, search->leaf)) search->descent.future = (Future){0}, budget->faults++;
        budget->simulations++, budget->decisions += search->descent.future.decisions;
        if (search->trials_end)
            keep_trial(search);
        else
            learn(&search->descent, &search->tree, &search->judge);
    }
    budget->simulations += !is_any_offered;
}

// ---- Opening

static void enlist_legal_moves(Search *search) {
    World *s = search->real;
    struct Offer legal = moves_of(s, search->seat);
    for (V place = 0; place < legal.count; place++) {
        uint64_t key = key_of(legal.first + place, site_for(s, search->seat));
        uint64_t name = name_of_tally(name_of_choice(0, search->seat), key);
        *(Candidate *)named_object(&search->tree, name_of_candidate(name), sizeof(Candidate)) =
            (Candidate){name, NULL, place};
    }
    search->width = legal.count;
    search->ranking = new_object(&search->tree, legal.count * sizeof(Candidate *));
    search->entrants = new_object(&search->tree, legal.count * sizeof(Candidate *));
}

// Orders the candidates in case the budget does not reach them all: the actions take turns, their two ends first.
static void vary(Search *search) {
    const Move *moves = moves_of(search->root, search->seat).first;
    Candidate **as_listed = search->entrants;
    V count = search->ranked, places = allocate(count, FLAT), turns[ACTIONS + 1] = {0};
    for (V place = 0; place < count; place++) items(places)[place] = place;
    const V *next = items(shuffled(places, &search->dice));
    for (V place = 0; place < count; place++, next++) {
        V action = moves[as_listed[*next]->place].action;
        bool is_end = *next == 0 || *next == count - 1 || moves[as_listed[*next - 1]->place].action != action ||
                      moves[as_listed[*next + 1]->place].action != action;
        (search->ranking[place] = as_listed[*next])->rank.group = is_end ? 0 : ++turns[action];
    }
    sort_candidates(search->ranking, count);
}

// From here on the real secrets are out of reach, even of advice that reads them.
static void find_candidates(Search *search) {
    draw_sample(search->root, search->real, search);
    for (V option = 0; option < search->options; option++) {
        Candidate *candidate = find_candidate(search, option_names[option]);
        if (!candidate || candidate->sweep) continue;
        candidate->place = advised[option], candidate->sweep = search->sweep;
        search->ranking[search->ranked] = search->entrants[search->ranked] = candidate, search->ranked++;
    }
    if (search->ranked > 1) vary(search);
}

static void appoint_judge(Search *search) {
    const Scores **samples = new_object(&search->tree, search->trials * sizeof(Scores *));
    V count = 0;
    for (Trial *trial = search->first_trial; trial; trial = trial->next)
        if (trial->descent.future.scores.are_known) samples[count++] = &trial->descent.future.scores;
    search->judge = new_judge(search->root->players, samples, count);
    for (Trial *trial = search->first_trial; trial; trial = trial->next)
        learn(&trial->descent, &search->tree, &search->judge);
    search->trials_end = NULL;
}

// Tries as many of the moves as it can afford to, and drops the others.
static void open_search(Search *search) {
    search->choice = choice_named(&search->tree, name_of_choice(0, search->seat));
    for (V place = 0; place < search->ranked; place++)
        search->ranking[place]->tally = tally_named(&search->tree, search->choice, search->ranking[place]->name);
    search->trials_end = &search->first_trial;
    do sweep(search, search->ranking, search->ranked, OPENING);
    while (search->trials < FUTURES_TO_SET_SCALE && spent(&search->budget) < OPENING);
    appoint_judge(search);
    V tried = 0;
    for (V place = 0; place < search->ranked; place++)
        if (search->ranking[place]->tally->visits) search->ranking[tried++] = search->ranking[place];
    search->width = search->ranked = tried ?: search->ranked;
    if (search->width > 1) search->round_end = 1.0 / rounds_for(search->width);
}

static void make_worlds(Search *search) {
    search->root = new_world(), search->sample = new_world(), search->leaf = new_world();
}

// `simulations` may be 0, for the usual budget. Gives the move's place, if that needs no search.
static V begin_search(Search *search, V simulations) {
    search->sweep = 1;
    if (!succeeds(make_worlds, search, search->real) || !succeeds(enlist_legal_moves, search, search->real)) give_up();
    // A sample may be a position that the rules never foresaw.
    if (!succeeds(find_candidates, search, search->root) || !search->ranked) return roll(&search->dice, search->width);
    if (search->ranked == 1) return search->ranking[0]->legal_place;
    search->budget.most_simulations = simulations ?: USUAL_SIMULATIONS;
    search->budget.most_decisions = simulations ? __builtin_inf() : DECISIONS_A_ROUND * rounds_for(search->ranked);
    open_search(search);
    return UNFINISHED;
}

// ---- Halving

static void end_round(Search *search) {
    V judged = search->width > 2 ? search->ranked : search->width;
    for (V place = 0; place < judged; place++)
        search->ranking[place]->rank = (struct Rank){0, search->ranking[place]->tally->mean};
    sort_candidates(search->ranking, judged);
    double start = spent(&search->budget);
    search->width = (search->width + 1) / 2;
    if (search->width > 1) search->round_end = start + (1 - start) / rounds_for(search->width);
}

static V search_on(Search *search) {
    Budget *budget = &search->budget;
    for (V pause = budget->decisions + DECISIONS_A_SPELL; search->width > 1;) {
        if (budget->decisions > pause) return UNFINISHED;
        V count = spent(budget) < search->round_end ? enter_unproved(search) : 0;
        if (count)
            sweep(search, search->entrants, count, 1);
        else
            end_round(search);
    }
    if (search->is_certain) sort_by_proof(search);
    return search->ranking[0]->legal_place;
}

static void free_search(Search *search) {
    World *own[] = {search->root, search->sample, search->leaf};
    for (size_t place = 0; place < LENGTH_OF(own); place++)
        if (own[place]) free_world(own[place]);
    free_arena(&search->tree);
    free(search);
}
