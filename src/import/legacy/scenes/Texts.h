#pragma once

#include "core/scene/Record.h"
#include "import/legacy/blend/Struct.h"

namespace kiln::legacy {

struct Conversion;
struct Job;
struct ModelFile;

void addText(Job& job, Struct object, glm::vec4 color, Record& record);
/// Whether it is a face whose texture is a font, which shows the property Text.
bool isBitmapText(Struct object);
/// Does nothing for any other mesh.
void addBitmapText(Conversion& conversion, Struct object, const ModelFile& model, Record& record);

} // namespace kiln::legacy
