// Fits a network to lessons: positions, each with its worth. It knows no game. training.py sets the pace.
//
// The first layer has a weight for "at least this level" of each feature, so what is learnt of 5 coins carries over to
// 6. A row holds the sum of those weights up to its level, so a position needs only one row for each feature. Rows are
// made once lessons have called for them often enough, and a step touches only the features that its batch holds.
//
// No sum is split among the lanes of a vector, so every processor rounds alike and learns the same weights.

enum { BATCH = 256, MOST_ROWS = 1 << 15, MOST_LESSONS = 1 << 19, MOST_WORDS = 1 << 26 };

typedef struct {
    float unit[WIDE];
} __attribute__((aligned(64))) Row;

typedef struct {
    Row bias;
    float second[NARROW][INPUTS], second_bias[NARROW], third[NARROW], third_bias;
} Dense;

#define DENSE_WEIGHTS (int)(sizeof(Dense) / sizeof(float))

typedef struct {
    V first;  // among `words`, before they wrap round
    int count;
    float worth;
} Lesson;

typedef struct {
    Row rows[MOST_ROWS], slopes[MOST_ROWS], averages[MOST_ROWS];
    Dense dense, slope, momentum, square, average;
    float second_by_input[INPUTS][NARROW];
    struct {
        float square;  // a running mean of its slope's
        int steps, in_batch;
    } of_row[MOST_ROWS];
    Lesson lessons[MOST_LESSONS];
    uint16_t words[MOST_WORDS + MOST_FEATURES];  // the lessons' rows
    V features, row_count, inherited_rows, most_rows, sightings_for_a_row;
    V lesson_count, oldest_lesson, word_count, steps;
    uint64_t dice;
    void *memory;
    int active[MOST_FEATURES], active_count;  // the features that have rows
    struct Feature {
        int height, sightings;
        uint16_t rows[TOP_LEVEL];
    } of_feature[];
} Learner;

typedef const struct {
    double rate, new_rate, dense_rate, decay;  // `new_rate` is for rows that the first weights did not have
} Rates;

static float random_within(Learner *l, float reach) { return reach * (roll(&l->dice, 1 << 20) / (float)(1 << 19) - 1); }

// It adds nothing to the row below it.
static V add_row(Learner *l, struct Feature *feature) {
    V row = feature->rows[feature->height] = l->row_count++;
    if (!feature->height++) return l->active[l->active_count++] = feature - l->of_feature, row;
    V under = feature->rows[feature->height - 2];
    l->rows[row] = l->rows[under], l->averages[row] = l->averages[under];
    return row;
}

static void take_weights(Learner *l, const Network *given) {
    for (V number = 0; number < l->features; number++)
        for (int level = 0; level < given->of_feature[number].height; level++) {
            V row = add_row(l, &l->of_feature[number]);
            const Sums *sums = &given->rows[given->of_feature[number].first + level];
            UNITS l->averages[row].unit[unit] = l->rows[row].unit[unit] = (int16_t)sums->unit[unit] / (float)FIRST_ONE;
        }
    const Layers *layers = given->layers;
    UNITS l->dense.bias.unit[unit] = (int16_t)layers->bias.unit[unit] / (float)FIRST_ONE;
    NARROWS {
        EACH_INPUT l->dense.second[narrow][input] = layers->second[narrow][input] / (float)SECOND_ONE;
        l->dense.second_bias[narrow] = layers->second_bias[narrow] / (float)SECOND_ONE;
        l->dense.third[narrow] = layers->third[narrow] / (float)THIRD_ONE;
    }
    l->dense.third_bias = layers->third_bias / (float)THIRD_ONE;
    l->average = l->dense, l->inherited_rows = l->row_count;
}

