#include "platform/socket.h"

#include <limits.h>
#include <winsock2.h>

static bool can_be_tried_again(void)
{
    return WSAGetLastError() == WSAEWOULDBLOCK;
}

void socket_connect(Socket *connection, int port)
{
    static bool started;
    WSADATA about;
    started = started || WSAStartup(MAKEWORD(2, 2), &about) == 0;
    socket_close(connection);
    SOCKET descriptor = WSASocketW(AF_INET, SOCK_STREAM, 0, NULL, 0, WSA_FLAG_NO_HANDLE_INHERIT);
    if (descriptor == INVALID_SOCKET)
        return;
    *connection = (Socket){SOCKET_CONNECTING, (intptr_t)descriptor};
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, (const char *)&(BOOL){TRUE}, sizeof(BOOL));
    if (ioctlsocket(descriptor, (long)FIONBIO, &(u_long){1}) != 0 ||
        (connect(descriptor, (struct sockaddr *)&address, sizeof address) != 0 &&
         !can_be_tried_again()))
        socket_close(connection);
}

void socket_close(Socket *connection)
{
    if (connection->state != SOCKET_CLOSED)
        closesocket((SOCKET)connection->descriptor);
    connection->state = SOCKET_CLOSED;
}

// With select, as WSAPoll never tells of a refusal before Windows 10's update of 2020.
void socket_poll(Socket *connection, Buffer *inbox)
{
    SOCKET descriptor = (SOCKET)connection->descriptor;
    fd_set readable = {1, {descriptor}};
    fd_set writable = readable;
    fd_set refused = readable;
    if (connection->state == SOCKET_CLOSED ||
        select(0, &readable, &writable, &refused, &(struct timeval){0}) <= 0)
        return;
    bool lost = refused.fd_count > 0;
    if (!lost && readable.fd_count > 0) {
        char arrived[4096];
        int count = recv(descriptor, arrived, sizeof arrived, 0);
        if (count > 0)
            buffer_append(inbox, arrived, (size_t)count);
        lost = count == 0 || (count < 0 && !can_be_tried_again());
    }
    if (lost)
        socket_close(connection);
    else
        connection->state = SOCKET_OPEN;
}

size_t socket_send(Socket *connection, Bytes bytes)
{
    if (connection->state != SOCKET_OPEN || bytes.size == 0)
        return 0;
    int count = send((SOCKET)connection->descriptor, (const char *)bytes.data,
                     bytes.size < INT_MAX ? (int)bytes.size : INT_MAX, 0);
    if (count < 0 && !can_be_tried_again())
        socket_close(connection);
    return count < 0 ? 0 : (size_t)count;
}
