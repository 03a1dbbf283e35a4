// What each of a seat's moves is worth, one move ahead, as in weighing.py, where the reasons are.

enum {
    MOST_CANDIDATES = 200,
    MOST_FOLLOW_UPS = 3,
    MOST_ANSWERS = 24,
    MOST_REPLIES = 5,
    LOOSE_LIMIT = 8,
    TOLLS_IN_A_WIN = 200
};
enum { DECLARED = -1, NO_SCORE = -2 };
enum Worlds { PLAYED, IMAGINED, TRIED, TRIAL, BEST, SAMPLED, ROLLED };
enum Shelves { LEGAL, IMAGINABLE, ANSWERS, SEARCHED };

#define SEEDS ((uint64_t)1 << 63)

typedef struct {
    V score;  // a field of the players, or one of the two above
    V point, win, is_cooperative, is_race;
} Aim;

static const Aim *aim;
static bool is_strict;  // it keeps to each `bots limit` exactly

INLINE V floor_divided(V amount, V parts) { return amount / parts - (amount % parts < 0); }
INLINE V draw(uint64_t *dice, V count) { return count > 1 ? roll(dice, count) : 0; }

// ---- Positions

// Brings `s` to hand for reading, and gives what its scores are worth to the seat.
static V worth_of_scores(World *s, V seat) {
    engine->status(world = s, &status), engine->cells(s, cells, cell_counts);
    V own = 0, others = 0, best = INT32_MIN, rivals = aim->is_cooperative ? 0 : status.players - 1;
    for (V player = 0; aim->score != NO_SCORE && player < status.players; player++) {
        if (player != seat && !rivals) continue;
        V score = aim->score == DECLARED ? engine->score(s, player) : cells[aim->score][player];
        score = most(INT32_MIN, least(score, INT32_MAX));
        if (player == seat)
            own = score;
        else
            others += score, best = most(best, score);
    }
    lead = aim->score == NO_SCORE ? 0 : rivals ? own - best : own;
    return aim->point * own - (rivals ? aim->point / (aim->is_race ? rivals * rivals : rivals) * others : 0);
}

static V worth_of_result(V seat) {
    V winners = __builtin_popcountll(status.winners), has_won = status.winners >> seat & 1;
    if (aim->is_cooperative) return aim->win * has_won;
    return winners ? aim->win * has_won / winners : aim->win / status.players;
}

static V worth_of(World *s, V seat) {
    V scores = worth_of_scores(s, seat);
    return scores +
           (status.winners >= 0 ? worth_of_result(seat) : output_of(network->layers, &read_position(seat)->sums));
}

// ---- Options

INLINE V end_of_action(int shelf, const int *indexes, V count, V start) {
    V end = start + 1, action = engine->action(shelf, indexes[start]);
    while (end < count && engine->action(shelf, indexes[end]) == action) end++;
    return end;
}

// Keeps at most `breadth` of the moves, and as many of each action's as of any other's. Gives how many.
static V thin_out(int shelf, int *indexes, V count, V breadth, uint64_t luck) {
    if (count <= breadth) return count;
    V longer[MOST_CANDIDATES + 2] = {0}, share = 1, kept = 0;  // how many actions have at least so many moves
    for (V start = 0, end; start < count; start = end)
        longer[least((end = end_of_action(shelf, indexes, count, start)) - start, breadth + 1)]++;
    for (V size = breadth; size; size--) longer[size] += longer[size + 1];
    for (V total = longer[1]; (total += longer[share + 1]) <= breadth;) share++;
    for (V start = 0, end; start < count; start = end) {
        V size = (end = end_of_action(shelf, indexes, count, start)) - start, own = least(size, share);
        for (V place = 0; place < own; place++) indexes[kept++] = indexes[start + (place * size + luck % size) / own];
    }
    return least(kept, breadth);
}