// For a learner with no first weights, once it has some lessons. Each unit starts with a mean and a spread of about
// 0.3.
static void draw_weights(Learner *l) {
    float reach = 0.3f / __builtin_sqrtf(1 + l->word_count / (float)l->lesson_count);
    for (int place = 0; place < l->active_count; place++) {
        struct Feature *feature = &l->of_feature[l->active[place]];
        Row sum = {0};
        for (int level = 0; level < feature->height; level++) {
            UNITS sum.unit[unit] += random_within(l, reach / __builtin_sqrtf(1 + level));
            l->rows[feature->rows[level]] = sum;
        }
    }
    V counted = least(l->lesson_count - l->oldest_lesson, 1024);
    UNITS l->dense.bias.unit[unit] = 0.2f;
    for (V number = 0; number < counted; number++) {
        Lesson *lesson =
            &l->lessons[(l->oldest_lesson + roll(&l->dice, l->lesson_count - l->oldest_lesson)) % MOST_LESSONS];
        for (int place = 0; place < lesson->count; place++)
            UNITS l->dense.bias.unit[unit] -=
                l->rows[l->words[lesson->first % MOST_WORDS + place]].unit[unit] / counted;
    }
    NARROWS {
        EACH_INPUT l->dense.second[narrow][input] = random_within(l, 0.12f);
        l->dense.second_bias[narrow] = 0.3f, l->dense.third[narrow] = narrow % 2 ? 0.1f : -0.1f;
    }
}

// Takes the count of each feature. The caller gives the lesson its worth.
static Lesson *remember(Learner *l, const uint16_t *counts) {
    uint16_t *words = l->words + l->word_count % MOST_WORDS;
    int count = 0;
    for (V start = 0; start < l->features; start += 4) {
        uint64_t four;
        memcpy(&four, counts + start, sizeof four);
        for (V number = start; four && number < start + 4; number++) {
            struct Feature *feature = &l->of_feature[number];
            int level = level_of(counts[number]);
            if (!level) continue;
            if (level > feature->height && ++feature->sightings >= l->sightings_for_a_row) {
                // One freak count must not take a hundred rows.
                V height = least(level, feature->height + most(4, level / 2));
                for (feature->sightings = 0; feature->height < height && l->row_count < l->most_rows;)
                    add_row(l, feature);
            }
            if (feature->height) words[count++] = feature->rows[least(level, feature->height) - 1];
        }
    }
    Lesson *lesson = &l->lessons[l->lesson_count++ % MOST_LESSONS];
    *lesson = (Lesson){l->word_count, count}, l->word_count += count;
    l->oldest_lesson = most(l->oldest_lesson, l->lesson_count - MOST_LESSONS);
    while (l->lessons[l->oldest_lesson % MOST_LESSONS].first < l->word_count - MOST_WORDS + MOST_FEATURES)
        l->oldest_lesson++;
    return lesson;
}

INLINE float within(float number, float reach) { return number < -reach ? -reach : number > reach ? reach : number; }

// Adds one lesson's share to the slopes.
INLINE void study(Learner *l, const uint16_t *rows, int count, float worth) {
    const Dense *restrict dense = &l->dense;
    Dense *restrict slope = &l->slope;
    Row sums = dense->bias, held, back;
    float inputs[INPUTS], hidden[NARROW], by_input[INPUTS] = {0}, error = dense->third_bias - worth;
    for (int place = 0; place < count; place++) {
        UNITS sums.unit[unit] += l->rows[rows[place]].unit[unit];
        KEEP_LOOP;
    }
    UNITS held.unit[unit] = within(sums.unit[unit], MOST_SUM / (float)FIRST_ONE);
    UNITS inputs[unit] = held.unit[unit] > 0 ? held.unit[unit] : 0;
    for (int unit = 0; unit < WIDE / 2; unit++) inputs[WIDE + unit] = held.unit[unit] * held.unit[WIDE / 2 + unit] / 2;
    NARROWS hidden[narrow] = dense->second_bias[narrow];
    EACH_INPUT { _Pragma("GCC unroll 1") NARROWS hidden[narrow] += inputs[input] * l->second_by_input[input][narrow]; }
    NARROWS error += (hidden[narrow] > 0 ? hidden[narrow] : 0) * dense->third[narrow];

    float pull = within(error, 1);  // so that one freak game cannot undo much
    slope->third_bias += pull;
    NARROWS {
        if (hidden[narrow] <= 0) continue;
        float own = pull * dense->third[narrow];
        slope->third[narrow] += pull * hidden[narrow], slope->second_bias[narrow] += own;
        EACH_INPUT slope->second[narrow][input] += own * inputs[input];
        EACH_INPUT by_input[input] += own * dense->second[narrow][input];
    }
    UNITS back.unit[unit] = held.unit[unit] > 0 ? by_input[unit] : 0;
    for (int unit = 0; unit < WIDE / 2; unit++) {
        back.unit[unit] += by_input[WIDE + unit] * held.unit[WIDE / 2 + unit] / 2;
        back.unit[WIDE / 2 + unit] += by_input[WIDE + unit] * held.unit[unit] / 2;
    }
    // A sum that is out of range may come back, but goes no further.
    UNITS back.unit[unit] = (sums.unit[unit] - held.unit[unit]) * back.unit[unit] < 0 ? 0 : back.unit[unit];
    UNITS slope->bias.unit[unit] += back.unit[unit];
    for (int place = 0; place < count; place++) {
        UNITS l->slopes[rows[place]].unit[unit] += back.unit[unit];
        l->of_row[rows[place]].in_batch++;
    }
}

