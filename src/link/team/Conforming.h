#pragma once

#include "core/scene/Edit.h"

// Bringing a document to a known state by few Edits, so that its observers follow and what is alike stays untouched.

namespace kiln {
class Document;
}

namespace kiln::team {

/// Must apply the edit to the document before it returns.
using ApplyEdit = std::function<void(const Edit&)>;

void conformScene(const Document& document, const Scene& wanted, const ApplyEdit& apply);

/// What saving would leave in a file beside the scene, up to the spelling of an unedited material.
Result<std::string> editedText(const Document& document, const std::string& path);

/// Gives a file beside the scene that content, though a material keeps its own comments.
void conformFile(const Document& document, const std::string& path, const std::string& text, const ApplyEdit& apply);

} // namespace kiln::team
