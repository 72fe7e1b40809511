#include "audio/AudioModule.h"

namespace kiln {

void installAudioModule() {}

} // namespace kiln
