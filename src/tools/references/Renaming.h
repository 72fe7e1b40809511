#pragma once

#include "core/scene/Edit.h"

namespace kiln {

class Document;

/// The edits that give something another name, along with what refers to it.
struct Renaming {
    Edits edits;
    /// The places that may mean the old name and were left, such as lines of scripts.
    std::vector<Error> leftOver;

    /// In the scene, and in the project's logic sets, prefabs and textures if no other scene has such an object.
    /// While another object has the old name, references are taken to mean that one.
    /// `paths` are the project's files.
    static Renaming ofObject(const Document& document, const StringList& paths, ObjectId object,
                             const std::string& name);

    /// In all scenes, prefabs and logic sets, since logic can reach any object's properties.
    /// Fails if the new name is in use, or if a set of Kiln's library that is in use has the old one.
    static Result<Renaming> ofProperty(const Document& document, const StringList& paths, const std::string& from,
                                       const std::string& to);
};

} // namespace kiln
