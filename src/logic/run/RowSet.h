#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace kiln::logic {

/// An object's place in a Cohort.
using Row = std::uint32_t;

/// One flag for each of 64 rows. Sensor rules and gates are bit operations, so they serve 64 objects at a time.
using Word = std::uint64_t;
inline constexpr Row rowsPerWord = 64;

/// Calls `visit(row)` for each bit of the word at `index`, in rising order.
template <class Visit> void forEachRow(std::size_t index, Word bits, const Visit& visit)
{
    for (; bits != 0; bits &= bits - 1)
        visit(static_cast<Row>(index * rowsPerWord + std::countr_zero(bits)));
}

/// One flag for each row of a Cohort, which keeps all its sets at one size.
class RowSet {
public:
    void resize(std::size_t words) { m_words.resize(words); }
    std::size_t wordCount() const { return m_words.size(); }

    Word& word(std::size_t index) { return m_words[index]; }
    Word word(std::size_t index) const { return m_words[index]; }

    bool has(Row row) const { return (m_words[row / rowsPerWord] & bitOf(row)) != 0; }
    void add(Row row) { m_words[row / rowsPerWord] |= bitOf(row); }
    void remove(Row row) { m_words[row / rowsPerWord] &= ~bitOf(row); }
    void set(Row row, bool member) { member ? add(row) : remove(row); }
    void clear() { std::ranges::fill(m_words, 0); }

    /// `visit` may change the flag of the row that it is given.
    template <class Visit> void forEach(const Visit& visit) const
    {
        for (std::size_t index = 0; index < m_words.size(); ++index)
            forEachRow(index, m_words[index], visit);
    }

    static Word bitOf(Row row) { return Word{1} << (row % rowsPerWord); }

private:
    std::vector<Word> m_words;
};

} // namespace kiln::logic
