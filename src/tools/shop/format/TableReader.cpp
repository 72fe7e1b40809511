#include "tools/shop/format/TableReader.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln::shop {

TableReader::TableReader(const toml::table& table, std::string file, std::optional<Error>& fault)
    : m_table(&table)
    , m_file(std::move(file))
    , m_fault(&fault)
{}

StringList TableReader::keys() const
{
    StringList names;
    for (const auto& [key, node] : *m_table)
        names.emplace_back(key.str());
    return names;
}

const toml::node* TableReader::find(std::string_view key, bool isNeeded)
{
    m_asked.emplace(key);
    const toml::node* node = m_table->get(key);
    if (!node && isNeeded)
        fail(key, concat("'", key, "' is missing"));
    return node;
}

std::string TableReader::text(std::string_view key)
{
    constexpr std::size_t longest = 1024;
    const toml::node* node = find(key, true);
    std::string value = node ? node->value_or(std::string()) : std::string();
    const auto isControl = [](unsigned char each) { return each < ' ' || each == 0x7f; };
    if (!value.empty() && value.size() <= longest && std::ranges::none_of(value, isControl))
        return value;
    fail(key, concat("'", key, "' needs one line of text in quotes, of at most ", longest, " bytes"));
    return {};
}

std::int64_t TableReader::number(std::string_view key, std::int64_t most)
{
    const toml::node* node = find(key, true);
    const std::int64_t value = node ? node->value_exact<std::int64_t>().value_or(-1) : -1;
    if (value >= 0 && value <= most)
        return value;
    fail(key, concat("'", key, "' needs a whole number from 0 to ", most));
    return 0;
}

Version TableReader::version(std::string_view key)
{
    const std::string written = text(key);
    const std::optional<Version> parsed = Version::parse(written);
    if (!parsed)
        fail(key, concat("'", key, "' needs a version such as \"1.2.0\", not '", written, "'"));
    return parsed.value_or(Version());
}

bool TableReader::flag(std::string_view key)
{
    const toml::node* node = find(key, false);
    if (node && !node->is_boolean())
        fail(key, concat("'", key, "' needs true or false"));
    return node && node->value_or(false);
}

TableReader TableReader::table(std::string_view key)
{
    static const toml::table none;
    const toml::node* node = find(key, false);
    if (node && !node->is_table())
        fail(key, concat("'", key, "' needs a table"));
    return {node && node->is_table() ? *node->as_table() : none, m_file, *m_fault};
}

void TableReader::fail(std::string_view key, const std::string& message)
{
    const toml::node* node = has(key) ? m_table->get(key) : m_table;
    if (!*m_fault)
        *m_fault = Error{{m_file, static_cast<int>(node->source().begin.line)}, message};
}

void TableReader::require(std::string_view key, const Result<>& condition)
{
    if (!condition)
        fail(key, condition.error().message);
}

void TableReader::refuseOtherKeys()
{
    for (const std::string& key : keys()) {
        if (!m_asked.contains(key))
            fail(key,
                 concat("'", key, "' is unknown here", didYouMean(key, StringList(m_asked.begin(), m_asked.end()))));
    }
}

} // namespace kiln::shop
