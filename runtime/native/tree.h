// The tree of a search, as in bots/tree.py, which explains the constants.
//
// A node is no more than a name: a digest of the moves that lead to it. A seat's choice there is named after the node,
// and a tally after the choice and the move.

static const double EXPLORATION = 0.5, WIDENING = 3, WEIGHT_OF_GAIN = 0.7;
enum { LONGEST_DESCENT = 100 };

typedef struct Tally {
    V visits, offers;
    double mean;
    const Future *ending;
    struct Tally *rival;  // the next of the same choice, in the order in which they were made
} Tally;

typedef struct {
    Tally *first, *last;
    V tallies;
} Choice;

typedef struct {
    int seat;
    V options;
    Tally *tally;
    Choice *choice;
} Step;

typedef struct {
    V decisions;
    bool is_certain, ends_game;
    Scores before, after;  // the bot's move
    Future future;
    int length;
    Step steps[LONGEST_DESCENT];
} Descent;

// ---- Options: the moves of one seat that the advice leaves, with the names of their tallies

typedef struct {
    int seat;
    V count;
    uint64_t choice_name;
} Options;

static uint64_t option_names[MOST_MOVES];  // in the order of `advised`

// The top two bits say what is named, so that not even rules made to give two objects one name can mix up their types.
INLINE uint64_t name_of_tally(uint64_t choice_name, uint64_t key) { return (choice_name ^ key) >> 2; }
INLINE uint64_t name_of_candidate(uint64_t tally_name) { return tally_name | 1ull << 62; }
INLINE uint64_t name_of_choice(uint64_t node, int seat) { return scrambled(node + GOLDEN * (seat + 1)) | 1ull << 63; }

static Options options_at(World *s, uint64_t node, int seat) {
    const Move *moves = moves_of(s, seat).first;
    Options options = {seat, advise(s, seat), name_of_choice(node, seat)};
    int site = site_for(s, seat);
    for (V option = 0; option < options.count; option++)
        option_names[option] = name_of_tally(options.choice_name, key_of(&moves[advised[option]], site));
    return options;
}

INLINE Tally *find_tally(const Arena *tree, uint64_t name) { return entry_for(tree, name)->object; }
INLINE Choice *choice_named(Arena *tree, uint64_t name) { return named_object(tree, name, sizeof(Choice)); }

static Tally *tally_named(Arena *tree, Choice *choice, uint64_t name) {
    Tally *tally = named_object(tree, name, sizeof(Tally));
    if (tally->offers) return tally;
    tally->offers = 1;
    choice->last = *(choice->tallies++ ? &choice->last->rival : &choice->first) = tally;
    return tally;
}

INLINE void add_visit(Tally *tally, double worth) { tally->mean += (worth - tally->mean) / ++tally->visits; }
INLINE bool is_proved_to_win(const Tally *tally, int seat) {
    return tally->ending && tally->ending->winners == 1 << seat;
}

INLINE bool is_proved_to_lose(const Tally *tally, int seat) {
    return tally->ending && tally->ending->winners && !(tally->ending->winners >> seat & 1);
}

// ---- Selecting

INLINE double rough_log(V number) {
    int power = 63 - __builtin_clzll(number);
    return 0.7 * (power - 1 + (double)number / ((V)1 << power));
}

static V select_option(Arena *tree, Options options, Choice *choice, uint64_t *dice) {
    static int untried[MOST_MOVES];
    V best = 0, untried_count = 0, open_moves = 0, visits = 0;
    double highest = -1;
    for (V option = 0; option < options.count; option++) {
        Tally *tally = choice->tallies ? find_tally(tree, option_names[option]) : NULL;
        if (!tally || !tally->visits) {
            untried[untried_count++] = option;
            continue;
        }
        double bound = tally->mean;
        if (!tally->ending) {
            tally->offers++, open_moves++, visits += tally->visits;
            bound += EXPLORATION * __builtin_sqrt(rough_log(tally->offers) / tally->visits);
        }
        if (bound > highest) best = option, highest = bound;
    }
    if (!untried_count || open_moves > WIDENING * __builtin_sqrt(visits)) return best;
    return untried[roll(dice, untried_count)];
}

