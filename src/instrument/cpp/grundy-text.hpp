// Numbers, letters and lists as text, in the buffer of the records. Only `grundy-runtime.cpp` includes this.
#pragma once

#include "grundy-values.hpp"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace grundy {

static char buffer[1 << 20];
static Size used;

static void append(const char* start, Size length) {
    if (used + length < sizeof buffer) {
        memcpy(buffer + used, start, length);
        used += length;
    }
}

void Text::put(const char* text) { append(text, strlen(text)); }

void Text::put_natural(unsigned long long number) {
    char digits[20];
    Size start = sizeof digits;
    do digits[--start] = '0' + number % 10; while (number /= 10);
    append(digits + start, sizeof digits - start);
}

void Text::put_whole(long long number) {
    if (number < 0) put("-");
    put_natural(number < 0 ? 0ULL - number : number);
}

#ifdef __SIZEOF_INT128__
void Text::huge(__int128 number) {
    const long long LOW = 1000000000000000000LL;
    if (-LOW < number && number < LOW) return whole(number);
    huge(number / LOW);
    char digits[24];
    snprintf(digits, sizeof digits, "%018lld", llabs(number % LOW));
    is_hash ? mix(number) : put(digits);
}
#endif

// In as few digits as tell it from every other number.
void Text::real(double number, bool is_float) {
    items_left--;
    unsigned long long bits;
    memcpy(&bits, &number, sizeof bits);
    if (is_hash) return mix(bits);
    char digits[32];
    for (int precision = is_float ? 6 : 15; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, number);
        if ((is_float ? strtof(digits, nullptr) : strtod(digits, nullptr)) == number) break;
    }
    put(digits);
}

void Text::put_letters(const char* start, Size length, char quote) {
    append(&quote, 1);
    for (const char* letter = start; letter < start + length; letter++) {
        const unsigned char code = *letter;
        char escape[8];
        if (code < ' ' || code == 0x7f || (code > 0x7f && quote == '\'')) {
            snprintf(escape, sizeof escape, code == 0 ? "\\0" : code == '\n' ? "\\n" : "\\x%02x", code);
            put(escape);
        } else {
            put(*letter == quote || *letter == '\\' ? "\\" : "");
            append(letter, 1);
        }
    }
    append(&quote, 1);
}

void Text::letters(const char* start, Size length) {
    const Size shown = length < most ? length : most;
    is_cut |= shown < length;
    items_left -= 1 + (most > ITEMS ? shown : shown / CORNER);
    if (is_hash) {
        mix(length);
        for (Size place = 0; place < shown; place++) mix(start[place]);
        return;
    }
    put_letters(start, shown, '"');
    put(shown < length ? "…" : "");
}

// The item from `last` to here either is as the one before it, or begins a new run.
void List::note_item() {
    const Size length = used - last;
    const bool is_same = length == run_end - run_start && memcmp(buffer + last, buffer + run_start, length) == 0;
    run_length = is_same ? run_length + 1 : 1;
    if (!is_same) run_start = last, run_end = used;
}

void List::separate() {
    if (count > 0) note_item(), Text::put(", ");
    last = used;
}

void List::finish(const char* bracket, Size length) {
    if (count > 0) note_item();
    run_length += repeats;
    if (length > SHORT_LIST && run_length > SHORT_RUN) {
        used = run_end;
        Text::put(" × ");
        Text::put_natural(run_length);
    }
    if (count < length) Text::put(count > 0 ? ", …" : "…");
    Text::put(bracket);
}

}
