#include "core/formats/SettingsFile.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/Material.h"
#include "core/components/Uniforms.h"
#include "core/formats/MergeConflict.h"
#include "core/formats/toml/RecordReader.h"
#include "core/formats/toml/RecordWriter.h"
#include "core/project/Project.h"
#include "core/textures/TextureSettings.h"

#include <algorithm>

namespace kiln {
namespace {

const FieldInfo* fieldOf(const TypeInfo& type, FieldKey key)
{
    if (key.group.empty())
        return key.field.text().find('.') == std::string::npos ? type.find(key.field) : nullptr;
    return type.find(key.text());
}

bool isUniform(const TypeInfo& type, FieldKey key)
{
    return (&type == &typeOf<Material>() || &type == &typeOf<TextureSettings>()) && key.isUniform();
}

bool isAction(const TypeInfo& type, FieldKey key)
{
    return &type == &typeOf<ProjectSettings>() && key == SettingsFile::actionKey(key.field);
}

/// Gives the controls their usual spelling.
Result<Value> coerceControls(FieldKey key, const Value& value)
{
    const Value list = value.type() == Value::Type::String ? Value(StringList{value.get<std::string>()}) : value;
    if (list.type() != Value::Type::Strings)
        return Error{{}, concat(key.text(), R"( needs a list such as ["Space", "PadA"], not )", value.toml())};
    const Result<std::vector<Control>> controls = parseControls(list.get<StringList>());
    if (!controls)
        return Error{{}, concat(key.text(), ": ", controls.error().message)};
    return Value(namesOf(*controls));
}

bool isKnown(const TypeInfo& type, FieldKey key)
{
    if (isUniform(type, key) || isAction(type, key))
        return true;
    if (!key.isComponent())
        return fieldOf(type, key) != nullptr;
    const std::string prefix = key.text() + '.';
    return std::ranges::any_of(type.fields,
                               [&prefix](const FieldInfo& each) { return each.name.text().starts_with(prefix); });
}

Result<Value> coerce(const TypeInfo& type, FieldKey key, const Value& value)
{
    if (const FieldInfo* field = fieldOf(type, key)) {
        Result<Value> coerced = field->coerce(value);
        return coerced ? coerced : Error{{}, concat(key.text(), ' ', coerced.error().message)};
    }
    if (isAction(type, key))
        return coerceControls(key, value);
    return isUniform(type, key) ? Uniforms::check(key.field, value) : value;
}

/// What may stand at the top of a file besides its fields.
StringList otherKeysOf(const TypeInfo& type)
{
    StringList names{"format"};
    for (const FieldKey example : {SettingsFile::actionKey("jump"), FieldKey{"uniforms", "speed"}}) {
        if (isKnown(type, example))
            names.push_back(example.group.text());
    }
    for (const std::string& field : type.fieldNames()) {
        if (const std::size_t dot = field.find('.'); dot != std::string::npos)
            names.push_back(field.substr(0, dot));
    }
    return names;
}

/// A key that is nearly a known one is a slip. Any other may be meant for a tool or a later version.
void reportUnknownKey(const TypeInfo& type, FieldKey key, const Location& place, Diagnostics& diagnostics)
{
    const bool inUnknownTable =
        !key.group.empty() && !key.isComponent() && !isKnown(type, FieldKey::component(key.group));
    if (inUnknownTable || key.group == MergeConflict::group)
        return;
    const std::string hint = didYouMean(key.text(), type.fieldNames());
    if (!hint.empty())
        return diagnostics.error({place, concat(type.name, " has no field '", key.text(), "'", hint)});
    diagnostics.warning({place, concat("'", key.text(), "' is unknown, so it is kept but has no effect",
                                       didYouMean(key.text(), otherKeysOf(type)))});
}

} // namespace

Result<SettingsFile> SettingsFile::parse(const TypeInfo& type, std::string_view text, const std::string& file,
                                         Diagnostics& diagnostics)
{
    Result<RecordReader> reader = RecordReader::open(text, file, diagnostics);
    if (!reader)
        return reader.error();
    const RecordReader::Rules rules{
        [&type](FieldKey key) { return isKnown(type, key); },
        [&type](FieldKey key, const Value& value) { return coerce(type, key, value); },
        [&](FieldKey key, const Location& place) { reportUnknownKey(type, key, place, diagnostics); },
    };
    SettingsFile settings{&type};
    for (const auto& [key, node] : inFileOrder(reader->root())) {
        if (key->str() == "format")
            reader->comments().anchor(reader->locate(*key).line, settings.record, {});
        else if (const Result<> done = reader->read(*key, *node, rules, settings.record); !done)
            return done.error();
    }
    settings.footer = reader->comments().place();
    for (const MergeConflict& conflict : conflictsOf(settings.record, file))
        diagnostics.warning(conflict.error());
    return settings;
}

std::string SettingsFile::canonicalText() const
{
    RecordWriter writer(record);
    for (const Record::Entry& entry : record.entries()) {
        const FieldInfo* field = fieldOf(*type, entry.key);
        if (!entry.key.isComponent() || !isKnown(*type, entry.key))
            writer.add(entry, field, field && !field->alwaysWritten);
    }
    const auto rankOf = [this](FieldKey key) -> RecordWriter::Rank {
        const FieldInfo* field = fieldOf(*type, key);
        const auto position = static_cast<int>(field ? field - type->fields.data() : std::ssize(type->fields));
        return {key.isComponent() ? -1 : position, 0};
    };
    std::string out;
    writer.writeHeader(out, concat("format = ", fileFormat));
    writer.writeBody(out, rankOf, true);
    writeFooter(out, footer);
    return out;
}

Result<Value> SettingsFile::check(FieldKey key, const Value& value) const
{
    if (key == FieldKey::bare("format") || key == FieldKey())
        return Error{{}, concat("'", key.text(), "' cannot be set")};
    return value.type() == Value::Type::Raw ? value : coerce(*type, key, value);
}

void SettingsFile::applyTo(void* instance) const
{
    for (const Record::Entry& entry : record.entries()) {
        if (const FieldInfo* field = fieldOf(*type, entry.key); field && entry.value.type() != Value::Type::Raw)
            type->assign(instance, *field, &entry.value);
    }
}

} // namespace kiln
