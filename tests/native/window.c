// Appended to an engine, so that a test can see its moves and its log, and which trouble it met.

EXPORT V *rw_heap(void) { return heap; }
EXPORT V rw_log(World *s) { return s->log; }

#define WATCHED(s, work)                     \
    int trouble = setjmp(rescue);            \
    is_logging = !trouble;                   \
    if (trouble) return abandon(s), trouble; \
    counts = unrecorded.counts;              \
    refill_budgets(), forget_values(s);      \
    work;                                    \
    return is_logging = false

EXPORT V rw_begin(World *s, V players, V seed) {
    WATCHED(s, (open_world(s, players), s->dice = seed, proceed(s, whole_game(s))));
}

EXPORT V rw_make(World *s, V seat, V index) {
    WATCHED(s, proceed(s, answer(s, seat, moves_of(s, seat).first + index)));
}

EXPORT V rw_moves(World *s, V seat) {
    GUARD(s);
    struct Offer offer = moves_of(s, seat);
    V moves = allocate(offer.count, NESTED);
    for (V place = 0; place < offer.count; place++)
        items(moves)[place] = sealed(offer.first + place, site_for(s, seat));
    return moves;
}
