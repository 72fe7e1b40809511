// Voices that a script starts and steers itself.

#include "audio/Voices.h"
#include "core/base/Text.h"
#include "script/commands/Command.h"

namespace kiln::script {
namespace {

/// A service of the game-wide World.
struct ScriptVoices {
    explicit ScriptVoices(World& /*world*/) {}

    std::map<std::int64_t, std::shared_ptr<audio::Voice>> byNumber;
    std::int64_t last = 0;
};

audio::Voice* findVoice(const Request& request)
{
    const auto& voices = request.gameWorld().service<ScriptVoices>().byNumber;
    const auto found = voices.find(static_cast<std::int64_t>(request.number(0, 0.0, 1e15)));
    return found != voices.end() && found->second->isPlaying() ? found->second.get() : nullptr;
}

/// Takes the object that it comes from, a file, the second to start at, and whether it plays back again. Gives the
/// voice's number and the seconds of one lap.
Result<Datum> startVoice(const Request& request)
{
    auto& voices = request.world().service<audio::Voices>();
    audio::Voice voice{.clip = voices.load(request.text(1), {}), .pingPong = request.flag(3)};
    if (!voice.clip)
        return Error{{}, concat("the sound '", request.text(1), "' cannot be played")};
    const double lap = voice.lapSeconds();
    voice.seconds = request.number(2, 0.0, lap);
    auto& known = request.gameWorld().service<ScriptVoices>();
    std::erase_if(known.byNumber, [](const auto& each) { return !each.second->isPlaying(); });
    known.byNumber[++known.last] = voices.start(request.object(0), std::move(voice));
    return Datum(Datum::List{Value(known.last), Value(lap)});
}

/// Takes the volume, the pitch as a factor, whether another lap follows, and the near and far distances of a 3D voice
/// or zeros.
Result<Datum> steerVoice(const Request& request)
{
    audio::Voice* voice = findVoice(request);
    if (!voice)
        return Datum();
    const auto within = [&request](std::size_t index, double low, double high) {
        return static_cast<float>(request.number(index, low, high));
    };
    voice->volume = within(1, 0, 100);
    voice->semitones = 12 * std::log2(within(2, 1.0 / 16, 16));
    voice->repeats = request.flag(3);
    voice->emission.space = request.number(5) > 0 ? audio::Emission::Space::World : audio::Emission::Space::Flat;
    voice->emission.nearDistance = within(4, 0.01, 1e9);
    voice->emission.farDistance = within(5, 0.01, 1e9);
    return Datum();
}

/// Seconds into its lap, or nothing once it has ended.
Result<Datum> readVoice(const Request& request)
{
    const audio::Voice* voice = findVoice(request);
    return voice ? Datum(Value(voice->seconds)) : Datum();
}

Result<Datum> stopVoice(const Request& request)
{
    if (audio::Voice* voice = findVoice(request))
        voice->stop();
    return Datum();
}

} // namespace

std::span<const Command> soundCommands()
{
    static constexpr Command all[]{
        {"start_voice", "OTNB", startVoice},
        {"steer_voice", "NNNBNN", steerVoice},
        {"voice", "N", readVoice},
        {"stop_voice", "N", stopVoice},
    };
    return all;
}

} // namespace kiln::script
