// The longest trail. trails.py explains the search; this one tries trails in the same order.

// Past these, Python takes over. It alone decides how many trails are too many.
enum { MOST_ROUTES = 64, MOST_TRAILS_HERE = 1 << 18 };

typedef struct {
    V space, exit_count;
    bool is_closed, is_visited;
    uint8_t places[MOST_ROUTES], tips[MOST_ROUTES];  // of each route that leaves it, and of that route's far end
} Junction;

typedef struct {
    uint64_t used;  // never 0, except in an empty slot
    V tip;
} Tried;

typedef struct {
    Junction *junctions;
    V junction_count, *lengths, whole;
    Tried *tried;
    V tried_count, tried_room;
    uint8_t trail[MOST_ROUTES], best[MOST_ROUTES];
    V best_count, best_length;
} Trails;

static V junction_at(Trails *trails, V space) {
    for (V place = 0; place < trails->junction_count; place++)
        if (trails->junctions[place].space == space) return place;
    trails->junctions[trails->junction_count].space = space;
    return trails->junction_count++;
}

static Tried *slot_for_trail(Trails *trails, Tried trail) {
    for (uint64_t spot = scrambled(scrambled(trail.used) + trail.tip);; spot++) {
        Tried *slot = &trails->tried[spot & (trails->tried_room - 1)];
        if (!slot->used || (slot->used == trail.used && slot->tip == trail.tip)) return slot;
    }
}

static bool is_new_trail(Trails *trails, Tried trail) {
    Tried *slot = slot_for_trail(trails, trail);
    if (slot->used) return false;
    *slot = trail;
    if (++trails->tried_count > MOST_TRAILS_HERE) outgrown();
    if (2 * trails->tried_count > trails->tried_room) {
        Tried *old = trails->tried, *end = old + trails->tried_room;
        trails->tried = scratch(trails->tried_room *= 4, sizeof(Tried));
        for (; old < end; old++)
            if (old->used) *slot_for_trail(trails, *old) = *old;
    }
    return true;
}

static void extend_trail(Trails *trails, const Junction *from, uint64_t used, V count, V so_far) {
    for (V way = 0; way < from->exit_count && trails->best_length < trails->whole; way++) {
        V place = from->places[way], longer = so_far + trails->lengths[place];
        Tried trail = {used | 1ull << place, from->tips[way]};
        if (trail.used == used || !is_new_trail(trails, trail)) continue;
        Junction *tip = &trails->junctions[trail.tip];
        tip->is_visited = true;
        trails->trail[count] = place;
        if (longer > trails->best_length) {
            trails->best_length = longer, trails->best_count = count + 1;
            memcpy(trails->best, trails->trail, count + 1);
        }
        if (!tip->is_closed) extend_trail(trails, tip, trail.used, count + 1, longer);
    }
}

APART V longest_trail(V routes, V ends, V lengths, V through) {
    if (length(routes) > MOST_ROUTES) outgrown();
    uint32_t mark = top;
    Trails trails = {.lengths = items(lengths), .tried_room = 64};
    trails.junctions = scratch(2 * length(routes), sizeof(Junction));
    trails.tried = scratch(trails.tried_room, sizeof(Tried));
    EACH (each, lengths) trails.whole = plus(trails.whole, confirm(each, each >= 1));
    for (V place = 0; place < length(routes); place++) {
        V pair[2];
        for (int end = 0; end < 2; end++) pair[end] = junction_at(&trails, part(items(ends)[place], end));
        for (int end = 0; end < 2; end++) {
            Junction *from = &trails.junctions[pair[end]];
            from->places[from->exit_count] = place, from->tips[from->exit_count++] = pair[!end];
        }
    }
    Junction *first = trails.junctions, *last = first + trails.junction_count;
    for (Junction *each = first; each < last; each++)
        each->is_closed = through != NONE && !contains(through, each->space, false);
    for (Junction *start = first; start < last; start++)
        if (start->is_closed || start->exit_count % 2) extend_trail(&trails, start, 0, 0, 0);
    for (Junction *start = first; start < last; start++)
        if (!start->is_visited) extend_trail(&trails, start, 0, 0, 0);
    release(mark);
    V found = allocate(trails.best_count, FLAT);
    for (V step = 0; step < trails.best_count; step++) items(found)[step] = items(routes)[trails.best[step]];
    return found;
}
