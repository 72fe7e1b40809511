#include "core/base/Name.h"

#include <mutex>
#include <unordered_set>

namespace kiln {
namespace {

struct TextHash : std::hash<std::string_view> {
    using is_transparent = void;
};

struct NameTable {
    std::mutex mutex;
    std::unordered_set<std::string, TextHash, std::equal_to<>> texts;
};

} // namespace

Name::Name(std::string_view text)
{
    if (text.empty())
        return;
    static auto* const table = new NameTable; // Never destroyed, so that static Names stay good until the exit.
    const std::scoped_lock lock(table->mutex);
    const auto found = table->texts.find(text);
    m_text = found != table->texts.end() ? &*found : &*table->texts.emplace(text).first;
}

const std::string& Name::text() const
{
    static const std::string none;
    return m_text ? *m_text : none;
}

} // namespace kiln
