#include "core/formats/toml/RecordReader.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/formats/toml/RecordWriter.h"

namespace kiln {
namespace {

/// A file with no `format` has the first.
Result<> checkFormat(const toml::table& root, const std::string& file)
{
    const toml::node* format = root.get("format");
    if (!format)
        return {};
    const Location place{file, static_cast<int>(format->source().begin.line)};
    const std::int64_t number = format->is_integer() ? format->as_integer()->get() : 0;
    if (number < 1)
        return Error{place, concat("format needs a whole number from 1, not ", toRawValue(*format).toml)};
    if (number > fileFormat)
        return Error{place, concat("this file has format ", number, " and needs a newer Kiln; this one reads format ",
                                   fileFormat)};
    return {};
}

} // namespace

RecordReader::RecordReader(toml::table root, std::string_view text, std::string file, Diagnostics& diagnostics)
    : m_root(std::move(root))
    , m_lines(split(text, '\n'))
    , m_file(std::move(file))
    , m_diagnostics(&diagnostics)
    , m_comments(text)
{}

Result<RecordReader> RecordReader::open(std::string_view text, const std::string& file, Diagnostics& diagnostics)
{
    Result<toml::table> root = parseToml(text, file);
    if (!root)
        return root.error();
    if (const Result<> format = checkFormat(*root, file); !format)
        return format.error();
    return RecordReader(std::move(*root), text, file, diagnostics);
}

Result<> RecordReader::read(const toml::key& key, const toml::node& node, const Rules& rules, Record& record)
{
    const Name name = key.str();
    const toml::table* group = node.as_table();
    if (name.empty() || (group && group->contains("")))
        return Error{locate(key), "a key cannot be empty"};
    if (!group || rules.knows(FieldKey::bare(name))) {
        readValue(FieldKey::bare(name), locate(key), node, rules, record);
        return {};
    }

    const FieldKey own = FieldKey::component(name);
    if (group->empty() || rules.knows(own))
        record.add({own, true, locate(key).line});
    if (!rules.knows(own))
        rules.unknown(own, locate(key));
    const auto members = inFileOrder(*group);
    // A comment above `Light.range` is about the range, and one above `[objects.lamp.Light]` about the light.
    if (members.empty() || locate(*members.front().first) != locate(key))
        m_comments.anchor(locate(key).line, record, own);
    for (const auto& [field, value] : members)
        readValue({name, field->str()}, locate(*field), *value, rules, record);
    return {};
}

void RecordReader::readValue(FieldKey key, const Location& place, const toml::node& node, const Rules& rules,
                             Record& record)
{
    m_comments.anchor(place.line, record, key);
    if (rules.knows(key)) {
        Result<Value> value = rules.check(key, toValue(node));
        if (value) {
            record.add({key, std::move(*value), firstLineOf(node)});
            return;
        }
        m_diagnostics->error({place, value.error().message});
    } else {
        rules.unknown(key, place);
    }
    record.add({key, toRawValue(node), place.line});
}

int RecordReader::firstLineOf(const toml::node& node) const
{
    const auto line = static_cast<int>(node.source().begin.line);
    if (!node.is_string() || node.source().end.line == node.source().begin.line)
        return line;
    // TOML drops a line end that directly follows the opening quotes.
    const std::string_view opening = m_lines[line - 1];
    return opening.ends_with("'''") || opening.ends_with(R"(""")") ? line + 1 : line;
}

} // namespace kiln
