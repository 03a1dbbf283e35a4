// Runs a world from one decision to the next, as in machine.py, and looks after the memory of worlds.

#define PLAIN_BYTES offsetof(World, questions)

static World *worlds;

static World *new_world(void) {
    World *s = memset(resized(NULL, sizeof *s), 0, sizeof *s);
    if ((s->next = worlds)) worlds->link = &s->next;
    *(s->link = &worlds) = s;
    return s;
}

// Whose moves are in `listed`, and where each seat's are.
static World *lister;
static struct Offer {
    Move *first;
    V count;
} offers[MOST_SEATS];

INLINE struct Offer *offer_to(V seat) { return &offers[CROWDS ? seat : 0]; }

static void free_world(World *s) {
    if ((*s->link = s->next)) s->next->link = s->link;
    for (int field = 0; field < GROWN_FIELDS; field++) free(s->grown[field]);
    if (lister == s) lister = NULL;
    if (reader == s) reader = NULL;
    free(s->stack);
    free(s);
}

// Takes all but the questions, the answers and the stack.
INLINE void take_position(World *s, World *model) {
    for (int family = 0; GROWN_FIELDS && family < FAMILIES; family++) grow_family(s, family, model->things[family]);
    memcpy(s, model, PLAIN_BYTES);
    for (Field *field = FIELD_TABLE; GROWN_FIELDS && field < FIELD_TABLE + FIELDS; field++)
        if (field->grown >= 0) copy_many(cells_of(s, field), cells_of(model, field), count_cells(model, field));
    s->stack_top = s->stack;
    forget_values(s);
    if (lister == s) lister = NULL;
}

static void copy_world(World *twin, World *s) {
    take_position(twin, s);
    memcpy(twin->questions, s->questions, s->question_count * sizeof(Question));
    if (SEALED) memcpy(twin->answers, s->answers, sizeof s->answers);
    if (twin->stack_end - twin->stack < s->stack_top - s->stack) grow_stack(twin, s->stack_top - s->stack);
    copy_many(twin->stack, s->stack, s->stack_top - s->stack);
    twin->stack_top += s->stack_top - s->stack;
}

// ---- Collecting

INLINE bool has_parts(int shape) { return SHAPE_TABLE[shape].sort >= OPAQUE; }
INLINE const int *shapes_of_parts(int shape) { return &PART_SHAPES[SHAPE_TABLE[shape].of]; }

static void evacuate_world(World *s) {
    for (Field *field = FIELD_TABLE; field < FIELD_TABLE + FIELDS; field++)
        for (V cell = has_parts(field->shape) ? count_cells(s, field) : 0; cell--;) evacuate(&cells_of(s, field)[cell]);
    for (V *saved = s->stack_top; saved > s->stack;) {
        Frame *frame = &FRAME_TABLE[saved[-1]];
        saved -= frame->size + 1;
        for (int place = 0; place < frame->size; place++)
            if (has_parts(shapes_of_parts(frame->shape)[place])) evacuate(&saved[place]);
    }
    for (int place = 0; place < s->question_count; place++) evacuate(&s->questions[place].options);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (s->answered >> seat & 1) evacuate(&s->answers[seat]);
    for (int allowance = 0; allowance < ALLOWANCES; allowance++) evacuate(&s->spent[allowance]);
    evacuate(&s->used), evacuate(&s->known), evacuate(&s->log);
}

// Lists of moves that a bot keeps while it lists others.
static V shelves[SHELVES], collections;

static void evacuate_worlds(void) {
    for (int shelf = 0; shelf < SHELVES; shelf++) evacuate(&shelves[shelf]);
    collections++;
    for (World *s = worlds; s; s = s->next) evacuate_world(s);
    forget_values(reader);
    lister = NULL;
}

// Only where no list is held outside a world.
INLINE void collect_if_due(void) {
    if (unlikely(top > collection_due)) collect(evacuate_worlds);
}

// ---- Listing

INLINE struct Offer list_moves(World *s, const Question *question) {
    Move *first = listed_end;
    below(question->seat, s->players);
    if (CHOICES && question->options != NONE) {
        Site *site = &SITE_TABLE[question->site];
        V options = distinct(question->options);
        expect_moves(length(options) + 1);
        EACH (option, options) OFFER(true, ANSWER, option);
        if (site->is_optional) OFFER(true, ANSWER, NONE);
        if (listed_end == first) fault();
    }
    menu(s, question->site, question->seat);
    return (struct Offer){first, listed_end - first};
}

