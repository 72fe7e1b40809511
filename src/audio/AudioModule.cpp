#include "audio/AudioModule.h"

#include "audio/AudioSystem.h"
#include "audio/Listener.h"
#include "audio/Sound.h"
#include "audio/SoundActuator.h"
#include "audio/VolumeActuator.h"
#include "game/SystemRegistry.h"
#include "logic/BrickRegistry.h"

namespace kiln {

void installAudioModule()
{
    ComponentRegistry::instance().add<audio::Sound>();
    ComponentRegistry::instance().add<audio::Listener>();
    BrickRegistry::instance().add<audio::SoundActuator>();
    BrickRegistry::instance().add<audio::VolumeActuator>();
    SystemRegistry::instance().add<audio::AudioSystem>(Phase::Audio);
}

} // namespace kiln
