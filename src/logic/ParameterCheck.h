#pragma once

#include "core/scene/Record.h"

#include <span>
#include <unordered_set>

namespace kiln {
class Diagnostics;
struct Part;
} // namespace kiln

namespace kiln::logic {

struct Program;

/// Warns of the properties in an object's file that look like faulty parameters of its logic sets.
class ParameterCheck {
public:
    explicit ParameterCheck(Diagnostics& diagnostics) : m_diagnostics(&diagnostics) {}

    /// A property that any of these texts names, in whatever way, is not taken for a slip.
    void noteText(std::string_view text);

    void check(const Part& object, std::span<const Program* const> sets) const;

private:
    void checkType(const Part& object, const Record::Entry& given, const Program& set) const;
    void checkName(const Part& object, FieldKey key, std::span<const Program* const> sets) const;

    Diagnostics* m_diagnostics;
    std::unordered_set<std::string> m_words;
};

} // namespace kiln::logic