INLINE float mean_square(const Row *row) {
    float lanes[16] = {0};
    for (int start = 0; start < WIDE; start += 16) {
        _Pragma("GCC unroll 1") for (int lane = 0; lane < 16; lane++) lanes[lane] +=
            row->unit[start + lane] * row->unit[start + lane];
    }
    for (int half = 8; half; half /= 2)
        for (int lane = 0; lane < half; lane++) lanes[lane] += lanes[half + lane];
    return *lanes / WIDE;
}

// RMSProp, with one scale for a row. Each input is first centred on its mean in the batch, and the bias makes up for
// that. Otherwise the hundreds of inputs that are nearly always on would all pull the same way at once.
INLINE void step_feature(Learner *l, const struct Feature *feature, Rates *rates, float warmth, Row *restrict shift) {
    int highest = feature->height, in_batch = 0;
    while (highest && !l->of_row[feature->rows[highest - 1]].in_batch) highest--;
    if (!highest) return;
    warmth /= __builtin_sqrtf(1 + feature->height / 12.0f);  // The levels of a large number move together.
    Row changes[TOP_LEVEL], slope = {0}, change = {0}, centred;
    for (int level = highest; level--;) {
        static const Row nothing;
        V row = feature->rows[level];
        __auto_type own = &l->of_row[row];
        if (own->in_batch) {
            UNITS slope.unit[unit] += l->slopes[row].unit[unit], l->slopes[row].unit[unit] = 0;
            in_batch += own->in_batch, own->in_batch = 0;
        }
        float share = in_batch / (float)BATCH,
              rate = warmth * (float)(row < l->inherited_rows ? rates->rate : rates->new_rate);
        UNITS centred.unit[unit] = slope.unit[unit] - share * l->slope.bias.unit[unit];
        if (in_batch < BATCH) own->square += (mean_square(&centred) - own->square) / least(++own->steps, 200);
        float scale = in_batch < BATCH ? rate / (__builtin_sqrtf(own->square) + 1e-6f) : 0,
              decay = rate * (float)rates->decay;
        const Row *here = &l->rows[row], *under = level ? &l->rows[feature->rows[level - 1]] : &nothing;
        UNITS changes[level].unit[unit] = scale * centred.unit[unit] + decay * (here->unit[unit] - under->unit[unit]);
        UNITS shift->unit[unit] += share * changes[level].unit[unit];
    }
    for (int level = 0; level < feature->height; level++) {
        if (level < highest) UNITS change.unit[unit] += changes[level].unit[unit];
        UNITS l->rows[feature->rows[level]].unit[unit] -= change.unit[unit];
    }
}

// Adam (Kingma and Ba, 2015).
INLINE void step_dense(Learner *l, float rate) {
    float *restrict weights = (float *)&l->dense, *restrict slopes = (float *)&l->slope;
    float *restrict momenta = (float *)&l->momentum, *restrict squares = (float *)&l->square;
    float fresh = 1.0f / least(l->steps, 10), fresh_square = 1.0f / least(l->steps, 500);
    for (int place = 0; place < DENSE_WEIGHTS; place++) {
        // The tiny amounts keep a dead unit's means from fading into the numbers that a processor is slow at.
        momenta[place] += (slopes[place] + 1e-20f - momenta[place]) * fresh;
        squares[place] += (slopes[place] * slopes[place] + 1e-10f - squares[place]) * fresh_square;
        weights[place] = within(weights[place] - rate * momenta[place] / __builtin_sqrtf(squares[place]), 100);
        slopes[place] = 0;
    }
}

