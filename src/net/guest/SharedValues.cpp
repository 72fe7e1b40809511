#include "net/guest/SharedValues.h"

#include "core/scene/Scene.h"
#include "net/guest/HostPaths.h"
#include "net/share/Networked.h"

#include <algorithm>

namespace kiln::net {
namespace {

bool namesOnlyOwnFiles(FieldKey key, const Value& value)
{
    const FieldInfo* field = ComponentRegistry::instance().find(key).field;
    if (!key.isUniform() && (!field || field->asset == AssetKind::None))
        return true;
    if (const auto* paths = value.getIf<StringList>())
        return std::ranges::all_of(*paths, staysInProject);
    return !value.getIf<std::string>() || staysInProject(value.get<std::string>());
}

} // namespace

void SharedValues::watch(Object object)
{
    m_ledger.watch(object);
    m_hasWritten = true;
}

void SharedValues::findGuesses(double seconds)
{
    constexpr std::size_t mostAhead = 128;
    m_ledger.read(seconds, [this](Object object, const Change& change, const std::optional<Value>& before) {
        if (!before && change.key.isProperty()) // Logic that only this machine runs has declared it.
            return;
        Guess& guess = m_guesses[placeOf(object, change.key)];
        if (guess.object != object)
            guess = {object, {change.key, before}};
        if (guess.ahead.size() == mostAhead)
            guess.ahead.pop_front();
        guess.ahead.push_back(change.value);
        guess.patience = 90;
    });
}

void SharedValues::apply(Object object, const Change& change)
{
    const Result<Value> fitted = change.value ? coerceObjectValue(change.key, *change.value) : Value();
    if (!fitted || !Networked::of({}).shares(change.key) || !namesOnlyOwnFiles(change.key, *fitted))
        return;
    const std::optional<Value> value = change.value ? std::optional(*fitted) : std::nullopt;

    if (const auto found = m_guesses.find(placeOf(object, change.key)); found != m_guesses.end()) {
        Guess& guess = found->second;
        const auto reached = std::ranges::find(guess.ahead, value);
        if (guess.object == object && reached != guess.ahead.end() && std::next(reached) != guess.ahead.end()) {
            guess.ahead.erase(guess.ahead.begin(), std::next(reached));
            guess.host.value = value;
            return;
        }
        m_guesses.erase(found);
    }
    object.set(change.key, value);
    m_hasWritten = true;
}

void SharedValues::settle()
{
    for (auto each = m_guesses.begin(); each != m_guesses.end();) {
        Guess& guess = each->second;
        --guess.patience;
        if (guess.object && guess.patience == 0) {
            guess.object.set(guess.host.key, guess.host.value);
            m_hasWritten = true;
        }
        each = guess.object && guess.patience > 0 ? std::next(each) : m_guesses.erase(each);
    }
    if (std::exchange(m_hasWritten, false)) // Those writes are no guesses.
        m_ledger.read(0.0, {});
}

} // namespace kiln::net
