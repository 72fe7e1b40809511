#pragma once

#include "core/base/Text.h"
#include "core/reflect/TypeInfo.h"

namespace kiln {

enum class CodeKind { None, Python, Logic, Surface, Stage, Qml, Cpp, Java, CSharp };

inline CodeKind codeKindOf(std::string_view path)
{
    if (assetKindOf(path) == AssetKind::Shader)
        return CodeKind::Stage;
    using enum CodeKind;
    for (const auto& [ending, kind] : {std::pair(".py", Python),
                                       {".logic", Logic},
                                       {".surface", Surface},
                                       {".qml", Qml},
                                       {".js", Qml},
                                       {".cpp", Cpp},
                                       {".h", Cpp},
                                       {".hpp", Cpp},
                                       {".java", Java},
                                       {".cs", CSharp}}) {
        if (lowerCase(path).ends_with(ending))
            return kind;
    }
    return None;
}

} // namespace kiln
