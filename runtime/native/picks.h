// Counts the cards that a playtest's bots were offered and took, as in simulation/picks.py.

enum { SURPRISE = 1 << 20, CHOSEN = 1, OFFERED = 2 };

INLINE V counter_of(World *s, V seat, V place) {
    Move *move = &offer_to(seat)->first[place];
    if (CHOICES && move->action == ANSWER) return pick_by_answer(s, site_for(s, seat), seat, move->arguments[0]);
    return pick_by_action(s, seat, move);
}

// The move at `chosen` is one of the `size` in `offered`. If `is_random`, each was as likely.
static void note_pick(World *s, V seat, const int *offered, V size, V chosen, bool is_random) {
    V share = is_random ? SURPRISE / size : 0;
    for (V place = 0; place < size; place++) {
        V counter = counter_of(s, seat, offered[place]), is_chosen = offered[place] == chosen;
        if (!counter) continue;
        count(counter, share * (size * is_chosen - 1));
        count(counter + CHOSEN, is_chosen);
        count(counter + OFFERED, 1);
    }
}
