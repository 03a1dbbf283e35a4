// Counts the cards that a playtest's bots were offered and took, and makes some picks by lot, as simulation/picks.py
// does.

enum { SURPRISE = 1 << 20, CHOSEN = 1, OFFERED = 2, ONE_PICK_IN = 4 };

#define OWN_STREAM ((uint64_t)1 << 62)

EXPORT V rw_draws_lots;

INLINE V mark_of(World *s, V seat, V place) {
    Move *move = &offer_to(seat)->first[place];
    if (CHOICES && move->action == ANSWER) return pick_by_answer(s, site_for(s, seat), seat, move->arguments[0]);
    return pick_by_action(s, seat, move);
}

INLINE V counter_of(V mark) { return mark < 0 ? -mark : mark; }

// Gives whether any of the `size` advised moves has a mark.
static bool note_offers(World *s, V seat, V size, V chosen) {
    bool is_any_marked = false;
    for (V place = 0; place < size; place++) {
        V counter = counter_of(mark_of(s, seat, advised[place]));
        if (counter) count(counter + CHOSEN, advised[place] == chosen), count(counter + OFFERED, 1);
        is_any_marked |= counter != 0;
    }
    return is_any_marked;
}

static void note_surprise(World *s, V seat, const int *lots, V size, V chosen) {
    for (V place = 0; place < size; place++) {
        V counter = counter_of(mark_of(s, seat, lots[place]));
        if (counter) count(counter, SURPRISE / size * (size * (lots[place] == chosen) - 1));
    }
}

static bool are_alike(const Move *one, const Move *other) {
    if (one->action != other->action) return false;
    if (CHOICES && one->action == ANSWER) return true;
    int differences = 0;
    for (int place = 0; place < ACTION_TABLE[one->action].arguments && place < MOST_ARGUMENTS; place++) {
        V own = one->arguments[place], theirs = other->arguments[place];
        bool has_digest = is_nested(ACTION_TABLE[one->action].nesting, place + 1) && own != NONE && theirs != NONE;
        differences += has_digest ? digest(own, true, 0) != digest(theirs, true, 0) : own != theirs;
    }
    return differences <= 1;
}

// The move that a bot makes, given the one that it thought best.
APART V after_lots(World *s, V seat, V size, V thought, uint64_t *dice) {
    static int lots[MOST_MOVES];
    Move *moves = offer_to(seat)->first;
    V own = mark_of(s, seat, thought), rivals = 0;
    bool is_setting_up = own < 0;
    for (V place = 0; place < size; place++) {
        if (!are_alike(&moves[advised[place]], &moves[thought])) continue;
        V mark = mark_of(s, seat, advised[place]);
        if (advised[place] == thought || mark != own || mark < 0) lots[rivals++] = advised[place];
        is_setting_up |= mark < 0;
    }
    if (rivals < 2 || (!is_setting_up && roll(dice, ONE_PICK_IN))) return thought;
    V chosen = lots[roll(dice, rivals)];
    note_surprise(s, seat, lots, rivals, chosen);
    return chosen;
}
