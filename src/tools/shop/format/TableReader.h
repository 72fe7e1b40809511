#pragma once

#include "core/formats/toml/TomlValues.h"
#include "tools/shop/format/Version.h"

#include <set>

namespace kiln::shop {

/// Reads the keys of a TOML table. After a fault it gives defaults, so that the caller need look only once, at the end.
class TableReader {
public:
    /// `fault` gets the first of this table and all below it.
    TableReader(const toml::table& table, std::string file, std::optional<Error>& fault);

    bool has(std::string_view key) const { return m_table->contains(key); }
    StringList keys() const;

    /// One line, with no control character. Like all that follow, it is a fault if it is missing.
    std::string text(std::string_view key);
    std::int64_t number(std::string_view key, std::int64_t most);
    Version version(std::string_view key);
    /// False if it is missing.
    bool flag(std::string_view key);
    /// Empty if it is missing.
    TableReader table(std::string_view key);

    void fail(std::string_view key, const std::string& message);
    void require(std::string_view key, const Result<>& condition);
    /// Fails on a key that has not been asked for.
    void refuseOtherKeys();

private:
    const toml::node* find(std::string_view key, bool isNeeded);

    const toml::table* m_table;
    std::string m_file;
    std::optional<Error>* m_fault;
    std::set<std::string> m_asked;
};

} // namespace kiln::shop
