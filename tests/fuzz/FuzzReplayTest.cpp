#include "core/base/Text.h"
#include "fuzz/Seeds.h"
#include "import/legacy/LegacyImport.h"
#include "support/Check.h"
#include "support/TempFolder.h"

#include <QTest>

using namespace kiln;

/// As in .ci/fuzz, no module is installed: their bricks need a whole Game, and a finding must replay as it was found.
class FuzzReplayTest : public QObject {
    Q_OBJECT

    const std::filesystem::path m_root = "../..";

    static const fuzz::Target* targetNamed(const std::string& name)
    {
        const auto found = std::ranges::find(fuzz::targets(), name, &fuzz::Target::name);
        return found == fuzz::targets().end() ? nullptr : &*found;
    }

    /// "accepted", "refused", or the promise that was broken.
    static std::string outcomeOf(const fuzz::Target& target, const std::string& bytes)
    {
        try {
            return target.run(bytes) ? "accepted" : "refused";
        } catch (const fuzz::BrokenPromise& broken) {
            return broken.what();
        }
    }

private slots:
    void seedsAreAccepted_data()
    {
        QTest::addColumn<QString>("name");
        for (const fuzz::Target& target : fuzz::targets())
            QTest::newRow(target.name.c_str()) << target.name.c_str();
    }

    /// A seed that is refused leaves libFuzzer at the parser's door.
    void seedsAreAccepted()
    {
        QFETCH(QString, name);
        const fuzz::Target& target = *targetNamed(name.toStdString());
        const StringList seeds = seedsOf(target, m_root);
        QVERIFY(!seeds.empty());
        for (const std::string& seed : seeds) {
            const std::string outcome = outcomeOf(target, seed);
            QVERIFY2(outcome == "accepted", concat(outcome, ": ", seed).c_str());
        }
    }

    void findingsAreHarmless_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        for (const auto& [path, bytes] : fuzz::filesBelow(m_root / "tests/fuzz/found")) {
            const std::filesystem::path name = path.parent_path().filename();
            QTest::newRow((name / path.filename()).c_str()) << name.c_str() << QByteArray::fromStdString(bytes);
        }
    }

    void findingsAreHarmless()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const fuzz::Target* target = targetNamed(name.toStdString());
        QVERIFY(target);
        const std::string outcome = outcomeOf(*target, bytes.toStdString());
        QVERIFY2(outcome == "accepted" || outcome == "refused", outcome.c_str());
    }

    /// This finding was slow and large, which no target judges.
    void aKeyFarOutMakesNoHugeModel()
    {
        const test::TempFolder folder;
        const auto report = legacy::importGame("found/blend/key-far-out.blend", folder.path());
        VERIFY_OK(report);
        VERIFY_CONTAINS(report->text(true), "after 50000 keys, a curve goes straight from each key to the next");
        const auto models = fuzz::filesBelow(folder.path(), {".glb"});
        QVERIFY(!models.empty());
        for (const auto& [path, bytes] : models)
            QVERIFY2(bytes.size() < 4'000'000, path.c_str());
    }
};

QTEST_GUILESS_MAIN(FuzzReplayTest)
#include "FuzzReplayTest.moc"
