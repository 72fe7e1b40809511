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
    for (const auto& [name, text] :
         {std::pair{"a.vert", source.vertex}, {"a.geom", source.geometry}, {"a.frag", source.fragment}}) {
        QFile file(folder.filePath(name));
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
