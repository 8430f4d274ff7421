#include "platform/socket_calls.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

static int outcome(int count)
{
    if (count >= 0)
        return count;
    return errno == EAGAIN || errno == EINTR ? 0 : SOCKET_LOST;
}

bool system_socket_connect(intptr_t *out, int port)
{
    int descriptor = socket(AF_INET, SOCK_STREAM, 0);
    if (descriptor < 0)
        return false;
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    *out = descriptor;
    if (fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0 &&
        fcntl(descriptor, F_SETFL, O_NONBLOCK) == 0 &&
        (connect(descriptor, (struct sockaddr *)&address, sizeof address) == 0 ||
         errno == EINPROGRESS))
        return true;
    close(descriptor);
    return false;
}

void system_socket_close(intptr_t descriptor)
{
    close((int)descriptor);
}

SocketNews system_socket_news(intptr_t descriptor)
{
    struct pollfd news = {.fd = (int)descriptor, .events = POLLIN | POLLOUT};
    if (poll(&news, 1, 0) <= 0)
        return NEWS_NONE;
    if (news.revents & (POLLERR | POLLHUP))
        return NEWS_LOST;
    return news.revents & POLLIN ? NEWS_READABLE : NEWS_WRITABLE;
}

int system_socket_receive(intptr_t descriptor, char *data, int size)
{
    int count = (int)recv((int)descriptor, data, (size_t)size, 0);
    return count == 0 ? SOCKET_LOST : outcome(count);
}

int system_socket_send(intptr_t descriptor, const char *data, int size)
{
    return outcome((int)send((int)descriptor, data, (size_t)size, MSG_NOSIGNAL));
}
