// The cheapest way to join places on a board. networks.py explains the search; this one breaks ties in the same way.

enum { MOST_CLUSTERS = 63 };

typedef struct Partial {
    V bound, missing, tip, joined, spaces;
    struct Partial *earlier;  // settled at the same tip
} Partial;

typedef struct {
    V onward, touches;
    V nearest, in_reach;  // clusters, each as steps * 64 + its number, nearest first
    Partial *settled;
    V settled_count;
} Tip;

typedef struct {
    V key, joined, cost;  // the key is the tip plus 1, so that 0 is an empty slot
} Record;

typedef struct {
    V needed, most, worths[MOST_CLUSTERS];
    Tip *tips;
    Record *records;
    V record_count, record_room;
    Partial **queue;
    V queued, queue_room;
} NetworkSearch;

static Record *record_of(NetworkSearch *search, V tip, V joined) {
    uint64_t spot = scrambled((uint64_t)joined * 31 + tip);
    for (;; spot++) {
        Record *record = &search->records[spot & (search->record_room - 1)];
        if (!record->key || (record->key == tip + 1 && record->joined == joined)) return record;
    }
}

static void make_room_for_records(NetworkSearch *search) {
    Record *old = search->records, *end = old + search->record_room;
    search->records = scratch(search->record_room *= 4, sizeof(Record));
    for (; old < end; old++)
        if (old->key) *record_of(search, old->key - 1, old->joined) = *old;
}

static bool comes_before(const Partial *one, const Partial *other) {
    if (one->bound != other->bound) return one->bound < other->bound;
    if (one->missing != other->missing) return one->missing < other->missing;
    if (one->tip != other->tip) return one->tip < other->tip;
    return one->joined != other->joined ? one->joined < other->joined : order(one->spaces, other->spaces) < 0;
}

static void enqueue(NetworkSearch *search, Partial partial) {
    if (search->queued == search->queue_room) {
        Partial **larger = scratch(search->queue_room *= 4, sizeof *larger);
        search->queue = memcpy(larger, search->queue, search->queued * sizeof *larger);
    }
    V place = search->queued++;
    for (; place && comes_before(&partial, search->queue[(place - 1) / 2]); place = (place - 1) / 2)
        search->queue[place] = search->queue[(place - 1) / 2];
    search->queue[place] = memcpy(heap + reserve(sizeof partial / sizeof(V)), &partial, sizeof partial);
}

static Partial *dequeue(NetworkSearch *search) {
    Partial **queue = search->queue, *best = queue[0], *last = queue[--search->queued];
    V place = 0;
    for (V child; (child = 2 * place + 1) < search->queued; place = child) {
        child += child + 1 < search->queued && comes_before(queue[child + 1], queue[child]);
        if (!comes_before(queue[child], last)) break;
        queue[place] = queue[child];
    }
    queue[place] = last;
    return best;
}

// Weighs the network that buys all but the last of `first`, then `second`, then `extra` if there is one.
static void weigh(NetworkSearch *search, V tip, V joined, V first, V second, V extra) {
    V kept = most(length(first) - 1, 0), cost = kept + length(second) + (extra != NONE);
    if (2 * search->record_count >= search->record_room) make_room_for_records(search);
    Record *record = record_of(search, tip, joined);
    if (record->key ? cost >= record->cost : cost > search->most) return;
    search->record_count += !record->key;
    *record = (Record){tip + 1, joined, cost};

    V missing = search->needed, bound = cost;
    for (V rest = joined; rest; rest &= rest - 1) missing -= search->worths[__builtin_ctzll(rest)];
    V shortfall = missing;
    const V *nearest = items(search->tips[tip].nearest);
    for (const V *end = nearest + search->tips[tip].in_reach; shortfall > 0 && nearest < end; nearest++)
        if (!(joined >> *nearest % 64 & 1)) shortfall -= search->worths[*nearest % 64], bound = cost + *nearest / 64;
    if (shortfall > 0 || bound > search->most) return;

    V spaces = allocate(cost, FLAT);
    copy_items(items(spaces), items(first), kept);
    copy_items(items(spaces) + kept, items(second), length(second));
    if (extra != NONE) items(spaces)[cost - 1] = extra;
    enqueue(search, (Partial){bound, missing, tip, joined, spaces, NULL});
}

