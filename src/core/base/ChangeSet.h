#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace kiln {

/// Remembers which indices changed, for any number of readers that each catch up at their own pace.
/// Marking sets one bit however many readers there are. Not thread-safe.
class ChangeSet {
    using Bits = std::vector<std::uint64_t>;

public:
    /// One reader's place. The first drain from a set reports every index ever marked in it.
    class Reader {
        friend class ChangeSet;
        std::shared_ptr<Bits> m_unread;
    };

    void mark(std::uint32_t index)
    {
        const std::size_t word = index / 64;
        if (word >= m_fresh.size()) [[unlikely]]
            grow(word + 1);
        m_fresh[word] |= std::uint64_t{1} << (index % 64);
    }

    /// Calls `visit(index)`, in rising order, for each index marked since this reader's last drain.
    /// Marks made by `visit` are kept for the next drain.
    template <class Visit> void drain(Reader& reader, const Visit& visit) const
    {
        Bits& unread = catchUp(reader);
        for (std::size_t word = 0; word < unread.size(); ++word) {
            for (std::uint64_t bits = std::exchange(unread[word], 0); bits != 0; bits &= bits - 1)
                visit(static_cast<std::uint32_t>(word * 64 + std::countr_zero(bits)));
        }
    }

    /// Drains, and says only whether there was anything.
    bool any(Reader& reader) const
    {
        bool found = false;
        drain(reader, [&found](std::uint32_t) { found = true; });
        return found;
    }

private:
    void grow(std::size_t words);
    Bits& catchUp(Reader& reader) const;

    // Reading moves bits between these without changing what any reader will be told.
    mutable Bits m_fresh; ///< Not yet handed to the readers. It ends with its last mark.
    mutable Bits m_ever;
    mutable std::vector<std::weak_ptr<Bits>> m_readers;
};

} // namespace kiln
