#include "platform/socket.h"

#include <limits.h>

#include "platform/socket_calls.h"

void socket_connect(Socket *connection, int port)
{
    socket_close(connection);
    if (system_socket_connect(&connection->descriptor, port))
        connection->state = SOCKET_CONNECTING;
}

void socket_close(Socket *connection)
{
    if (connection->state != SOCKET_CLOSED)
        system_socket_close(connection->descriptor);
    connection->state = SOCKET_CLOSED;
}

static bool receive(const Socket *connection, Buffer *inbox)
{
    char arrived[4096];
    int count = system_socket_receive(connection->descriptor, arrived, sizeof arrived);
    if (count > 0)
        buffer_append(inbox, arrived, (size_t)count);
    return count != SOCKET_LOST;
}

void socket_poll(Socket *connection, Buffer *inbox)
{
    if (connection->state == SOCKET_CLOSED)
        return;
    SocketNews news = system_socket_news(connection->descriptor);
    if (news == NEWS_LOST || (news == NEWS_READABLE && !receive(connection, inbox)))
        socket_close(connection);
    else if (news != NEWS_NONE)
        connection->state = SOCKET_OPEN;
}

size_t socket_send(Socket *connection, Bytes bytes)
{
    if (connection->state != SOCKET_OPEN || bytes.size == 0)
        return 0;
    int count = system_socket_send(connection->descriptor, (const char *)bytes.data,
                                   bytes.size < INT_MAX ? (int)bytes.size : INT_MAX);
    if (count != SOCKET_LOST)
        return (size_t)count;
    socket_close(connection);
    return 0;
}
