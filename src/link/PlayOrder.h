#pragma once

#include "link/EditorWindow.h"

#include <map>
#include <string>

namespace kiln {

class Document;

/// All that the editor tells a game at its start. The windows of a shared game get the same, but for the seat, since
/// a host refuses a guest whose files differ.
struct PlayOrder {
    /// Of the document's scene as it is now.
    static PlayOrder of(const Document& document, const EditorWindow& editor = {});

    std::string root;
    std::string scene;
    std::map<std::string, std::string> unsaved; ///< Texts, by their paths.
    EditorWindow editor;
    PlaySeat seat;
};

} // namespace kiln
