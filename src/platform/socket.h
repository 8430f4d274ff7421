// A connection to a port on this machine. No call ever waits.
#pragma once
#include "core/bytes.h"

typedef enum { SOCKET_CLOSED, SOCKET_CONNECTING, SOCKET_OPEN } SocketState;

// Starts zeroed.
typedef struct {
    SocketState state;
    intptr_t descriptor;
} Socket;

void socket_connect(Socket *connection, int port);
void socket_close(Socket *connection);

// Notices a connection that has been made, refused or lost. Adds what has arrived to `inbox`.
void socket_poll(Socket *connection, Buffer *inbox);

// Returns how many bytes were taken, which may be none.
size_t socket_send(Socket *connection, Bytes bytes);