// The indexes of the moves that the bot considers, of the `legal` that have just been listed. Gives how many.
static V considered(World *s, V seat, int shelf, V legal, int *kept, V breadth, uint64_t luck) {
    static int *indexes;
    static V room;
    if (legal > room) indexes = resized(indexes, 2 * legal * (sizeof *indexes + 1)), room = 2 * legal;
    uint8_t *is_considered = (uint8_t *)(indexes + room);
    memset(is_considered, false, legal);
    const int *advised;
    V count = engine->advise(s, seat, &advised);
    for (V place = 0; place < count; place++) is_considered[advised[place]] = true;

    // The advice is asked again as if the seat had not yet made the moves that a `bots limit` counts.
    engine->status(s, &status);
    V ledgers[layout->limit_count + 1];
    bool is_loosened = false;
    for (V number = 0; count < legal && !is_strict && number < layout->limit_count; number++) {
        V allowance = layout->limits[number], times = times_spent(allowance, 0, seat);
        ledgers[number] = times && times < LOOSE_LIMIT ? status.spent[allowance] : 0;
        if (ledgers[number]) status.spent[allowance] = 0, is_loosened = true;
    }
    if (is_loosened) {
        for (V place = engine->advise(s, seat, &advised); place--;) is_considered[advised[place]] = true;
        for (V number = 0; number < layout->limit_count; number++)
            if (ledgers[number]) status.spent[layout->limits[number]] = ledgers[number];
    }

    count = 0;
    for (V index = 0; index < legal; index++)
        if (is_considered[index]) indexes[count++] = index;
    count = thin_out(shelf, indexes, count, breadth, luck);
    return memcpy(kept, indexes, count * sizeof *kept), count;
}

// Where the key is, or -1. It is most often where it was in another sample.
static V find_key(const uint64_t *keys, V count, uint64_t key, V likeliest) {
    if (likeliest < count && keys[likeliest] == key) return likeliest;
    for (V index = 0; index < count; index++)
        if (keys[index] == key) return index;
    return -1;
}

// ---- Trying a move

INLINE void play(World *s, V seat, int shelf, V index) { engine->glance(s, seat, shelf, index), engine->settle(s); }

// Who has a choice to make that the seat follows up, or -1.
INLINE V chooser_in(World *s, V seat) {
    engine->status(s, &status);
    return status.is_choice && (*status.seats == seat || !aim->is_race) ? *status.seats : -1;
}

static void answer_for_others(World *s, const Status *before, V seat, uint64_t dice) {
    const uint64_t *keys;
    const int *advised;
    engine->settle(s);
    for (const V *other = before->seats; other < before->seats + before->asked; other++) {
        engine->status(s, &status);
        if (*other == seat || !status.has_answers || !engine->list(s, *other, ANSWERS, &keys)) continue;
        V count = engine->advise(s, *other, &advised);
        play(s, *other, ANSWERS, advised[draw(&dice, count)]);
    }
}

// How many of the seat's moves a `bots limit` has counted, in the world of `status`.
static V limited_moves(V seat) {
    V count = 0;
    for (V number = 0; number < layout->limit_count; number++) count += times_spent(layout->limits[number], 0, seat);
    return count;
}

typedef struct {
    V worth;
    bool is_lucky, wins;
} Trial;

static Trial try_move(World *from, V seat, int shelf, V index, uint64_t luck) {
    World *s = engine->world(TRIED), *trial = engine->world(TRIAL), *best = engine->world(BEST), *spare;
    Status before;
    V worth = NONE;
    engine->copy(s, from), engine->status(s, &before);
    *before.dice = luck, status = before;
    V limited = limited_moves(seat);
    engine->glance(s, seat, shelf, index);
    V toll = limited_moves(seat) > limited ? (limited + 1) * ((aim->win + ONE / 2) / TOLLS_IN_A_WIN) : 0;
    if (before.is_sealed) answer_for_others(s, &before, seat, ~luck);
    for (int taken = 0; !before.is_sealed && taken < MOST_FOLLOW_UPS && chooser_in(s, seat) >= 0; taken++) {
        engine->settle(s), worth = NONE;
        V chooser = chooser_in(s, seat), sign = chooser == seat || aim->is_cooperative ? 1 : -1;
        if (chooser < 0) break;
        const uint64_t *keys;
        int answers[MOST_ANSWERS];
        V listed = engine->list(s, chooser, ANSWERS, &keys), breadth = chooser == seat ? MOST_ANSWERS : MOST_REPLIES;
        for (V place = 0, count = considered(s, chooser, ANSWERS, listed, answers, breadth, luck); place < count;
             place++) {
            engine->copy(trial, s), engine->glance(trial, chooser, ANSWERS, answers[place]);
            V own = worth_of(trial, seat);
            if (worth == NONE || sign * own > sign * worth) worth = own, spare = best, best = trial, trial = spare;
        }
        spare = s, s = best, best = spare;
    }
    if (worth == NONE) worth = worth_of(s, seat);
    engine->status(s, &status);
    return (Trial){worth - toll, before.is_sealed || *status.dice != luck, status.winners == (V)1 << seat};
}

// ---- Weighing them all

