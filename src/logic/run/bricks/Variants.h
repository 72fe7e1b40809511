#pragma once

#include "logic/compile/Program.h"

#include <map>

namespace kiln::logic {

/// The rows of a Cohort for which a script has changed one brick. Each has a Run of its own, so that the rest go on
/// being served 64 at a time.
template <class Run> class Variants {
public:
    /// Null if the row has the shared brick.
    Run* find(Row row) const
    {
        const auto found = m_byRow.find(row);
        return found == m_byRow.end() ? nullptr : found->second.run.get();
    }

    /// Calls `visit(row, run)`.
    template <class Visit> void forEach(const Visit& visit) const
    {
        for (const auto& [row, variant] : m_byRow)
            visit(row, *variant.run);
    }

    /// The rows of a word that the Run which holds this serves itself.
    Word served(std::size_t word) const
    {
        if (m_only)
            return *m_only / rowsPerWord == word ? RowSet::bitOf(*m_only) : 0;
        return ~m_replaced.word(word);
    }

    /// For a Run that is itself a variant.
    void serveOnly(Row row) { m_only = row; }

    /// `run` is of a brick of `program`.
    void put(Row row, std::unique_ptr<Program> program, std::unique_ptr<Run> run)
    {
        m_byRow.erase(row);
        m_byRow.emplace(row, Variant{std::move(program), std::move(run)});
        m_replaced.add(row);
    }

    void forget(Row row)
    {
        m_byRow.erase(row);
        m_replaced.remove(row);
    }

    void resize(std::size_t words)
    {
        m_replaced.resize(words);
        forEach([words](Row, Run& run) { run.resize(words); });
    }

private:
    struct Variant {
        std::unique_ptr<Program> program;
        std::unique_ptr<Run> run;
    };

    std::map<Row, Variant> m_byRow;
    RowSet m_replaced;
    std::optional<Row> m_only;
};

} // namespace kiln::logic
