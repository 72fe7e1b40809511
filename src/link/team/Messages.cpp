#include "link/team/Messages.h"

#include "core/base/Text.h"
#include "core/formats/InlineCodec.h"

#include <QCborArray>
#include <QCborValue>

#include <algorithm>
#include <cmath>

namespace kiln::team {
namespace {

// Each struct travels as an array of its members, which are listed once here for both directions.

template <class T, class Visit> void forEachMember(T& value, Visit&& visit)
{
    using Plain = std::remove_const_t<T>;
    if constexpr (std::same_as<Plain, Hello>)
        visit(value.version, value.name, value.token);
    else if constexpr (std::same_as<Plain, Welcome>)
        visit(value.number, value.title, value.scene, value.files);
    else if constexpr (std::same_as<Plain, Snapshot>)
        visit(value.branches, value.files, value.settled);
    else if constexpr (std::same_as<Plain, Proposal>)
        visit(value.number, value.edits, value.bases, value.files);
    else if constexpr (std::same_as<Plain, Step>)
        visit(value.author, value.edits, value.files, value.notices, value.dropped);
    else if constexpr (std::same_as<Plain, Presence>)
        visit(value.people);
    else if constexpr (std::same_as<Plain, Offer>)
        visit(value.files);
    else if constexpr (std::same_as<Plain, Want>)
        visit(value.paths);
    else if constexpr (std::same_as<Plain, Chunk>)
        visit(value.path, value.kind, value.bytes);
    else if constexpr (std::same_as<Plain, Farewell>)
        visit(value.why);
    else if constexpr (std::same_as<Plain, Person>)
        visit(value.number, value.name, value.eye, value.pivot, value.selection);
    else if constexpr (std::same_as<Plain, glm::vec3>)
        visit(value.x, value.y, value.z);
    else if constexpr (std::same_as<Plain, Record::Comment>)
        visit(value.key.group, value.key.field, value.above, value.beside);
    else if constexpr (!std::same_as<Plain, Ready>)
        visit(value.first, value.second);
}

/// An Edit as it travels: its line of TOML, and the comments of each object that it adds.
using PackedEdit = std::pair<std::string, std::vector<std::vector<Record::Comment>>>;

PackedEdit packEdit(const Edit& edit)
{
    PackedEdit packed{encode(edit), {}};
    if (const auto* add = std::get_if<AddObjects>(&edit)) {
        for (const SceneObject& object : add->objects)
            packed.second.emplace_back(object.record.comments().begin(), object.record.comments().end());
    }
    return packed;
}

bool isComment(const std::string& text)
{
    const auto isControl = [](unsigned char each) { return (each < ' ' && each != '\t') || each == 0x7f; };
    return text.starts_with('#') && std::ranges::none_of(text, isControl)
           && QString::fromStdString(text).toStdString() == text;
}

/// A raw value is written into the file as it is.
bool isWritable(const Value& value)
{
    const auto* raw = value.getIf<RawValue>();
    return !raw || (decodeValue(raw->toml) && decodeValue(concat('[', raw->toml, ']')));
}

std::optional<Edit> unpackEdit(const PackedEdit& packed)
{
    Result<Edit> edit = decodeEdit(packed.first);
    if (!edit)
        return std::nullopt;
    bool isSound = true;
    if (const auto* set = std::get_if<SetField>(&*edit); set && set->value)
        isSound = isWritable(*set->value);
    if (const auto* set = std::get_if<SetMaterialField>(&*edit); set && set->value)
        isSound = isWritable(*set->value);
    if (auto* add = std::get_if<AddObjects>(&*edit)) {
        if (add->objects.size() != packed.second.size())
            return std::nullopt;
        for (std::size_t index = 0; index < add->objects.size(); ++index) {
            Record& record = add->objects[index].record;
            isSound = isSound && std::ranges::all_of(record.entries(), isWritable, &Record::Entry::value);
            for (const Record::Comment& comment : packed.second[index]) {
                isSound = isSound && std::ranges::all_of(comment.above, isComment)
                          && (comment.beside.empty() || isComment(comment.beside));
                record.commentFor(comment.key) = comment;
            }
        }
    }
    return isSound ? std::optional(std::move(*edit)) : std::nullopt;
}

template <class T> QCborValue toCbor(const T& value)
{
    if constexpr (std::integral<T> || std::is_enum_v<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (std::same_as<T, float>) {
        return static_cast<double>(value);
    } else if constexpr (std::same_as<T, QByteArray>) {
        return value;
    } else if constexpr (std::same_as<T, std::string>) {
        return QByteArray::fromStdString(value);
    } else if constexpr (std::same_as<T, Name>) {
        return toCbor(value.text());
    } else if constexpr (std::same_as<T, Edit>) {
        return toCbor(packEdit(value));
    } else {
        QCborArray array;
        if constexpr (std::ranges::range<T>) {
            for (const auto& element : value)
                array.append(toCbor(element));
        } else {
            forEachMember(value, [&array](const auto&... members) { (array.append(toCbor(members)), ...); });
        }
        return array;
    }
}

template <class T> bool fromCbor(const QCborValue& cbor, T& value);

template <class T> bool addFromCbor(const QCborValue& cbor, std::vector<T>& list)
{
    return fromCbor(cbor, list.emplace_back());
}

template <class T> bool addFromCbor(const QCborValue& cbor, std::map<std::string, T>& map)
{
    std::pair<std::string, T> entry;
    return fromCbor(cbor, entry) && map.insert(std::move(entry)).second;
}

template <class T> bool fromCbor(const QCborValue& cbor, T& value)
{
    if constexpr (std::integral<T> || std::is_enum_v<T>) {
        value = static_cast<T>(cbor.isInteger() ? cbor.toInteger() : 0); // Qt casts a double of any size.
        return cbor.isInteger();
    } else if constexpr (std::same_as<T, float>) {
        const bool fits = std::abs(cbor.toDouble()) < 1e30;
        value = fits ? static_cast<float>(cbor.toDouble()) : 0.0f;
        return cbor.isDouble();
    } else if constexpr (std::same_as<T, QByteArray>) {
        value = cbor.toByteArray();
        return cbor.isByteArray();
    } else if constexpr (std::same_as<T, std::string> || std::same_as<T, Name>) {
        value = cbor.toByteArray().toStdString();
        return cbor.isByteArray();
    } else if constexpr (std::same_as<T, Edit>) {
        PackedEdit packed;
        std::optional<Edit> edit = fromCbor(cbor, packed) ? unpackEdit(packed) : std::nullopt;
        if (edit)
            value = std::move(*edit);
        return edit.has_value();
    } else {
        const QCborArray array = cbor.toArray();
        bool isWhole = cbor.isArray();
        qsizetype next = 0;
        if constexpr (std::ranges::range<T>) {
            while (isWhole && next < array.size())
                isWhole = addFromCbor(array.at(next++), value);
        } else {
            forEachMember(value,
                          [&](auto&... members) { isWhole = isWhole && (fromCbor(array.at(next++), members) && ...); });
        }
        return isWhole;
    }
}

template <std::size_t Index = 0> std::optional<Message> messageFromCbor(qint64 kind, const QCborValue& cbor)
{
    if constexpr (Index == std::variant_size_v<Message>) {
        return std::nullopt;
    } else {
        if (kind != Index)
            return messageFromCbor<Index + 1>(kind, cbor);
        std::variant_alternative_t<Index, Message> message;
        return fromCbor(cbor, message) ? std::optional<Message>(std::move(message)) : std::nullopt;
    }
}

} // namespace

QByteArray pack(const Message& message)
{
    const QCborValue body = std::visit([](const auto& each) { return toCbor(each); }, message);
    return QCborArray{static_cast<qint64>(message.index()), body}.toCborValue().toCbor();
}

Result<Message> unpack(const QByteArray& bytes)
{
    QCborParserError fault;
    const QCborArray array = QCborValue::fromCbor(bytes, &fault).toArray();
    qint64 kind = 0;
    const bool hasKind = fault.error == QCborError::NoError && fromCbor(array.at(0), kind);
    std::optional<Message> message = hasKind ? messageFromCbor(kind, array.at(1)) : std::nullopt;
    if (!message)
        return Error{{}, "the other editor sent something that this one cannot read"};
    return std::move(*message);
}

} // namespace kiln::team
