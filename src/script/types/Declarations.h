#pragma once

#include "core/reflect/TypeInfo.h"
#include "logic/BrickKind.h"

namespace kiln::script {

/// What one script or plugin adds.
struct Declarations {
    struct Type {
        std::optional<BrickKind> brick; ///< Empty for a component.
        TypeInfo info;                  ///< Its instances are DeclaredValues.
        bool isLasting = false;
        StringList moments;
    };

    struct Importer {
        std::string ending;
        std::string makes;
    };

    std::vector<Type> types;
    std::vector<Importer> importers;
    std::vector<Error> faults; ///< What one concerns is left out.
    bool isReadable = true;    ///< False after a syntax error, when nothing is known of the file.

    /// From the JSON of include/kiln/plugin.h.
    static Declarations parse(const std::string& json, const std::string& file);
};

} // namespace kiln::script
