#pragma once

#include "core/files/FileIo.h"
#include "support/RunKiln.h"
#include "support/TempFolder.h"

#include <QtTest>

namespace kiln::test {

/// A copy of format-1/, with a home for the player's files.
struct Frozen : TempFolder {
    static constexpr const char* playerFolder = "home/kiln/Format one/";

    Frozen() { copy(original(), path(), std::filesystem::copy_options::recursive); }

    static std::filesystem::path original() { return QFINDTESTDATA("format-1").toStdString(); }

    /// Runs `kiln` in the project's folder.
    Outcome run(const QStringList& arguments) const
    {
        QProcessEnvironment environment = noDisplay();
        environment.insert("XDG_DATA_HOME", QString::fromStdString(path() / "home"));
        return runKiln(path() / "game", arguments, environment);
    }
};

} // namespace kiln::test