// Each once. The flags are as they were afterwards.
static V open_neighbours(V links, const V *spaces, V count, uint8_t *is_open) {
    Draft found = new_list(length(links) + 1);
    for (V place = 0; place < count; place++) found.next = spread(links, spaces[place], is_open, found.next);
    for (V *space = found.start; space < found.next; space++) is_open[*space] = true;
    return freeze(found, FLAT);
}

static void note_distances(NetworkSearch *search, V onward, V shore, V cluster) {
    uint32_t mark = top;
    uint8_t *is_unseen = space_flags(onward, NONE);
    V *queue = scratch(length(onward) + 1, sizeof(V)), *end = queue;
    EACH (space, shore) is_unseen[ *end++ = space] = false, search->tips[space].touches |= (V)1 << cluster;
    for (V taken = 0; taken < search->most && queue < end; taken++)
        for (V *ring_end = end; queue < ring_end; queue++) {
            Tip *tip = &search->tips[*queue];
            V *place = items(tip->nearest) + tip->in_reach++;
            for (; place > items(tip->nearest) && place[-1] > taken * 64 + cluster; place--) *place = place[-1];
            *place = taken * 64 + cluster;
            if (taken + 1 < search->most) end = spread(onward, *queue, is_unseen, end);
        }
    release(mark);
}

static void chart(NetworkSearch *search, V links, V clusters, V open) {
    uint8_t *is_open = space_flags(links, open);
    V onward = allocate(length(links), NESTED), shores[MOST_CLUSTERS];
    memset(items(onward), EMPTY, length(links) * sizeof(V));
    search->tips = scratch(length(links), sizeof(Tip));
    EACH (space, open) {
        items(onward)[space] = open_neighbours(links, &space, 1, is_open);
        search->tips[space].nearest = allocate(length(clusters), FLAT);
    }
    for (V cluster = 0; cluster < length(clusters); cluster++) {
        V sites = items(clusters)[cluster];
        V shore = shores[cluster] = open_neighbours(links, items(sites), length(sites), is_open);
        EACH (space, shore) items(onward)[space] = distinct(join(items(onward)[space], shore));
    }
    EACH (space, open) search->tips[space].onward = items(onward)[space];
    for (V cluster = 0; cluster < length(clusters); cluster++)
        if (search->worths[cluster]) note_distances(search, onward, shores[cluster], cluster);
}

static V spaces_to_buy(NetworkSearch *search, V open) {
    search->records = scratch(search->record_room = 256, sizeof(Record));
    search->queue = scratch(search->queue_room = 64, sizeof(Partial *));
    EACH (space, open)
        if (search->tips[space].touches) weigh(search, space, search->tips[space].touches, EMPTY, EMPTY, space);
    for (V trials = 0; search->queued;) {
        Partial *best = dequeue(search);
        Tip *tip = &search->tips[best->tip];
        if (best->missing <= 0) return best->spaces;
        if (length(best->spaces) > record_of(search, best->tip, best->joined)->cost) continue;
        EACH (space, tip->onward)
            weigh(search, space, best->joined | search->tips[space].touches, EMPTY, best->spaces, space);
        Partial **place = &tip->settled;
        for (; *place; place = &(*place)->earlier) {
            V other = (*place)->joined, shared = best->joined & other;
            bool fits = length((*place)->spaces) - 1 + length(best->spaces) <= search->most;
            if (fits && shared != best->joined && shared != other)
                weigh(search, best->tip, best->joined | other, (*place)->spaces, best->spaces, NONE);
        }
        *place = best;
        if ((trials += ++tip->settled_count + length(tip->onward)) > NETWORK_TRIALS) fault();
    }
    return NONE;
}

