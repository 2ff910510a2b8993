// A hash table. Like the dictionaries of checkers_core/engine/transpositions.py, it lets no position drive out another.
#pragma once
#include <stdlib.h>

#include "board.h"

typedef struct { Position p; uint32_t age; int16_t score, depth, bound, move, quiet; } Entry;
// A slot of another age is free.
typedef struct { Entry *slots; uint32_t mask, age, filled; } Table;

static Table new_table(long room) {
    uint32_t mask = 4095;
    while (mask < room) mask = 2 * mask + 1;
    return (Table){calloc(mask + 1, sizeof(Entry)), mask, 1, 0};
}

static inline void empty_table(Table *table) { table->age++, table->filled = 0; }

// The position's slot, or the free one where it belongs.
static inline Entry *slot_for(Table *table, Position p) {
    Bits hash = p.own * 0x9e3779b97f4a7c15ULL + p.other * 0xc2b2ae3d27d4eb4fULL + p.kings * 0x165667b19e3779f9ULL;
    for (uint32_t at = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15ULL >> 32;; at++) {
        Entry *slot = &table->slots[at & table->mask];
        if (slot->age != table->age || same(slot->p, p)) return slot;
    }
}

// The last free slot stays so, or `slot_for` might never end.
static inline void store(Table *table, Entry *slot, Entry entry) {
    if (table->filled == table->mask) return;
    table->filled += slot->age != table->age;
    *slot = entry, slot->age = table->age;
}
