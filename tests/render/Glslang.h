#pragma once

#include "render/shader/ProgramSource.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace kiln::test {

/// What the Khronos reference compiler finds wrong with a program. It holds to the letter of GLSL, as Mesa does not.
inline std::string faultsIn(const ProgramSource& source)
{
    const QTemporaryDir folder;
    QStringList arguments{"-l"};
    constexpr const char* names[] = {"a.vert", "a.tesc", "a.tese", "a.geom", "a.frag"};
    for (const ShaderStage stage : shaderStages) {
        const std::string& text = source.text(stage);
        QFile file(folder.filePath(names[static_cast<std::size_t>(stage)]));
        if (!text.empty() && file.open(QFile::WriteOnly) && file.write(text.c_str()) > 0)
            arguments << file.fileName();
    }
    QProcess validator;
    validator.start("glslangValidator", arguments);
    if (!validator.waitForFinished())
        return "cannot run glslangValidator: " + validator.errorString().toStdString();
    return validator.exitCode() == 0 ? "" : "refused: " + validator.readAll().toStdString();
}

} // namespace kiln::test
