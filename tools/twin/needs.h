// Works out what each win needs of the counts towards a draw. checkers_core/engine/endgame_file.py describes needs.
#pragma once
#include <string.h>

#include "endgames.h"

// A need has a byte for each of these, and then one for each drawn ending. No byte exceeds MOST_COUNTED.
enum { PROGRESS, QUIET, LATE, FIRST_ENDING };
_Static_assert(FIRST_ENDING + ENDING_COUNT <= 8, "a need has no room for so many drawn endings");
typedef uint8_t Bytes __attribute__((vector_size(8)));
typedef union { uint64_t all; Bytes of; } Need;

// The ways to win a position, of which none needs less than another in every count. They are in ascending order.
enum { MOST_WAYS = 63, MOST_KNOWN = 1 << 22 };
typedef struct { uint64_t count; Need needs[MOST_WAYS]; } Ways;

// Many positions have the same ways, so each is kept once, as its count and its needs. A table holds their places.
static uint64_t *known;
static uint32_t *known_by_hash, known_size = 1;
static uint32_t *places[KINDS][KINDS][KINDS][KINDS];

const Ways *ways_at(uint32_t place) { return (const Ways *)&known[place]; }

void use_places(const int kinds[4], uint32_t *table) {
    if (!known) known = calloc(8 * MOST_KNOWN, sizeof *known), known_by_hash = calloc(MOST_KNOWN, sizeof(uint32_t));
    places[kinds[0]][kinds[1]][kinds[2]][kinds[3]] = table;
}

static uint32_t place_for(const Ways *ways) {
    if (!ways->count) return 0;
    uint64_t hash = 0, words = 1 + ways->count;
    for (uint64_t i = 0; i < ways->count; i++) hash = (hash ^ hash >> 29 ^ ways->needs[i].all) * 0x9e3779b97f4a7c15ULL;
    for (uint32_t at = hash >> 40;; at++) {
        uint32_t *place = &known_by_hash[at % MOST_KNOWN];
        if (!*place) {
            if (known_size + words >= 2 * MOST_KNOWN) abort();
            memcpy(&known[*place = known_size], ways, 8 * words), known_size += words;
        }
        if (!memcmp(&known[*place], ways, 8 * words)) return *place;
    }
}

static inline bool needs_no_more(Need a, Need b) { return !(uint64_t)(a.of > b.of); }

static inline Need greater(Need a, Need b) {
    uint64_t from_a = (uint64_t)(a.of > b.of);
    return (Need){(a.all & from_a) | (b.all & ~from_a)};
}

static inline void add_way(Ways *ways, Need need) {
    uint64_t kept = 0;
    for (uint64_t i = 0; i < ways->count; i++)
        if (needs_no_more(ways->needs[i], need)) return;
    for (uint64_t i = 0; i < ways->count; i++)
        if (!needs_no_more(need, ways->needs[i])) ways->needs[kept++] = ways->needs[i];
    if (kept == MOST_WAYS) abort();
    for (ways->count = kept + 1; kept && ways->needs[kept - 1].all > need.all; kept--)
        ways->needs[kept] = ways->needs[kept - 1];
    ways->needs[kept] = need;
}

// The twin of `DrawnEnding.plies_left`: the plies that an ending's count starts from here, or 0 if it does not apply.
static inline int fresh_count(const Ending *ending, Position p) {
    Bits occupied = p.own | p.other, weaker = count(p.own) <= count(p.other) ? p.own : p.other;
    if (!(p.own & p.kings) || !(p.other & p.kings) || !(ending->pieces >> count(occupied) & 1)) return 0;
    if ((ending->only_kings && occupied != p.kings) || (ending->against_lone_king && count(weaker) > 1)) return 0;
    if (ending->long_diagonal == LONE_KING_ALONE && (occupied & LONG_DIAGONAL) != weaker) return 0;
    if (ending->long_diagonal == STRONGER_SIDE && !((occupied ^ weaker) & LONG_DIAGONAL)) return 0;
    return 2 * ending->moves - (ending->counts_lone_king && count(p.own) == 1);
}

