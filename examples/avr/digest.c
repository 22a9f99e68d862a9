/* Reads every square and start of `board.h`, and prints a digest: on an AVR, to its serial port. */

#include <stdint.h>
#include <stdio.h>

#include "board.h"

#ifdef __AVR__
#include <avr/interrupt.h>
#include <avr/sleep.h>

static void put(char letter) {
    UCSR0B = 1 << TXEN0;
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = letter;
}
#else
#define put putchar
#endif

int main(void) {
    uint32_t digest = 0;
    for (int level = 0; level < BOARD_COUNT; level++) {
        digest = 31 * digest + BOARD_COLS * board_start_row_of(level) + board_start_col_of(level);
        for (int row = 0; row < BOARD_ROWS; row++)
            for (int col = 0; col < BOARD_COLS; col++)
                digest = 31 * digest + (uint8_t)board_square_at(level, row, col);
    }
    for (int digit = 0; digit < 8; digit++, digest >>= 4) put('A' + (digest & 15));
    put('\n');
#ifdef __AVR__
    /* This ends an emulator's run. */
    cli();
    sleep_mode();
#endif
}
