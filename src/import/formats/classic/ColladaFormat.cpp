#include "core/files/FileIo.h"
#include "import/formats/Formats.h"
#include "import/formats/ImportContext.h"
#include "import/formats/assembly/ModelBuilding.h"
#include "import/formats/assimp/AssimpMaterials.h"
#include "import/formats/assimp/AssimpParsing.h"
#include "import/formats/assimp/AssimpScene.h"

// The text is first changed where Assimp 5.2 would misread valid Collada.

namespace kiln {
namespace {

constexpr std::size_t nowhere = std::string::npos;
constexpr std::string_view closingTag = "</COLLADA";
/// No valid id sorts before this one, or equals it.
constexpr std::string_view noMaterial = "!";

/// Assimp cannot read a number that has a space before it, as in "<color> 1 0 0 1</color>".
std::string withoutSpaceAfterTags(std::string_view text)
{
    std::string result;
    result.reserve(text.size());
    for (const char c : text) {
        if ((c != ' ' && c != '\t' && c != '\n') || !result.ends_with('>'))
            result += c;
    }
    return result;
}

/// Assimp gives a mesh that has no material the one whose id sorts first.
void addNoMaterial(std::string& text)
{
    text.insert(text.rfind(closingTag),
                concat("<library_effects><effect id='", noMaterial, "'/></library_effects><library_materials>",
                       "<material id='", noMaterial, "'><instance_effect url='#", noMaterial, "'/></material>",
                       "</library_materials>"));
}

/// A skin may leave out its bind shape matrix, which Assimp then takes to be zero. Of two, it uses the later.
void addBindShapes(std::string& text)
{
    for (std::size_t skin = text.find("<skin "); skin != nowhere; skin = text.find("<skin ", skin + 1))
        text.insert(text.find('>', skin) + 1, "<bind_shape_matrix>1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</bind_shape_matrix>");
}

/// The value of the first attribute of that name after `start`.
std::string attributeAfter(std::string_view text, std::size_t start, std::string_view name)
{
    const std::size_t quote = text.find_first_of("\"'", text.find(concat(' ', name, '='), start));
    return quote == nowhere ? "" : std::string(text.substr(quote + 1, text.find(text[quote], quote + 1) - quote - 1));
}

/// Assimp fails on any file that has a morph controller. What refers to one is given its base mesh instead.
void removeMorphs(std::string& text, ImportContext& context)
{
    constexpr std::string_view endTag = "</controller>";
    for (std::size_t morph = text.find("<morph "); morph != nowhere; morph = text.find("<morph ")) {
        const std::size_t begin = text.rfind("<controller", morph);
        const std::size_t end = text.find(endTag, morph);
        if (begin == nowhere || end == nowhere)
            reject("a <morph> is not inside a <controller>");
        const std::string reference = concat("\"#", attributeAfter(text, begin, "id"), '"');
        const std::string base = concat('"', attributeAfter(text, morph, "source"), '"');
        text.erase(begin, end + endTag.size() - begin);
        for (std::size_t use = text.find(reference); use != nowhere; use = text.find(reference, use + base.size()))
            text.replace(use, reference.size(), base);
        context.warn(context.location(), "morph targets in Collada are left out; glTF and FBX keep them");
    }
}

} // namespace

Model readCollada(std::string bytes, ImportContext& context)
{
    bytes = decodeText(bytes);
    if (bytes.find("<COLLADA") == nowhere)
        reject("this is not Collada: it has no <COLLADA> element");
    if (bytes.rfind(closingTag) == nowhere)
        rejectLine(lastLine(bytes), "the file is cut short: it has no </COLLADA>");
    bytes = withoutSpaceAfterTags(bytes);
    addNoMaterial(bytes);
    addBindShapes(bytes);
    removeMorphs(bytes, context);
    const std::unique_ptr<aiScene> scene = parseWithAssimp(bytes, "dae", context);

    // Assimp's root node already takes the file to metres with Y up.
    SceneRules rules{.toKiln = yUpToKiln};
    // Unless a file defines clips, its animations, often one for each bone, are meant to run together.
    rules.isOneClip = bytes.find("<animation_clip") == nowhere;
    AssimpMaterials materials(*scene, context);
    rules.material = [&](const aiMaterial& source) {
        return toText(source.GetName()) == noMaterial ? nullptr : materials.read(source).convert(context);
    };
    return convertScene(*scene, rules, context);
}

} // namespace kiln
