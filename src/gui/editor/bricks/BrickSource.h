#pragma once

#include "core/scene/Edit.h"

namespace kiln {

class Document;

/// Which logic text the brick editor shows: an object's own, or one of its logic sets.
struct BrickSource {
    ObjectId object;
    std::string set; ///< Empty for the object's own.

    Result<std::string> read(const Document& document) const;
    Edit write(const Document& document, std::string text) const;
    bool isInLibrary() const;

    /// The object's logic sets.
    StringList sets(const Document& document) const;
    /// Gives the object one more.
    Edit addSet(const Document& document, const std::string& path) const;

    bool operator==(const BrickSource&) const = default;
};

} // namespace kiln
