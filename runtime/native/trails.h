// The longest trail. trails.py explains the search; this one weighs sets of routes in the same order.

enum { MOST_ROUTES = 64 };  // With more, Python takes over.

typedef uint64_t RouteSet;

typedef struct {
    V space, exit_count;
    uint8_t places[MOST_ROUTES], tips[MOST_ROUTES];  // of each route that leaves it, and of that route's far end
} Junction;

typedef struct {
    Junction *junctions;
    V junction_count, *lengths, trials, best_length;
    RouteSet best;
} Trails;

// The routes that are joined to one space, and what its odd spaces could do without.
typedef struct {
    RouteSet joined;
    V length, odd_count, first_odd;
    V choice_count, losses[2 * MOST_ROUTES];  // the shortest route that each could lose, longest first
    V tightest, fewest;                       // the one with the least choice, and how much that is
} Network;

static V junction_at(Trails *trails, V space) {
    for (V place = 0; place < trails->junction_count; place++)
        if (trails->junctions[place].space == space) return place;
    trails->junctions[trails->junction_count].space = space;
    return trails->junction_count++;
}

static void survey(const Trails *trails, V root, RouteSet allowed, RouteSet needed, Network *network) {
    uint8_t queue[2 * MOST_ROUTES] = {root}, *end = queue + 1;
    bool is_seen[2 * MOST_ROUTES] = {false};
    is_seen[root] = true;
    *network = (Network){.first_odd = root, .fewest = MOST_ROUTES + 1};
    for (uint8_t *at = queue; at < end; at++) {
        const Junction *junction = &trails->junctions[*at];
        V exits = 0, spare = 0, shortest = 0;
        for (V way = 0; way < junction->exit_count; way++) {
            V place = junction->places[way], tip = junction->tips[way];
            if (!(allowed >> place & 1)) continue;
            exits++;
            if (!(network->joined >> place & 1)) network->length += trails->lengths[place];
            network->joined |= 1ull << place;
            if (!(needed >> place & 1) && !spare++) shortest = trails->lengths[place];
            if (!is_seen[tip]) is_seen[ *end++ = tip] = true;
        }
        if (exits % 2 && !network->odd_count++) network->first_odd = *at;
        if (exits % 2 == 0 || !spare) continue;
        if (spare < network->fewest) network->fewest = spare, network->tightest = *at;
        V rank = network->choice_count++;
        for (; rank && network->losses[rank - 1] < shortest; rank--) network->losses[rank] = network->losses[rank - 1];
        network->losses[rank] = shortest;
    }
}

static void weigh_routes(Trails *trails, V root, RouteSet allowed, RouteSet needed) {
    if (++trails->trials > TRAIL_TRIALS) fault();
    Network network;
    survey(trails, root, allowed, needed, &network);
    V free_ends = 2 - (network.odd_count - network.choice_count), lost = 0;
    if (needed & ~network.joined || free_ends < 0) return;
    for (V rank = free_ends; rank < network.choice_count; rank++) lost += network.losses[rank];
    if (network.length - (lost + 1) / 2 <= trails->best_length) return;
    if (network.odd_count <= 2) {
        trails->best = network.joined, trails->best_length = network.length;
        return;
    }
    const Junction *junction = &trails->junctions[network.tightest];
    for (V way = 0; way < junction->exit_count; way++) {
        RouteSet route = 1ull << junction->places[way];
        if (!(route & network.joined & ~needed)) continue;
        weigh_routes(trails, root, network.joined & ~route, needed);
        needed |= route;
    }
    weigh_routes(trails, root, network.joined, needed);
}

static void walk_trail(Trails *trails, V from, V routes, Draft *walked) {
    const Junction *junction = &trails->junctions[from];
    for (V way = 0; way < junction->exit_count; way++) {
        V place = junction->places[way];
        if (!(trails->best >> place & 1)) continue;
        trails->best &= ~(1ull << place);
        walk_trail(trails, junction->tips[way], routes, walked);
        append(walked, items(routes)[place]);
    }
}

APART V longest_trail(V routes, V ends, V lengths, V through) {
    V count = length(routes), whole = 0, shortest_first[MOST_ROUTES], roots[MOST_ROUTES];
    if (count > MOST_ROUTES) outgrown();
    EACH (each, lengths) whole = plus(whole, times(2, confirm(each, each >= 1)));  // No later sum can overflow.
    Trails trails = {.junctions = scratch(2 * count, sizeof(Junction)), .lengths = items(lengths)};
    for (V place = 0, rank; place < count; place++) {
        for (rank = place; rank && trails.lengths[shortest_first[rank - 1]] > trails.lengths[place]; rank--)
            shortest_first[rank] = shortest_first[rank - 1];
        shortest_first[rank] = place;
    }
    RouteSet allowed = 0;
    for (V rank = 0; rank < count; rank++) {
        V place = shortest_first[rank], pair[2];
        for (int side = 0; side < 2; side++) {
            V space = part(items(ends)[place], side);
            bool is_open = through == NONE || contains(through, space, false);
            pair[side] = junction_at(&trails, is_open ? space : ~(2 * place + side));
        }
        for (int side = 0; side < 2; side++) {
            Junction *from = &trails.junctions[pair[side]];
            from->places[from->exit_count] = place, from->tips[from->exit_count++] = pair[!side];
        }
        roots[place] = pair[0];
        allowed |= 1ull << place;
    }
    for (V rank = count - 1; rank >= 0; rank--) {
        V place = shortest_first[rank];
        weigh_routes(&trails, roots[place], allowed, 1ull << place);
        allowed &= ~(1ull << place);
    }
    if (!trails.best) return EMPTY;
    Network network;
    survey(&trails, roots[63 - __builtin_clzll(trails.best)], trails.best, 0, &network);
    Draft walked = new_list(count);
    walk_trail(&trails, network.first_odd, routes, &walked);
    return freeze(walked, FLAT);
}