static V ascending(V spaces) { return sort_by(spaces, spaces); }

static V search_for_network(V links, V sites, V worth, V needed, V through, V most_spaces) {
    V clusters = groups(links, sites), *worth_of = scratch(length(links), sizeof(V));
    if (length(clusters) > MOST_CLUSTERS) outgrown();
    for (V place = 0; place < length(sites); place++) worth_of[items(sites)[place]] = items(worth)[place];
    NetworkSearch search = {.needed = needed, .most = most_spaces};
    V total = 0;
    for (V cluster = 0; cluster < length(clusters); cluster++)
        EACH (site, items(clusters)[cluster]) {
            if (__builtin_add_overflow(total, worth_of[site], &total)) outgrown();
            search.worths[cluster] += worth_of[site];
        }
    if (most_spaces < 0 || total < needed) return NONE;
    if (needed <= 0) return EMPTY;
    for (V cluster = 0; cluster < length(clusters); cluster++)
        if (search.worths[cluster] >= needed) return ascending(items(clusters)[cluster]);
    if (most_spaces == 0) return NONE;

    V open = difference(distinct(through), sites);
    chart(&search, links, clusters, open);
    V network = spaces_to_buy(&search, open);
    if (network == NONE) return NONE;
    V beside = open_neighbours(links, items(network), length(network), space_flags(links, sites));
    EACH (cluster, clusters)
        if (length(difference(cluster, beside)) < length(cluster)) network = join(network, cluster);
    return ascending(distinct(network));
}

// ---- Keeping answers. Moves are listed again after every small step of a turn, mostly on an unchanged board.

// Fewer of the longer questions are kept, which bounds their memory.
enum { NETWORKS_KEPT = 1024, LONGEST_USUAL_QUESTION = 1024, LONG_QUESTIONS_KEPT = 8 };

static struct KeptNetwork {
    V asked, answered;  // the words of the question, and of the answer that follows them or NONE
    V words[];
} *networks[NETWORKS_KEPT];

static struct KeptNetwork **slot_for_network(V question) {
    uint64_t sum = 0;
    EACH (word, question) sum = 33 * sum + word;
    return &networks[scrambled(sum) %
                     (length(question) > LONGEST_USUAL_QUESTION ? LONG_QUESTIONS_KEPT : NETWORKS_KEPT)];
}

static void keep_network(struct KeptNetwork **slot, V question, V answer) {
    struct KeptNetwork *kept = *slot = resized(*slot, sizeof *kept + (length(question) + length(answer)) * sizeof(V));
    kept->asked = length(question), kept->answered = answer == NONE ? NONE : length(answer);
    copy_many(kept->words, items(question), kept->asked);
    copy_many(kept->words + kept->asked, items(answer), length(answer));
}

APART V cheapest_network(V links, V sites, V worth, V needed, V through, V most_spaces) {
    if (length(worth) != length(sites)) fault();
    EACH (each, worth)
        if (each < 0) fault();
    if (most_spaces == NONE) most_spaces = length(through);
    uint32_t mark = top;
    V era = links < LASTING_END ? 0 : collections;  // After one, other links may be where these are.
    V question = RECORD(FLAT, links, era, needed, most_spaces, length(sites));
    question = join(join(join(question, sites), worth), through);
    struct KeptNetwork **slot = slot_for_network(question);
    if (!*slot || (*slot)->asked != length(question) ||
        memcmp((*slot)->words, items(question), length(question) * sizeof(V)))
        keep_network(slot, question, search_for_network(links, sites, worth, needed, through, most_spaces));
    release(mark);
    return (*slot)->answered == NONE ? NONE : list_of((*slot)->words + (*slot)->asked, (*slot)->answered, FLAT);
}
