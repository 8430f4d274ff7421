#include "store/livesplit_protocol.h"

#include <string.h>

#include "core/text/text.h"
#include "store/lss.h"

enum { MOST_BOX_BYTES = 256 * 1024 };

static void write_time(LiveSplitProtocol *protocol, int32_t tics)
{
    buffer_print(&protocol->outbox, "setgametime %s\r\n", lss_time_text(tics).text);
    protocol->sent_tics = tics;
}

void livesplit_write_start(LiveSplitProtocol *protocol)
{
    protocol->running = true;
    buffer_print(&protocol->outbox, "reset\r\nstarttimer\r\npausegametime\r\n");
    write_time(protocol, 0);
    // An older server never answers, and so is asked only once.
    if (!protocol->asked_count && protocol->answers_due == 0) {
        buffer_print(&protocol->outbox, "getsplitcount\r\n");
        protocol->asked_count = true;
    }
}

void livesplit_write_split(LiveSplitProtocol *protocol, int skipped, int32_t tics, bool last)
{
    if (!protocol->running)
        return;
    for (int i = 0; i < skipped; i++)
        buffer_print(&protocol->outbox, "skipsplit\r\n");
    write_time(protocol, tics);
    buffer_print(&protocol->outbox, "split\r\n");
    protocol->running = !last;
}

void livesplit_write_reset(LiveSplitProtocol *protocol)
{
    if (protocol->running)
        buffer_print(&protocol->outbox, "reset\r\n");
    protocol->running = false;
}

void livesplit_write_tick(LiveSplitProtocol *protocol, int32_t tics)
{
    if (protocol->running && protocol->outbox.size == 0 && tics != protocol->sent_tics)
        write_time(protocol, tics);
}

// An empty name gets no answer, so each question is followed by a ping to mark its end.
static void ask_names(LiveSplitProtocol *protocol, int count)
{
    buffer_free(&protocol->open.lines);
    protocol->open.count = count;
    protocol->asked_count = false;
    protocol->answers_due = count + 1;
    buffer_print(&protocol->outbox, "getcategoryname\r\nping\r\n");
    for (int i = 0; i < count; i++)
        buffer_print(&protocol->outbox, "getsplitname %d\r\nping\r\n", i);
}

static void hear(LiveSplitProtocol *protocol, const char *line)
{
    int count = 0;
    if (protocol->asked_count && text_to_int(line, 1, LEVEL_SET_MAX_LEVELS, &count))
        ask_names(protocol, count);
    else if (protocol->answers_due > 0 && strcmp(line, "pong") != 0)
        buffer_print(&protocol->answers, "%s", line);
    else if (protocol->answers_due > 0) {
        buffer_u8(&protocol->answers, '\n');
        if (--protocol->answers_due == 0) {
            protocol->open.lines = protocol->answers;
            protocol->answers = (Buffer){0};
        }
    }
}

static void drop_start(Buffer *buffer, size_t size)
{
    if (size > 0)
        memmove(buffer->data, buffer->data + size, buffer->size - size);
    buffer->size -= size;
}

void livesplit_read_answers(LiveSplitProtocol *protocol)
{
    Buffer *inbox = &protocol->inbox;
    size_t start = 0;
    for (size_t at = 0; at < inbox->size; at++) {
        if (inbox->data[at] != '\n')
            continue;
        inbox->data[at - (at > start && inbox->data[at - 1] == '\r')] = '\0';
        hear(protocol, (const char *)inbox->data + start);
        start = at + 1;
    }
    drop_start(inbox, start);
}

void livesplit_note_sent(LiveSplitProtocol *protocol, size_t size)
{
    drop_start(&protocol->outbox, size);
}

bool livesplit_is_flooded(const LiveSplitProtocol *protocol)
{
    return protocol->outbox.size > MOST_BOX_BYTES ||
           protocol->inbox.size + protocol->answers.size > MOST_BOX_BYTES;
}

void livesplit_protocol_free(LiveSplitProtocol *protocol)
{
    buffer_free(&protocol->outbox);
    buffer_free(&protocol->inbox);
    buffer_free(&protocol->answers);
    buffer_free(&protocol->open.lines);
    *protocol = (LiveSplitProtocol){0};
}
