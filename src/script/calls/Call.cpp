#include "script/calls/Call.h"

#include "core/base/Text.h"
#include "script/calls/Handles.h"

#include <algorithm>

namespace kiln::script {
namespace {

enum class Effect { Reads, Asks, Changes, Edits };

struct Operation {
    std::string_view name;
    /// A letter for each argument: a live Object, any Handle, Text, or Any value. With "*" last, any more may follow.
    std::string_view takes;
    Effect effect;
};

// clang-format off
constexpr Operation operations[] = {
    {"owner", "", Effect::Reads}, {"game", "", Effect::Reads}, {"clock", "", Effect::Reads},
    {"sensors", "", Effect::Reads}, {"sensor", "T", Effect::Reads}, {"actuators", "", Effect::Reads},
    {"get", "OT", Effect::Reads}, {"set", "OTA", Effect::Reads}, {"has", "OT", Effect::Reads},
    {"alive", "H", Effect::Reads}, {"id", "O", Effect::Reads}, {"properties", "O", Effect::Reads},
    {"children", "O", Effect::Reads}, {"objects", "", Effect::Reads}, {"find", "T", Effect::Reads},
    {"tagged", "T", Effect::Reads}, {"given", "", Effect::Reads}, {"give", "A", Effect::Reads},
    {"call", "T*", Effect::Asks}, {"materials", "O", Effect::Asks},
    {"_command", "T*", Effect::Asks}, {"_in_scene", "AT*", Effect::Asks},
    {"activate", "T", Effect::Changes}, {"deactivate", "T", Effect::Changes}, {"end", "O", Effect::Changes},
    {"act", "OT*", Effect::Changes}, {"send", "TTA", Effect::Changes}, {"log", "T", Effect::Changes},
    {"fail", "TAT", Effect::Changes},
    {"create", "TA", Effect::Edits}, {"duplicate", "O", Effect::Edits}, {"selection", "", Effect::Edits},
    {"select", "*", Effect::Edits}, {"scene", "", Effect::Edits}, {"scenes", "", Effect::Edits},
    {"open", "T", Effect::Edits}, {"material", "TT*", Effect::Edits},
};
// clang-format on

KilnObject handleIn(const Datum& datum)
{
    return static_cast<KilnObject>(std::get<Handle>(datum));
}

Result<std::size_t> indexAmong(const StringList& names, const std::string& name, std::string_view kind)
{
    if (const auto found = std::ranges::find(names, name); found != names.end())
        return static_cast<std::size_t>(found - names.begin());
    return Error{
        {}, concat("this rule has no ", kind, " '", name, "'; it has ", names.empty() ? "none" : join(names, ", "))};
}

Result<> checkArguments(const Operation& operation, Call::Arguments arguments)
{
    const bool isOpen = operation.takes.ends_with('*');
    const std::size_t count = operation.takes.size() - (isOpen ? 1 : 0);
    if (arguments.size() < count || (!isOpen && arguments.size() > count))
        return Error{{}, concat("'", operation.name, "' takes ", count, " values, not ", arguments.size())};
    for (std::size_t index = 0; index < count; ++index) {
        const char kind = operation.takes[index];
        const bool fits =
            kind == 'A'
            || (kind == 'T' ? arguments[index].text() != nullptr : std::holds_alternative<Handle>(arguments[index]));
        if (!fits)
            return Error{{},
                         concat("'", operation.name, "' needs ", kind == 'T' ? "text" : "an object", ", not ",
                                arguments[index].describe())};
    }
    return {};
}

Error noKey()
{
    return {{}, "that is no key's number, or too many different keys are in use"};
}

} // namespace

const KilnApi& Call::api()
{
    static const KilnApi functions{
        KILN_MODULE_VERSION,
        [](KilnCall* given, const char* operation, const KilnValue* arguments, int32_t count, KilnValue* result) {
            auto& call = static_cast<Call&>(*given);
            const Result<Datum> list = Datum::from({KILN_LIST, count, 0, {}, arguments});
            return call.answer(list ? call.invoke(operation, std::get<Datum::List>(*list)) : list, result);
        },
        [](const char* text) { return ValueKey::numberOf(text); },
        [](KilnCall* given, KilnObject object, int32_t number, KilnValue* result) {
            auto& call = static_cast<Call&>(*given);
            const ValueKey* key = ValueKey::find(number);
            return call.answer(key ? call.get(object, *key) : noKey(), result);
        },
        [](KilnCall* given, KilnObject object, int32_t number, const KilnValue* value, KilnValue* result) {
            auto& call = static_cast<Call&>(*given);
            const ValueKey* key = ValueKey::find(number);
            const Result<Datum> datum = key ? Datum::from(*value) : noKey();
            const Result<> done = datum ? call.set(object, *key, *datum) : datum.error();
            *result = {};
            return done ? 1 : call.answer(done.error(), result);
        },
        [](KilnCall* given) { return static_cast<Call&>(*given).owner(); },
    };
    return functions;
}

int32_t Call::answer(Result<Datum> outcome, KilnValue* result)
{
    m_answer = outcome ? std::move(*outcome) : Value(outcome.error().text());
    m_lists.clear();
    *result = m_answer.view(m_lists);
    return outcome ? 1 : 0;
}

Result<Datum> Call::invoke(std::string_view operation, Arguments arguments)
{
    const auto* const found = std::ranges::find(operations, operation, &Operation::name);
    if (found == std::end(operations))
        return Error{{}, concat("this version of Kiln has no operation '", operation, "'")};
    if (const Result<> checked = checkArguments(*found, arguments); !checked)
        return checked.error();
    if (found->takes.starts_with('O') && !isAlive(handleIn(arguments[0])))
        return ended();
    if (found->effect == Effect::Edits)
        return edit(operation, arguments);
    if (found->effect != Effect::Changes)
        return found->effect == Effect::Reads ? read(operation, arguments) : ask(operation, arguments);

    if (operation.ends_with("activate")) {
        if (const Result<std::size_t> index = indexAmong(actuatorNames(), *arguments[0].text(), "actuator"); !index)
            return index.error();
    } else if (found->takes.starts_with('O') && handleIn(arguments[0]) == Handles::game) {
        return Error{{}, "the game has only properties"};
    }
    return nothingAfter(perform(operation, arguments));
}

Result<Datum> Call::read(std::string_view operation, Arguments arguments)
{
    if (operation == "given" || operation == "give")
        return operation == "given" ? given : taken = arguments[0];
    if (operation == "owner" || operation == "game")
        return Datum(Handle{operation == "game" ? Handles::game : owner()});
    if (operation == "clock")
        return Datum(
            Datum::List{Value(static_cast<std::int64_t>(clock().tick)), Value(clock().time), Value(clock().step)});
    if (operation == "sensors" || operation == "actuators")
        return Datum(Datum::listOf(operation == "sensors" ? sensorNames() : actuatorNames()));
    if (operation == "objects")
        return Datum(objects(Among::All, {}));
    if (operation == "tagged")
        return Datum(objects(Among::Tagged, *arguments[0].text()));
    if (operation == "find") {
        const Datum::List named = objects(Among::Named, *arguments[0].text());
        return named.empty() ? Datum() : named.front();
    }
    if (operation == "sensor") {
        const Result<std::size_t> index = indexAmong(sensorNames(), *arguments[0].text(), "sensor");
        return index ? Result<Datum>(sensor(*index)) : index.error();
    }

    const KilnObject object = handleIn(arguments[0]);
    if (operation == "alive")
        return Datum(Value(isAlive(object)));
    if (operation == "id")
        return Datum(Value(idOf(object)));
    if (operation == "properties")
        return Datum(Datum::listOf(propertyNames(object)));
    if (operation == "children")
        return Datum(children(object));
    const ValueKey* key = ValueKey::find(ValueKey::numberOf(*arguments[1].text()));
    if (!key)
        return noKey();
    if (operation == "has")
        return Datum(Value(key->kind != ValueKey::Kind::Unknown && has(object, *key)));
    if (operation == "get")
        return get(object, *key);
    return nothingAfter(set(object, *key, arguments[2]));
}

Result<Datum> Call::edit(std::string_view /*operation*/, Arguments /*arguments*/)
{
    return Error{{}, "a game cannot edit its project; that is for `kiln script`, the Python dock and a plugin's docks"};
}

int Call::lineIn(const Datum& datum)
{
    return static_cast<int>(std::clamp(datum.value().value_or(0).number().value_or(0), 0.0, 1e9));
}

Error Call::ended()
{
    return {{}, "that object has ended, or is in another scene"};
}

Error Call::lacks(const std::string& label, const ValueKey& key, const StringList& properties)
{
    if (key.kind == ValueKey::Kind::Unknown)
        return key.unknown();
    if (key.isProperty)
        return {{},
                concat(label, " has no property '", key.key.field, "'", didYouMean(key.key.field.text(), properties))};
    return {{}, concat(label, " has no ", key.component ? key.component->type->name.text() : key.text)};
}

} // namespace kiln::script
