#include "core/base/ChangeSet.h"

#include <algorithm>

namespace kiln {

void ChangeSet::grow(std::size_t words)
{
    m_fresh.resize(words);
}

ChangeSet::Bits& ChangeSet::catchUp(Reader& reader) const
{
    std::erase_if(m_readers, [](const std::weak_ptr<Bits>& each) { return each.expired(); });

    if (!m_fresh.empty()) {
        const auto addFresh = [this](Bits& bits) {
            bits.resize(std::max(bits.size(), m_fresh.size()));
            std::ranges::transform(m_fresh, bits, bits.begin(), std::bit_or());
        };
        addFresh(m_ever);
        for (const std::weak_ptr<Bits>& each : m_readers)
            addFresh(*each.lock());
        m_fresh.clear();
    }

    const auto isThisReader = [&reader](const std::weak_ptr<Bits>& each) { return each.lock() == reader.m_unread; };
    if (std::ranges::none_of(m_readers, isThisReader)) {
        reader.m_unread = std::make_shared<Bits>(m_ever);
        m_readers.push_back(reader.m_unread);
    }
    // A drain leaves zeros behind. Without them, the next one costs nothing until something is marked again.
    Bits& unread = *reader.m_unread;
    while (!unread.empty() && unread.back() == 0)
        unread.pop_back();
    return unread;
}

} // namespace kiln
