#pragma once

#include <array>

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#ifdef __APPLE__
#include <crt_externs.h>
#endif

// Where Linux and macOS differ, for the files named *Posix.cpp. No program that is started later inherits a pipe or
// a socket from here, unless it starts on macOS between the two steps that are needed there.

namespace kiln::os {

#ifdef __APPLE__

inline char** environment()
{
    return *_NSGetEnviron();
}

inline bool openPipe(std::array<int, 2>& ends)
{
    if (pipe(ends.data()) != 0)
        return false;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    return true;
}

inline bool openSocketPair(std::array<int, 2>& ends)
{
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        return false;
    for (const int on = 1; const int end : ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
        setsockopt(end, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
    }
    return true;
}

inline constexpr int sendWithoutSignal = 0;

#else

inline char** environment()
{
    return environ;
}

inline bool openPipe(std::array<int, 2>& ends)
{
    return pipe2(ends.data(), O_CLOEXEC) == 0;
}

inline bool openSocketPair(std::array<int, 2>& ends)
{
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0;
}

inline constexpr int sendWithoutSignal = MSG_NOSIGNAL;

#endif

} // namespace kiln::os
