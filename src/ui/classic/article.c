#include "ui/classic/article.h"

#include <ctype.h>
#include <stdio.h>

enum {
    PAPER = 17,
    PAGE_NUMBER_INK = 79,
    ROWS = 15,
    ROW_HEIGHT = 10,
    TOP = 16,
    LEFT = 16,
    RIGHT = 304,
    SPACE_WIDTH = 7,
    PICTURE_MARGIN = 8,
    MOST_NUMBER = 9999,
};

typedef struct {
    Canvas *canvas;
    Reader in;
    int lefts[ROWS], rights[ROWS];
    int row, x;
    uint8_t ink;
} Pen;

// 0 at the end.
static int peek(const Reader *in, size_t ahead)
{
    return reader_left(in) > ahead ? in->bytes.data[in->at + ahead] : 0;
}

static bool is_at_command(const Reader *in, int letter)
{
    return peek(in, 0) == '^' && toupper(peek(in, 1)) == letter;
}

static void skip_line(Reader *in)
{
    while (reader_left(in) > 0 && read_u8(in) != '\n')
        continue;
}

// Steps to the start of the next page's words. False if the text ends first.
static bool find_page(Reader *in)
{
    for (; reader_left(in) > 0 && !is_at_command(in, 'E'); in->at++) {
        if (is_at_command(in, 'P')) {
            skip_line(in);
            return true;
        }
    }
    return false;
}

int article_page_count(Bytes text)
{
    Reader in = reader_at(text, 0);
    int count = 0;
    while (find_page(&in))
        count++;
    return count;
}

// The next one on this line, or 0.
static int read_number(Reader *in)
{
    while (peek(in, 0) && peek(in, 0) != '\n' && !isdigit(peek(in, 0)))
        in->at++;
    int number = 0;
    while (isdigit(peek(in, 0)))
        number = min_int(10 * number + read_u8(in) - '0', MOST_NUMBER);
    return number;
}

static int read_hex_digit(Reader *in)
{
    int digit = isxdigit(peek(in, 0)) ? toupper(read_u8(in)) : '0';
    return digit > '9' ? digit - 'A' + 10 : digit - '0';
}

static void start_row(Pen *pen, int row)
{
    pen->row = row;
    pen->x = row < ROWS ? pen->lefts[row] : LEFT;
}

static void place_picture(Pen *pen, int x, int y, int chunk)
{
    ClassicPicture picture = classic_picture_in_chunk(pen->canvas->screens, chunk);
    x -= x % 8;
    canvas_picture(pen->canvas, x, y, picture);
    int last = min_int((y + picture.height - TOP) / ROW_HEIGHT, ROWS - 1);
    for (int row = max_int((y - TOP) / ROW_HEIGHT, 0); row <= last && picture.width; row++) {
        if (x + picture.width / 2 > CLASSIC_WIDTH / 2)
            pen->rights[row] = x - PICTURE_MARGIN;
        else
            pen->lefts[row] = x + picture.width + PICTURE_MARGIN;
    }
    pen->x = max_int(pen->x, pen->lefts[pen->row]);
}

// Those with numbers, and comments, take the rest of their line.
static void obey_line(Pen *pen, int command)
{
    int numbers[4];
    for (int i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = read_number(&pen->in);
    skip_line(&pen->in);
    int y = numbers[0];
    int x = numbers[1];
    if (command == 'G' || command == 'T') {
        place_picture(pen, x, y, numbers[2]);
    } else if (command == 'B') {
        canvas_fill(pen->canvas, (Rect){x, y, numbers[2], numbers[3]}, PAPER);
    } else if (command == 'L') {
        pen->row = max_int((y - TOP) / ROW_HEIGHT, 0);
        pen->x = x;
    }
}

static void obey(Pen *pen)
{
    int command = toupper(read_u8(&pen->in));
    if (command == 'C') {
        int high = read_hex_digit(&pen->in);
        pen->ink = (uint8_t)(16 * high + read_hex_digit(&pen->in));
    } else if (command == '>') {
        pen->x = CLASSIC_WIDTH / 2;
    } else if (command == 'G' || command == 'T' || command == 'B' || command == 'L' ||
               command == ';') {
        obey_line(pen, command);
    }
}

static void write_word(Pen *pen)
{
    size_t length = 0;
    while (peek(&pen->in, length) > ' ' && peek(&pen->in, length) != '^')
        length++;
    Bytes word = read_bytes(&pen->in, length);
    int width = canvas_text_width(pen->canvas->screens, word);
    while (pen->row < ROWS && pen->x + width > pen->rights[pen->row])
        start_row(pen, pen->row + 1);
    if (pen->row < ROWS)
        pen->x += canvas_text(pen->canvas, pen->x, TOP + pen->row * ROW_HEIGHT, pen->ink, word);
    for (; peek(&pen->in, 0) == ' '; pen->in.at++)
        pen->x += SPACE_WIDTH;
}

static void write_page(Pen *pen)
{
    Reader *in = &pen->in;
    while (pen->row < ROWS && reader_left(in) > 0 && !is_at_command(in, 'P') &&
           !is_at_command(in, 'E')) {
        int next = peek(in, 0);
        if (next > ' ' && next != '^') {
            write_word(pen);
            continue;
        }
        in->at++;
        if (next == '^')
            obey(pen);
        else if (next == '\n')
            start_row(pen, pen->row + 1);
    }
}

void article_draw(Canvas *canvas, Bytes text, int page)
{
    static const int frame[][2] = {{0, 0}, {0, 8}, {312, 8}, {8, 176}};
    canvas_fill(canvas, (Rect){0, 0, CLASSIC_WIDTH, CLASSIC_HEIGHT}, PAPER);
    for (int i = 0; i < COUNT_OF(frame); i++)
        canvas_picture(canvas, frame[i][0], frame[i][1],
                       classic_picture(canvas->screens, PICTURE_PAGE_FRAME, i));
    Pen pen = {canvas, reader_at(text, 0), .x = LEFT};
    for (int row = 0; row < ROWS; row++) {
        pen.lefts[row] = LEFT;
        pen.rights[row] = RIGHT;
    }
    for (int passed = 0; passed <= page; passed++)
        find_page(&pen.in);
    write_page(&pen);
    char number[48];
    snprintf(number, sizeof number, "pg %d of %d", page + 1, article_page_count(text));
    canvas_text(canvas, 213, 183, PAGE_NUMBER_INK, bytes_of_text(number));
}
