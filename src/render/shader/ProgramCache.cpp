#include "render/shader/ProgramCache.h"

#include "core/base/Text.h"
#include "render/shader/ProgramSource.h"

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QStandardPaths>

#include <algorithm>
#include <cstring>

// A cached value is the binary's format, as a GLenum, and then the binary.

namespace kiln {
namespace {

/// Those of OpenGL 3.3 lack the functions for binaries.
QOpenGLExtraFunctions& extraFunctions()
{
    return *QOpenGLContext::currentContext()->extraFunctions();
}

bool offersBinaries(const QOpenGLContext& context)
{
    return context.format().version() >= qMakePair(4, 1) || context.hasExtension("GL_ARB_get_program_binary");
}

} // namespace

std::filesystem::path ProgramCache::usualFolder()
{
    if (const std::string given = qgetenv("KILN_SHADER_CACHE").toStdString(); !given.empty())
        return given == "off" ? "" : given;
    const QString home = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return home.isEmpty() ? "" : home.toStdString() + "/kiln/programs";
}

ProgramCache::ProgramCache(const std::filesystem::path& folder)
{
    if (folder.empty() || !offersBinaries(*QOpenGLContext::currentContext()))
        return;
    Gl& gl = **currentGl();
    m_formats.resize(glInteger(gl, GL_NUM_PROGRAM_BINARY_FORMATS));
    if (m_formats.empty())
        return;
    gl.glGetIntegerv(GL_PROGRAM_BINARY_FORMATS, m_formats.data());
    for (const GLenum name : {GL_VENDOR, GL_RENDERER, GL_VERSION, GL_SHADING_LANGUAGE_VERSION})
        m_driver += concat(reinterpret_cast<const char*>(gl.glGetString(name)), '\n');
    m_driver += concat(glInteger(gl, GL_NUM_EXTENSIONS), '\n'); // A user's settings can switch some off.
    m_folder.emplace(folder, mostBytes);
}

std::string ProgramCache::keyOf(const ProgramSource& source) const
{
    std::string key = m_driver;
    for (const ShaderStage stage : shaderStages)
        key += concat(source.text(stage).size(), '\n', source.text(stage));
    return key + join(source.captured, " ");
}

bool ProgramCache::load(GLuint program, const ProgramSource& source)
{
    if (!m_folder)
        return false;
    QOpenGLExtraFunctions& gl = extraFunctions();
    GLenum format = GL_NONE;
    GLint linked = GL_FALSE;
    if (const std::optional<std::string> value = m_folder->read(keyOf(source));
        value && value->size() > sizeof format) {
        std::memcpy(&format, value->data(), sizeof format);
        // An unknown format would raise a GL error. A binary that is refused only leaves the program unlinked.
        if (std::ranges::count(m_formats, static_cast<GLint>(format)) > 0) {
            gl.glProgramBinary(program, format, value->data() + sizeof format,
                               static_cast<GLint>(value->size() - sizeof format));
            gl.glGetProgramiv(program, GL_LINK_STATUS, &linked);
        }
    }
    if (linked != GL_TRUE)
        gl.glProgramParameteri(program, GL_PROGRAM_BINARY_RETRIEVABLE_HINT, GL_TRUE);
    return linked == GL_TRUE;
}

void ProgramCache::store(GLuint program, const ProgramSource& source)
{
    if (!m_folder || !m_folder->isWritable())
        return;
    QOpenGLExtraFunctions& gl = extraFunctions();
    GLint length = 0;
    gl.glGetProgramiv(program, GL_PROGRAM_BINARY_LENGTH, &length);
    if (length <= 0)
        return;
    GLenum format = GL_NONE;
    std::string value(sizeof format + length, '\0');
    gl.glGetProgramBinary(program, length, &length, &format, value.data() + sizeof format);
    std::memcpy(value.data(), &format, sizeof format);
    value.resize(sizeof format + length);
    m_folder->write(keyOf(source), value);
}

} // namespace kiln
