// A world that one seat cannot tell from the real one, drawn exactly as sampling.py draws it.

#define EACH_FIELD(field) for (Field *field = FIELD_TABLE; field < FIELD_TABLE + FIELDS; field++)
#define EACH_CELL(s, field, owner, cell)                                                     \
    EACH (owner, field->owner_kind < 0 ? RECORD(FLAT, NONE) : members(s, field->owner_kind)) \
        for (V *cell = first_cell(s, field, owner), *last = cell + field->width; cell < last; cell++)

static V *first_cell(World *s, Field *field, V owner) {
    return cells_of(s, field) + (owner == NONE ? 0 : below(owner * field->width, count_cells(s, field)));
}

// The shapes of the parts of a record or a text. A text starts with the number of its message.
static const int *part_shapes(int shape, V value) {
    return shapes_of_parts(SHAPE_TABLE[shape].sort == TEXT ? MESSAGE_SHAPES[below(part(value, 0), MESSAGES)] : shape);
}

static int shape_of_part(int shape, V value, V place) {
    return SHAPE_TABLE[shape].sort == LIST ? SHAPE_TABLE[shape].of : part_shapes(shape, value)[place];
}

static V piece_of(int shape, V thing) { return piece(FAMILY_OF_KIND[SHAPE_TABLE[shape].of], thing); }

static void add_pieces(Draft *pieces, int shape, V value) {
    if (value == NONE) return;
    if (SHAPE_TABLE[shape].sort == THING) append(pieces, piece_of(shape, value));
    for (V place = 0; SHAPE_TABLE[shape].sort >= LIST && place < length(value); place++)
        add_pieces(pieces, shape_of_part(shape, value, place), items(value)[place]);
}

static V pieces_in(int shape, V value) {
    Draft pieces = new_list(8);
    add_pieces(&pieces, shape, value);
    return freeze(pieces, FLAT);
}

static V veil(World *s, V value, int field, V owner) {
    Field *secret = &FIELD_TABLE[field];
    V seats = open_to(s, secret, owner), pieces = secret->is_pile ? pieces_in(secret->shape, value) : EMPTY;
    return RECORD(has_parts(secret->shape), value, seats | (length(pieces) == 1 ? entry(s->known, head(pieces)) : 0));
}

static V shuffled(V pool, uint64_t *dice) {
    V count = length(pool), drawn = allocate(count, nesting_of(pool)), *left = items(list_of(items(pool), count, FLAT));
    for (V place = 0; place < count; place++) {
        V chosen = roll(dice, count - place);
        items(drawn)[place] = left[chosen];
        memmove(left + chosen, left + chosen + 1, (count - place - chosen - 1) * sizeof(V));
    }
    return drawn;
}

// ---- Things that lie face down

// The things in secret piles that the seat can tell apart, and those that it is choosing among.
static V pieces_seen(World *s, int seat) {
    Draft seen = new_list(32);
    EACH_FIELD (pile)
        if (pile->is_pile)
            EACH_CELL (s, pile, owner, cell) {
                V pieces = pieces_in(pile->shape, *cell), seats = length(pieces) ? open_to(s, pile, owner) : 0;
                EACH (each, pieces) append_if(&seen, each, (seats | entry(s->known, each)) >> seat & 1);
            }
    for (Question *question = s->questions; question < s->questions + s->question_count; question++)
        if (question->seat == seat)
            EACH (option, question->options) add_pieces(&seen, SITE_TABLE[question->site].answer, option);
    return freeze(seen, FLAT);
}

static int kind_held(Field *pile) {
    Shape *shape = &SHAPE_TABLE[pile->shape];
    return (shape->sort == LIST ? &SHAPE_TABLE[shape->of] : shape)->of;
}

// Gives the hidden things, and leaves in the bag which takes the place of each, plus 1.
static V redeal(World *s, int seat, uint64_t *dice) {
    V settled = pieces_seen(s, seat), hidden = EMPTY, dealt = EMPTY;
    for (int kind = 0; kind < KINDS; kind++) {
        Draft held = new_list(32);
        EACH_FIELD (pile)
            if (pile->is_pile && kind_held(pile) == kind)
                EACH_CELL (s, pile, owner, cell) add_pieces(&held, pile->shape, *cell);
        V pieces = difference(distinct(freeze(held, FLAT)), settled);
        settled = join(settled, pieces), hidden = join(hidden, pieces);
        dealt = join(dealt, shuffled(ascending(pieces), dice));
    }
    empty_bag(length(hidden), FLAT);
    for (V place = 0; place < length(hidden); place++)
        add_to_bag(items(hidden)[place], items(dealt)[place] % (1 << THING_BITS) + 1);
    return hidden;
}

