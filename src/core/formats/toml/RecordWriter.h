#pragma once

#include "core/scene/Record.h"

#include <functional>

namespace kiln {

struct FieldInfo;

/// The `format` of the files that this version writes, and the newest that it reads.
inline constexpr int fileFormat = 1;

/// Lays out one Record as canonical TOML with its comments.
class RecordWriter {
public:
    /// Sorts keys. Those of equal rank go by name.
    using Rank = std::pair<int, int>;

    /// Writes nothing but comments until lines are added. The record must outlive the writer.
    explicit RecordWriter(const Record& record) : m_record(&record) {}

    void add(FieldKey key, std::string valueText);
    /// Spells a value as its field, if any, reads best. With `omitDefault`, a default is left out unless commented.
    void add(const Record::Entry& entry, const FieldInfo* field, bool omitDefault);

    /// Appends a line such as "[objects.door]", with the comments that belong to the record as a whole.
    void writeHeader(std::string& out, std::string_view header) const;
    /// Appends the lines. A group's own key is written only if no other key of the group is.
    /// With `tables`, each group goes under a [header] after the bare keys, instead of in dotted keys.
    void writeBody(std::string& out, const std::function<Rank(FieldKey)>& rank, bool tables = false);

private:
    struct Line {
        FieldKey key;
        std::string value; ///< Empty if only the key's comments are left.
    };

    const Record::Comment* commentOf(FieldKey key) const;
    bool hasFieldsIn(Name group) const;
    std::string textOf(const Line& line, bool tables) const;

    const Record* m_record;
    std::vector<Line> m_lines;
};

/// Appends comments that belong to no key, after a blank line.
void writeFooter(std::string& out, const StringList& comments);

} // namespace kiln
