#pragma once

#include "audio/Voice.h"
#include "core/world/World.h"

#include <functional>

namespace kiln::audio {

/// The service of a World through which sounds reach other machines. It is all in headers, so that net need not link
/// audio.
struct SharedVoices {
    explicit SharedVoices(World& /*world*/) {}

    /// On a host, hears of each voice that the logic of a shared object starts.
    std::function<void(Object target, Name file, const std::shared_ptr<Voice>& voice)> listener;

    /// On a guest, gives a voice the file's clip and starts it. Null if that cannot be loaded, or is over by then.
    /// The function is empty in a program without audio.
    std::function<std::shared_ptr<Voice>(Object target, Name file, Voice voice)> play;
};

} // namespace kiln::audio
