// What socket.c needs of each system. No call waits.
#pragma once
#include "core/bytes.h"

typedef enum { NEWS_NONE, NEWS_WRITABLE, NEWS_READABLE, NEWS_LOST } SocketNews;

enum { SOCKET_LOST = -1 };

// Starts to connect to a port on this machine. After a failure there is nothing to close.
bool system_socket_connect(intptr_t *out, int port);
void system_socket_close(intptr_t descriptor);
SocketNews system_socket_news(intptr_t descriptor);

// Each returns the number of bytes, 0 if it should be tried again, or SOCKET_LOST.
int system_socket_receive(intptr_t descriptor, char *data, int size);
int system_socket_send(intptr_t descriptor, const char *data, int size);
