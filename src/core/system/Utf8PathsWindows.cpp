// On Windows, GCC 12's std::filesystem::path writes narrow text as UTF-8, but reads it through the "C" locale, a byte
// to a letter, and Windows's old C library has no UTF-8 locale to choose instead. So ../CMakeLists.txt has the linker
// put this in the place of std::codecvt<wchar_t, char>::do_in(), which does that reading.

#ifdef KILN_WIDENING_SYMBOL

#include <locale>

#include <windows.h>

namespace kiln::os {

std::codecvt_base::result widenForPath(const void* facet, std::mbstate_t& state, const char* from, const char* fromEnd,
                                       const char*& fromNext, wchar_t* to, wchar_t* toEnd,
                                       wchar_t*& toNext) __asm__(KILN_WIDENING_SYMBOL);

std::codecvt_base::result widenForPath(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                       const char* fromEnd, const char*& fromNext, wchar_t* to, wchar_t* toEnd,
                                       wchar_t*& toNext)
{
    // A path comes whole, and with room for a letter for each byte.
    const int room = static_cast<int>(toEnd - to);
    const int count = room > 0 ? MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(fromEnd - from), to, room) : 0;
    fromNext = count > 0 ? fromEnd : from;
    toNext = to + count;
    return fromNext == fromEnd ? std::codecvt_base::ok : std::codecvt_base::error;
}

} // namespace kiln::os

#endif
