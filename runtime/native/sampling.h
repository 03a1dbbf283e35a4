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

// Where one thing lies in a pile, as in sight.py.
static struct Slot {
    Field *pile;
    V *cell, position, piece, keeper, dealt;
    bool is_hidden;
} *slots, *slots_end;

#define EACH_SLOT(slot) for (struct Slot *slot = slots; slot < slots_end; slot++)

static void add_slot(struct Slot slot) {
    static V room;
    V count = slots_end - slots;
    if (count == room) slots = resized(slots, (room + 64) * 2 * sizeof slot), room = (room + 64) * 2;
    slots[count] = slot, slots_end = slots + count + 1;
}

static bool has_slot(V piece) {
    EACH_SLOT (slot)
        if (slot->piece == piece) return true;
    return false;
}

static int item_shape(Field *field) { return field->is_list ? SHAPE_TABLE[field->shape].of : field->shape; }

static void add_slots(World *s, Field *pile, int seat, Draft *seen) {
    EACH_CELL (s, pile, owner, cell) {
        V count = pile->is_list ? length(*cell) : *cell != NONE;
        bool is_seen = count && open_to(s, pile, owner) >> seat & 1;
        for (V position = 0; position < count; position++) {
            V thing = pile->is_list ? items(*cell)[position] : *cell;
            if (thing == NONE) continue;
            V each = piece_of(item_shape(pile), thing);
            if (is_seen) append(seen, each);
            if (pile->is_pointer && has_slot(each)) continue;
            add_slot((struct Slot){pile, cell, position, each, pile->is_personal ? owner : -1, NONE, !is_seen});
        }
    }
}

// The things in piles that the seat is choosing among.
static V pieces_offered(World *s, int seat) {
    Draft offered = new_list(8);
    for (Question *question = s->questions; question < s->questions + s->question_count; question++)
        if (question->seat == seat && !SITE_TABLE[question->site].holds_names)
            EACH (option, question->options) add_pieces(&offered, SITE_TABLE[question->site].answer, option);
    return freeze(offered, FLAT);
}

// Fills `slots`. Gives the things that the seat recognises, and says whether any thing has several slots.
static V find_slots(World *s, int seat, V offered, bool *has_repeats) {
    Draft seen = new_list(32);
    slots_end = slots;
    for (int is_pointer = 0; is_pointer < 2; is_pointer++)
        EACH_FIELD (pile)
            if (pile->is_pile && pile->is_pointer == is_pointer) add_slots(s, pile, seat, &seen);
    EACH (each, offered) append(&seen, each);
    EACH_SLOT (slot) append_if(&seen, slot->piece, entry(s->known, slot->piece) >> seat & 1);

    // In the bag a thing has 2 for each of its slots, and 1 more if it is recognised.
    V recognised = distinct(freeze(seen, FLAT));
    empty_bag(slots_end - slots + length(recognised), FLAT);
    EACH (each, recognised) add_to_bag(each, 1);
    EACH_SLOT (slot) *has_repeats |= add_to_bag(slot->piece, 2) > 1;
    EACH_SLOT (slot) slot->is_hidden &= in_bag(slot->piece) != 3;
    return recognised;
}

// `keeper` is the player whom the thing is known to stay with, or -1.
static bool is_in_stock(struct Slot *slot, int kind, V keeper) {
    return slot->is_hidden && SHAPE_TABLE[item_shape(slot->pile)].of == kind && slot->keeper == keeper;
}

static void redeal_stock(World *s, int kind, V keeper, Draft *labels, uint64_t *dice) {
    Draft held = new_list(32);
    EACH_SLOT (slot)
        append_if(&held, slot->piece % (1 << THING_BITS), is_in_stock(slot, kind, keeper) && !slot->pile->is_made_up);
    const V *stock = items(shuffled(ascending(freeze(held, FLAT)), dice));
    EACH_SLOT (slot) {
        if (!is_in_stock(slot, kind, keeper)) continue;
        slot->dealt = slot->pile->is_made_up ? items(members(s, kind))[roll(dice, length(members(s, kind)))] : *stock++;
        append(labels, slot->piece), append(labels, slot->dealt);
    }
}

// Gives the hidden things, and leaves in the bag which takes the place of each, plus 1.
static V redeal(World *s, V recognised, uint64_t *dice) {
    Draft labels = new_list(64), hidden = new_list(32);
    uint32_t keepers[KINDS] = {0};  // a bit for each, from -1
    EACH_SLOT (slot) keepers[SHAPE_TABLE[item_shape(slot->pile)].of] |= slot->is_hidden << (slot->keeper + 1);
    for (int kind = 0; kind < KINDS; kind++)
        for (uint32_t left = keepers[kind]; left; left &= left - 1)
            redeal_stock(s, kind, __builtin_ctz(left) - 1, &labels, dice);
    V pairs = freeze(labels, FLAT);
    empty_bag(length(pairs) / 2 + length(recognised), FLAT);
    EACH (each, recognised) add_to_bag(each, -1);
    for (V *pair = items(pairs); pair < items(pairs) + length(pairs); pair += 2)
        if (!in_bag(pair[0])) add_to_bag(pair[0], pair[1] + 1), append(&hidden, pair[0]);
    EACH (each, recognised) add_to_bag(each, 1);
    return freeze(hidden, FLAT);
}

static void lay(void) {
    V *copied = NULL;
    EACH_SLOT (slot) {
        if (!slot->is_hidden) continue;
        V *cell = slot->cell;
        if (slot->pile->is_list && cell != copied) *cell = list_of(items(*cell), length(*cell), FLAT), copied = cell;
        *(slot->pile->is_list ? &items(*cell)[slot->position] : cell) = slot->dealt;
    }
}

