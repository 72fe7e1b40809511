#pragma once

#include "core/base/Jobs.h"
#include "tools/shop/Job.h"

#include <QObject>

#include <atomic>
#include <memory>

namespace kiln {

/// Does the shop's slow work on a thread of its own, in the order given. Destroying it cancels that.
class ShopWorker : public QObject {
    Q_OBJECT

public:
    ~ShopWorker() override { *m_isCancelled = true; }

    /// `work` takes a shop::Job. `done` gets its result on this object's thread, even after cancel().
    template <class Work, class Done> void run(Work work, Done done)
    {
        ++m_pending;
        emit busyChanged();
        m_jobs.submit([this, job = makeJob(), work = std::move(work), done = std::move(done)] {
            const auto result = std::make_shared<decltype(work(job))>(work(job));
            QMetaObject::invokeMethod(this, [this, result, done] {
                --m_pending;
                emit busyChanged();
                done(std::move(*result));
            });
        });
    }

    bool isBusy() const { return m_pending > 0; }
    /// Of all that has been given so far.
    void cancel();

signals:
    void busyChanged();
    /// From the worker's thread. `percent` is negative if it is unknown.
    void progressed(const QString& step, int percent);

private:
    shop::Job makeJob();

    int m_pending = 0;
    std::shared_ptr<std::atomic<bool>> m_isCancelled = std::make_shared<std::atomic<bool>>();
    Jobs m_jobs{1};
};

} // namespace kiln
