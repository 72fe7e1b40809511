#pragma once

#include "import/formats/assembly/ClassicMaterial.h"

#include <map>

namespace kiln {

/// The materials of an OBJ file. Assimp's reader of these loses texture options and gives no lines.
class MtlLibrary {
public:
    explicit MtlLibrary(ImportContext& context) : m_context(&context) {}

    /// Reads the files that an `mtllib` statement on that line of the OBJ file names. One that is missing is a warning.
    void load(std::string_view names, int line);

    /// Null if there is no such material. `line` is where the OBJ file first uses it.
    std::shared_ptr<const MaterialData> convert(const std::string& name, int line);

private:
    void parse(std::string_view text, const std::string& file);
    void apply(ClassicMaterial& material, const std::string& keyword, std::string_view values, const Location& where);
    ClassicMap readMap(std::string_view values, const Location& where, float* bumpScale = nullptr);

    ImportContext* m_context;
    std::map<std::string, ClassicMaterial> m_materials;
    bool m_isNamed = false;     ///< The OBJ file has an `mtllib` statement.
    bool m_isComplete = true;   ///< Every library was read.
    bool m_hasDissolve = false; ///< The material being read has `d`, which outranks `Tr`.
};

} // namespace kiln
