#include "platform/livesplit.h"

#include <string.h>

#include "core/text/text.h"
#include "store/lss.h"

enum { RETRY_SECONDS = 2, MOST_BOX_BYTES = 256 * 1024 };

static void hang_up(LiveSplit *client)
{
    socket_close(&client->socket);
    buffer_free(&client->outbox);
    buffer_free(&client->inbox);
    buffer_free(&client->answers);
    buffer_free(&client->open.lines);
    *client = (LiveSplit){.port = client->port, .retry_at = client->retry_at};
}

void livesplit_aim(LiveSplit *client, int port)
{
    if (port == client->port)
        return;
    hang_up(client);
    *client = (LiveSplit){.port = port};
}

static void write_time(LiveSplit *client, int32_t tics)
{
    buffer_print(&client->outbox, "setgametime %s\r\n", lss_time_text(tics).text);
    client->sent_tics = tics;
}

void livesplit_start(LiveSplit *client)
{
    if (!client->port)
        return;
    socket_poll(&client->socket, &client->inbox);
    if (client->socket.state == SOCKET_CLOSED) {
        hang_up(client);
        socket_connect(&client->socket, client->port);
    }
    client->running = true;
    buffer_print(&client->outbox, "reset\r\nstarttimer\r\npausegametime\r\n");
    write_time(client, 0);
    // An older server never answers, and so is asked only once.
    if (!client->asked_count && client->answers_due == 0) {
        buffer_print(&client->outbox, "getsplitcount\r\n");
        client->asked_count = true;
    }
}

void livesplit_split(LiveSplit *client, int skipped, int32_t tics, bool last)
{
    if (!client->running)
        return;
    for (int i = 0; i < skipped; i++)
        buffer_print(&client->outbox, "skipsplit\r\n");
    write_time(client, tics);
    buffer_print(&client->outbox, "split\r\n");
    client->running = !last;
}

void livesplit_reset(LiveSplit *client)
{
    if (client->running)
        buffer_print(&client->outbox, "reset\r\n");
    client->running = false;
}

// An empty name gets no answer, so each question is followed by a ping to mark its end.
static void ask_names(LiveSplit *client, int count)
{
    buffer_free(&client->open.lines);
    client->open.count = count;
    client->asked_count = false;
    client->answers_due = count + 1;
    buffer_print(&client->outbox, "getcategoryname\r\nping\r\n");
    for (int i = 0; i < count; i++)
        buffer_print(&client->outbox, "getsplitname %d\r\nping\r\n", i);
}

static void hear(LiveSplit *client, const char *line)
{
    int count = 0;
    if (client->asked_count && text_to_int(line, 1, LEVEL_SET_MAX_LEVELS, &count))
        ask_names(client, count);
    else if (client->answers_due > 0 && strcmp(line, "pong") != 0)
        buffer_print(&client->answers, "%s", line);
    else if (client->answers_due > 0) {
        buffer_u8(&client->answers, '\n');
        if (--client->answers_due == 0) {
            client->open.lines = client->answers;
            client->answers = (Buffer){0};
        }
    }
}

static void drop_start(Buffer *buffer, size_t size)
{
    if (size > 0)
        memmove(buffer->data, buffer->data + size, buffer->size - size);
    buffer->size -= size;
}

static void read_inbox(LiveSplit *client)
{
    Buffer *inbox = &client->inbox;
    size_t start = 0;
    for (size_t at = 0; at < inbox->size; at++) {
        if (inbox->data[at] != '\n')
            continue;
        inbox->data[at - (at > start && inbox->data[at - 1] == '\r')] = '\0';
        hear(client, (const char *)inbox->data + start);
        start = at + 1;
    }
    drop_start(inbox, start);
}

void livesplit_update(LiveSplit *client, int32_t tics, double now)
{
    Buffer *outbox = &client->outbox;
    socket_poll(&client->socket, &client->inbox);
    if (client->socket.state == SOCKET_CLOSED || outbox->size > MOST_BOX_BYTES ||
        client->inbox.size + client->answers.size > MOST_BOX_BYTES)
        hang_up(client);
    if (client->port && client->socket.state == SOCKET_CLOSED && now >= client->retry_at) {
        client->retry_at = now + RETRY_SECONDS;
        socket_connect(&client->socket, client->port);
    }
    if (client->socket.state != SOCKET_OPEN)
        return;
    read_inbox(client);
    // A server that is behind misses only the ticking of the clock.
    if (client->running && outbox->size == 0 && tics != client->sent_tics)
        write_time(client, tics);
    drop_start(outbox, socket_send(&client->socket, buffer_bytes(outbox)));
}
