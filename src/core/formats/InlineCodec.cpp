#include "core/formats/InlineCodec.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/formats/toml/TomlValues.h"
#include "core/reflect/TomlText.h"

#include <algorithm>

namespace kiln {
namespace {

using Node = toml::node_view<const toml::node>;

std::string quote(Name name)
{
    return tomlString(name.text());
}

/// The members of a table that give a key and perhaps its value.
std::string encodeAssignment(FieldKey key, const std::optional<Value>& value)
{
    std::string text = concat("key = [", quote(key.group), ", ", quote(key.field), ']');
    if (value && value->type() == Value::Type::Raw)
        text += ", raw = " + tomlString(value->toml());
    else if (value)
        text += ", value = " + value->toml();
    return text;
}

std::string encodeObject(const SceneObject& object)
{
    return concat("{id = ", quote(object.id), ", parent = ", quote(object.parent), ", values = ", encode(object.record),
                  '}');
}

std::string textOf(Node node)
{
    return node.value_or(std::string());
}

FieldKey keyOf(Node assignment)
{
    return {textOf(assignment["key"][0]), textOf(assignment["key"][1])};
}

std::optional<Value> valueOf(Node assignment)
{
    if (assignment["raw"])
        return RawValue{textOf(assignment["raw"])};
    return assignment["value"] ? std::optional(toValue(*assignment["value"].node())) : std::nullopt;
}

template <class Visit> void forEachElement(Node list, const Visit& visit)
{
    if (const toml::array* elements = list.as_array()) {
        for (const toml::node& element : *elements)
            visit(Node(element));
    }
}

Result<Record> readRecord(Node list)
{
    Record record;
    forEachElement(list, [&record](Node each) { record.exchange(keyOf(each), valueOf(each)); });
    return record;
}

Result<Edit> readEdit(Node edit)
{
    if (edit["set"])
        return Edit(SetField{textOf(edit["set"]), keyOf(edit), valueOf(edit)});
    if (edit["set_material"])
        return Edit(SetMaterialField{textOf(edit["set_material"]), keyOf(edit), valueOf(edit)});
    if (edit["set_file"])
        return Edit(SetFileText{textOf(edit["set_file"]), textOf(edit["text"])});
    if (edit["remove"])
        return Edit(RemoveObject{textOf(edit["remove"])});
    if (edit["move"])
        return Edit(MoveObject{textOf(edit["move"]), textOf(edit["parent"]), textOf(edit["before"])});
    if (!edit["add"])
        return Error{{}, "an edit needs one of set, set_material, set_file, add, remove and move"};
    AddObjects added{{}, textOf(edit["before"])};
    forEachElement(edit["add"], [&added](Node each) {
        added.objects.push_back({textOf(each["id"]), textOf(each["parent"]), *readRecord(each["values"])});
    });
    return Edit(std::move(added));
}

Result<Message> readMessage(Node message)
{
    if (!message["subject"].is_string())
        return Error{{}, "a message needs a subject, as in {subject = \"restart\"}"};
    return Message{textOf(message["subject"]), textOf(message["body"]), textOf(message["to"]), {}};
}

Result<PropertyEvent> readPropertyEvent(Node event)
{
    const FieldKey key = event["key"] ? keyOf(event) : FieldKey::property(textOf(event["property"]));
    const std::optional<Value> value = valueOf(event);
    if (key.isComponent() || !value)
        return Error{{}, "set needs a property and a value, as in {property = \"volume\", value = 0.5}"};
    const Result<Value> usable = coerceObjectValue(key, *value);
    if (!usable)
        return usable.error();
    return PropertyEvent{textOf(event["scene"]), textOf(event["object"]), key, *usable};
}

template <class T> Result<T> decode(std::string_view text, Result<T> (*read)(Node))
{
    const Result<toml::table> table = parseToml(concat("value = ", text), {});
    return table ? read((*table)["value"]) : Error{{}, table.error().message};
}

} // namespace

std::string encode(const Edit& edit)
{
    const Overloaded members{
        [](const SetField& set) {
            return concat("set = ", quote(set.object), ", ", encodeAssignment(set.key, set.value));
        },
        [](const SetMaterialField& set) {
            return concat("set_material = ", quote(set.file), ", ", encodeAssignment(set.key, set.value));
        },
        [](const SetFileText& set) {
            return concat("set_file = ", quote(set.file), ", text = ", tomlString(set.text));
        },
        [](const RemoveObject& remove) { return "remove = " + quote(remove.object); },
        [](const MoveObject& move) {
            return concat("move = ", quote(move.object), ", parent = ", quote(move.parent),
                          ", before = ", quote(move.before));
        },
        [](const AddObjects& add) {
            StringList objects(add.objects.size());
            std::ranges::transform(add.objects, objects.begin(), encodeObject);
            return concat("add = [", join(objects, ", "), "], before = ", quote(add.before));
        },
    };
    return concat('{', std::visit(members, edit), '}');
}

std::string encode(const Message& message)
{
    std::string text = "{subject = " + tomlString(message.subject);
    if (!message.body.empty())
        text += ", body = " + tomlString(message.body);
    if (!message.to.empty())
        text += ", to = " + tomlString(message.to);
    return text + '}';
}

std::string encode(const PropertyEvent& event)
{
    const std::string owner =
        event.object.empty() ? ""
                             : concat("scene = ", tomlString(event.scene), ", object = ", quote(event.object), ", ");
    if (!event.key.isProperty())
        return concat('{', owner, encodeAssignment(event.key, event.value), '}');
    return concat('{', owner, "property = ", quote(event.key.field), ", value = ", event.value.toml(), '}');
}

std::string encode(const Record& record)
{
    StringList entries;
    for (const Record::Entry& entry : record.entries())
        entries.push_back(concat('{', encodeAssignment(entry.key, entry.value), '}'));
    return concat('[', join(entries, ", "), ']');
}

Result<Edit> decodeEdit(std::string_view text)
{
    return decode(text, readEdit);
}

Result<Message> decodeMessage(std::string_view text)
{
    return decode(text, readMessage);
}

Result<PropertyEvent> decodePropertyEvent(std::string_view text)
{
    return decode(text, readPropertyEvent);
}

Result<Value> decodeValue(std::string_view text)
{
    return decode<Value>(text, [](Node value) -> Result<Value> { return toValue(*value.node()); });
}

Result<Record> decodeRecord(std::string_view text)
{
    return decode(text, readRecord);
}

} // namespace kiln
