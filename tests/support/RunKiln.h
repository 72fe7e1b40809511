#pragma once

#include <QProcessEnvironment>

#include <filesystem>
#include <string>

namespace kiln::test {

struct Outcome {
    int status = -1; ///< -1 for a crash.
    std::string output;
    std::string errors;
};

/// This process's environment without any display.
QProcessEnvironment noDisplay();

/// Runs a program in a folder, to its end.
Outcome runProgramIn(const std::filesystem::path& folder, const std::filesystem::path& program,
                     const QStringList& arguments, const QProcessEnvironment& environment = noDisplay());

/// Runs the real `kiln` command in a folder, to its end.
Outcome runKiln(const std::filesystem::path& folder, const QStringList& arguments,
                const QProcessEnvironment& environment = noDisplay());

} // namespace kiln::test
