#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/TempFolder.h"

using namespace kiln::test;

/// What `kiln bench` builds and counts. Its times are for bench/peers.
class BenchTest : public QObject {
    Q_OBJECT

    Outcome bench(const QString& arguments) const
    {
        return runKiln(m_folder.path(), QProcess::splitCommand("bench --json " + arguments),
                       QProcessEnvironment::systemEnvironment());
    }

    static QJsonObject figuresOf(const Outcome& outcome)
    {
        return QJsonDocument::fromJson(outcome.output.c_str()).object();
    }

    TempFolder m_folder;

private slots:
    void aSteadyTickAllocatesNothing_data()
    {
        QTest::addColumn<QString>("workload");
        for (const char* each : {"materials", "movers", "culling", "lights", "logic", "characters", "level"})
            QTest::newRow(each) << each;
    }

    void aSteadyTickAllocatesNothing()
    {
        QFETCH(QString, workload);
        const Outcome outcome = bench(workload + " --scale 0.02");
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(figuresOf(outcome)["allocations"].toInt(-1), 0);
    }

    void tenThousandMaterialsLinkOneProgram()
    {
        const Outcome outcome = bench("materials");
        QCOMPARE(outcome.errors, "");
        QCOMPARE(figuresOf(outcome)["workload"].toString(), "materials");
        QCOMPARE(figuresOf(outcome)["programs_linked"].toInt(), 1);
    }

    void sparksEndAsFastAsTheyCome()
    {
        const QJsonObject figures = figuresOf(bench("spawning --scale 0.1"));
        QCOMPARE(figures["objects"].toInt(), 3 + 100 + 9 * 100); // Each lives for nine ticks.
        QVERIFY(figures["allocations"].toInt() > 0);
        QVERIFY(figures["worst_ms"].toDouble() >= figures["median_ms"].toDouble());
    }

    void scaleMultipliesTheObjectsAndLeavesTheResult()
    {
        for (const auto& [scale, objects] : {std::pair("0.01", 1000), {"0.25", 25'000}}) {
            const QJsonObject figures = figuresOf(bench(QString("logic --scale ") + scale));
            QCOMPARE(figures["objects"].toInt(), objects);
            QVERIFY(std::abs(figures["check"].toDouble() - (35 + 35 / 60.0)) < 0.002);
        }
    }

    void aWorkloadThatDrawsNothingSaysThatItHasNoScreenshot()
    {
        const Outcome outcome = bench("logic --scale 0.01 --screenshot a.png");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.errors, "'logic' draws nothing");
    }

    void aScaleOutOfRangeIsRefused()
    {
        for (const char* scale : {"0", "101", "nan", "ten"}) {
            const Outcome outcome = bench(QString("logic --scale ") + scale);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.errors, "needs a number from 0.01 to 100");
        }
    }
};

QTEST_GUILESS_MAIN(BenchTest)
#include "BenchTest.moc"
