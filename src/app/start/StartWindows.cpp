// Part of every program on Windows, and of no library: it has bytes mean what they do on other systems.

#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace {

class PlainBytes {
public:
    PlainBytes()
    {
        // Text mode would write "\r\n" for "\n", and stop reading at Ctrl+Z.
        _fmode = _O_BINARY;
        for (std::FILE* stream : {stdin, stdout, stderr})
            _setmode(_fileno(stream), _O_BINARY);
        std::setvbuf(stderr, nullptr, _IONBF, 0);
        SetConsoleOutputCP(CP_UTF8);
    }

    /// The console outlives the program.
    ~PlainBytes()
    {
        std::fflush(stdout);
        SetConsoleOutputCP(m_codePage);
    }

private:
    UINT m_codePage = GetConsoleOutputCP();
};

const PlainBytes plainBytes;

} // namespace
