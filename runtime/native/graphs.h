// Searches over a board, as in graphs.py. `links` is a list of each space's neighbours.

// A flag for each space of the board, for one search.
static uint8_t *space_flags(V links, V spaces) {
    uint8_t *flags = scratch(length(links), 1);
    if (spaces == NONE) return memset(flags, true, length(links));
    EACH (space, spaces) flags[below(space, length(links))] = true;
    return flags;
}

// Adds the neighbours that are still open to the queue, and closes them. Gives the queue's new end.
INLINE V *spread(V links, V space, uint8_t *is_open, V *end) {
    V spaces = length(links);
    EACH (neighbour, part(links, space)) {
        *end = below(neighbour, spaces);
        end += is_open[neighbour];
        is_open[neighbour] = false;
    }
    return end;
}

APART V neighbours(V spaces, V ends) {
    V links = allocate(spaces, NESTED), *counts = scratch(spaces, sizeof(V));
    EACH (pair, ends) counts[part(pair, 0)]++, counts[part(pair, 1)]++;
    for (V space = 0; space < spaces; space++) items(links)[space] = allocate(counts[space], FLAT), counts[space] = 0;
    EACH (pair, ends) {
        V one = part(pair, 0), other = part(pair, 1);
        items(items(links)[one])[counts[one]++] = other;
        items(items(links)[other])[counts[other]++] = one;
    }
    return links;
}

APART V reachable(V links, V starts, V most_steps, V through) {
    uint8_t *is_open = space_flags(links, through);
    starts = distinct(starts);
    Draft queue = new_list(length(links) + 1);
    EACH (start, starts) is_open[below(start, length(links))] = false, *queue.next++ = start;
    V *space = queue.start;
    for (V taken = 0; space < queue.next && (most_steps == NONE || taken < most_steps); taken++)
        for (V *ring_end = queue.next; space < ring_end; space++)
            queue.next = spread(links, *space, is_open, queue.next);
    return freeze(queue, FLAT);
}

APART V distances(V links, V start) {
    V away = allocate(length(links), FLAT), *queue = scratch(length(links) + 1, sizeof(V)), *end = queue;
    uint8_t *is_open = space_flags(links, NONE);
    for (V space = 0; space < length(links); space++) items(away)[space] = NONE;
    *end++ = below(start, length(links));
    is_open[start] = false;
    for (V taken = 0; queue < end; taken++)
        for (V *ring_end = end; queue < ring_end; queue++) {
            items(away)[*queue] = taken;
            end = spread(links, *queue, is_open, end);
        }
    return away;
}

APART V groups(V links, V spaces) {
    uint8_t *is_left = space_flags(links, spaces);
    Draft found = new_list(length(spaces));
    EACH (start, spaces) {
        if (!is_left[start]) continue;
        Draft group = new_list(length(spaces) + 1);
        is_left[ *group.next++ = start] = false;
        for (V *space = group.start; space < group.next; space++)
            group.next = spread(links, *space, is_left, group.next);
        append(&found, freeze(group, FLAT));
    }
    return freeze(found, NESTED);
}
