#include "render/store/TexelTable.h"

namespace kiln {
namespace {

/// In texels. Sending a few that did not change is cheaper than another call to the driver.
constexpr std::uint32_t pageSize = 64;

} // namespace

TexelTable::Range::Range(Range&& other) noexcept
    : m_table(std::exchange(other.m_table, nullptr))
    , m_first(other.m_first)
    , m_size(other.m_size)
{}

TexelTable::Range& TexelTable::Range::operator=(Range other) noexcept
{
    std::swap(m_table, other.m_table);
    std::swap(m_first, other.m_first);
    std::swap(m_size, other.m_size);
    return *this;
}

TexelTable::Range::~Range()
{
    if (m_table)
        m_table->m_freeBySize[m_size].push_back(m_first);
}

TexelTable::Range TexelTable::allocate(std::uint32_t size)
{
    Range range;
    range.m_table = this;
    range.m_size = size;
    if (std::vector<std::uint32_t>& free = m_freeBySize[size]; !free.empty()) {
        range.m_first = free.back();
        free.pop_back();
    } else {
        range.m_first = std::exchange(m_allocatedEnd, m_allocatedEnd + size);
    }
    return range;
}

std::span<glm::vec4> TexelTable::write(std::uint32_t first, std::uint32_t size)
{
    assert(size > 0);
    const std::size_t lastPage = (first + size - 1) / pageSize;
    if (const std::size_t pages = m_texels.size() / pageSize; lastPage >= pages)
        m_texels.resize(std::max(lastPage + 1, pages + pages / 2) * pageSize);
    for (std::uint32_t page = first / pageSize; page <= lastPage; ++page)
        m_changedPages.mark(page);
    return std::span(m_texels).subspan(first, size);
}

std::size_t TexelTable::upload()
{
    const std::span<const glm::vec4> texels = m_texels;
    if (m_texture.size() != texels.size()) {
        m_changedPages.drain(m_uploaded, [](std::uint32_t) {});
        m_texture.assign(texels, GL_DYNAMIC_DRAW);
        return texels.size_bytes();
    }

    std::size_t sent = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
    const auto sendRun = [&] {
        if (end > begin)
            m_texture.overwrite(begin, texels.subspan(begin, end - begin));
        sent += end - begin;
    };
    m_changedPages.drain(m_uploaded, [&](std::size_t page) {
        if (page * pageSize != end) {
            sendRun();
            begin = page * pageSize;
        }
        end = (page + 1) * pageSize;
    });
    sendRun();
    return sent * sizeof(glm::vec4);
}

} // namespace kiln
