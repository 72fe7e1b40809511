#pragma once

#include "core/scene/Edit.h"

// A Document's unsaved state and a History's steps as plain Edits, to make them again from the files.

namespace kiln {

class Document;
class History;

/// What turns the document, if it were opened from disk now, into `edited`. One with no file starts empty.
Edits editsTowards(const Document& edited);

/// A history, apart from its document.
struct Retelling {
    struct Step {
        std::string label;
        Edits edits;
    };

    std::vector<Step> steps;
    std::size_t done = 0;             ///< The steps after these have been undone.
    std::optional<std::size_t> saved; ///< How many were done when it was saved.

    /// Goes through the whole history, which observers hear, and back to where it was.
    /// `atStart` is called while every step is undone.
    static Retelling of(Document& document, History& history, const std::function<void()>& atStart);

    /// `history` must be empty, with its document as the other was at the start.
    void replay(History& history) const;
};

} // namespace kiln
