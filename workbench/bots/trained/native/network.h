// A trained bot's neural network, as in network.py. It is all whole numbers, so every machine agrees.

enum { MOST_COUNT = (1 << 15) - 1, TOP_LEVEL = 103, MOST_FEATURES = 1 << 16 };
enum { WIDE = 128, INPUTS = WIDE + WIDE / 2, NARROW = 32 };
// What 1.0 is in each layer's weights, and in a worth.
enum { FIRST_ONE = 1 << 8, SECOND_ONE = 1 << 10, THIRD_ONE = 1 << 12, ONE = SECOND_ONE * THIRD_ONE };
// These keep the second layer's sums within 32 bits.
enum { MOST_SUM = 4 * FIRST_ONE - 1, MOST_SECOND = 4 * SECOND_ONE };

#define UNITS for (int unit = 0; unit < WIDE; unit++)
#define NARROWS for (int narrow = 0; narrow < NARROW; narrow++)
#define EACH_INPUT for (int input = 0; input < INPUTS; input++)
// GCC would otherwise merge two turns of the loop that holds this, and then fail to vectorise the loop inside.
#define KEEP_LOOP __asm__("")

// The first layer's sums wrap round, so rows can be added and taken away in any order.
typedef struct {
    uint16_t unit[WIDE];
} Sums;

typedef struct {
    Sums bias;
    int16_t second[NARROW][INPUTS], second_bias[NARROW], third[NARROW], third_bias;
} Layers;

typedef struct {
    struct Rows {
        int32_t first, height;
    } *of_feature;
    Sums *rows;  // for each feature, what each of its levels adds
    Layers *layers;
} Network;

// A count is exact up to 16, and above that has eight levels to each doubling.
INLINE int level_of(int count) {
    int shift = 28 - __builtin_clz(count | 8);
    return 8 * shift + (count >> shift);
}

INLINE const Sums *row_for(const Network *network, V feature, int count) {
    static const Sums nothing;
    struct Rows own = network->of_feature[feature];
    int level = least(level_of(count), own.height);
    return level ? &network->rows[own.first + level - 1] : &nothing;
}

static V output_of(const Layers *layers, const Sums *sums) {
    int16_t held[WIDE], inputs[INPUTS];
    UNITS {
        int16_t sum = sums->unit[unit], floored = sum < -MOST_SUM ? -MOST_SUM : sum;
        held[unit] = floored > MOST_SUM ? MOST_SUM : floored;
        inputs[unit] = held[unit] < 0 ? 0 : held[unit];
    }
    for (int unit = 0; unit < WIDE / 2; unit++) inputs[WIDE + unit] = held[unit] * held[WIDE / 2 + unit] >> 9;
    V output = (V)layers->third_bias * SECOND_ONE;
    NARROWS {
        int32_t sum = 0;
        EACH_INPUT sum += inputs[input] * layers->second[narrow][input];
        output += most(0, (sum >> 8) + layers->second_bias[narrow]) * layers->third[narrow];
    }
    return output;
}