typedef struct {
    uint64_t key;
    V index;  // among the seat's legal moves
    V worth, sum, samples;
    bool is_uncertain, wins;
} Candidate;

typedef struct {
    V count;
    Candidate each[MOST_CANDIDATES];
} Candidates;

typedef const struct {
    V breadth, samples, contenders;
} Care;

// A stable sort, best first.
static void rank(Candidate *candidates, V count) {
    for (V next = 1; next < count; next++) {
        Candidate own = candidates[next];
        V place = next;
        for (; place && own.worth > candidates[place - 1].worth; place--) candidates[place] = candidates[place - 1];
        candidates[place] = own;
    }
}

static void add_trial(Candidate *candidate, Trial trial) {
    bool is_first = !candidate->samples++;
    candidate->is_uncertain = trial.is_lucky || (is_first ? layout->has_secrets : trial.worth != candidate->worth);
    candidate->worth = floor_divided(candidate->sum += trial.worth, candidate->samples);
    candidate->wins = trial.wins && (is_first || candidate->wins);
}

// Leaves the legal moves on their shelf. The candidates are ranked, and have no worth if there is only one.
static void weigh(Candidates *candidates, World *s, V seat, uint64_t dice, Care *care) {
    static uint64_t *legal_keys;
    static V room;
    const uint64_t *keys;
    Candidate *each = candidates->each;
    V legal = engine->list(s, seat, LEGAL, &keys), listed = legal, count = 0, indexes[MOST_CANDIDATES];
    *each = (Candidate){0}, candidates->count = 1;
    if (legal == 1) return;
    if (legal > room) legal_keys = resized(legal_keys, 2 * legal * sizeof *keys), room = 2 * legal;
    memcpy(legal_keys, keys, legal * sizeof *keys);

    engine->status(s, &status);
    bool is_blind = layout->has_secrets || status.has_answers;
    World *imagined = is_blind ? engine->world(IMAGINED) : s;
    int shelf = is_blind ? IMAGINABLE : LEGAL, options[MOST_CANDIDATES];
    uint64_t seed = roll(&dice, SEEDS);
    if (is_blind) engine->sample(imagined, s, seat, seed), listed = engine->list(imagined, seat, shelf, &keys);
    V kept =
        listed ? considered(imagined, seat, shelf, listed, options, least(care->breadth, MOST_CANDIDATES), seed) : 0;
    for (V place = 0; place < kept; place++) {
        V index = is_blind ? find_key(legal_keys, legal, keys[options[place]], options[place]) : options[place];
        if (index >= 0) indexes[count] = options[place], each[count++] = (Candidate){legal_keys[index], index};
    }
    if (count < 2) return;
    for (V place = 0; place < count; place++)
        add_trial(&each[place], try_move(imagined, seat, shelf, indexes[place], seed));
    rank(each, count);

    for (V taken = 1; taken < care->samples; taken++) {
        V retried = 0;
        for (V place = 0; place < least(count, care->contenders); place++)
            if (each[place].is_uncertain) options[retried++] = place;
        if (!retried) break;
        seed = roll(&dice, SEEDS);
        if (is_blind) engine->sample(imagined, s, seat, seed), listed = engine->list(imagined, seat, shelf, &keys);
        for (V place = 0; place < retried; place++) {
            Candidate *own = &each[options[place]];
            indexes[place] = is_blind ? find_key(keys, listed, own->key, own->index) : own->index;
        }
        for (V place = 0; place < retried; place++)
            if (indexes[place] >= 0)
                add_trial(&each[options[place]], try_move(imagined, seat, shelf, indexes[place], seed));
        rank(each, count);
    }

    V winning = 0;
    for (V place = 0; place < count; place++)
        if (each[place].wins && !each[place].is_uncertain) each[winning++] = each[place];
    candidates->count = winning ?: count;
}

// From 0 to 11 times `size`, and each further `size` is half as likely. It is the same for the same move and luck.
INLINE V whim(uint64_t key, uint64_t luck, V size) {
    uint64_t bits = scrambled(key + luck);
    return (V)(__builtin_ctzll(bits | 1 << 10) << 8 | bits >> 56) * size >> 8;
}

static Candidate *favourite(Candidates *candidates, uint64_t luck, V size) {
    Candidate *chosen = candidates->each;
    for (Candidate *each = chosen + 1; each < candidates->each + candidates->count; each++)
        if (each->worth + whim(each->key, luck, size) > chosen->worth + whim(chosen->key, luck, size)) chosen = each;
    return chosen;
}
