/* Signed sliding windows over a public scalar, read from the top with no array of digits: the
 * mutual opposite form of Okeya et al. (2004). Digits are odd, and below twice a table's entries in
 * magnitude. With 2^e entries, one position in e + 3 has one on average. */
#ifndef MOTEKEY_GROUP_WINDOW_H
#define MOTEKEY_GROUP_WINDOW_H

#include "base/compiler.h"

/* Starts as zero. */
typedef struct MAY_ALIAS {
    int8_t digit;  /* the next one, or 0 if it has yet to be found */
    uint8_t below; /* how far its window reaches below it */
    int16_t due;   /* its position, or -1 if no digit is left */
} window_cursor;

/* Finds the next digit, when the cursor has come to `position`. */
void motekey_window_search_var(window_cursor *cursor, const word *scalar, unsigned words,
                               int position, int entries);

/* The digit at `position`, or 0. Call it for each position from the scalar's length in bits down
 * to 0. The scalar has `words` words, and the table 1 to 64 entries. */
INLINE int window_digit_var(window_cursor *cursor, const word *scalar, unsigned words,
                            unsigned position, int entries)
{
    int8_t digit;

    if (cursor->digit == 0)
        motekey_window_search_var(cursor, scalar, words, (int)position, entries);
    if (cursor->due != (int)position)
        return 0;
    digit = cursor->digit;
    cursor->digit = 0;
    return digit;
}

#endif
