#pragma once

#include "core/formats/toml/CommentPlacer.h"
#include "core/formats/toml/TomlValues.h"

#include <functional>

namespace kiln {

class Diagnostics;

/// Turns the tables of one file into Records, keeping whatever it cannot use.
class RecordReader {
public:
    /// What the keys of a kind of table mean.
    struct Rules {
        /// Whether a key has a meaning. The values of the others are kept exactly as they are.
        std::function<bool(FieldKey)> knows;
        /// Converts the value of a known key. The error has no location.
        std::function<Result<Value>(FieldKey, const Value&)> check;
        /// Reports an unknown key, if that is worth a word.
        std::function<void(FieldKey, const Location&)> unknown;
    };

    /// The text and the diagnostics must outlive the reader. Fails for bad TOML and for a newer format.
    static Result<RecordReader> open(std::string_view text, const std::string& file, Diagnostics& diagnostics);

    const toml::table& root() const { return m_root; }
    Location locate(const toml::key& key) const { return {m_file, static_cast<int>(key.source().begin.line)}; }
    CommentPlacer& comments() { return m_comments; }

    /// Adds one member of a table to a record: a bare key, or a group of keys.
    Result<> read(const toml::key& key, const toml::node& node, const Rules& rules, Record& record);

private:
    RecordReader(toml::table root, std::string_view text, std::string file, Diagnostics& diagnostics);

    void readValue(FieldKey key, const Location& place, const toml::node& node, const Rules& rules, Record& record);
    int firstLineOf(const toml::node& node) const;

    toml::table m_root;
    std::vector<std::string_view> m_lines;
    std::string m_file;
    Diagnostics* m_diagnostics;
    CommentPlacer m_comments;
};

} // namespace kiln
