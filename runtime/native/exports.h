// What simulation/native.py calls. It holds Python's lock meanwhile, so there is one call at a time.
// A call that can meet trouble gives -1 for it. Longer results are left in `rw_reply`.

EXPORT V rw_reply[2 * MOST_MOVES];

#define GUARD(s)                           \
    if (setjmp(rescue)) return abandon(s); \
    counts = unrecorded.counts;            \
    turn_to(s);                            \
    refill_budgets();                      \
    collect_if_due()

__attribute__((constructor)) static void load_constants(void) {
    memcpy(heap, CONSTANTS, sizeof CONSTANTS);
    CLOSE(LASTING_END, 2 * SPACE_WORDS);
}

EXPORT World *rw_new(void) {
    if (setjmp(rescue)) return NULL;
    return new_world();
}

EXPORT void rw_free(World *s) { free_world(s); }

// The rows start as zeros. Gives how many games it left unplayed.
EXPORT V rw_random_games(V players, const V *seeds, V games, V most_decisions, Row *rows) {
    static World *s, *opening;
    static V game, unplayed;  // static, so that they keep their values after a longjmp
    rw_seconds_inspecting = game = unplayed = 0;
    int trouble = setjmp(rescue);
    if (trouble) {
        rows[game] = (Row){.decisions = rows[game].decisions, .closing = trouble == FAULT ? FAULTY : UNPLAYED};
        unplayed += trouble != FAULT, game++;
        if (s) abandon(s);
    }
    if (game == games) return unplayed;
    s = s ?: new_world(), opening = opening ?: new_world();
    open_world(opening, players);
    for (; game < games; game++) play_whole_game(s, opening, seeds[game], most_decisions, &rows[game]);
    return unplayed;
}

// ---- Taking over a position from the Python engine. simulation/image.py writes the words.

// Where the words will be put.
EXPORT V rw_base(void) {
    collect_if_due();
    return top;
}

static void take_frames(World *s, V frames) {
    EACH (frame, frames) {
        V number = part(frame, 0), saved = part(frame, 1);
        if (number == PHASE_ENDS)
            enter(s, head(saved));
        else
            copy_items(push(s, number, length(saved)), items(saved), length(saved));
    }
}

EXPORT V rw_load(World *s, const V *words, V count, V root) {
    if (setjmp(rescue)) return abandon(s);
    copy_items(heap + reserve(count), words, count);
    const V *next = items(root);
    s->players = *next++, s->dice = *next++, s->is_over = *next++, s->winners = *next++;
    s->used = *next++, s->known = *next++;
    for (int family = 0; family < FAMILIES; family++) grow_family(s, family, part(*next, family));
    next++;
    for (int stem = 0; stem < STEMS; stem++) s->made[stem] = part(*next, stem);
    next++;
    for (int place = 0; place < FIELDS; place++) {
        Field *field = &FIELD_TABLE[place];
        copy_items(cells_of(s, field), items(part(*next, place)),
                   least(length(part(*next, place)), count_cells(s, field)));
    }
    next++;
    EACH (key, *next++) spend(s, key);
    take_frames(s, *next++);
    put_questions(s, *next++);
    s->is_sealed = *next != NONE;
    EACH (pair, *next) s->answered |= 1 << part(pair, 0), s->answers[part(pair, 0)] = part(pair, 1);
    index_fields(s);
    return 0;
}

// ---- Positions

static V reply(V list) {
    copy_items(rw_reply, items(list), length(list));
    return length(list);
}

EXPORT V rw_copy(World *twin, World *s) {
    GUARD(twin);
    copy_world(twin, s);
    return 0;
}

EXPORT V rw_sample(World *twin, World *s, V seat, uint64_t seed) {
    GUARD(twin);
    sample_into(twin, s, seat, seed);
    return 0;
}

EXPORT V rw_waiting(World *s) {
    GUARD(s);
    return reply(waiting(s));
}

// The keys, and then as many indexes.
EXPORT V rw_options(World *s, V seat) {
    GUARD(s);
    Move *moves = moves_of(s, seat).first;
    V count = advise(s, seat);
    for (V place = 0; place < count; place++) {
        rw_reply[place] = key_of(&moves[advised[place]], site_for(s, seat));
        rw_reply[count + place] = advised[place];
    }
    return count;
}

EXPORT V rw_play(World *s, V seat, V index) {
    GUARD(s);
    play_move(s, seat, index);
    return 0;
}

EXPORT V rw_playout(World *s, uint64_t seed, V most_decisions) {
    GUARD(s);
    return playout(s, seed, most_decisions);
}

// A mask of seats, or one past the largest while the game goes on.
EXPORT V rw_winners(World *s) { return s->is_over ? s->winners : 1 << MOST_SEATS; }

EXPORT V rw_scores(World *s) {
    GUARD(s);
    for (int seat = 0; seat < s->players; seat++) rw_reply[seat] = score(s, seat);
    return s->players;
}

// ---- Searching. A call gives the place of the chosen move among the seat's, or UNFINISHED, or -1.

EXPORT Search *rw_new_search(World *s, V seat, uint64_t seed, V is_certain) {
    Search *search = malloc(sizeof *search);
    if (search) *search = (Search){.real = s, .seat = seat, .is_certain = is_certain, .dice = seed};
    return search;
}

EXPORT V rw_begin_search(Search *search, V simulations) {
    if (setjmp(giving_up)) return -1;
    counts = unrecorded.counts;
    return begin_search(search, simulations);
}

EXPORT V rw_search_on(Search *search) {
    if (setjmp(giving_up)) return -1;
    counts = unrecorded.counts;
    return search_on(search);
}

EXPORT void rw_free_search(Search *search) { free_search(search); }
