#pragma once

#include "core/base/ChangeSet.h"
#include "render/gl/BufferTexture.h"

#include <unordered_map>

namespace kiln {

/// A growing array of vec4 with a copy on the GPU, to which only the pages that changed are sent.
/// Its user either chooses the places to write, or has them all handed out by allocate().
class TexelTable {
public:
    /// A run of texels, given back when it is destroyed. The table must outlive it.
    class Range {
    public:
        Range() = default;
        Range(Range&& other) noexcept;
        Range& operator=(Range other) noexcept;
        ~Range();

        std::uint32_t first() const { return m_first; }
        std::uint32_t size() const { return m_size; }

    private:
        friend class TexelTable;

        TexelTable* m_table = nullptr;
        std::uint32_t m_first = 0;
        std::uint32_t m_size = 0;
    };

    explicit TexelTable(Gl& gl) : m_texture(gl) {}
    TexelTable(const TexelTable&) = delete;
    TexelTable& operator=(const TexelTable&) = delete;

    Range allocate(std::uint32_t size);

    /// The texels to fill in; valid until the next write. `size` is at least 1.
    std::span<glm::vec4> write(std::uint32_t first, std::uint32_t size);
    std::span<glm::vec4> write(const Range& range) { return write(range.first(), range.size()); }

    const glm::vec4& operator[](std::uint32_t texel) const { return m_texels[texel]; }

    /// Returns the number of bytes sent.
    std::size_t upload();
    void bind(int unit) const { m_texture.bind(unit); }

    std::size_t size() const { return m_texels.size(); }

private:
    std::vector<glm::vec4> m_texels;
    BufferTexture m_texture;
    ChangeSet m_changedPages;
    ChangeSet::Reader m_uploaded;
    std::uint32_t m_allocatedEnd = 0;
    std::unordered_map<std::uint32_t, std::vector<std::uint32_t>> m_freeBySize;
};

} // namespace kiln
