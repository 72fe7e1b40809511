#pragma once

#include <string_view>

namespace tinygltf {
class Model;
}

namespace kiln {

class ImportContext;

/// Parses a .gltf or .glb file, and loads and decompresses its buffers. Images keep their `uri` or `bufferView`.
tinygltf::Model loadGltf(std::string_view bytes, ImportContext& context);

} // namespace kiln
