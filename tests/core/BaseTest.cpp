#include "core/base/ChangeSet.h"
#include "core/base/Jobs.h"
#include "core/base/Profiler.h"
#include "core/base/Recycled.h"
#include "core/base/ShortSort.h"
#include "core/base/Text.h"
#include "support/Check.h"

#include <latch>
#include <random>

using namespace kiln;

class BaseTest : public QObject {
    Q_OBJECT

    static std::vector<unsigned> drained(const ChangeSet& changes, ChangeSet::Reader& reader)
    {
        std::vector<unsigned> indices;
        changes.drain(reader, [&indices](unsigned index) { indices.push_back(index); });
        return indices;
    }

private slots:
    void numbersAreShortAndReadBack()
    {
        QCOMPARE(formatNumber(0.1f), "0.1");
        QCOMPARE(formatNumber(-0.0), "0");
        QCOMPARE(formatNumber(100000.0), "100000");
        QCOMPARE(formatNumber(1e20), "1e+20");
        QCOMPARE(widen(0.57f), 0.57);

        std::mt19937 random(1);
        for (int i = 0; i < 5000; ++i) {
            const auto number = std::bit_cast<float>(static_cast<std::uint32_t>(random()));
            if (std::isfinite(number))
                QVERIFY(static_cast<float>(*parseNumber(formatNumber(number))) == number);
        }
    }

    void onlyWholeFiniteNumbersParse()
    {
        QCOMPARE(parseNumber("+1.5"), 1.5);
        for (const char* text : {"", "1,5", "1.5m", "nan", "inf", "+-1", "1e999"})
            QVERIFY2(!parseNumber(text), text);
        QVERIFY(!parseInteger("1.0"));
    }

    void suggestsOnlyCloseWords()
    {
        const std::vector<std::string> words{"position", "rotation", "fov"};
        QCOMPARE(didYouMean("postiion", words), "; did you mean 'position'?");
        QCOMPARE(didYouMean("FOV", words), "; did you mean 'fov'?");
        QCOMPARE(didYouMean("mass", words), "");
    }

    void eachReaderSeesEachChangeOnce()
    {
        ChangeSet changes;
        ChangeSet::Reader quick;
        ChangeSet::Reader slow;
        QVERIFY(!changes.any(slow));
        changes.mark(200);
        changes.mark(3);
        QCOMPARE(drained(changes, quick), (std::vector<unsigned>{3, 200}));
        changes.mark(64);
        QCOMPARE(drained(changes, quick), std::vector<unsigned>{64});
        QCOMPARE(drained(changes, slow), (std::vector<unsigned>{3, 64, 200}));
        QVERIFY(!changes.any(slow));

        ChangeSet::Reader late;
        QCOMPARE(drained(changes, late), (std::vector<unsigned>{3, 64, 200}));
    }

    void recycledMemoryIsUsedAgain()
    {
        Recycler<int> recycler;
        int* const first = recycler.allocate(100);
        recycler.deallocate(first, 100);
        const std::vector<int> other(100);
        const RecycledVector<int> again(100);
        QVERIFY(again.data() == first);
    }

    void aShortSortKeepsTheOrderOfEquals()
    {
        for (const int length : {0, 50, 500}) {
            std::vector<std::pair<int, int>> list(length);
            for (int index = 0; index < length; ++index)
                list[index] = {index * 37 % 11, index};
            sortShortList(list, &std::pair<int, int>::first);
            QVERIFY(std::ranges::is_sorted(list));
        }
    }

    void aFaultIsSaidOnce()
    {
        StringList heard;
        Diagnostics diagnostics([&heard](const Diagnostic& each) { heard.push_back(each.text()); });
        diagnostics.warning({{"a.scene", 2}, "lost"});
        diagnostics.warning({{"a.scene", 2}, "lost"});
        QVERIFY(!diagnostics.hasErrors());
        diagnostics.error({{"a.scene"}, "bad"});
        QVERIFY(diagnostics.hasErrors());
        QCOMPARE(join(heard, "|"), "a.scene:2: warning: lost|a.scene: bad");
    }

    void jobsRunOffTheCallingThread()
    {
        Jobs jobs;
        std::thread::id worker = std::this_thread::get_id();
        jobs.submit([&worker] { worker = std::this_thread::get_id(); });
        jobs.waitUntilIdle();
        QVERIFY(worker != std::this_thread::get_id());
    }

    void parallelForCoversItsRangeWhileWorkersAreBusy()
    {
        std::latch release(1);
        Jobs jobs(2);
        for (int i = 0; i < 2; ++i)
            jobs.submit([&release] { release.wait(); });
        std::vector<int> visits(1001);
        jobs.parallelFor(visits.size(), 64, [&visits](std::size_t begin, std::size_t end) {
            for (; begin < end; ++begin)
                ++visits[begin];
        });
        release.count_down();
        jobs.waitUntilIdle();
        QCOMPARE(std::ranges::count(visits, 1), 1001);
    }

    void zonesAreKeptOnlyWhileRecording()
    {
        static_cast<void>(ProfileZone("before"));
        Profiler::start();
        static_cast<void>(ProfileZone("during"));
        const QJsonArray events = QJsonDocument::fromJson(Profiler::finish().c_str())["traceEvents"].toArray();
        QCOMPARE(events.size(), 1);
        QCOMPARE(events[0]["name"].toString(), "during");
    }

private:
    using StringList = std::vector<std::string>;
};

QTEST_APPLESS_MAIN(BaseTest)
#include "BaseTest.moc"
