#include "group/window.h"

/* Zero above the scalar and below it. */
INLINE word word_at(const word *scalar, unsigned words, unsigned index)
{
    return index < words ? scalar[index] : 0;
}

/* As 2k - k, the scalar has the digit bit[i-1] - bit[i] at i. A window opens where that is not
 * zero. Its digits add up to its bits in two's complement, plus the bit below. It closes
 * when one more bit could take it past the table. */
void motekey_window_search_var(window_cursor *cursor, const word *scalar, unsigned words,
                               int position, int entries)
{
    const word top = (word)1 << (WORD_BITS - 1);
    int value;
    word bits;

    CHECK(entries >= 1 && entries <= 64);
    position -= cursor->below;
    bits = (word)(word_at(scalar, words, (unsigned)position / WORD_BITS)
                  << (WORD_BITS - 1 - (unsigned)position % WORD_BITS));
    value = bits & top ? -1 : 0;
    for (;;) {
        bits = (word)(bits << 1);
        if ((unsigned)position-- % WORD_BITS == 0)
            bits = word_at(scalar, words, (unsigned)position / WORD_BITS);
        if (value >= entries || value < -entries)
            break;
        value += value + (bits & top ? 1 : 0);
        if (position < 0 && value == 0) {
            cursor->digit = 1;
            cursor->due = -1;
            return;
        }
    }
    value += bits & top ? 1 : 0;
    for (cursor->below = 0; (value & 1) == 0; cursor->below++)
        value /= 2;
    cursor->digit = (int8_t)value;
    cursor->due = (int16_t)(position + 1 + cursor->below);
}