// Takes batches from the latest `window` lessons.
static void learn(Learner *l, V batches, V window, Rates *rates) {
    if (!(window = least(window, l->lesson_count - l->oldest_lesson))) return;
    if (!l->steps && !l->inherited_rows) draw_weights(l);
    for (V batch = 0; batch < batches; batch++) {
        NARROWS EACH_INPUT l->second_by_input[input][narrow] = l->dense.second[narrow][input];
        Lesson lessons[BATCH];
        for (int taken = 0; taken < BATCH; taken++)
            lessons[taken] = l->lessons[(l->lesson_count - 1 - roll(&l->dice, window)) % MOST_LESSONS];
        for (int taken = 0; taken < BATCH; taken++) {
            Lesson next = lessons[(taken + 1) % BATCH];
            for (int place = 0; place < next.count; place += 32)
                __builtin_prefetch(l->words + next.first % MOST_WORDS + place);
            study(l, l->words + lessons[taken].first % MOST_WORDS, lessons[taken].count, lessons[taken].worth);
        }
        float warmth = least(++l->steps, 20) / 20.0f;
        Row shift = {0};
        for (int place = 0; place < l->active_count; place++)
            step_feature(l, &l->of_feature[l->active[place]], rates, warmth, &shift);
        UNITS l->dense.bias.unit[unit] += shift.unit[unit];
        step_dense(l, warmth * (float)rates->dense_rate);
    }
}

// Multiplies all that it has learnt, for when the unit of worth changes.
static void rescale(Learner *l, float factor) {
    for (V number = l->oldest_lesson; number < l->lesson_count; number++)
        l->lessons[number % MOST_LESSONS].worth *= factor;
    NARROWS l->dense.third[narrow] *= factor, l->average.third[narrow] *= factor;
    l->dense.third_bias *= factor, l->average.third_bias *= factor;
}

INLINE int16_t rounded(float weight, float one, float reach) {
    float scaled = within(weight * one, reach);
    return (int32_t)(scaled + (scaled < 0 ? -0.5f : 0.5f));
}

// Moves a running average of the weights by the share `fresh`, and writes it in whole numbers.
static void publish(Learner *l, Network *published, float fresh) {
    V count = 0;
    for (int place = 0; place < l->active_count; place++) {
        struct Feature *feature = &l->of_feature[l->active[place]];
        published->of_feature[l->active[place]] = (struct Rows){count, feature->height};
        for (int level = 0; level < feature->height; level++) {
            Row *restrict average = &l->averages[feature->rows[level]], *restrict own = &l->rows[feature->rows[level]];
            Sums *restrict row = &published->rows[count++];
            UNITS average->unit[unit] += (own->unit[unit] - average->unit[unit]) * fresh;
            UNITS row->unit[unit] = rounded(average->unit[unit], FIRST_ONE, INT16_MAX);
        }
    }
    Dense *average = &l->average;
    Layers *layers = published->layers;
    for (int place = 0; place < DENSE_WEIGHTS; place++)
        ((float *)average)[place] += (((float *)&l->dense)[place] - ((float *)average)[place]) * fresh;
    UNITS layers->bias.unit[unit] = rounded(average->bias.unit[unit], FIRST_ONE, INT16_MAX);
    NARROWS {
        EACH_INPUT layers->second[narrow][input] = rounded(average->second[narrow][input], SECOND_ONE, MOST_SECOND);
        layers->second_bias[narrow] = rounded(average->second_bias[narrow], SECOND_ONE, INT16_MAX);
        layers->third[narrow] = rounded(average->third[narrow], THIRD_ONE, INT16_MAX);
    }
    layers->third_bias = rounded(average->third_bias, THIRD_ONE, INT16_MAX);
}
