#pragma once

#include "gui/editor/inspector/outline/Outline.h"

namespace kiln {

class AssetBox;
class Section;
struct Binding;

/// The fields and uniforms of a .texture file, and a link that bakes it.
Section* makeTextureSection(Workspace& workspace, const Outline::Texture& texture);

/// Adds entries that make a .texture file of each kind and assign it, to the list of a field that names an image.
void offerNewTextures(AssetBox& box, const Binding& image);

} // namespace kiln