// A card from the deck is a card of the deck, although the seat holds another copy.
static V label_in(Field *pile, V offered, V piece) {
    V label = 0;
    EACH_SLOT (slot) {
        if (slot->pile != pile || slot->piece != piece) continue;
        if (!slot->is_hidden) return in_bag(piece);
        if (!label) label = slot->dealt + 1;
    }
    return label && !contains(offered, piece, false) ? label : in_bag(piece);
}

static V relabelled_in(Field *pile, V offered, int shape, V value) {
    if (value == NONE) return NONE;
    if (SHAPE_TABLE[shape].sort == THING) {
        V label = pile ? label_in(pile, offered, piece_of(shape, value)) : in_bag(piece_of(shape, value));
        return label ? label - 1 : value;
    }
    if (SHAPE_TABLE[shape].sort < LIST) return value;
    RECURSIVE;
    V changed = list_of(items(value), length(value), nesting_of(value));
    for (V place = 0; place < length(value); place++)
        items(changed)[place] = relabelled_in(pile, offered, shape_of_part(shape, value, place), items(value)[place]);
    return changed;
}

static V relabelled(int shape, V value) { return relabelled_in(NULL, EMPTY, shape, value); }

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

static void relabel(World *s, V hidden, V offered, bool is_one_for_one) {
    EACH_FIELD (field) {
        if (field->is_pointer)
            EACH_CELL (s, field, owner, cell) *cell = relabelled(field->shape, *cell);
        if (is_one_for_one && !field->is_internal && field->moves_with_owner) move_with_owners(s, field, hidden);
    }
    for (V *saved = s->stack_top; saved > s->stack;) {
        V frame = saved[-1];
        saved -= FRAME_TABLE[frame].size + 1;
        for (int place = 0; frame >= OWN_FRAMES && place < FRAME_TABLE[frame].size; place++) {
            int shape = shapes_of_parts(FRAME_TABLE[frame].shape)[place];
            int pile = is_one_for_one ? -1 : SAVED_PILES[FRAME_TABLE[frame].first_pile + place];
            saved[place] = relabelled_in(pile < 0 ? NULL : &FIELD_TABLE[pile], offered, shape, saved[place]);
        }
    }
    for (Question *question = s->questions; question < s->questions + s->question_count; question++) {
        if (question->options == NONE || SITE_TABLE[question->site].holds_names) continue;
        V options = question->options =
            list_of(items(question->options), length(question->options), nesting_of(question->options));
        for (V *option = items(options); option < items(options) + length(options); option++)
            *option = relabelled(SITE_TABLE[question->site].answer, *option);
    }
    if (!is_one_for_one) return;
    s->known = list_of(items(s->known), length(s->known), FLAT);
    for (V *key = items(s->known); key < items(s->known) + length(s->known); key += 2)
        if (in_bag(*key)) *key = piece(*key >> THING_BITS, in_bag(*key) - 1);
}

// ---- Other secrets

static void redraw(World *s, Field *secret, int seat, uint64_t *dice) {
    Shape *shape = &SHAPE_TABLE[item_shape(secret)];
    V *cells = cells_of(s, secret), pool = EMPTY;
    Draft unseen = new_list(8), seen = new_list(8);
    if (!secret->is_list) append(&seen, secret->blank);
    EACH_CELL (s, secret, owner, cell) {
        bool is_seen = open_to(s, secret, owner) >> seat & 1;
        if (!is_seen)
            append(&unseen, cell - cells);
        else if (!secret->is_list)
            append(&seen, *cell);
        else if (secret->is_made_up)
            EACH (item, *cell) append(&seen, item);
    }
    V places = freeze(unseen, FLAT);
    if (secret->is_list && !secret->is_made_up) {
        EACH (place, places) pool = join(pool, cells[place]);
        const V *next = items(shuffled(ascending(pool), dice));
        EACH (place, places)
            cells[place] = list_of(next, length(cells[place]), nesting_of(pool)), next += length(cells[place]);
        return;
    }
    // A number has no range to draw from, so it becomes its starting value or one that the seat can see.
    pool = shape->sort == THING ? members(s, shape->of) : shape->sort == TRUTH ? span(false, true) : EMPTY;
    if (!length(pool)) pool = freeze(seen, FLAT);
    if (!length(pool)) pool = span(1, 1);
    EACH (place, places) {
        V count = secret->is_list ? length(cells[place]) : 1, drawn = allocate(count, FLAT);
        for (V each = 0; each < count; each++) items(drawn)[each] = items(pool)[roll(dice, length(pool))];
        cells[place] = secret->is_list ? drawn : items(drawn)[0];
    }
}

static void sample(World *s, int seat, uint64_t dice) {
    steps = STEPS;
    if (SECRETS) {
        bool has_repeats = false;
        V offered = pieces_offered(s, seat), hidden = redeal(s, find_slots(s, seat, offered, &has_repeats), &dice);
        if (length(hidden) || has_repeats) relabel(s, hidden, offered, !has_repeats);
        lay();
    }
    index_fields(s), forget_values(s);
    EACH_FIELD (secret)
        if (secret->is_secret && !secret->is_pile) redraw(s, secret, seat, &dice), index_fields(s), forget_values(s);
    for (Question *question = s->questions; question < s->questions + s->question_count; question++) {
        int pile = SITE_TABLE[question->site].pile;
        if (pile >= 0) question->options = cells_of(s, &FIELD_TABLE[pile])[question->seat];
        if (question->seat == seat || !(s->answered >> question->seat & 1)) continue;
        lister = NULL, listed_end = listed;
        struct Offer offer = list_moves(s, question);
        if (!offer.count) outgrown();
        s->answers[question->seat] = sealed(offer.first + roll(&dice, offer.count), question->site);
    }
    s->dice = dice, s->used = EMPTY;
}
