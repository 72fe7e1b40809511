#include "core/base/Words.h"

#include <algorithm>

namespace kiln {
namespace {

bool isSpace(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

} // namespace

std::string_view takeWord(std::string_view& text)
{
    const auto begin = std::ranges::find_if_not(text, isSpace);
    const auto end = std::find_if(begin, text.end(), isSpace);
    text = {end, text.end()};
    return {begin, end};
}

} // namespace kiln