// Lists the moves of each seat that has yet to answer, and drops the question of one that has none.
INLINE bool has_anyone_a_move(World *s) {
    int kept = 0;
    bool has_move = false;
    lister = s, listed_end = listed, unwritten.count = 0;
    if (!CROWDS && s->question_count) s->question_count = (offers[0] = list_moves(s, s->questions)).count > 0;
    if (!CROWDS) return s->question_count;
    for (int place = 0; place < s->question_count; place++) {
        Question *question = &s->questions[place];
        if (!(s->answered >> question->seat & 1)) {
            if (!(offers[question->seat] = list_moves(s, question)).count) continue;
            has_move = true;
        }
        if (kept++ < place) s->questions[kept - 1] = *question;
    }
    s->question_count = kept;
    return has_move;
}

// ---- Playing

static V sealed(const Move *move, int site) {
    if (move->action == ANSWER) return RECORD(has_parts(SITE_TABLE[site].answer) << 1, ANSWER, move->arguments[0]);
    Action *action = &ACTION_TABLE[move->action];
    V record = allocate(action->arguments + 1, action->nesting);
    items(record)[0] = move->action;
    copy_items(items(record) + 1, move->arguments, action->arguments);
    return record;
}

// An action chosen in secret is lost if the ones before it have made it illegal.
APART V take_sealed(World *s, V seat, V record) {
    Move move = {part(record, 0), {0}};
    copy_items(move.arguments, items(record) + 1, length(record) - 1);
    return refusal(s, seat, &move) == NONE ? effect(s, seat, &move) : NONE;
}

APART V open_answers(World *s) {
    Draft answers = new_list(s->question_count);
    Nesting nesting = FLAT;
    for (int place = 0; place < s->question_count; place++) {
        V answer = s->answers[s->questions[place].seat];
        if (part(answer, 0) == ANSWER) append(&answers, part(answer, 1)), nesting |= nesting_of(answer);
    }
    for (int place = s->question_count; place--;) {
        V seat = s->questions[place].seat;
        if (part(s->answers[seat], 0) != ANSWER) copy_items(push(s, TAKE_SEALED, 2), (V[]){seat, s->answers[seat]}, 2);
    }
    s->is_sealed = false, s->answered = 0;
    return freeze(answers, nesting ? NESTED : FLAT);
}

// Hands `result` to the top frame, and goes on until someone has a move to make.
INLINE void run(World *s, V result) {
    for (;;) {
        while (!s->is_waiting) result = resume(s, result);
        if (ALLOWANCES && s->used) {
            EACH (key, s->used) spend(s, key);
            s->used = EMPTY;
        }
        collect_if_due();
        int site = s->questions[0].site;
        if (has_anyone_a_move(s) || s->is_over) return;
        if (SEALED && s->is_sealed) {
            result = open_answers(s);
        } else {
            if (!SITE_TABLE[site].has_otherwise) fault();
            s->signal = NO_MOVE, result = NONE;
        }
        s->is_waiting = false, s->used = EMPTY;
    }
}

static int site_for(World *s, V seat) {
    int place = 0;
    while (s->questions[place].seat != seat) place++;
    return s->questions[place].site;
}

// Makes a move that is known to be legal. Gives the result that `run` goes on with.
INLINE V answer(World *s, V seat, const Move *move) {
    refill_budgets();
    if (ALLOWANCES && s->used) {
        // Listing tried once-per modifiers on other moves too. Only this move's are to be spent.
        s->used = EMPTY;
        if (move->action != ANSWER && !s->is_sealed) refusal(s, seat, move);
    }
    if (SEALED && s->is_sealed) {
        s->answers[seat] = sealed(move, site_for(s, seat));
        s->answered |= 1 << seat;
        return NONE;
    }
    s->is_waiting = false;
    if (CHOICES && move->action == ANSWER) return move->arguments[0];
    if (INTERRUPTIONS && ACTION_TABLE[move->action].interrupts) push(s, ASK_AGAIN, 0);
    return effect(s, seat, move);
}

// Sets up a world in which nothing has happened yet.
static void open_world(World *s, int players) {
    for (int family = 0; family < FAMILIES; family++) grow_family(s, family, FAMILY_TABLE[family].declared);
    for (Field *field = FIELD_TABLE; field < FIELD_TABLE + FIELDS; field++)
        copy_items(cells_of(s, field), items(field->start), length(field->start));
    s->players = players;
    seat_players(s, span(0, players - 1));
    index_fields(s);
}
