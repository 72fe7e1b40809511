#include "logic/input/KeyboardSensor.h"

#include "core/base/Text.h"
#include "core/input/Input.h"
#include "logic/input/Press.h"

#include <algorithm>

namespace kiln::logic {
namespace {

std::bitset<keyLimit> keySetOf(Key key)
{
    return std::bitset<keyLimit>().set(static_cast<std::size_t>(key));
}

std::bitset<keyLimit> wholeKeyboard()
{
    std::bitset<keyLimit> keys;
    for (const std::string& name : keyNames()) {
        if (!name.starts_with("Mouse"))
            keys |= keySetOf(*parseKey(name));
    }
    return keys;
}

Result<std::bitset<keyLimit>> parseModifier(const std::string& name)
{
    constexpr std::array<std::string_view, 4> pairs{"shift", "ctrl", "alt", "meta"};
    if (std::ranges::count(pairs, lowerCase(name)) > 0)
        return keySetOf(*parseKey("Left" + name)) | keySetOf(*parseKey("Right" + name));
    const Result<Key> key = parseKey(name);
    if (!key)
        return key.error();
    return keySetOf(*key);
}

void eraseLastCharacter(std::string& text)
{
    // In UTF-8, every byte of a character but its first begins with the bits 10.
    for (bool goesOn = true; goesOn && !text.empty(); text.pop_back())
        goesOn = (static_cast<unsigned char>(text.back()) & 0xC0U) == 0x80U;
}

} // namespace

void KeyboardSensor::link(Linker& linker)
{
    if (linker.has("log"))
        linkLog(linker);
    if (m_isAny && linker.has("key"))
        linker.fail("any", "Keyboard takes 'key:' or 'any: true', not both");
    else if (m_isAny || linker.has("key") || !m_log)
        linkKeys(linker);
}

void KeyboardSensor::linkKeys(Linker& linker)
{
    if (m_isAny)
        m_keys = wholeKeyboard();
    else if (!linker.require("key"))
        return;
    else if (const Result<Key> key = parseKey(m_keyName))
        m_keys = keySetOf(*key);
    else
        linker.fail("key", key.error().message);

    Keys watched = m_keys;
    for (const std::string& name : m_modifierNames) {
        if (const Result<Keys> modifier = parseModifier(name))
            watched |= m_modifiers.emplace_back(*modifier);
        else
            linker.fail("modifiers", modifier.error().message);
    }
    for (std::size_t index = 0; index < keyLimit; ++index) {
        if (watched[index])
            linker.wakeOn(static_cast<Key>(index));
    }
}

void KeyboardSensor::linkLog(Linker& linker)
{
    m_log = &linker.property("log", m_logName);
    linker.senseInEveryState();
    linker.wakeWhen("typing", [](const Tick& tick) { return !tick.input.now().text.empty(); });
}

Reading KeyboardSensor::sense(BrickCall& call, const Probe& probe) const
{
    const Input& input = call.tick.inputOf(probe.owner);
    if (m_log && !input.now().text.empty() && m_logsNow(call, probe) && !call.failed())
        log(call, probe);
    const Keys now = keysDown(input.now());
    const Keys before = keysDown(input.before());
    // A release is no reason to fire the rules of a state that has just begun.
    const bool again = m_isAny && (probe.restarted ? (now & ~before).any() : now != before);
    return readingOfPress(probe, now.any(), before.any(), again);
}

KeyboardSensor::Keys KeyboardSensor::keysDown(const InputState& state) const
{
    const auto isDown = [&state](const Keys& modifier) { return (state.keys & modifier).any(); };
    return std::ranges::all_of(m_modifiers, isDown) ? state.keys & m_keys : Keys();
}

void KeyboardSensor::log(BrickCall& call, const Probe& probe) const
{
    const Slot slot = probe.target.slot();
    if (!m_log->has(slot)) {
        call.fail(missingProperty(probe.target, m_logName));
        return;
    }
    if (m_log->read(slot).type() != Value::Type::String) {
        call.fail(concat("typing needs a text property, and '", m_logName, "' is ", m_log->read(slot).toml()));
        return;
    }
    std::string& text = *m_log->write(slot).getIf<std::string>();
    for (const char byte : call.tick.inputOf(probe.owner).now().text) {
        if (byte == '\b')
            eraseLastCharacter(text);
        else if (byte != '\n' || m_logsLines)
            text += byte;
    }
}

} // namespace kiln::logic
