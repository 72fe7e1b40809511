#pragma once

#include "core/base/Text.h"
#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/SmallGame.h"

namespace kiln::test {

/// A game, and its export in "out".
struct Shipped : SmallGame {
    using SmallGame::SmallGame;

    Outcome exportTo(const QString& output = "out", const QStringList& options = {}) const
    {
        return runKiln(path(), QStringList{"export", QString::fromStdString(home), "-o", output} + options);
    }

    /// Removes all but the export, and moves that.
    void leaveOnlyTheExport(const std::string& place = "out")
    {
        std::filesystem::rename(path() / "out", path() / "moving");
        std::filesystem::remove_all(path() / home.substr(0, home.find('/')));
        std::filesystem::create_directories((path() / place).parent_path());
        std::filesystem::rename(path() / "moving", path() / place);
        out = place;
    }

    /// With nothing in its environment but a home.
    Outcome run(const QStringList& arguments) const
    {
        QProcessEnvironment bare;
        bare.insert("HOME", QString::fromStdString(path() / "home"));
        return runProgramIn(path(), path() / out / "play", arguments, bare);
    }

    Outcome play() const { return run({"--headless", "--ticks", "5", "--state", "-", "--screenshot", "shot.png"}); }

    bool has(const std::string& name) const { return std::filesystem::exists(path() / out / name); }

    /// One a line, sorted.
    std::string listing(const std::string& folder) const
    {
        StringList names;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(path() / folder)) {
            if (!entry.is_directory())
                names.push_back(entry.path().lexically_relative(path() / folder).string() + '\n');
        }
        std::ranges::sort(names);
        return join(names, "");
    }

    std::string out = "out";
};

} // namespace kiln::test

/// Fails, showing what was said, unless the export succeeds and passes its self-test out of the project's reach.
#define VERIFY_EXPORTS(outcome)                                                                                        \
    do {                                                                                                               \
        const kiln::test::Outcome& ofExport = (outcome);                                                               \
        QVERIFY2(ofExport.status == 0, ofExport.errors.c_str());                                                       \
        VERIFY_CONTAINS(ofExport.output, "Self-test: passed");                                                         \
    } while (false)