static V relabelled(int shape, V value) {
    if (value == NONE) return NONE;
    if (SHAPE_TABLE[shape].sort == THING)
        return in_bag(piece_of(shape, value)) ? in_bag(piece_of(shape, value)) - 1 : value;
    if (SHAPE_TABLE[shape].sort < LIST) return value;
    RECURSIVE;
    V changed = list_of(items(value), length(value), nesting_of(value));
    for (V place = 0; place < length(value); place++)
        items(changed)[place] = relabelled(shape_of_part(shape, value, place), items(value)[place]);
    return changed;
}

// What play has done to a hidden thing stays with its place. What is printed on it does not.
static void move_with_owners(World *s, Field *field, V hidden) {
    V count = count_cells(s, field), width = field->width, *cells = cells_of(s, field);
    const V *before = items(list_of(cells, count, FLAT));
    EACH (each, hidden) {
        V old = each % (1 << THING_BITS) * width, new = (in_bag(each) - 1) * width;
        if (each >> THING_BITS != FAMILY_OF_KIND[field->owner_kind] || new >= count) continue;
        for (V key = 0; key < width; key++) cells[new + key] = old < count ? before[old + key] : field->blank;
    }
}

static void relabel(World *s, V hidden) {
    EACH_FIELD (field) {
        if (field->is_internal) continue;
        if (SHAPE_TABLE[field->shape].sort >= THING)
            EACH_CELL (s, field, owner, cell) *cell = relabelled(field->shape, *cell);
        if (field->moves_with_owner) move_with_owners(s, field, hidden);
    }
    for (V *saved = s->stack_top; saved > s->stack;) {
        V frame = saved[-1];
        saved -= FRAME_TABLE[frame].size + 1;
        for (int place = 0; frame >= OWN_FRAMES && place < FRAME_TABLE[frame].size; place++)
            saved[place] = relabelled(shapes_of_parts(FRAME_TABLE[frame].shape)[place], saved[place]);
    }
    for (Question *question = s->questions; question < s->questions + s->question_count; question++) {
        if (question->options == NONE) continue;
        V options = question->options =
            list_of(items(question->options), length(question->options), nesting_of(question->options));
        for (V *option = items(options); option < items(options) + length(options); option++)
            *option = relabelled(SITE_TABLE[question->site].answer, *option);
    }
    s->known = list_of(items(s->known), length(s->known), FLAT);
    for (V *key = items(s->known); key < items(s->known) + length(s->known); key += 2)
        if (in_bag(*key)) *key = piece(*key >> THING_BITS, in_bag(*key) - 1);
}

// ---- Other secrets

static void redraw(World *s, Field *secret, int seat, uint64_t *dice) {
    Shape *shape = &SHAPE_TABLE[secret->shape];
    V *cells = cells_of(s, secret), pool = EMPTY;
    Draft unseen = new_list(8), seen = new_list(8);
    append(&seen, secret->blank);
    EACH_CELL (s, secret, owner, cell) {
        bool is_seen = open_to(s, secret, owner) >> seat & 1;
        append(is_seen ? &seen : &unseen, is_seen ? *cell : cell - cells);
    }
    V places = freeze(unseen, FLAT);
    if (secret->is_list) {
        EACH (place, places) pool = join(pool, cells[place]);
        const V *next = items(shuffled(ascending(pool), dice));
        EACH (place, places)
            cells[place] = list_of(next, length(cells[place]), nesting_of(pool)), next += length(cells[place]);
        return;
    }
    // A number has no range to draw from, so it becomes its starting value or one that the seat can see.
    pool = shape->sort == THING ? members(s, shape->of) : shape->sort == TRUTH ? span(false, true) : EMPTY;
    if (!length(pool)) pool = freeze(seen, FLAT);
    EACH (place, places) cells[place] = items(pool)[roll(dice, length(pool))];
}

static void sample(World *s, int seat, uint64_t dice) {
    steps = STEPS;
    V hidden = SECRETS ? redeal(s, seat, &dice) : EMPTY;
    if (length(hidden)) relabel(s, hidden);
    index_fields(s), forget_values(s);
    EACH_FIELD (secret)
        if (secret->is_secret && !secret->is_pile) redraw(s, secret, seat, &dice), index_fields(s), forget_values(s);
    for (Question *question = s->questions; question < s->questions + s->question_count; question++) {
        if (question->seat == seat || !(s->answered >> question->seat & 1)) continue;
        lister = NULL, listed_end = listed;
        struct Offer offer = list_moves(s, question);
        if (!offer.count) outgrown();
        s->answers[question->seat] = sealed(offer.first + roll(&dice, offer.count), question->site);
    }
    s->dice = dice, s->used = EMPTY;
}
