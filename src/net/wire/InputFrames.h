#pragma once

#include "core/input/Input.h"
#include "net/Limits.h"
#include "net/wire/Bits.h"

namespace kiln::net {

/// As the keys that have gone down or up.
void transferKeys(auto& bits, std::bitset<keyLimit>& keys, const std::bitset<keyLimit>& before)
{
    static const std::size_t lastKey = keyNames().size();
    std::vector<std::size_t> changed;
    for (std::size_t key = 1; key <= lastKey && keys != before; ++key) {
        if (keys[key] != before[key])
            changed.push_back(key);
    }
    keys = before;
    transferList(bits, changed, lastKey, [&](std::size_t& key) {
        bits.bits(key, 8);
        bits.require(key >= 1 && key <= lastKey);
        keys.flip(key);
    });
}

void transferPad(auto& bits, Gamepad& pad, const Gamepad& before)
{
    bits.flag(pad.connected);
    auto buttons = pad.buttons.to_ulong();
    bits.bits(buttons, padButtonCount);
    pad.buttons = buttons;
    for (std::size_t axis = 0; axis < padAxisCount; ++axis)
        transferUnless(bits, pad.axes[axis], before.axes[axis], [&bits](float& value) { bits.real(value, 1.0f); });
}

/// One tick's input, as its differences from the tick before. A guest's actions go apart, as Bindings.
void transferFrame(auto& bits, InputState& frame, const InputState& before)
{
    constexpr int mostPixels = 100'000;
    const auto pixels = [&bits](glm::vec2& pair) { transferReals(bits, pair, mostPixels); };
    transferKeys(bits, frame.keys, before.keys);
    transferUnless(bits, frame.pointer, before.pointer, pixels);
    for (glm::vec2* sum : {&frame.motion, &frame.wheel, &frame.notches})
        transferUnless(bits, *sum, glm::vec2(0.0f), pixels);
    transferUnless(bits, frame.viewSize, before.viewSize, [&bits](glm::ivec2& size) {
        bits.count(size.x, mostPixels);
        bits.count(size.y, mostPixels);
        bits.require(size.x > 0 && size.y > 0);
    });
    transferUnless(bits, frame.pads, before.pads, [&](auto& pads) {
        for (int index = 0; index < gamepadLimit; ++index) {
            const Gamepad& earlier = before.pads[index];
            transferUnless(bits, pads[index], earlier, [&](Gamepad& pad) { transferPad(bits, pad, earlier); });
        }
    });
    transferUnless(bits, frame.text, std::string(), [&bits](std::string& text) { bits.text(text, longestTyping); });
    transferUnless(bits, frame.cameraRight, before.cameraRight, [&bits](std::optional<glm::vec2>& right) {
        transferOptional(bits, right, [&bits](glm::vec2& direction) {
            transferReals(bits, direction, 1.0f);
            bits.require(std::abs(glm::length(direction) - 1.0f) < 1e-3f); // A longer one would walk faster.
        });
    });
}

} // namespace kiln::net
