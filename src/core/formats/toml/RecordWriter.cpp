#include "core/formats/toml/RecordWriter.h"

#include "core/base/Text.h"
#include "core/reflect/TomlText.h"
#include "core/reflect/TypeInfo.h"

#include <algorithm>
#include <tuple>

namespace kiln {
namespace {

std::string spell(const Value& value, const FieldInfo* field)
{
    if (!field || value.type() != field->type)
        return value.toml();
    if (value.type() == Value::Type::Float)
        return formatNumber(value.get<double>());
    if (field->hint == FieldHint::Code)
        return tomlBlock(value.get<std::string>());
    if (const auto* color = value.getIf<glm::vec4>(); color && field->hint == FieldHint::Color && color->a == 1.0f)
        return Value(glm::vec3(*color)).toml();
    return value.toml();
}

void writeLine(std::string& out, std::string_view text, const Record::Comment* comment)
{
    if (comment) {
        for (const std::string& above : comment->above)
            out += above + '\n';
    }
    const std::string_view beside = comment ? std::string_view(comment->beside) : "";
    if (!text.empty() || !beside.empty())
        out += concat(text, text.empty() || beside.empty() ? "" : " ", beside, '\n');
}

} // namespace

void RecordWriter::add(FieldKey key, std::string valueText)
{
    m_lines.push_back({key, std::move(valueText)});
}

void RecordWriter::add(const Record::Entry& entry, const FieldInfo* field, bool omitDefault)
{
    if (entry.key.isComponent())
        add(entry.key, "{}");
    else if (!field || !omitDefault || entry.value != field->defaultValue || commentOf(entry.key))
        add(entry.key, spell(entry.value, field));
}

void RecordWriter::writeHeader(std::string& out, std::string_view header) const
{
    writeLine(out, header, commentOf({}));
}

void RecordWriter::writeBody(std::string& out, const std::function<Rank(FieldKey)>& rank, bool tables)
{
    for (const Record::Comment& comment : m_record->comments()) {
        if (comment.key != FieldKey() && std::ranges::find(m_lines, comment.key, &Line::key) == m_lines.end())
            add(comment.key, {});
    }
    std::ranges::sort(m_lines, {}, [&rank, tables](const Line& line) {
        const std::string_view group = line.key.group.text();
        return std::tuple(tables ? group : "", rank(line.key), group, std::string_view(line.key.field.text()));
    });

    Name table;
    for (const Line& line : m_lines) {
        const bool opensTable = tables && std::exchange(table, line.key.group) != line.key.group;
        if (opensTable) {
            out += '\n';
            writeLine(out, concat('[', tomlKey(table.text()), ']'), commentOf(FieldKey::component(table)));
        }
        if (!tables || !line.key.isComponent())
            writeLine(out, textOf(line, tables), commentOf(line.key));
    }
}

const Record::Comment* RecordWriter::commentOf(FieldKey key) const
{
    const auto found = std::ranges::find(m_record->comments(), key, &Record::Comment::key);
    return found == m_record->comments().end() ? nullptr : &*found;
}

bool RecordWriter::hasFieldsIn(Name group) const
{
    return std::ranges::any_of(m_lines, [group](const Line& line) {
        return line.key.group == group && !line.key.isComponent() && !line.value.empty();
    });
}

std::string RecordWriter::textOf(const Line& line, bool tables) const
{
    if (line.value.empty() || (line.key.isComponent() && hasFieldsIn(line.key.group)))
        return {};
    // `Light = 5` was kept, and then a real Light was added. TOML cannot hold both, so the first becomes a comment.
    const bool clashes = line.key.group.empty() && m_record->hasGroup(line.key.field);
    return concat(clashes ? "# " : "", tables ? tomlKey(line.key.field.text()) : line.key.text(), " = ", line.value);
}

void writeFooter(std::string& out, const StringList& comments)
{
    if (!comments.empty())
        out += concat('\n', join(comments, "\n"), '\n');
}

} // namespace kiln