// Whether an ending's count can be running. One that goes on once begun may have come from more pieces.
static inline bool may_run(const Ending *ending, Position p) {
    if (ending->count != ONCE_BEGUN) return fresh_count(ending, p);
    return p.own & p.kings && p.other & p.kings && ending->pieces >> count(p.own | p.other) &&
           (!ending->only_kings || (p.own | p.other) == p.kings) &&
           (!ending->against_lone_king || count(p.own) == 1 || count(p.other) == 1);
}

// A position's counts: 1 for each that can be running, and the most that each can leave.
typedef struct { Need running, most; } Counts;

static inline Counts counts_in(Position p) {
    Counts counts = {{.of = {1, 1}}, {~0ULL}};
    counts.most.of[QUIET] = DRAW_PLIES, counts.most.of[LATE] = 0;
    for (int i = 0; i < ENDING_COUNT; i++) {
        int fresh = fresh_count(&ENDINGS[i], p);
        counts.running.of[FIRST_ENDING + i] = may_run(&ENDINGS[i], p);
        if (fresh) counts.most.of[FIRST_ENDING + i] = fresh;
    }
    return counts;
}

// All ones in the bytes of the counts that go on through a move.
static inline uint64_t carried(Position p, Move move, bool wins) {
    bool is_changed = move.captured || (move.crowns && move.crowns != move.moved);
    Need goes_on = {.of = {-(!wins || is_quiet(p, move)), -is_quiet(p, move), -1}};
    for (int i = 0; i < ENDING_COUNT; i++) {
        bool restarts = is_changed && ENDINGS[i].count == SINCE_CAPTURE_OR_CROWNING;
        goes_on.of[FIRST_ENDING + i] = -(may_run(&ENDINGS[i], p) && !restarts);
    }
    return goes_on.all;
}

// What a way to win needs a ply sooner. A late one needs too much of every drawn ending, so it never hides another.
static inline Need ply_sooner(Need need, uint64_t goes_on, const Counts *counts) {
    need.all = (need.all & goes_on) + counts->running.all;
    need.of += (Bytes)(need.of > MOST_COUNTED);
    if (needs_no_more(need, counts->most)) return need;
    need.of[LATE] = 1;
    for (int i = 0; i < ENDING_COUNT; i++) need.of[FIRST_ENDING + i] = MOST_COUNTED;
    return need;
}

// The winner may take any way after any move. Against the loser it needs one for every move, so the greatest of them.
static uint32_t place_from_moves(Position p, bool wins) {
    static const Ways AT_ONCE = {1, {{0}}};
    Move moves[MOST_MOVES];
    Counts counts = counts_in(p);
    Ways both[2], *ways = both, *before = both + 1;
    ways->count = !wins, ways->needs[0].all = 0;
    for (int i = legal_moves(p, moves); i--;) {
        Position next = after(p, moves[i]);
        const Ways *replies = &AT_ONCE;
        if (next.own) {
            int index = index_of(next), reply = FOR_MATERIAL(tables, next)[index];
            if (wins && (reply == DRAWN || is_win(reply))) continue;
            replies = ways_at(FOR_MATERIAL(places, next)[index]);
        }
        if (!wins && !replies->count) return 0;
        if (!wins) before = ways, ways = both + (ways == both), ways->count = 0;
        uint64_t goes_on = carried(p, moves[i], wins);
        for (uint64_t j = 0; j < replies->count; j++) {
            Need need = ply_sooner(replies->needs[j], goes_on, &counts);
            if (wins) add_way(ways, need);
            for (uint64_t k = 0; !wins && k < before->count; k++) add_way(ways, greater(need, before->needs[k]));
        }
        if (wins && ways->count && ways->needs[0].all == counts.running.all) break;
    }
    return place_for(ways);
}

// One pass over the places of a solved table, as `improve_table` makes over its verdicts.
bool improve_places(const int kinds[4], uint32_t *table, uint8_t *settled, uint8_t *reply_settled, int size) {
    const uint8_t *verdicts = tables[kinds[0]][kinds[1]][kinds[2]][kinds[3]];
    bool changed = false;
    Position p;
    for (int index = size; index--;) {
        if (settled[index] || verdicts[index] == DRAWN) continue;
        settled[index] = true;
        position_at(kinds, index, &p);
        uint32_t place = place_from_moves(p, is_win(verdicts[index]));
        if (place == table[index]) continue;
        table[index] = place, changed = true;
        unsettle_predecessors(p, reply_settled);
    }
    return changed;
}