// ---- Descending

typedef struct {
    int count;
    int8_t each[CROWDS ? MOST_QUESTIONS : 1];
} Seats;

INLINE Seats waiting_but(World *s, int omitted) {
    Seats seats = {0};
    for (int place = 0; place < s->question_count && place < (int)sizeof seats.each; place++) {
        int seat = s->questions[place].seat;
        if (seat != omitted && !(s->answered >> seat & 1)) seats.each[seats.count++] = seat;
    }
    return seats;
}

// It leaves `scores` alone if it meets a fault.
static void read_scores(World *s, Scores *scores) {
    if (!SCORED) return;
    V read[MOST_SEATS];
    turn_to(s), refill_budgets();
    for (int seat = 0; seat < s->players; seat++) read[seat] = score(s, seat);
    copy_items(scores->of, read, s->players);
    scores->are_known = true;
}

// Plays from `step`, whose tally has this name and whose move this place. Gives the future, if that has been proved.
static const Future *follow(Descent *descent, Arena *tree, World *s, Step step, uint64_t name, V place, uint64_t dice) {
    uint64_t node = 0, chosen = 0;
    for (bool is_new = false;;) {
        if (step.tally) {
            descent->steps[descent->length++] = step;
            if (step.tally->ending) return descent->ends_game = true, step.tally->ending;
            chosen += scrambled(name), is_new |= !step.tally->visits;
        }
        Seats others = waiting_but(s, step.seat);
        play_move(s, step.seat, place);
        if (++descent->decisions == 1 && descent->before.are_known) read_scores(s, &descent->after);
        Seats seats = waiting_but(s, -1);
        descent->is_certain &= !others.count;
        descent->ends_game = !seats.count;
        bool is_sealed = others.count && others.count == seats.count && !memcmp(others.each, seats.each, seats.count);
        if (!seats.count || (is_new && !is_sealed) || descent->decisions == LONGEST_DESCENT) return NULL;
        if (chosen && !is_sealed) node = chosen, chosen = 0;

        Options options = options_at(s, node, seats.each[CROWDS ? draw(&dice, seats.count) : 0]);
        V option = 0;
        step = (Step){options.seat, options.count};
        if (options.count > 1) {
            step.choice = choice_named(tree, options.choice_name);
            option = select_option(tree, options, step.choice, &dice);
            step.tally = tally_named(tree, step.choice, option_names[option]);
        }
        name = option_names[option], place = advised[option];
    }
}

// ---- Learning

// Where the best of a choice's moves leads, once all are proved.
static const Future *settled(const Step *step) {
    const Tally *best = step->choice->first;
    if (step->choice->tallies < step->options) return NULL;
    for (const Tally *rival = best; rival; rival = rival->rival) {
        if (!rival->ending) return NULL;
        if (rival->mean > best->mean) best = rival;
    }
    return best->ending;
}

static void prove(const Descent *descent, Arena *tree, const Judge *judge) {
    const Future *ending = descent->steps[descent->length - 1].tally->ending;
    if (!ending) ending = memcpy(new_object(tree, sizeof(Future)), &descent->future, sizeof(Future));
    for (int place = descent->length; ending && place--;) {
        const Step *step = &descent->steps[place];
        step->tally->ending = ending, step->tally->mean = worth_of(judge, ending, step->seat);
        if (!is_proved_to_win(step->tally, step->seat)) ending = settled(step);
    }
}

static void learn(const Descent *descent, Arena *tree, const Judge *judge) {
    double worths[MOST_SEATS];
    for (int place = 0, judged = 0; place < descent->length; place++) {
        int seat = descent->steps[place].seat;
        if (!(judged >> seat & 1)) worths[seat] = worth_of(judge, &descent->future, seat), judged |= 1 << seat;
        bool has_gain = place == 0 && descent->before.are_known;
        double gained = has_gain ? gain(judge, &descent->before, &descent->after, seat) : 0;
        add_visit(descent->steps[place].tally, worths[seat] + WEIGHT_OF_GAIN * gained);
    }
    if (descent->is_certain && descent->ends_game) prove(descent, tree, judge);
}
