#include "platform/socket.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

static bool can_be_tried_again(void)
{
    return errno == EAGAIN || errno == EINTR;
}

void socket_connect(Socket *connection, int port)
{
    socket_close(connection);
    int descriptor = socket(AF_INET, SOCK_STREAM, 0);
    if (descriptor < 0)
        return;
    *connection = (Socket){SOCKET_CONNECTING, descriptor};
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (fcntl(descriptor, F_SETFD, FD_CLOEXEC) != 0 ||
        fcntl(descriptor, F_SETFL, O_NONBLOCK) != 0 ||
        (connect(descriptor, (struct sockaddr *)&address, sizeof address) != 0 &&
         errno != EINPROGRESS))
        socket_close(connection);
}

void socket_close(Socket *connection)
{
    if (connection->state != SOCKET_CLOSED)
        close((int)connection->descriptor);
    connection->state = SOCKET_CLOSED;
}

void socket_poll(Socket *connection, Buffer *inbox)
{
    struct pollfd news = {.fd = (int)connection->descriptor, .events = POLLIN | POLLOUT};
    if (connection->state == SOCKET_CLOSED || poll(&news, 1, 0) <= 0)
        return;
    bool lost = news.revents & (POLLERR | POLLHUP);
    if (!lost && news.revents & POLLIN) {
        char arrived[4096];
        ssize_t count = recv((int)connection->descriptor, arrived, sizeof arrived, 0);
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
    ssize_t count = send((int)connection->descriptor, bytes.data, bytes.size, MSG_NOSIGNAL);
    if (count < 0 && !can_be_tried_again())
        socket_close(connection);
    return count < 0 ? 0 : (size_t)count;
}
