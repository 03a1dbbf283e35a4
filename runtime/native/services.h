// What an engine offers to the trained bot, which is one library for all games. serving.h fills it in.

enum { SERVED_SEATS = 16, SERVED_WORLDS = 8, SHELVES = 4 };
enum { KEY_THING_BITS = 17, KEY_ALLOWANCE_BITS = 12 };

typedef struct World World;

// Gives the index of a seat's move, or -1 to leave it to the random bot.
typedef V Thinker(World *s, V seat, uint64_t *luck);

// Where play stands.
typedef struct {
    V players, winners;                                         // a mask of seats, or -1 while the game goes on
    V asked, seats[2 * SERVED_SEATS], sites[2 * SERVED_SEATS];  // of the questions that are still to be answered
    bool is_choice, is_sealed, has_answers;                     // `is_choice`: one seat is to choose among options
    uint64_t *dice;
    const int *running;  // how many times over each phase is
    V *spent;            // a ledger for each allowance
} Status;

typedef const struct {
    const V *heap, *collections;  // After a collection, the same word may stand for another list.
    V fields, allowances;

    // Gives what `work` gives, or -1 after a fault or `give_up`. The other services are only for use inside it.
    V (*guarded)(V work(void *), void *task);
    void (*give_up)(void);
    World *(*world)(int number);  // to work in

    void (*begin)(World *s, V players, uint64_t seed);
    // A whole game, which fills in a row of `RandomGames`.
    void (*play_game)(World *s, V players, uint64_t seed, V most_decisions, Thinker *think, void *row);
    void (*copy)(World *twin, World *s);
    void (*sample)(World *twin, World *s, V seat, uint64_t seed);

    // Puts the seat's legal moves on a shelf, where they outlast other listings. Gives how many there are.
    V (*list)(World *s, V seat, int shelf, const uint64_t **keys);
    V (*advise)(World *s, V seat, const int **indexes);  // straight after `list`
    V (*action)(int shelf, V index);
    // Makes a move, but does not list the next ones, which is most of the work. Only `settle` can follow.
    void (*glance)(World *s, V seat, int shelf, V index);
    void (*settle)(World *s);
    // Changes a number, before `settle`, unless that would break an invariant. Gives whether it did.
    bool (*adjust)(World *s, int field, V cell, V number);

    void (*status)(World *s, Status *status);
    void (*cells)(World *s, const V **cells, V *counts);  // of each field
    V (*members)(World *s, int kind);
    V (*viewers)(World *s, int field, V owner);  // a mask of seats
    V (*score)(World *s, V seat);
    bool (*is_stopped)(World *s);
} Services;
