#include "platform/livesplit.h"

#include <string.h>

#include "store/lss.h"

enum { RETRY_SECONDS = 2, MOST_OUTBOX_BYTES = 65536 };

void livesplit_aim(LiveSplit *client, int port)
{
    if (port == client->port)
        return;
    socket_close(&client->socket);
    buffer_free(&client->run_so_far);
    buffer_free(&client->outbox);
    *client = (LiveSplit){.port = port};
}

static void post(LiveSplit *client, Bytes lines)
{
    if (client->socket.state != SOCKET_CLOSED)
        buffer_append(&client->outbox, lines.data, lines.size);
}

static void write_time(Buffer *out, int32_t tics)
{
    buffer_print(out, "setgametime %s\r\n", lss_time_text(tics).text);
}

void livesplit_start(LiveSplit *client)
{
    if (!client->port)
        return;
    client->run_so_far.size = 0;
    client->sent_tics = 0;
    buffer_print(&client->run_so_far, "reset\r\nstarttimer\r\npausegametime\r\n");
    write_time(&client->run_so_far, 0);
    post(client, buffer_bytes(&client->run_so_far));
}

void livesplit_split(LiveSplit *client, int32_t tics, bool last)
{
    Buffer *run = &client->run_so_far;
    size_t start = run->size;
    if (start == 0)
        return;
    write_time(run, tics);
    buffer_print(run, "split\r\n");
    post(client, (Bytes){run->data + start, run->size - start});
    client->sent_tics = tics;
    if (last)
        run->size = 0;
}

void livesplit_reset(LiveSplit *client)
{
    if (client->run_so_far.size > 0)
        post(client, bytes_of_text("reset\r\n"));
    client->run_so_far.size = 0;
}

void livesplit_update(LiveSplit *client, int32_t tics, double now)
{
    Buffer *outbox = &client->outbox;
    if (client->port && client->socket.state == SOCKET_CLOSED && now >= client->retry_at) {
        client->retry_at = now + RETRY_SECONDS;
        client->sent_tics = 0;
        outbox->size = 0;
        socket_connect(&client->socket, client->port);
        post(client, buffer_bytes(&client->run_so_far));
    }
    socket_poll(&client->socket);
    if (client->socket.state != SOCKET_OPEN)
        return;

    // A server that is behind misses only the ticking of the clock.
    if (client->run_so_far.size > 0 && outbox->size == 0 && tics != client->sent_tics) {
        write_time(outbox, tics);
        client->sent_tics = tics;
    }
    size_t sent = socket_send(&client->socket, buffer_bytes(outbox));
    if (sent > 0)
        memmove(outbox->data, outbox->data + sent, outbox->size - sent);
    outbox->size -= sent;
    if (outbox->size > MOST_OUTBOX_BYTES)
        socket_close(&client->socket);
}
