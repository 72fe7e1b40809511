#include "import/formats/classic/MtlLibrary.h"

#include "core/files/FileIo.h"
#include "import/formats/ImportContext.h"

namespace kiln {
namespace {

std::string_view unquoted(std::string_view text)
{
    text = trim(text);
    return text.size() >= 2 && text.starts_with('"') && text.ends_with('"') ? text.substr(1, text.size() - 2) : text;
}

/// Takes up to three numbers. Those that are missing keep their values.
glm::vec3 takeVector(std::string_view& values, glm::vec3 vector)
{
    for (int i = 0; i < 3; ++i)
        vector[i] = static_cast<float>(takeNumber(values).value_or(vector[i]));
    return vector;
}

/// File names may hold spaces, so only a space after ".mtl" separates two.
std::vector<std::string_view> libraryNames(std::string_view list)
{
    constexpr std::string_view ending = ".mtl ";
    std::vector<std::string_view> names;
    while (!trim(list).empty()) {
        const std::size_t end = lowerCase(list).find(ending);
        const std::size_t length = end == std::string::npos ? list.size() : end + ending.size();
        names.push_back(unquoted(list.substr(0, length)));
        list.remove_prefix(length);
    }
    return names;
}

} // namespace

void MtlLibrary::load(std::string_view names, int line)
{
    m_isNamed = true;
    for (const std::string_view name : libraryNames(names)) {
        const auto file = m_context->readNamed("material library", name, m_context->location(line));
        if (file) {
            parse(decodeText(file->bytes), file->path.string());
        } else {
            m_context->warn(file.error().location, file.error().message);
            m_isComplete = false;
        }
    }
}

std::shared_ptr<const MaterialData> MtlLibrary::convert(const std::string& name, int line)
{
    // Some programs leave out the statement, and rely on the name.
    const std::string ownName = m_context->file().stem().string() + ".mtl";
    if (!m_isNamed && findFile(m_context->file().parent_path(), ownName))
        load(ownName, line);

    if (const auto found = m_materials.find(name); found != m_materials.end())
        return found->second.convert(*m_context);
    const std::string lower = lowerCase(name);
    const bool meansNone = lower.empty() || lower == "none" || lower == "(null)" || lower.starts_with("default");
    if (m_isComplete && !meansNone)
        m_context->warn(m_context->location(line), concat("no material library defines '", name, "'"));
    return nullptr;
}

void MtlLibrary::parse(std::string_view text, const std::string& file)
{
    ClassicMaterial* material = nullptr;
    for (int line = 1; !text.empty(); ++line) {
        std::string_view values = takeLine(text);
        const std::string keyword = lowerCase(takeWord(values));
        if (keyword == "newmtl") {
            material = &m_materials[std::string(trim(values))];
            m_hasDissolve = false;
        } else if (material) {
            apply(*material, keyword, values, {file, line});
        }
    }
}

void MtlLibrary::apply(ClassicMaterial& material, const std::string& keyword, std::string_view values,
                       const Location& where)
{
    const auto number = [&](float fallback) {
        const std::optional<double> value = takeNumber(values);
        if (!value)
            m_context->warn(where, concat("this needs a number, not '", trim(values), "'"));
        return static_cast<float>(value.value_or(fallback));
    };
    const auto color = [&](glm::vec3 fallback) { // One number is a grey.
        const float red = number(fallback.r);
        const glm::vec3 rest = takeVector(values, glm::vec3(red));
        return glm::vec3(red, rest.x, rest.y);
    };

    if (keyword == "kd")
        material.diffuse = color(material.diffuse);
    else if (keyword == "ks")
        material.specular = color(material.specular);
    else if (keyword == "ke")
        material.emission = color(material.emission);
    else if (keyword == "ns")
        material.shininess = number(0.0f);
    else if (keyword == "d")
        material.opacity = number(1.0f);
    else if (keyword == "tr" && !m_hasDissolve)
        material.opacity = 1.0f - number(0.0f);
    else if (keyword == "map_kd")
        material.diffuseMap = readMap(values, where);
    else if (keyword == "map_ke")
        material.emissionMap = readMap(values, where);
    else if (keyword == "map_d")
        material.opacityMap = readMap(values, where);
    else if (keyword == "norm" || keyword == "map_kn")
        material.normalMap = readMap(values, where, &material.normalStrength);
    else if (keyword == "bump" || keyword == "map_bump")
        material.bumpMap = readMap(values, where, &material.normalStrength);
    m_hasDissolve |= keyword == "d";
}

ClassicMap MtlLibrary::readMap(std::string_view values, const Location& where, float* bumpScale)
{
    ClassicMap map;
    glm::vec3 offset(0.0f);
    glm::vec3 scale(1.0f);
    for (std::string_view rest = values;; values = rest) {
        const std::string_view option = takeWord(rest);
        if (!option.starts_with('-') || trim(rest).empty())
            break;
        if (option == "-o")
            offset = takeVector(rest, offset);
        else if (option == "-s")
            scale = takeVector(rest, scale);
        else if (option == "-bm" && bumpScale)
            *bumpScale = static_cast<float>(takeNumber(rest).value_or(1.0));
        else if (option == "-t" || option == "-mm")
            takeVector(rest, {});
        else if (takeWord(rest) == "on" && option == "-clamp")
            map.layout.wrapU = map.layout.wrapV = TextureWrap::Clamp;
    }
    map.setTransform(offset, scale, 0.0f);
    if (const std::string file(unquoted(values)); !file.empty() && file != ".")
        map.load = [context = m_context, file, where] { return context->namedImage(file, where); };
    return map;
}

} // namespace kiln
