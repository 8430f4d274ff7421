// Windows' sockets, for a test that closes nothing else.
#pragma once
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#define NOUSER
#include <unistd.h>
#include <winsock2.h>
#include <ws2tcpip.h>

#define close closesocket
int poll(struct pollfd *sockets, int count, int milliseconds);

// Words that windows.h takes from the language.
#undef near
#undef far
#undef small
