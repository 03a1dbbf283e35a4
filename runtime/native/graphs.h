// Searches over a board, as in graphs.py. `links` is a list of each space's neighbours.

// A flag for each space of the board, for one search.
static uint8_t *space_flags(V links, V spaces) {
    V count = length(links);
    uint8_t *flags = scratch(count, 1);
    if (spaces == NONE) return memset(flags, true, count);
    EACH (space, spaces) flags[below(space, count)] = true;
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

// A board whose links never change has them in rows of one width, so that a search need not guess where a row ends.
// A space with fewer neighbours fills its row with itself.
enum { WIDEST_ROW = 8 };

typedef struct Rows {
    struct Rows *next;
    V links, width;  // The width is 0 if the links do not suit.
    uint32_t neighbours[];
} Rows;

RARE Rows *new_rows(V links, Rows *next) {
    V width = 0, spaces = length(links);
    EACH (around, links) {
        width = most(width, length(around));
        EACH (neighbour, around) below(neighbour, spaces);
    }
    width = width <= WIDEST_ROW ? width + width % 2 : 0;
    Rows *rows = resized(NULL, sizeof(Rows) + spaces * width * sizeof(uint32_t));
    *rows = (Rows){next, links, width};
    for (V space = 0; space < spaces; space++)
        for (V place = 0, around = items(links)[space]; place < width; place++)
            rows->neighbours[space * width + place] = place < length(around) ? items(around)[place] : space;
    return rows;
}

// Or NULL.
static const Rows *rows_of(V links) {
    static Rows *known;
    if ((uint32_t)links >= CONSTANT_WORDS) return NULL;
    Rows *rows = known;
    while (rows && rows->links != links) rows = rows->next;
    if (!rows) rows = known = new_rows(links, known);
    return rows->width ? rows : NULL;
}

// As `spread`, from a space that is closed.
INLINE V *spread_by(const Rows *rows, V links, V space, uint8_t *is_open, V *end) {
    if (!rows) return spread(links, space, is_open, end);
    const uint32_t *next = rows->neighbours + space * rows->width;
#pragma GCC unroll 2
    for (const uint32_t *last = next + rows->width; next < last; next++) {
        V neighbour = *end = *next;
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
    const Rows *rows = rows_of(links);
    V taken = 0, *ring_end = queue.start;
    for (V *space = queue.start; space < queue.next; space++) {
        if (most_steps != NONE && space == ring_end && (ring_end = queue.next, taken++ >= most_steps)) break;
        queue.next = spread_by(rows, links, *space, is_open, queue.next);
    }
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
    const Rows *rows = rows_of(links);
    Draft found = new_list(length(spaces));
    EACH (start, spaces) {
        if (!is_left[start]) continue;
        Draft group = new_list(length(spaces) + 1);
        is_left[ *group.next++ = start] = false;
        for (V *space = group.start; space < group.next; space++)
            group.next = spread_by(rows, links, *space, is_left, group.next);
        append(&found, freeze(group, FLAT));
    }
    return freeze(found, NESTED);
}
