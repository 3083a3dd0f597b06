/* Chalk marks: A to Z, then AA. Letters are never taken for a cave's or a tunnel's number. */
#ifndef PLAY_CHALK_H
#define PLAY_CHALK_H

#include <string.h>

struct chalk_mark {
    char text[12];
};

/* The mark for a number, counting from 0 for A. */
static inline struct chalk_mark chalk_mark(int number)
{
    enum { LETTERS = 26 };
    struct chalk_mark mark = {""};
    for (; number >= 0; number = number / LETTERS - 1) {
        memmove(mark.text + 1, mark.text, sizeof mark.text - 2);
        mark.text[0] = (char)('A' + number % LETTERS);
    }
    return mark;
}

#endif
