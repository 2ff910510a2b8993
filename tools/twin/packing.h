// Lays the solved endgames out as checkers_core/engine/endgame_file.py reads them, so that they pack tightly.
#pragma once
#include "needs.h"

enum { NEVER_READ = 0xffff, ROWS_TRIED = 64 };

// Gives each entry its symbol. `losses` gets the place of the ways that each symbol of a loss stands for, and `wait`
// the most quiet plies that any win needs. Returns the number of those symbols.
int lay_out(const int kinds[4], const int strides[4], int size, uint16_t *symbols, uint32_t *losses, int *wait) {
    const uint8_t *verdicts = tables[kinds[0]][kinds[1]][kinds[2]][kinds[3]];
    uint16_t *symbol_of = calloc(known_size, sizeof *symbol_of);
    int found = 0;
    Position p;
    memset(symbols, 0xff, size * sizeof *symbols);
    for (int index = 0; index < size; index++) {
        if (!position_at(kinds, index, &p) || jumpers(p) || !same(p, as_stored(p))) continue;
        uint32_t place = FOR_MATERIAL(places, p)[index];
        const Ways *ways = ways_at(place);
        int symbol = ways->count ? WINS_LATE : DRAWS, least = ways->count ? MOST_COUNTED : 0;
        for (uint64_t i = 0; i < ways->count; i++) {
            least = min(least, ways->needs[i].of[QUIET]);
            if (!ways->needs[i].of[LATE]) symbol = WINS;
        }
        if (symbol != DRAWS && !is_win(verdicts[index])) {
            if (FIRST_LOSS + found == NEVER_READ) abort();
            if (!symbol_of[place]) losses[found] = place, symbol_of[place] = FIRST_LOSS + found++;
            symbol = symbol_of[place];
        }
        symbols[stored_index(p, strides)] = symbol, *wait = max(*wait, least);
    }
    free(symbol_of);
    return found;
}

// How many entries from `at` on could repeat those that lie `back` before them. It writes the copies into `filled`.
static inline int repeated(const uint16_t *symbols, uint16_t *filled, int at, int back, int size) {
    int end = at;
    for (; end < size && (symbols[end] == NEVER_READ || symbols[end] == filled[end - back]); end++)
        filled[end] = filled[end - back];
    return end - at;
}

// Fills in the entries that are never read, so as to make the longest repeats of what differs by one kind of piece.
void fill_block(const uint16_t *symbols, uint16_t *filled, int size, const int strides[4]) {
    filled[0] = symbols[0] == NEVER_READ ? DRAWS : symbols[0];
    for (int at = 1, best = 1; at < size;) {
        int longest = repeated(symbols, filled, at, best, size) + 1;
        for (int kind = 0; kind < 4; kind++)
            for (int rows = 1; rows <= (strides[kind] > 1 ? ROWS_TRIED : strides[kind]); rows++) {
                if (rows > at / strides[kind]) break;
                int back = rows * strides[kind], length = repeated(symbols, filled, at, back, size);
                if (length > longest) longest = length, best = back;
            }
        at += repeated(symbols, filled, at, best, size);
        if (at < size) filled[at] = symbols[at], at++;
    }
}
