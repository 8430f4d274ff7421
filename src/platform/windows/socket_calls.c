#include "platform/socket_calls.h"

#include <winsock2.h>

static bool can_be_tried_again(void)
{
    return WSAGetLastError() == WSAEWOULDBLOCK;
}

static int outcome(int count)
{
    if (count >= 0)
        return count;
    return can_be_tried_again() ? 0 : SOCKET_LOST;
}

bool system_socket_connect(intptr_t *out, int port)
{
    static bool started;
    WSADATA about;
    started = started || WSAStartup(MAKEWORD(2, 2), &about) == 0;
    SOCKET descriptor = WSASocketW(AF_INET, SOCK_STREAM, 0, NULL, 0, WSA_FLAG_NO_HANDLE_INHERIT);
    if (descriptor == INVALID_SOCKET)
        return false;
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, (const char *)&(BOOL){TRUE}, sizeof(BOOL));
    *out = (intptr_t)descriptor;
    if (ioctlsocket(descriptor, (long)FIONBIO, &(u_long){1}) == 0 &&
        (connect(descriptor, (struct sockaddr *)&address, sizeof address) == 0 ||
         can_be_tried_again()))
        return true;
    closesocket(descriptor);
    return false;
}

void system_socket_close(intptr_t descriptor)
{
    closesocket((SOCKET)descriptor);
}

// With select, as WSAPoll never tells of a refusal before Windows 10's update of 2020.
SocketNews system_socket_news(intptr_t descriptor)
{
    fd_set readable = {1, {(SOCKET)descriptor}};
    fd_set writable = readable;
    fd_set refused = readable;
    if (select(0, &readable, &writable, &refused, &(struct timeval){0}) <= 0)
        return NEWS_NONE;
    if (refused.fd_count > 0)
        return NEWS_LOST;
    return readable.fd_count > 0 ? NEWS_READABLE : NEWS_WRITABLE;
}

int system_socket_receive(intptr_t descriptor, char *data, int size)
{
    int count = recv((SOCKET)descriptor, data, size, 0);
    return count == 0 ? SOCKET_LOST : outcome(count);
}

int system_socket_send(intptr_t descriptor, const char *data, int size)
{
    return outcome(send((SOCKET)descriptor, data, size, 0));
}
