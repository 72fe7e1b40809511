#pragma once

namespace kiln {
class Record;
}

namespace kiln::animation {

class Layers;

/// Adds what would not come back by itself after a load: poses that are held, and clips that are being played once.
/// Rules start loops and steered clips again. Each layer is a group, such as "layer_0".
void saveLayers(const Layers& layers, Record& record);

bool hasSavedLayers(const Record& record);
void restoreLayers(Layers& layers, const Record& record);

} // namespace kiln::animation
