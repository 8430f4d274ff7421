#include "platform/livesplit.h"

enum { RETRY_SECONDS = 2 };

static void hang_up(LiveSplit *client)
{
    socket_close(&client->socket);
    livesplit_protocol_free(&client->protocol);
}

void livesplit_set_port(LiveSplit *client, int port)
{
    if (port == client->port)
        return;
    hang_up(client);
    *client = (LiveSplit){.port = port};
}

void livesplit_start(LiveSplit *client)
{
    if (!client->port)
        return;
    socket_poll(&client->socket, &client->protocol.inbox);
    if (client->socket.state == SOCKET_CLOSED) {
        hang_up(client);
        socket_connect(&client->socket, client->port);
    }
    livesplit_write_start(&client->protocol);
}

void livesplit_update(LiveSplit *client, int32_t tics, double now)
{
    LiveSplitProtocol *protocol = &client->protocol;
    socket_poll(&client->socket, &protocol->inbox);
    if (client->socket.state == SOCKET_CLOSED || livesplit_is_flooded(protocol))
        hang_up(client);
    if (client->port && client->socket.state == SOCKET_CLOSED && now >= client->retry_at) {
        client->retry_at = now + RETRY_SECONDS;
        socket_connect(&client->socket, client->port);
    }
    if (client->socket.state != SOCKET_OPEN)
        return;
    livesplit_read_answers(protocol);
    livesplit_write_tick(protocol, tics);
    livesplit_note_sent(protocol, socket_send(&client->socket, buffer_bytes(&protocol->outbox)));
}
