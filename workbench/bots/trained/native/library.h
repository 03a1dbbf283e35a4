// The trained bot in C: one library, which works on any game's engine through its services. library.py calls it.
// Python's lock is held meanwhile, so there is one call at a time. A call that meets trouble gives -1.

#include "numbers.h"
#include "services.h"

#include "network.h"
#include "reading.h"
#include "weighing.h"
#include "searching.h"
#include "learner.h"
#include "self_play.h"

typedef const struct {
    Services *engine;
    Layout *layout;
    Network *network;
    Aim *aim;
} Bot;

static V work_as(Bot *bot, V work(void *), void *task) {
    engine = bot->engine, layout = bot->layout, network = bot->network, aim = bot->aim;
    is_strict = false, close_readers();
    return engine->guarded(work, task);
}

// ---- Playing

EXPORT Decision *rw_new_decision(World *s, V seat, uint64_t seed, Effort *effort) {
    Decision *decision = calloc(1, sizeof *decision);
    if (decision) decision->real = s, decision->seat = seat, decision->dice = seed, decision->effort = effort;
    return decision;
}

EXPORT V rw_decide(Bot *bot, Decision *decision) { return work_as(bot, decide, decision); }
EXPORT void rw_free_decision(Decision *decision) { free(decision); }

static const struct Match {
    V players, seed, most_decisions;
    void *row;
    Effort *efforts[];  // of each seat; NULL for a random bot
} *match;
static Streak match_streak;

static V think(World *s, V seat, uint64_t *luck) {
    static Decision decision;
    V streak = prolong(&match_streak, seat, match->players);
    if (!match->efforts[seat]) return -1;
    Effort effort = effort_after(*match->efforts[seat], streak);
    decision.real = s, decision.seat = seat, decision.dice = roll(luck, SEEDS), decision.effort = &effort;
    decision.width = decision.sweeps = 0;
    for (V index;;)
        if ((index = decide(&decision)) != UNFINISHED) return index;
}

static V play_match(void *task) {
    match = task, match_streak = (Streak){0};
    engine->play_game(engine->world(PLAYED), match->players, match->seed, match->most_decisions, think, match->row);
    return 0;
}

EXPORT V rw_play_game(Bot *bot, struct Match *given) { return work_as(bot, play_match, given); }

// ---- Learning

// With no weights it starts from nothing. Gives NULL if there is no memory.
EXPORT Learner *rw_new_learner(V features, uint64_t seed, V most_rows, V sightings_for_a_row, const Network *weights) {
    char *memory = calloc(1, sizeof(Learner) + features * sizeof(struct Feature) + sizeof(Row));
    if (!memory) return NULL;
    Learner *l = (Learner *)(memory + -(uintptr_t)memory % sizeof(Row));
    l->memory = memory, l->features = features, l->dice = seed;
    l->most_rows = least(most_rows, MOST_ROWS), l->sightings_for_a_row = sightings_for_a_row;
    if (weights) take_weights(l, weights);
    return l;
}

EXPORT void rw_free_learner(Learner *l) { free(l->memory); }

EXPORT V rw_practise(Bot *bot, Practice *practice) {
    Learner *l = practice->learner;
    V lessons = l ? l->lesson_count : 0, words = l ? l->word_count : 0, decisions = work_as(bot, practise, practice);
    if (l && decisions < 0)
        l->lesson_count = lessons, l->word_count = words, l->oldest_lesson = least(l->oldest_lesson, lessons);
    return decisions;
}

EXPORT void rw_learn(Learner *l, V batches, V window, Rates *rates) { learn(l, batches, window, rates); }
// `factor` and `fresh` are in units of ONE.
EXPORT void rw_rescale(Learner *l, V factor) { rescale(l, factor / (float)ONE); }
EXPORT void rw_publish(Learner *l, Network *published, V fresh) { publish(l, published, fresh / (float)ONE); }
