#include "net/wire/News.h"

#include "net/Limits.h"
#include "net/wire/Bits.h"

#include <bit>
#include <cfloat>

namespace kiln::net {
namespace {

constexpr std::size_t mostChanges = 65'536;

Value blankValue(Value::Type type)
{
    static const std::array<Value, 8> blanks{false,           0,           0.0, "", glm::vec2(0.0f), glm::vec3(0.0f),
                                             glm::vec4(0.0f), StringList()};
    return blanks[static_cast<std::size_t>(type)];
}

template <class Bits> void transferValue(Bits& bits, Value& value)
{
    auto type = static_cast<std::uint64_t>(value.type()); // A RawValue comes out as false.
    bits.bits(type, 3);
    if (static_cast<Value::Type>(type % 8) != value.type())
        value = blankValue(static_cast<Value::Type>(type % 8));

    const auto text = [&bits](std::string& each) { bits.text(each, longestText); };
    const auto vector = [&bits](auto* parts) {
        if (parts)
            transferReals(bits, *parts, FLT_MAX);
    };
    if (auto* flag = value.getIf<bool>()) {
        bits.flag(*flag);
    } else if (auto* whole = value.getIf<std::int64_t>()) {
        std::uint64_t coded = folded(*whole);
        auto width = static_cast<int>(std::bit_width(coded));
        bits.count(width, 64);
        bits.bits(coded, width);
        *whole = unfolded(coded);
    } else if (auto* real = value.getIf<double>()) {
        bits.real(*real);
    } else if (auto* single = value.getIf<std::string>()) {
        text(*single);
    } else if (auto* list = value.getIf<StringList>()) {
        transferList(bits, *list, mostChanges, text);
    }
    vector(value.getIf<glm::vec2>());
    vector(value.getIf<glm::vec3>());
    vector(value.getIf<glm::vec4>());
}

template <class Bits> void transferName(Bits& bits, Name& name)
{
    if constexpr (Bits::reads) {
        std::string text;
        bits.word(text);
        name = bits.isGood() ? Name(text) : Name();
    } else {
        bits.word(name.text());
    }
}

void transferItem(auto& bits, Item& item)
{
    auto kind = static_cast<std::uint64_t>(item.kind);
    bits.count(kind, static_cast<std::uint64_t>(Item::Kind::Ending));
    item.kind = static_cast<Item::Kind>(kind);
    bits.count(item.object, UINT32_MAX);
    for (Changes* changes : {&item.about, &item.values}) {
        transferList(bits, *changes, mostChanges, [&bits](Change& change) {
            transferName(bits, change.key.group);
            transferName(bits, change.key.field);
            transferOptional(bits, change.value, [&bits](Value& value) { transferValue(bits, value); });
        });
    }
}

void transferNews(auto& bits, News& news, const auto& afterItem)
{
    bits.count(news.tick, std::uint64_t{1} << 40);
    transferList(bits, news.items, 4'000'000, [&](Item& item) {
        transferItem(bits, item);
        afterItem();
    });
}

} // namespace

std::string encode(News news, std::vector<std::size_t>* sizes)
{
    BitWriter bits;
    std::size_t before = 0;
    transferNews(bits, news, [&] {
        if (sizes)
            sizes->push_back(bits.bitCount() - std::exchange(before, bits.bitCount()));
    });
    return bits.take();
}

std::optional<News> decodeNews(std::string_view bytes)
{
    BitReader bits(bytes);
    News news;
    transferNews(bits, news, [] {});
    return bits.isDone() ? std::optional(std::move(news)) : std::nullopt;
}

} // namespace kiln::net
